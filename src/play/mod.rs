//! Players, matches between them, and their statistics.
//!
//! ```
//! use froglet::play::{Match, Opening, Summary};
//! use froglet::stop::Never;
//!
//! let contest = Match::new("greedy".parse()?, "random".parse()?).with_swap(true);
//! let mut summary = Summary::new(&contest);
//! for seed in 1..=20 {
//!     summary.add(&contest.play(&Opening::deal("froglet+4x4".parse()?, seed), &Never)?);
//! }
//! assert_eq!((summary.wins(), summary.draws(), summary.losses()), (34, 2, 4));
//! assert!(summary.elo().is_some_and(|elo| elo.low > 0.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod clock;
mod description;
mod error;
#[cfg_attr(target_family = "wasm", path = "external/absent.rs")]
mod external;
mod game;
mod movetext;
mod opening;
mod pairing;
mod player;
mod reason;
mod referee;
#[cfg(not(target_family = "wasm"))]
mod replay;
mod statistics;
mod tree;

pub(crate) use analysis::{Analyst, Judgement, Mark, Variation};
pub use error::{PlayError, PlayerError};
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub(crate) use external::{Client, EngineError, Greeting, Need, Process, Replies, Setup};
#[cfg(not(target_family = "wasm"))]
pub(crate) use external::{EngineCommand, PATIENCE, Severity, check_engine};
pub(crate) use game::Place;
pub use game::{Game, GameResult, Termination};
pub(crate) use movetext::{Ending, Movetext};
pub use opening::Opening;
pub use pairing::Match;
pub(crate) use pairing::Schedule;
pub use player::Player;
pub(crate) use reason::Reason;
pub use referee::Played;
#[cfg(not(target_family = "wasm"))]
pub(crate) use replay::ReplayError;
pub(crate) use statistics::Ratings;
pub use statistics::{Estimate, Hypothesis, Sprt, Summary};
pub(crate) use tree::Tree;

/// Takes every line to and from an engine, with a label that tells the engines and the pipes apart.
pub(crate) type Log = std::sync::Arc<dyn Fn(&str) + Send + Sync>;
