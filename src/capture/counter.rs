//! Counts the solver's work and asks the caller, now and then, whether to go on.

/// Nodes between two questions: some tens of microseconds.
const INTERVAL: u64 = 512;

/// The caller asked to stop.
pub(super) struct Stopped;

pub(super) struct NodeCounter<'a> {
    nodes: u64,
    next_question: u64,
    should_stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(should_stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { nodes: 0, next_question: 0, should_stop }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts work that is already done and cannot be interrupted.
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Counts work that is about to be done, unless the caller has had enough.
    pub fn spend(&mut self, nodes: u64) -> Result<(), Stopped> {
        if self.nodes >= self.next_question {
            if (self.should_stop)(self.nodes) {
                return Err(Stopped);
            }
            self.next_question = self.nodes + INTERVAL;
        }
        self.count(nodes);
        Ok(())
    }
}
