//! Where a try goes wrong.

use serde::Serialize;

use crate::game::{Move, Square};

/// What a wrong answer does that the right one does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mistake {
    /// It starts with another frog, the one on this square.
    Frog(Square),
    /// The right frog turns the wrong way on this square.
    Turn(Square),
    /// The right frog takes only frogs of the answer, but misses the one on this square.
    Skip(Square),
    /// The first move that the solution lacks.
    Move(Move),
    /// In an endgame, the reply that refutes it.
    Reply(Move),
}
