//! Why a record cannot be read or proven, and the limits that input must keep to.

use std::fmt::Display;

use crate::game::MoveListError;
use crate::stop::Unfinished;
use crate::text::{LineError, RECORD_BYTES};

pub(super) const NESTING: usize = 32;
pub(super) const ALIASES: usize = 64;
pub(super) const ANCHORED_BYTES: usize = 4 << 20;

/// Why one record of a file cannot be read. Reading can go on with the next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: u64,
    /// The record's id, if that much could be read.
    pub id: Option<String>,
    /// What is the matter, in words.
    pub cause: String,
    /// What is the matter, for a program.
    pub kind: ReadErrorKind,
}

/// The sorts of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed, or holds no text. Nothing follows this error.
    Io,
    /// The text is no record, or could mean more than one.
    Malformed,
    /// The record is past a limit on size, nesting or aliases.
    TooLarge,
    /// The record needs a later version of this crate.
    LaterFormat,
    /// The record is legible, but contradicts itself or the rules.
    Wrong,
}

impl ReadError {
    pub(super) fn at(line: u64, cause: impl Display) -> Self {
        Self { line, id: None, cause: cause.to_string(), kind: ReadErrorKind::Malformed }
    }

    pub(super) fn past(line: u64, limit: Limit) -> Self {
        Self::at(line, limit).of_kind(ReadErrorKind::TooLarge)
    }

    pub(super) fn of_kind(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn wrong(self) -> Self {
        self.of_kind(ReadErrorKind::Wrong)
    }
}

impl From<(u64, LineError)> for ReadError {
    fn from((line, error): (u64, LineError)) -> Self {
        Self::at(line, &error).of_kind(match error {
            LineError::Failed(_) | LineError::Binary => ReadErrorKind::Io,
            LineError::Encoding => ReadErrorKind::Malformed,
            LineError::TooLong => ReadErrorKind::TooLarge,
        })
    }
}

/// Why a record was not proven or solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It claims something that is not so.
    #[error("{0}")]
    Wrong(String),
    /// It lacks a key that the work needs, or has one that makes no sense there.
    #[error("{0}")]
    Unusable(String),
    /// The search did not end, so it may be right or wrong.
    #[error("unproven: {0}")]
    Unfinished(#[from] Unfinished),
    /// No time would prove it as it stands, yet it claims nothing false: it is marked unproven, for one.
    #[error("{0}")]
    Unproven(String),
}

impl From<MoveListError> for Fault {
    fn from(error: MoveListError) -> Self {
        Self::Wrong(error.to_string())
    }
}

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Limit {
    #[error("the record is larger than the limit of {} KiB", RECORD_BYTES >> 10)]
    Record,
    #[error("the record's nesting is deeper than the limit of {NESTING} levels")]
    Nesting,
    #[error("the record has more than the limit of {ALIASES} aliases")]
    Aliases,
    #[error("the record's aliases expand it past the limit of {} KiB", RECORD_BYTES >> 10)]
    Expansion,
    #[error("the values with anchors are past the limit of {} MiB", ANCHORED_BYTES >> 20)]
    Anchors,
}
