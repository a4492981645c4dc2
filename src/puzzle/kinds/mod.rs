//! What differs between the kinds of puzzle, behind one interface.
//!
//! Levels, tries and themes are written into generated records, so their definitions are as fixed as an id.
//! Each is exact, and none depends on the order in which moves are listed.

mod budget;
pub(super) mod capture;
pub(super) mod endgame;
mod interface;
mod move_themes;
mod movegen;
pub(super) mod solitaire;
mod tries;

use interface::PuzzleKind;

use super::Kind;

pub(super) fn of(kind: Kind) -> &'static dyn PuzzleKind {
    match kind {
        Kind::Capture => &capture::Captures,
        Kind::Solitaire => &solitaire::Solitaires,
        Kind::Endgame => &endgame::Endgames,
    }
}
