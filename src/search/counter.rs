//! One thread's count of nodes, and its looks at the budget.

use super::budget::{Budget, Halt};

#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub nodes: u64,
    pub seldepth: u32,
    /// The nodes that the budget knows of.
    flushed: u64,
    next_poll: u64,
}

#[derive(Clone, Copy)]
pub(super) struct NodeCounter<'a> {
    pub budget: &'a Budget<'a>,
    pub count: Count,
    /// The node count at which this thread gives up what it is doing, whatever the budget has left.
    pub limit: u64,
    /// Whether the last [`Halt`] was only a pause.
    pub paused: bool,
    /// No pause comes before this count, so that each call gets further than the last.
    earliest_pause: u64,
    /// Nodes between polls of the clock: some tens of microseconds.
    pub stride: u64,
}

impl<'a> NodeCounter<'a> {
    const LONG_LIST: usize = 200;

    pub fn new(budget: &'a Budget<'a>, count: Count) -> Self {
        NodeCounter {
            budget,
            count,
            limit: u64::MAX,
            paused: false,
            earliest_pause: count.nodes + 1,
            stride: 256,
        }
    }

    /// Counts a node, and halts if a limit is reached or a pause is due.
    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Halt> {
        if self.count.nodes + 1 >= self.count.next_poll {
            return self.visit_and_poll();
        }
        self.count.nodes += 1;
        Ok(())
    }

    #[cold]
    fn visit_and_poll(&mut self) -> Result<(), Halt> {
        self.paused = self.count.nodes >= self.earliest_pause && self.budget.is_pause_due();
        if self.paused {
            return Err(Halt);
        }
        self.count.nodes += 1;
        self.flush()
    }

    #[inline(always)]
    pub fn reach_ply(&mut self, ply: u32) {
        self.count.seldepth = self.count.seldepth.max(ply);
    }

    /// Brings the next poll of the clock forward after work on a list that is far longer than usual.
    #[inline(always)]
    pub fn poll_sooner(&mut self, listed: usize) {
        if listed > Self::LONG_LIST {
            self.poll_next();
        }
    }

    #[inline(always)]
    pub fn poll_next(&mut self) {
        self.count.next_poll = self.count.nodes;
    }

    /// Adds the latest nodes to the budget's count, and halts if a limit is reached.
    pub fn flush(&mut self) -> Result<(), Halt> {
        let Count { nodes, flushed, next_poll, .. } = &mut self.count;
        *next_poll = *nodes;
        let left = self.budget.spend(*nodes - std::mem::replace(flushed, *nodes))?;
        if *nodes >= self.limit {
            return Err(Halt);
        }
        *next_poll += left.min(self.stride);
        Ok(())
    }
}
