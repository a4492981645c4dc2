//! What a user should be told about a record, though nothing is wrong with it.

use std::fmt;

use crate::text::quoted;

/// Something that was done to a record, or left undone. Its text is fit to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// A user's key is kept under another name, as the record now needs its own.
    Renamed {
        /// The name that it had.
        from: String,
        /// The name that it has.
        to: String,
    },
    /// This key said something that does not hold, and was taken off in whole or in part.
    Dropped(&'static str),
    /// The answer is `unique` or `tied`, but the record does not say so, as its `proof` is the user's own.
    Unmarked(&'static str),
    /// These keys look like claims, but are none in this record, so no proof covers them.
    Unchecked {
        /// Their names.
        keys: Vec<&'static str>,
        /// Why not.
        reason: &'static str,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Renamed { from, to } => {
                write!(
                    f,
                    "your key {} is kept as {}, as froglet needs that name here",
                    quoted(from),
                    quoted(to)
                )
            }
            Self::Dropped(key @ ("themes" | "tries")) => write!(f, "'{key}' that no longer hold are dropped"),
            Self::Dropped(key) => write!(f, "'{key}' no longer holds, and is dropped"),
            Self::Unmarked(word) => write!(f, "the answer is {word}; your own 'proof' is left as it is"),
            Self::Unchecked { keys, reason } => {
                write!(f, "'{}' went unchecked: {reason}", keys.join("' and '"))
            }
        }
    }
}
