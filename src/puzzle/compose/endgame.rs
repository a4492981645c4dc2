//! Composing an endgame: take a position late in a game, and share out the points already won so
//! that only the best move wins.

use super::choose::Choose;
use super::{Effort, NEVER, Workshop};
use crate::game::{Dice, Frozen, Position, Side};
use crate::puzzle::endgame::{self, Choices};
use crate::puzzle::{Kind, Puzzle};
use crate::search::Solution;

/// The first moves on offer, at most, so that a person can weigh them all.
const MOST_MOVES: usize = 24;

pub(super) fn attempt(shop: &Workshop, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    let grade = shop.recipe.difficulty.endgame();
    let moves_left = *grade.moves.start() + dice.within(0..=2);
    let position = shop.late_game(Frozen::Greedy, moves_left, dice, effort)?;
    let moves = position.legal_moves(MOST_MOVES).filter(|moves| moves.len() >= grade.choices as usize)?;
    effort.spend(moves.len() as u64 * (1 << (moves_left / 2 + 2)));

    let mut solver = endgame::solver(moves_left as usize).ok()?;
    let best = solver.margin(&position, &NEVER)?;
    let position = narrow_win(position, best)?;
    Choices::of(&position, &mut solver, &NEVER).ok()?.check(shop.recipe.difficulty).ok()?;
    let Solution { margin, line } = solver.best_line(&position, &NEVER)?;
    Some(Puzzle::new(Kind::Endgame, position, margin, line))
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
