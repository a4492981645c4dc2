//! Text from outside, whatever it is about: its encoding, lines and typography, and how a message shows it.

mod encoding;
mod lines;
mod phrases;
mod spreadsheet;
mod typography;

pub(crate) use encoding::{Decoded, NOT_UTF8};
pub(crate) use lines::{Input, LINE_BYTES, Line, LineError, Lines, RECORD_BYTES};
pub(crate) use phrases::{counted, excerpt, on_one_line, quoted, spaced};
pub(crate) use spreadsheet::{guard_formulas, unguard_formulas};
pub(crate) use typography::as_typed;
#[cfg(not(target_family = "wasm"))]
mod system;
#[cfg(not(target_family = "wasm"))]
pub(crate) use system::doing;
