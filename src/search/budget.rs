//! The limits that all threads of one search share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::clock::Instant;
use crate::stop::Stop;

/// A search must unwind: it was stopped or paused, or its nodes or time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Halt;

/// The nodes between two reports of progress: about a second of a proof.
pub(crate) const PROGRESS_NODES: u64 = 1 << 23;

/// Is told the nodes and the time so far.
pub(crate) type OnProgress<'a> = &'a (dyn Fn(u64, Duration) + Sync);

pub(super) struct Budget<'a> {
    stop: &'a dyn Stop,
    pub pause: Option<&'a dyn Stop>,
    pub on_progress: Option<OnProgress<'a>>,
    /// Raised when the main thread is done, for the others.
    finished: AtomicBool,
    start: Instant,
    time: Option<Duration>,
    max_nodes: u64,
    nodes: AtomicU64,
}

impl<'a> Budget<'a> {
    pub fn new(stop: &'a dyn Stop, nodes: Option<u64>, time: Option<Duration>) -> Budget<'a> {
        Budget {
            stop,
            pause: None,
            on_progress: None,
            finished: AtomicBool::new(false),
            start: Instant::now(),
            time,
            max_nodes: nodes.unwrap_or(u64::MAX),
            nodes: AtomicU64::new(0),
        }
    }

    /// Takes over the time and nodes that a search had spent before its pause.
    pub fn resume(&mut self, started: Instant, nodes: u64) {
        self.start = started;
        self.nodes = AtomicU64::new(nodes);
    }

    pub fn is_pause_due(&self) -> bool {
        self.pause.is_some_and(Stop::is_due)
    }

    pub fn started(&self) -> Instant {
        self.start
    }

    /// Books nodes that a thread has searched, and returns how many are left.
    pub fn spend(&self, nodes: u64) -> Result<u64, Halt> {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        if let Some(on_progress) = self.on_progress
            && total % PROGRESS_NODES < nodes
        {
            on_progress(total, self.elapsed());
        }
        let left = self.max_nodes.saturating_sub(total);
        if left == 0 || self.is_interrupted() { Err(Halt) } else { Ok(left) }
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.is_due()
            || self.finished.load(Relaxed)
            || self.time.is_some_and(|time| self.elapsed() >= time)
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn nodes_left(&self) -> u64 {
        self.max_nodes.saturating_sub(self.nodes())
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }
}
