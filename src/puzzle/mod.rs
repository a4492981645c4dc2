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

mod anneal;
mod compose;
mod data;
mod error;
mod explanation;
mod grade;
mod id;
mod improve;
mod key;
mod kinds;
mod labels;
mod level;
mod line;
pub(crate) mod outcomes;
mod played;
mod question;
mod recipe;
mod solver;
mod verifier;
mod verify;
mod walkthrough;
mod words;

pub use compose::Composer;
pub use data::{Played, Puzzle, Try};
pub use error::{Flaw, GradeError, Refusal, Subject};
pub use id::{Id, IdError};
pub use improve::Edit;
pub use kinds::solitaire::solver as solitaire;
pub use level::{Level, LevelError};
pub use question::{Answer, Question};
pub use recipe::Recipe;
pub use solver::Solver;
pub use walkthrough::{Explanation, Fact, Motif, Step};
pub use words::{Difficulty, Idea, Kind, Source, Theme, UnknownWord};

#[cfg(test)]
mod tests;
