//! Long work, which releases the GIL and obeys Ctrl-C.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use froglet::stop::Stop;
use pyo3::prelude::*;

use crate::error::value_error;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Is due at a deadline, or once a signal's handler has raised an exception.
struct Interrupt {
    deadline: Option<Instant>,
    /// Python runs signal handlers only on its own main thread, never on the engine's.
    caller: ThreadId,
    last_check: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Interrupt {
    fn check_signals(&self) {
        let mut last_check = self.last_check.lock().unwrap_or_else(PoisonError::into_inner);
        if last_check.elapsed() < BETWEEN_SIGNAL_CHECKS {
            return;
        }
        if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
            self.raised.get_or_init(|| exception);
        }
        *last_check = Instant::now();
    }
}

impl Stop for Interrupt {
    fn is_due(&self) -> bool {
        if thread::current().id() == self.caller {
            self.check_signals();
        }
        self.raised.get().is_some() || self.deadline.is_some_and(|deadline| deadline.is_due())
    }
}

pub fn duration(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    seconds.map(Duration::try_from_secs_f64).transpose().map_err(value_error)
}

/// Runs `work`, which is asked to stop after so many seconds.
pub fn run<T: Send>(
    py: Python,
    seconds: Option<f64>,
    work: impl FnOnce(&dyn Stop) -> T + Send,
) -> PyResult<T> {
    let now = Instant::now();
    let interrupt = Interrupt {
        deadline: duration(seconds)?.and_then(|limit| now.checked_add(limit)),
        caller: thread::current().id(),
        last_check: Mutex::new(now),
        raised: OnceLock::new(),
    };
    let result = py.detach(|| work(&interrupt));
    interrupt.raised.into_inner().map_or(Ok(result), Err)
}
