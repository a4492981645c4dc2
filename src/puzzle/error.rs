//! Why a puzzle is not proven, gets no level, or cannot be composed.

use std::fmt;

use super::{Level, Theme};
use crate::game::{IllegalMove, Move, MoveListError};
use crate::stop::Unfinished;
use crate::text::spaced;

/// The line of play that a [`Flaw`] is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The solution.
    Solution,
    /// The try with this number, from 1.
    Try(usize),
}

impl Subject {
    /// The key under which a record holds it.
    fn key(self) -> String {
        match self {
            Self::Solution => "solution".into(),
            Self::Try(number) => format!("tries: try {number}"),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solution => f.write_str("the solution"),
            Self::Try(number) => write!(f, "try {number} of 'tries'"),
        }
    }
}

/// Why a puzzle is not proven.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The proof was stopped. The puzzle may be right or wrong.
    #[error("unproven: the search was stopped before it ended")]
    Unproven,
    /// The board is past what can be proven, however long it is given. The puzzle may be right or wrong.
    #[error("unproven: the board has too many moves for a proof")]
    TooLarge,
    /// A move cannot be played.
    #[error("{}: move {number} '{played}': {cause}", subject.key())]
    Illegal {
        /// The line.
        subject: Subject,
        /// The place in it of the move at fault, from 1.
        number: usize,
        /// That move.
        played: Move,
        /// What is wrong with it.
        cause: IllegalMove,
    },
    /// A move of an endgame's line is a mistake.
    #[error("{}: move {number} '{played}' is not perfect play", subject.key())]
    Imperfect {
        /// The line.
        subject: Subject,
        /// The place in it of the move, from 1.
        number: usize,
        /// The move.
        played: Move,
    },
    /// A line has more moves than the question allows.
    #[error("{subject} has {moves} moves, but the puzzle allows {turns}")]
    TooLong {
        /// The line.
        subject: Subject,
        /// Its moves.
        moves: usize,
        /// The most that it may have.
        turns: u32,
    },
    /// A line does not score the points claimed for it.
    #[error("points is {claimed}, but {subject} gives {actual}")]
    Points {
        /// The line.
        subject: Subject,
        /// The points claimed.
        claimed: i32,
        /// The line's.
        actual: i32,
    },
    /// An endgame's solution does not reach the end of the game.
    #[error("the solution stops before the game is over")]
    CutShort,
    /// A solitaire does not say how many moves it allows.
    #[error("a solitaire must state its turns")]
    NoTurns,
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
    /// A theme is claimed that does not hold.
    #[error("the solution does not have the theme '{0}'")]
    Theme(Theme),
    /// The moves of a played puzzle cannot be played from its seed's deal.
    #[error("moves: {0}")]
    Replay(MoveListError),
    /// The moves of a played puzzle lead to another position.
    #[error("the seed and moves lead to {0}, which is not the puzzle's position")]
    Elsewhere(String),
    /// The level is not the puzzle's.
    #[error("level is {claimed}, but should be {actual}")]
    Level {
        /// The puzzle's level.
        claimed: Level,
        /// The right one.
        actual: Level,
    },
    /// A try has no move.
    #[error("{0} has no move")]
    Empty(Subject),
    /// A try gives these points, and so is a right answer.
    #[error("{0} gives {1}, so it is no wrong answer")]
    NotWrong(Subject, i32),
    /// A puzzle with a level has a second answer, or none to find.
    #[error("the puzzle has no level: {0}")]
    NoLevel(GradeError),
}

impl Flaw {
    /// Whether the puzzle may yet be right, as the proof did not end.
    pub fn is_unproven(&self) -> bool {
        matches!(self, Self::Unproven | Self::TooLarge)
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

/// Why the composer cannot make the puzzles asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.as_deref().unwrap_or("composing was stopped"))]
pub struct Refusal(Option<String>);

impl Refusal {
    pub(super) fn because(reason: impl Into<String>) -> Self {
        Self(Some(reason.into()))
    }

    pub(super) fn stopped() -> Self {
        Self(None)
    }

    /// Whether the work was only stopped, so that the request may yet be met.
    pub fn is_stopped(&self) -> bool {
        self.0.is_none()
    }
}
