//! Ending long work early, by a flag, a deadline or a callback.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use std::time::{Duration, Instant};
//!
//! use froglet::stop::{Never, Stop};
//!
//! let flag = AtomicBool::new(false);
//! let deadline = Instant::now() + Duration::from_secs(3600);
//! let either = || flag.is_due() || deadline.is_due();
//! let ways: [&dyn Stop; 4] = [&flag, &deadline, &either, &Never];
//! assert!(ways.iter().all(|stop| !stop.is_due()));
//! ```

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use serde::{Deserialize, Serialize};

/// Says when work should end. It is asked often, and perhaps from several threads.
pub trait Stop: Sync {
    /// Whether to stop now. Once true, it should stay true.
    fn is_due(&self) -> bool;
}

/// Lets work run to its end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Never;

impl Stop for Never {
    fn is_due(&self) -> bool {
        false
    }
}

impl Stop for AtomicBool {
    fn is_due(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}

impl Stop for Instant {
    fn is_due(&self) -> bool {
        Instant::now() >= *self
    }
}

impl<F: Fn() -> bool + Sync> Stop for F {
    fn is_due(&self) -> bool {
        self()
    }
}

/// Why an exact answer was not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unfinished {
    /// The [`Stop`] came due. More time may give an answer.
    #[error("the search was stopped before it ended")]
    Stopped,
    /// The board is past what the solver can take on, however long it is given.
    #[error("the board has too many moves for a proof")]
    TooLarge,
}
