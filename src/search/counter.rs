//! One thread's count of nodes, and its looks at the budget.

use super::budget::{Budget, Halt};

#[derive(Clone, Copy)]
pub(super) struct NodeCounter<'a> {
    pub budget: &'a Budget<'a>,
    pub nodes: u64,
    pub seldepth: u32,
    /// The node count at which this thread gives up what it is doing, whatever the budget has left.
    pub limit: u64,
    booked: u64,
    next_look: u64,
}

impl<'a> NodeCounter<'a> {
    /// Nodes between looks at the clock: some tens of microseconds.
    const STRIDE: u64 = 256;
    const LONG_LIST: usize = 200;

    pub fn new(budget: &'a Budget<'a>) -> Self {
        NodeCounter { budget, nodes: 0, seldepth: 0, limit: u64::MAX, booked: 0, next_look: 0 }
    }

    /// Counts a node, and halts if a limit is reached.
    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes < self.next_look { Ok(()) } else { self.book() }
    }

    /// Brings the next look at the clock forward after work on a list that is far longer than usual.
    #[inline(always)]
    pub fn check_sooner(&mut self, listed: usize) {
        if listed > Self::LONG_LIST {
            self.next_look = self.nodes;
        }
    }

    /// Adds the latest nodes to the budget's count, and halts if a limit is reached.
    #[cold]
    pub fn book(&mut self) -> Result<(), Halt> {
        let fresh = self.nodes - std::mem::replace(&mut self.booked, self.nodes);
        self.next_look = self.nodes;
        let left = self.budget.spend(fresh)?;
        if self.nodes >= self.limit {
            return Err(Halt);
        }
        self.next_look += left.min(Self::STRIDE);
        Ok(())
    }
}
