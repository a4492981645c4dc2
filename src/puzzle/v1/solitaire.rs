//! Composing a solitaire: plant a line of play in a position from the end of a game, then keep the
//! small edits that bring it no further from the grade.

use super::choose::Choose;
use super::mailbox::Chain;
use super::sketch::Sketch;
use super::{Composer, Effort, find_theme};
use crate::game::{Dice, Frozen, Position};
use crate::puzzle::solitaire::{self, Plan};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Kind, Puzzle};
use crate::stop::Never;

/// Edits tried on one board.
const EDITS: u32 = 12;
/// The first moves on offer, at most, so that a person can weigh them all.
const MAX_MOVES: usize = 30;
/// What counts against a board with two best results, or without a theme asked for.
const PENALTY: u32 = 3;

pub(super) fn attempt(composer: &Composer, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    // The moves left in that game are the distractions; too many would outscore a short line.
    let spare_jumps = composer.recipe.difficulty.solitaire().jumps.end() - turns(composer);
    let moves_left = dice.within(0..=spare_jumps.min(5)) as usize;
    let base = composer.game_backwards(Frozen::Random, dice, effort).nth(moves_left)?;
    let mut sketch = plant(composer, &base, dice)?;
    let (mut cost, mut draft) = judge(composer, composer.position(&sketch.board), effort)?;
    for _ in 0..EDITS {
        if cost == 0 {
            break;
        }
        let mut edited = sketch.clone();
        edit(&mut edited, dice)?;
        if let Some(judged) = judge(composer, composer.position(&edited.board), effort)
            && judged.0 <= cost
        {
            (sketch, (cost, draft)) = (edited, judged);
        }
    }
    (cost == 0).then_some(draft)
}

fn turns(composer: &Composer) -> u32 {
    composer.recipe.turns.unwrap_or(composer.recipe.difficulty.solitaire().usual_turns)
}

/// Lays a long chain for the last turn, and spoils it once for each turn before, in a way that a
/// short move repairs.
fn plant<'g>(composer: &'g Composer, base: &Position, dice: &mut Dice) -> Option<Sketch<'g>> {
    let mut sketch = Sketch::new(&composer.grid, base);
    let (fewest, most) = composer.recipe.difficulty.solitaire().jumps.into_inner();
    let repairs: Vec<u32> = (1..turns(composer)).map(|_| 1 + u32::from(dice.below(3) == 0)).collect();
    let jumps = dice.within(fewest..=most.min(fewest + 4)).saturating_sub(repairs.iter().sum()).max(2);
    let mut last = Chain::at(dice.among(composer.grid.cells().filter(|&cell| sketch.board.frogs[cell] > 0))?);
    sketch.grow(&mut last, jumps, dice);
    sketch.lock(&last);
    for jumps in repairs {
        let jump = dice.among(last.jumps.iter())?;
        let is_blocked = dice.below(3) == 0;
        let mut repair = Chain::at(if is_blocked { jump.to } else { jump.over });
        if sketch.board.frogs[repair.start] == 0 {
            sketch.fill(repair.start, dice);
        }
        sketch.grow(&mut repair, jumps, dice);
        // A frog in the way has its way out. A frog that is needed must first come back.
        if !is_blocked {
            sketch.shift(repair.start, repair.end());
        }
    }
    sketch.unlock();
    Some(sketch)
}

/// Changes one square that some frog could reach in a jump or two.
fn edit(sketch: &mut Sketch, dice: &mut Dice) -> Option<()> {
    let grid = sketch.board.grid;
    let mut jump =
        dice.among(sketch.board.jumpers().into_iter()).and_then(|from| dice.among(grid.jumps_from(from)))?;
    if dice.below(2) == 0 {
        jump = dice.among(grid.jumps_from(jump.to))?;
    }
    match dice.below(4) {
        0 => sketch.toggle(jump.to, dice),
        1 => sketch.toggle(jump.over, dice),
        _ => sketch.fill(jump.over, dice),
    }
    Some(())
}

/// How far a position is from the recipe, with the puzzle that it makes.
fn judge(composer: &Composer, position: Position, effort: &mut Effort) -> Option<(u32, Puzzle)> {
    let grade = composer.recipe.difficulty.solitaire();
    let turns = turns(composer);
    let moves = position.legal_moves(MAX_MOVES).filter(|_| !position.is_opening())?.len() as u64;
    // Most moves commute, so the solver meets about one board for each set of them.
    effort.spend(20 + 2 * moves.pow(turns - 1) / (1..u64::from(turns)).product::<u64>());
    let plan = solitaire::solve_until(&position, turns, &Never);
    let mut cost = grade.loss.saturating_sub(plan.loss());
    let Plan { points, line, unique, .. } = plan;
    let draft = Puzzle { turns: Some(turns), ..Puzzle::new(Kind::Solitaire, position, points as i32, line) };
    if !unique {
        // Which of the tied lines the solver gives is not fixed, so it must not be looked at.
        return Some((cost + PENALTY * (1 + composer.recipe.themes.len() as u32), draft));
    }
    let jumps: u32 = draft.solution.iter().map(|played| played.jumps() as u32).sum();
    cost += jumps.abs_diff(jumps.clamp(*grade.jumps.start(), *grade.jumps.end()));
    cost += turns - draft.solution.len() as u32;
    let verifier = Verifier::new(&draft, &Never).ok()?;
    cost += PENALTY
        * composer
            .recipe
            .themes
            .iter()
            .filter(|&&theme| !matches!(find_theme(theme, &verifier), Ok(Some(_))))
            .count() as u32;
    Some((cost, draft))
}
