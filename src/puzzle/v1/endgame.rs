//! Composing an endgame: take a position late in a game, and share out the points already won so
//! that only the best move wins.

use super::choices::Choices;
use super::choose::Choose;
use super::{Composer, Effort};
use crate::game::{Dice, Frozen, Position, Side};
use crate::puzzle::verifier::endgame_solver;
use crate::puzzle::{Kind, Puzzle};
use crate::search::{Endgame, Solution};
use crate::stop::Never;

/// The first moves on offer, at most, so that a person can weigh them all.
const MAX_MOVES: usize = 24;

/// Random games played to gauge the size of a position's tree.
const PLAYOUTS: u32 = 4;

/// Goes back from the end of one game until it finds a puzzle, or the trees grow too large.
pub(super) fn attempt(composer: &Composer, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    let grade = composer.recipe.difficulty.endgame();
    let shortest = *grade.moves.start();
    let mut solver = endgame_solver(shortest as usize).ok()?;
    for position in composer.game_backwards(Frozen::Greedy, dice, effort) {
        if position.legal_moves(MAX_MOVES)?.len() < grade.choices as usize {
            continue;
        }
        // Each bit makes the proof about half as long again, and the grade's line needs no more.
        let (length, bits) = gauge(&position, dice).filter(|&(_, bits)| bits <= 3 + 5 * shortest / 2)?;
        effort.spend(200 + (3u32 << (bits / 2)));
        if length + 1 >= shortest
            && let Some(puzzle) = puzzle_in(composer, position, &mut solver)
        {
            return Some(puzzle);
        }
    }
    None
}

fn puzzle_in(composer: &Composer, position: Position, solver: &mut Endgame) -> Option<Puzzle> {
    let best = solver.margin_until(&position, &Never).ok()?;
    let position = narrow_win(position, best)?;
    Choices::of(&position, solver, &Never).ok()?.check(composer.recipe.difficulty).ok()?;
    let Solution { margin, line } = solver.best_line_until(&position, &Never).ok()?;
    composer.prove(Puzzle::new(Kind::Endgame, position, margin, line))
}

/// The mean length of some random games from a position, and the mean number of bits of choice
/// in them, which is about the logarithm of the size of its tree.
fn gauge(position: &Position, dice: &mut Dice) -> Option<(u32, u32)> {
    let (mut length, mut half_bits) = (0, 0);
    for _ in 0..PLAYOUTS {
        let mut position = position.clone();
        loop {
            let moves = position.legal_moves(4 * MAX_MOVES)?;
            let Some(chosen) = dice.among(moves.iter()) else { break };
            position.play(chosen).ok()?;
            length += 1;
            half_bits += moves.len().pow(2).ilog2();
        }
    }
    Some((length / PLAYOUTS, half_bits / (2 * PLAYOUTS)))
}

/// The position with the same points in all, shared so that perfect play, now worth `margin`, wins
/// by as little as their parity allows.
fn narrow_win(position: Position, margin: i32) -> Option<Position> {
    let to_come = margin - position.lead();
    let total = position.score().iter().sum::<u32>() as i32;
    let narrow = 2 - (total + to_come).rem_euclid(2);
    let ahead = (narrow - to_come) * position.rules().sign();
    let [mover, other] = [total + ahead, total - ahead].map(|twice| u32::try_from(twice / 2).ok());
    let side = position.side();
    let score = if side == Side::White { [mover?, other?] } else { [other?, mover?] };
    Some(position.with_state(side, score))
}
