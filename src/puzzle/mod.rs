//! Composing, grading and proving puzzles.
//!
//! ```
//! use froglet::game::Rules;
//! use froglet::puzzle::{Composer, Kind, Recipe};
//! use froglet::stop::Never;
//!
//! let recipe = Recipe::at_level(Kind::Capture, "4".parse()?, Rules::default()).on_suitable_board();
//! let mut puzzle = Composer::new(recipe)?.compose(42, 0)?;
//! assert_eq!(puzzle.id.as_deref(), Some("v2-capture-level4-froglet+7x7-42-0"));
//! assert!(puzzle.points - puzzle.tries[0].points <= 2);
//!
//! assert!(puzzle.verify_until(&Never).is_ok());
//! puzzle.points += 1;
//! assert!(puzzle.verify_until(&Never).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Solver`] answers, grades and improves boards of your own.

mod explanation;
mod flaw;
mod generator;
mod id;
mod improve;
mod key;
mod kinds;
mod level;
pub(crate) mod outcomes;
mod proof;
mod question;
pub mod solitaire;
mod v1;
mod v2;
mod verifier;
mod words;

pub use explanation::{Explanation, Idea, Miss, Mistake};
pub use flaw::{Flaw, GradeError};
pub use generator::{Composer, Refusal};
pub use id::{Id, IdError, Recipe};
pub use improve::Edit;
pub use level::{Level, LevelError};
pub use question::{Answer, Question, Solver};
use serde::{Deserialize, Serialize};
pub use words::{Difficulty, Kind, Source, Theme, UnknownWord};

use crate::game::{Move, Position};

/// A question with its answer. Every field is only a claim until [`Puzzle::verify`] proves it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The question asked.
    pub kind: Kind,
    /// For a solitaire, the moves in a row that it allows.
    pub turns: Option<u32>,
    /// A name. That of a generated puzzle parses as an [`Id`].
    pub id: Option<String>,
    /// The rules and the board. The side and the score matter only in an endgame.
    pub position: Position,
    /// The grade. A graded puzzle has exactly one answer.
    pub difficulty: Option<Difficulty>,
    /// Orders the puzzles of one kind and grade from easier to harder.
    pub rating: Option<u32>,
    /// Things worth noticing in the solution.
    pub themes: Vec<Theme>,
    /// The game in which the board came up, if it did.
    pub played: Option<Played>,
    /// What the solution scores; in an endgame, the final margin.
    pub points: i32,
    /// The best move, or the whole line. It is empty if there is no legal move.
    pub solution: Vec<Move>,
    /// How much thought it needs. A puzzle with a level has exactly one answer.
    pub level: Option<Level>,
    /// The most tempting wrong answers, the best first.
    pub tries: Vec<Try>,
}

/// A wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Try {
    /// Its moves. In an endgame the first is the mistake, and the rest are perfect play.
    pub moves: Vec<Move>,
    /// What it scores; in an endgame, the final margin.
    pub points: i32,
}

impl Try {
    /// The claim that these moves give these points.
    pub fn new(moves: Vec<Move>, points: i32) -> Self {
        Self { moves, points }
    }
}

/// The start of a seeded game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The seed of the deal.
    pub seed: u64,
    /// The moves from the deal to the puzzle's board.
    pub moves: Vec<Move>,
}

impl Puzzle {
    /// A puzzle that claims its points and solution, and nothing else.
    pub fn new(kind: Kind, position: Position, points: i32, solution: Vec<Move>) -> Self {
        Self {
            kind,
            turns: None,
            id: None,
            position,
            difficulty: None,
            rating: None,
            themes: Vec::new(),
            played: None,
            points,
            solution,
            level: None,
            tries: Vec::new(),
        }
    }

    /// What it asks. A solitaire that lacks its turns asks nothing.
    pub fn question(&self) -> Option<Question> {
        Question::new(self.kind, self.turns)
    }
}

#[cfg(test)]
mod tests;
