//! Players, matches between them, and the analysis of games.

mod game;
mod process;

pub(crate) use game::{Game, GameResult, Termination};
pub(crate) use process::{EngineCommand, Process, Replies, Silence};
