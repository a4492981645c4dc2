//! The puzzle code against plain versions of itself, and against boards worked out square by square.

mod captures;
mod levels;
mod moves;

use crate::game::Position;
use crate::testing::{Rng, random_rules, scattered};

pub(super) fn position(rules: &str, fen: &str) -> Position {
    Position::from_fen(rules.parse().unwrap(), fen).unwrap()
}

/// Boards under all rule sets with at least one jump and at most `most_moves` moves.
pub(super) fn samples(max_side: usize, most_moves: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::new(max_side as u64);
    std::iter::repeat_with(move || {
        let (rules, percent) = (random_rules(&mut rng, max_side), 25 + rng.below(40));
        scattered(rules, &mut rng, percent)
    })
    .filter(move |position| position.legal_moves(most_moves).is_some_and(|moves| !moves.is_empty()))
}
