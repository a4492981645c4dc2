//! Records as things to publish: a playable page, pictures and tables.
//!
//! `page/` is the source of the puzzle page, and `shared/` the board that it shares with the GUI.

pub(crate) mod csv;
mod diagram;
mod document;
pub(crate) mod html;
pub(crate) mod svg;
mod wording;

#[cfg(feature = "gui")]
pub(crate) use document::Document;

/// Whether solutions are published. A puzzle's points always are: they are the solver's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    Shown,
    Withheld,
}
