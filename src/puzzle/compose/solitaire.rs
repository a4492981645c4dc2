//! Composing a solitaire: plant a line of play in a position from the end of a game, then keep the
//! small edits that bring it no further from the grade.

use super::choose::Choose;
use super::sketch::Sketch;
use super::{Effort, NEVER, Workshop};
use crate::game::{Dice, Frozen, Position};
use crate::puzzle::pond::Chain;
use crate::puzzle::proof::Examiner;
use crate::puzzle::solitaire::{self, Plan};
use crate::puzzle::{Kind, Puzzle};

/// Edits tried on one board.
const EDITS: u32 = 12;
/// The first moves on offer, at most, so that a person can weigh them all.
const MOST_MOVES: usize = 30;
/// What counts against a board with two best results, or without a theme asked for.
const PENALTY: u32 = 3;

pub(super) fn attempt(shop: &Workshop, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    // The moves left in that game are the distractions; too many would outscore a short line.
    let spare_jumps = shop.recipe.difficulty.solitaire().jumps.end() - turns(shop);
    let moves_left = dice.within(0..=spare_jumps.min(5)) as usize;
    let base = shop.game_backwards(Frozen::Random, dice, effort).nth(moves_left)?;
    let mut sketch = plant(shop, &base, dice)?;
    let (mut cost, mut draft) = judge(shop, shop.position(&sketch.pond), effort)?;
    for _ in 0..EDITS {
        if cost == 0 {
            break;
        }
        let mut edited = sketch.clone();
        edit(&mut edited, dice)?;
        if let Some(judged) = judge(shop, shop.position(&edited.pond), effort)
            && judged.0 <= cost
        {
            (sketch, (cost, draft)) = (edited, judged);
        }
    }
    (cost == 0).then_some(draft)
}

fn turns(shop: &Workshop) -> u32 {
    shop.recipe.turns.unwrap_or(shop.recipe.difficulty.solitaire().usual_turns)
}

/// Lays a long chain for the last turn, and spoils it once for each turn before, in a way that a
/// short move repairs.
fn plant<'g>(shop: &'g Workshop, base: &Position, dice: &mut Dice) -> Option<Sketch<'g>> {
    let mut sketch = Sketch::new(&shop.grid, base);
    let (fewest, most) = shop.recipe.difficulty.solitaire().jumps.into_inner();
    let repairs: Vec<u32> = (1..turns(shop)).map(|_| 1 + u32::from(dice.below(3) == 0)).collect();
    let jumps = dice.within(fewest..=most.min(fewest + 4)).saturating_sub(repairs.iter().sum()).max(2);
    let mut last = Chain::at(dice.among(shop.grid.cells().filter(|&cell| sketch.pond.frogs[cell] > 0))?);
    sketch.grow(&mut last, jumps, dice);
    sketch.lock(&last);
    for jumps in repairs {
        let hop = dice.among(last.hops.iter())?;
        let is_blocked = dice.below(3) == 0;
        let mut repair = Chain::at(if is_blocked { hop.to } else { hop.over });
        if sketch.pond.frogs[repair.start] == 0 {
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
    let grid = sketch.pond.grid;
    let mut hop =
        dice.among(sketch.pond.jumpers().into_iter()).and_then(|from| dice.among(grid.hops(from)))?;
    if dice.below(2) == 0 {
        hop = dice.among(grid.hops(hop.to))?;
    }
    match dice.below(4) {
        0 => sketch.toggle(hop.to, dice),
        1 => sketch.toggle(hop.over, dice),
        _ => sketch.fill(hop.over, dice),
    }
    Some(())
}

/// How far a position is from the recipe, with the puzzle that it makes.
fn judge(shop: &Workshop, position: Position, effort: &mut Effort) -> Option<(u32, Puzzle)> {
    let grade = shop.recipe.difficulty.solitaire();
    let turns = turns(shop);
    let moves = position.legal_moves(MOST_MOVES).filter(|_| !position.is_opening())?.len() as u64;
    // Most moves commute, so the solver meets about one board for each set of them.
    effort.spend(20 + 2 * moves.pow(turns - 1) / (1..u64::from(turns)).product::<u64>());
    let plan = solitaire::solve(&position, turns, &NEVER);
    let mut cost = grade.loss.saturating_sub(plan.loss());
    let Plan { points, line, unique, .. } = plan;
    let draft = Puzzle { turns: Some(turns), ..Puzzle::new(Kind::Solitaire, position, points as i32, line) };
    if !unique {
        // Which of the tied lines the solver gives is not fixed, so it must not be looked at.
        return Some((cost + PENALTY * (1 + shop.recipe.themes.len() as u32), draft));
    }
    let jumps: u32 = draft.solution.iter().map(|played| played.jumps() as u32).sum();
    cost += jumps.abs_diff(jumps.clamp(*grade.jumps.start(), *grade.jumps.end()));
    cost += turns - draft.solution.len() as u32;
    let examiner = Examiner::new(&draft, &shop.grid, &NEVER).ok()?;
    cost +=
        PENALTY * shop.recipe.themes.iter().filter(|&&theme| examiner.has(theme) != Ok(true)).count() as u32;
    Some((cost, draft))
}
