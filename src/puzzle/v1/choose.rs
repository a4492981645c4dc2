//! The draws that the composers make, all through the frozen [`Dice::below`].

use std::ops::RangeInclusive;

use crate::game::Dice;

pub(super) trait Choose {
    /// A number in the range, which must not be empty.
    fn within(&mut self, range: RangeInclusive<u32>) -> u32;

    /// One of the items, if there are any.
    fn among<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T>;

    /// An index, with a chance in proportion to its weight, unless all weights are zero.
    fn weighted(&mut self, weights: &[u32]) -> Option<usize>;
}

impl Choose for Dice {
    fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as u32
    }

    fn among<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        match items.clone().count() {
            0 => None,
            count => items.nth(self.below(count)),
        }
    }

    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let total = weights.iter().sum::<u32>().checked_sub(1)?;
        let (draw, mut sum) = (self.within(0..=total), 0);
        weights.iter().position(|weight| {
            sum += weight;
            draw < sum
        })
    }
}
