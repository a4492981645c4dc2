//! What is known of mazes that were measured before. An edit leaves most mazes of a board as they were.

use std::cell::Cell;
use std::hash::Hasher;
use std::ops::RangeInclusive;

use crate::game::Rng;
use crate::stop::Unfinished;

/// The least and the most that a measure can be.
#[derive(Clone, Copy)]
struct Known {
    key: u64,
    low: u32,
    high: u32,
}

/// The default one keeps nothing.
#[derive(Default)]
pub(super) struct Memo(Vec<Cell<Option<Known>>>);

impl Memo {
    /// For boards of one rule set.
    pub fn new() -> Memo {
        Memo(vec![Cell::new(None); Memo::SLOTS])
    }

    const SLOTS: usize = 512;

    /// The measure that `key` is the hash of, held within a range. `measure` gives the same, and is called if need be.
    pub fn clamped(
        &self,
        key: u64,
        range: RangeInclusive<u32>,
        measure: impl FnOnce() -> Result<u32, Unfinished>,
    ) -> Result<u32, Unfinished> {
        let Some(slot) = self.0.get(key as usize % Memo::SLOTS) else { return measure() };
        let (least, most) = range.into_inner();
        let unknown = Known { key, low: 0, high: u32::MAX };
        let mut known = slot.get().filter(|known| known.key == key).unwrap_or(unknown);
        if known.low.clamp(least, most) == known.high.clamp(least, most) {
            return Ok(known.low.clamp(least, most));
        }
        let found = measure()?;
        if found > least {
            known.low = found;
        }
        if found < most {
            known.high = found;
        }
        slot.set(Some(known));
        Ok(found)
    }
}

/// A hash that is good enough to stand in for what was hashed.
pub(super) struct Scrambler(pub u64);

impl Hasher for Scrambler {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..part.len()].copy_from_slice(part);
            self.0 = Rng::scramble(self.0 ^ u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
