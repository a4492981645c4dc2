//! Why input cannot be read, and the limits that it must keep to.

use std::fmt::Display;

use crate::text::LINE_BYTES;

pub(super) const RECORD_BYTES: usize = 256 << 10;
pub(super) const NESTING: usize = 32;
pub(super) const ALIASES: usize = 64;
pub(super) const ANCHORED_BYTES: usize = 4 << 20;

/// A fault in one record. Reading can go on with the next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct ReadError {
    pub(crate) line: u64,
    pub(crate) id: Option<String>,
    pub(crate) cause: String,
    /// The record is legible, but contradicts itself or the rules.
    pub(crate) is_wrong: bool,
}

impl ReadError {
    pub(super) fn at(line: u64, cause: impl Display) -> Self {
        Self { line, id: None, cause: cause.to_string(), is_wrong: false }
    }

    pub(super) fn wrong(self) -> Self {
        Self { is_wrong: true, ..self }
    }
}

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Limit {
    #[error("the line is longer than the limit of {} MiB", LINE_BYTES >> 20)]
    Line,
    #[error("the record is larger than the limit of {} KiB", RECORD_BYTES >> 10)]
    Record,
    #[error("the record's nesting is deeper than the limit of {NESTING} levels")]
    Nesting,
    #[error("the record has more than the limit of {ALIASES} aliases")]
    Aliases,
    #[error("the record's aliases expand it past the limit of {} KiB", RECORD_BYTES >> 10)]
    Expansion,
    #[error("the list's items with anchors are past the limit of {} MiB, so this alias has none", ANCHORED_BYTES >> 20)]
    Anchors,
    #[error("two anchors of the record have the same name")]
    AnchorName,
}
