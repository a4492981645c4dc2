//! Lets a recursive search pause and go on later exactly where it was, with no thread.
//!
//! A search that pauses unwinds its stack. Its journal holds, for each node on that stack, what the node had
//! read from the tables and what its finished children returned. The rest follows from those,
//! so the search climbs back by running again and taking its answers from the journal.

use super::counter::{Count, NodeCounter};

#[derive(Clone, Copy)]
pub(super) enum Step<Open, Done> {
    /// A node on the stack, with what it started from.
    Entered(Open),
    /// A node's answer.
    Left(Done),
}

pub(super) struct Journal<Open, Done> {
    /// A search that cannot pause writes nothing down.
    kept: bool,
    steps: Vec<Step<Open, Done>>,
    /// While climbing back: the steps read so far, and the count at the pause.
    replay: Option<(usize, Count)>,
}

impl<Open: Copy, Done: Copy> Journal<Open, Done> {
    pub fn new(kept: bool) -> Self {
        Journal { kept, steps: Vec::new(), replay: None }
    }

    #[inline(always)]
    pub fn is_kept(&self) -> bool {
        self.kept
    }

    /// Forgets a search that ran to its end.
    pub fn clear(&mut self) {
        self.steps.clear();
    }

    /// Prepares to climb back to where a search paused with this count.
    pub fn rewind(&mut self, count: Count) {
        self.replay = Some((0, count));
    }

    /// What happened here before the pause. None once the search is on new ground.
    #[inline(always)]
    pub fn recall(&mut self, counter: &mut NodeCounter) -> Option<Step<Open, Done>> {
        let (read, count) = self.replay.as_mut()?;
        let step = self.steps.get(*read).copied();
        *read += 1;
        if step.is_none() {
            counter.count = *count;
            self.replay = None;
        }
        step
    }

    /// Notes a node whose children are about to be searched.
    #[inline(always)]
    pub fn enter(&mut self, start: Open) -> Open {
        if self.kept {
            self.steps.push(Step::Entered(start));
        }
        start
    }

    /// Notes the answer of a node that was never entered.
    #[inline(always)]
    pub fn answer(&mut self, answer: Done) -> Done {
        if self.kept {
            self.steps.push(Step::Left(answer));
        }
        answer
    }

    /// Notes the answer of the node entered last, in place of all that led to it.
    #[inline(always)]
    pub fn leave(&mut self, answer: Done) -> Done {
        while let Some(Step::Left(_)) = self.steps.pop() {}
        self.answer(answer)
    }
}
