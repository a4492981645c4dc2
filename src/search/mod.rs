//! The player: search, evaluation, clock and threads.
//!
//! ```
//! use froglet::game::{Position, Rules};
//! use froglet::search::{Engine, Limits, Settings};
//! use froglet::stop::Never;
//!
//! let mut engine = Engine::new(Settings::default())?;
//! let mut position = Position::deal(Rules::default(), 42);
//! let mut limits = Limits::default();
//! limits.nodes = Some(10_000);
//! let report = engine.search_until(&position, &limits, &Never, |_| {});
//! position.play(report.best_move().ok_or("the game is over")?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bench;
mod budget;
mod busy;
mod counter;
mod deepen;
mod endgame;
mod engine;
mod eval;
mod generate;
mod history;
mod journal;
mod limits;
mod node;
mod report;
mod request;
mod root;
mod selective;
mod settings;
mod skill;
mod tables;
#[cfg(any(test, feature = "train"))]
#[cfg_attr(
    not(feature = "train"),
    allow(dead_code, unused_imports, reason = "only its commands use all of it")
)]
pub(crate) mod train;
mod transposition;
mod tuning;
mod variant;
mod widening;
mod worker;

pub(crate) use budget::PROGRESS_NODES;
pub use endgame::{Endgame, Solution};
pub(crate) use engine::Controls;
pub use engine::Engine;
pub use limits::{Clock, Limits};
pub use report::{Line, Report};
pub(crate) use request::{Paused, Progress};
pub use settings::{Settings, SettingsError};

/// The margin that the mover will still gain, in parts of a [`POINT`]. It depends on the board alone.
type Value = i32;

/// Fine enough for the evaluation, and coarse enough that any value fits 16 bits.
const POINT: Value = 16;

/// Beyond any value: a board holds at most 1,296 points.
const INFINITY: Value = 30_000;

#[cfg(test)]
mod tests;
