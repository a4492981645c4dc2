//! Why an export fails.

use std::fmt::Display;
use std::io;

/// Why a record could not be exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The record claims something that is not so.
    #[error("{0}")]
    Wrong(String),
    /// The format has no place for such a record.
    #[error("{0}")]
    Unsuitable(String),
    /// The output could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ExportError {
    pub(super) fn wrong(cause: impl Display) -> Self {
        Self::Wrong(cause.to_string())
    }

    pub(super) fn unsolved() -> Self {
        Self::Unsuitable("this record has no answer; solve it first".into())
    }
}
