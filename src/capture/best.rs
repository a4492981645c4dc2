//! The best chain found so far.

use crate::game::bits::{Chain, Word};

pub(super) struct Best<W> {
    pub chain: Option<Chain<W>>,
    pub points: u32,
    /// Whether a different outcome is known to score as much.
    pub tied: bool,
    ties_matter: bool,
}

impl<W: Word> Best<W> {
    pub fn new(ties_matter: bool) -> Self {
        Best { chain: None, points: 0, tied: false, ties_matter }
    }

    /// The fewest points with which a chain could still change the answer.
    pub fn needed(&self) -> u32 {
        self.points + u32::from(self.chain.is_none() || self.tied || !self.ties_matter)
    }

    pub fn offer(&mut self, chain: Chain<W>, points: u32) {
        let outcome = |chain: Chain<W>| (chain.class, chain.from, chain.across, chain.up);
        if points > self.points {
            self.chain = Some(chain);
            self.points = points;
            self.tied = false;
        } else if points == self.points {
            self.tied |= self.chain.map(outcome) != Some(outcome(chain));
        }
    }
}
