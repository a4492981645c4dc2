//! The system's errors in plain words.

use std::fmt::Display;
use std::io;

/// Puts what was being done in front of a system error, without its number, and keeps its kind.
pub(crate) fn doing(action: impl Display, error: io::Error) -> io::Error {
    let cause = error.raw_os_error().map_or_else(|| error.to_string(), |code| errno::Errno(code).to_string());
    io::Error::new(error.kind(), format!("cannot {action}: {cause}"))
}
