//! Which boards the threads are searching just now. A thread puts off a move that another has claimed, and
//! usually finds its value in the hash table when it comes back to it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A claim that another overwrites only costs some repeated work.
pub(super) struct Claims([AtomicU32; 2048]);

/// Lasts for as long as a board is being searched.
pub(super) struct Claim<'a>(&'a AtomicU32);

impl Claims {
    /// Below this depth a search is over sooner than the threads could share it.
    pub const MIN_DEPTH: i32 = 3;

    pub fn new() -> Claims {
        Claims([const { AtomicU32::new(0) }; 2048])
    }

    /// None if another thread has the board.
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let (slot, mark) = (&self.0[key as usize % self.0.len()], (key >> 32) as u32);
        (slot.swap(mark, Relaxed) != mark).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
