//! A bound on the work and the memory that one measure may take.

use crate::stop::{Stop, Unfinished};

/// Some seconds' worth of steps. Whatever is kept in memory is charged at many steps apiece.
const STEPS: u64 = 1 << 27;
/// What keeping one board or chain costs, which holds them to half a million.
pub(super) const NODE_COST: u64 = 1 << 8;
const STEPS_BETWEEN_POLLS: u64 = 1 << 14;

pub(super) struct Budget<'a> {
    spent: u64,
    next_poll: u64,
    stop: &'a dyn Stop,
}

impl<'a> Budget<'a> {
    pub fn new(stop: &'a dyn Stop) -> Self {
        Self { spent: 0, next_poll: 0, stop }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Unfinished> {
        self.spent += steps;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    fn poll(&mut self) -> Result<(), Unfinished> {
        if self.stop.is_due() {
            return Err(Unfinished::Stopped);
        }
        if self.spent > STEPS {
            return Err(Unfinished::TooLarge);
        }
        self.next_poll = self.spent + STEPS_BETWEEN_POLLS;
        Ok(())
    }
}
