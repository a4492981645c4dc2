//! Players, matches between them, and the analysis of games.

mod analysis;
mod bot;
mod clock;
mod game;
mod player;
mod process;
mod referee;
mod summary;

pub(crate) use analysis::{Analyst, Judgement};
pub use game::{Game, GameResult, Termination};
pub(crate) use player::Player;
#[cfg(feature = "gui")]
pub(crate) use process::{EngineCommand, Process, Replies};
pub(crate) use referee::{Finished, play};
pub(crate) use summary::Summary;
