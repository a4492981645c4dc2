//! Moves as they are written.

use std::fmt;

use super::Square;

/// The squares that a move visits, written as one token: `c3c5e5`, or `f7` for the opening removal.
///
/// A move is only syntax until a [`Position`](super::Position) plays it. Moves sort square by square,
/// a prefix first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(Vec<Square>);

impl Move {
    /// What is written where there is no move.
    pub(crate) const NONE_TEXT: &str = "0000";

    /// The move that visits these squares, unless there are none.
    pub fn new(squares: impl Into<Vec<Square>>) -> Option<Move> {
        let squares = squares.into();
        (!squares.is_empty()).then_some(Move(squares))
    }

    /// [`Move::new`] for a path that is known to have a start.
    pub(crate) fn along(path: &[Square]) -> Move {
        debug_assert!(!path.is_empty());
        Move(path.to_vec())
    }

    /// The squares visited, the start first.
    pub fn squares(&self) -> &[Square] {
        &self.0
    }

    /// The square that the move starts on.
    pub fn start(&self) -> Square {
        self.0[0]
    }

    /// The number of jumps: none for the opening removal.
    pub fn jumps(&self) -> usize {
        self.0.len() - 1
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|square| square.fmt(f))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
