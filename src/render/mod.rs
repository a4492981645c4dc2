//! Records as things to publish: a playable page, pictures and tables.
//!
//! `page/` is the source of the puzzle page, and `shared/` the board that it shares with the GUI.

pub(crate) mod catalogue;
pub(crate) mod csv;
mod diagram;
mod document;
pub(crate) mod html;
pub(crate) mod svg;
mod wording;

pub use catalogue::{Catalogue, Language, TranslationError};
#[cfg(feature = "gui")]
pub(crate) use document::Document;
pub use svg::{position_svg, puzzle_svg};

/// Whether solutions are published. A puzzle's points always are: they are the solver's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    Shown,
    Withheld,
}
