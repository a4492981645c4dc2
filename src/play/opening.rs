//! Where a game starts.

use crate::game::{Dice, Position, Rules};

/// A starting position, with the seed of all that is left to chance after it: the moves of `random` and `greedy`,
/// and the mistakes of a lower skill.
#[derive(Clone, Debug)]
pub struct Opening {
    pub(super) position: Position,
    pub(super) seed: u64,
    /// Where the frozen players go on drawing.
    pub(super) dice: Dice,
    pub(super) is_deal: bool,
}

impl Opening {
    /// The deal of a seed.
    pub fn deal(rules: Rules, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self { position: Position::deal_with(rules, &mut dice), seed, dice, is_deal: true }
    }

    /// Any position, as from an opening book.
    pub fn new(position: Position, seed: u64) -> Self {
        Self { position, seed, dice: Dice::new(seed), is_deal: false }
    }
}
