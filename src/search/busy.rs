//! Which boards the threads are searching just now, as in ABDADA. A thread defers a move on which another
//! is busy, and usually finds its value in the transposition table when it comes back to it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::node::PLY;

/// A mark that another overwrites only costs some repeated work.
pub(super) struct BusyNodes([AtomicU32; 2048]);

/// Lasts for as long as a board is being searched.
pub(super) struct BusyMark<'a>(&'a AtomicU32);

impl BusyNodes {
    /// Below this depth a search is over sooner than the threads could share it.
    pub const MIN_DEPTH: i32 = 3 * PLY;

    pub fn new() -> BusyNodes {
        BusyNodes([const { AtomicU32::new(0) }; 2048])
    }

    /// None if another thread has the board.
    pub fn mark(&self, key: u64) -> Option<BusyMark<'_>> {
        let slot = &self.0[key as usize % self.0.len()];
        let mark = (key >> 32) as u32;
        (slot.swap(mark, Relaxed) != mark).then(|| BusyMark(slot))
    }
}

impl Drop for BusyMark<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
