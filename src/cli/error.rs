//! Why a command stops early, and the exit code that says so.

use std::fmt::Display;
use std::io;

pub(super) use crate::text::doing;

pub(super) type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    /// A record claims something that is not so.
    #[error("{0}")]
    Wrong(String),
    /// Bad usage, unreadable input, or a request that cannot be met.
    #[error("{0}")]
    Refused(String),
    /// An answer was given, but time ran out before its proof.
    #[error("{0}")]
    Unproven(String),
    /// Whoever read our output has all they want, as `head` does.
    #[error("the output was closed")]
    ClosedPipe,
}

impl Error {
    pub(super) fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    pub(super) fn exit_code(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Wrong(_) => 1,
            Self::Refused(_) => 2,
            Self::Unproven(_) => 3,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::refused(error),
        }
    }
}
