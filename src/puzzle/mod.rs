//! Composing, grading and proving puzzles.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use froglet::game::Rules;
//! use froglet::puzzle::{Composer, Difficulty, Kind, Recipe};
//!
//! let composer = Composer::new(Recipe::new(Kind::Capture, Difficulty::Hard, Rules::default()))?;
//! let mut puzzle = composer.compose(42, 0)?;
//! assert_eq!(puzzle.id.as_deref(), Some("v1-capture-hard-froglet-42-0"));
//! assert!(puzzle.solution[0].jumps() >= 10);
//!
//! let stop = AtomicBool::new(false);
//! assert!(puzzle.verify(&stop).is_ok());
//! puzzle.points += 1;
//! assert!(puzzle.verify(&stop).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compose;
mod endgame;
mod flaw;
mod grade;
mod id;
mod key;
mod luck;
pub(crate) mod outcomes;
mod pond;
mod proof;
pub mod solitaire;
mod theme;
mod words;

pub use compose::{Composer, Refusal};
pub use flaw::Flaw;
pub use id::{Id, IdError, Recipe};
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
        }
    }
}

#[cfg(test)]
mod tests;
