//! The ways in which a puzzle can fail its proof.

use super::{Difficulty, Level, Theme};
use crate::game::{IllegalMove, Move, MoveListError};
use crate::stop::Unfinished;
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
    /// The board is past what can be proven, however long it is given. The puzzle may be right or wrong.
    #[error("unproven: the board has too many moves for a proof")]
    TooLarge,
    /// The rating is on the scale of a generator that this version cannot hold it to. It may be right or wrong.
    #[error("unproven: this version knows no ratings of generator {0}")]
    UnknownScale(u32),
    /// The level is not the puzzle's.
    #[error("level is {claimed}, but should be {actual}")]
    Level {
        /// The puzzle's level.
        claimed: Level,
        /// The right one.
        actual: Level,
    },
    /// One of the tries is not a wrong answer that gives its points.
    #[error("tries: try {number}: {reason}")]
    Try {
        /// Its place among them, from 1.
        number: usize,
        /// What is the matter with it.
        reason: String,
    },
    /// A puzzle with a level has a second answer, or none to find.
    #[error("the puzzle has no level: {0}")]
    NoLevel(GradeError),
}

impl Flaw {
    /// Whether the puzzle may yet be right, as the proof did not end.
    pub fn is_unproven(&self) -> bool {
        matches!(self, Self::Unproven | Self::TooLarge | Self::UnknownScale(_))
    }
}

impl From<Unfinished> for Flaw {
    fn from(cause: Unfinished) -> Self {
        match cause {
            Unfinished::Stopped => Self::Unproven,
            Unfinished::TooLarge => Self::TooLarge,
        }
    }
}

impl From<GradeError> for Flaw {
    fn from(error: GradeError) -> Self {
        match error {
            GradeError::Unfinished(cause) => cause.into(),
            other => Self::NoLevel(other),
        }
    }
}

/// Why a board gets no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// Two answers are as good as each other.
    #[error("there are two answers, {} and {}", spaced(answer), spaced(rival))]
    Tied {
        /// One of them. In an endgame, only its first move.
        answer: Vec<Move>,
        /// The other.
        rival: Vec<Move>,
    },
    /// There is no answer to find.
    #[error("no frog can jump")]
    NoJump,
    /// The search did not end.
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
}
