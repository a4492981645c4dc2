//! Where a game starts.

use crate::game::{Position, Rng, Rules};

/// A starting position, with the seed of all that is left to chance after it: the moves of `random` and `greedy`,
/// and the mistakes of a lower skill.
#[derive(Clone, Debug)]
pub struct Opening {
    pub(super) position: Position,
    pub(super) seed: u64,
    /// What `random` and `greedy` go on drawing from.
    pub(super) rng: Rng,
    pub(super) is_deal: bool,
}

impl Opening {
    /// The deal of a seed.
    pub fn deal(rules: Rules, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self { position: Position::deal_with(rules, &mut rng), seed, rng, is_deal: true }
    }

    /// Any position, as from an opening book.
    pub fn new(position: Position, seed: u64) -> Self {
        Self { position, seed, rng: Rng::new(seed), is_deal: false }
    }
}
