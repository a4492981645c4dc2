//! The two players whose games, like the deal, never change.

use std::ops::ControlFlow;

use super::{Move, Position, Rng};

/// A player that draws once a move from the sorted legal moves. It lists them all, so it is for
/// positions from play, not for composed boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SimplePlayer {
    /// Picks among all moves.
    Random,
    /// Picks among those that score most, or least under `fewest`.
    Greedy,
}

impl SimplePlayer {
    /// The player's move, or none if the game is over.
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Move> {
        let appetite = match self {
            SimplePlayer::Random => 0,
            SimplePlayer::Greedy => position.rules().sign(),
        };
        let mut best = i32::MIN;
        let mut squares = Vec::with_capacity(256);
        let mut choices = Vec::with_capacity(64);
        let _ = position.for_each_move(|path, points| {
            let appeal = appetite * points as i32;
            if appeal > best {
                best = appeal;
                choices.clear();
            }
            if appeal == best {
                choices.push(squares.len()..squares.len() + path.len());
                squares.extend_from_slice(path);
            }
            ControlFlow::Continue(())
        });
        (!choices.is_empty()).then(|| Move::along(&squares[choices[rng.below(choices.len())].clone()]))
    }
}
