//! The ways in which a puzzle can fail its proof.

use super::{Difficulty, Theme};
use crate::game::{IllegalMove, Move, MoveListError};
use crate::text::spaced;

/// Why a puzzle is not proven.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The proof was stopped. The puzzle may be right or wrong.
    #[error("unproven: the search was stopped before it ended")]
    Unproven,
    /// The solution cannot be played.
    #[error("solution: move {number} '{played}': {cause}")]
    Illegal {
        /// The place in the line of the move at fault, from 1.
        number: usize,
        /// That move.
        played: Move,
        /// What is wrong with it.
        cause: IllegalMove,
    },
    /// The solution has too many moves or too few, or the turns do not suit the kind.
    #[error("{0}")]
    Length(String),
    /// The solution does not score the points claimed.
    #[error("points is {claimed}, but the solution gives {actual}")]
    Points {
        /// The puzzle's points.
        claimed: i32,
        /// The solution's.
        actual: i32,
    },
    /// Something beats the solution.
    #[error("the solution gives {claimed}, but {} gives {best}", spaced(line))]
    Beaten {
        /// The solution's points.
        claimed: i32,
        /// The best points.
        best: i32,
        /// A way to get them.
        line: Vec<Move>,
    },
    /// A move of an endgame's line is a mistake.
    #[error("solution: move {number} '{played}' is not perfect play")]
    Imperfect {
        /// Its place in the line, from 1.
        number: usize,
        /// The move.
        played: Move,
    },
    /// A graded puzzle has a second answer.
    #[error("the answer is not unique, as that of a graded puzzle must be")]
    Tied,
    /// The puzzle does not meet its grade.
    #[error("not {claimed}: {reason}")]
    Grade {
        /// The grade.
        claimed: Difficulty,
        /// The condition that fails.
        reason: String,
    },
    /// A theme is claimed that does not hold.
    #[error("the solution does not have the theme '{0}'")]
    Theme(Theme),
    /// The rating is not the puzzle's.
    #[error("rating is {claimed}, but {}", actual.map_or("so long an answer has none".into(), |actual| format!("should be {actual}")))]
    Rating {
        /// The puzzle's rating.
        claimed: u32,
        /// The right one, if there is one.
        actual: Option<u32>,
    },
    /// The moves of a played puzzle cannot be played from its seed's deal.
    #[error("moves: {0}")]
    Replay(MoveListError),
    /// The moves of a played puzzle lead to another position.
    #[error("the seed and moves lead to {0}, which is not the puzzle's position")]
    Elsewhere(String),
}
