//! Text from outside, whatever it is about: its encoding, its typography, and how a message shows it.

mod phrases;
mod spreadsheet;
mod typography;
mod utf16;

pub(crate) use phrases::{counted, excerpt, on_one_line, quoted, spaced};
pub(crate) use spreadsheet::{guard_formulas, unguard_formulas, windows_1252};
pub(crate) use typography::as_typed;
pub(crate) use utf16::Utf8Reader;

/// The longest line of a file or of the protocol, in bytes and without its ending.
pub(crate) const LINE_BYTES: usize = 1 << 20;
