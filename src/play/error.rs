//! What can keep a game from being played out.

use std::io;

use super::game::Termination;
use crate::search::SettingsError;

/// Why a game has no result. A player's own fault is no error: it forfeits.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The [`Stop`](crate::stop::Stop) came due.
    #[error("the game was stopped before it ended")]
    Stopped,
    /// A player's program could not be started.
    #[error(transparent)]
    CannotStart(io::Error),
    /// An engine refuses the rules, or an option that its player's description sets.
    #[error("{0}")]
    Refused(String),
    /// `random` and `greedy` list every move, and a composed board can have too many.
    #[error("{0} has too many moves for random or greedy to choose among")]
    TooLarge(String),
    /// The built-in engine could not have the memory or threads that a player asks for.
    #[error(transparent)]
    Settings(#[from] SettingsError),
}

/// Why a text does not describe a [`Player`](super::Player).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlayerError(pub(super) String);

/// Why the moves of a game end early.
pub(super) enum Interruption {
    /// The side to move gives the game away, with the cause in words.
    Forfeit(Termination, String),
    Error(PlayError),
}

impl From<PlayError> for Interruption {
    fn from(error: PlayError) -> Self {
        Self::Error(error)
    }
}
