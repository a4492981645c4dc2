//! Buckets of four slots, and the choice of which slot gives way.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::TtEntry;
use super::memory::{Atomics, Memory};
use crate::search::variant::high_product;

/// An entry, with `N` more words that belong to it.
pub(in crate::search) struct Slot<const N: usize> {
    check: AtomicU64,
    /// The entry below its age.
    data: AtomicU64,
    extra: [AtomicU64; N],
}

#[expect(unsafe_code, reason = "safe Rust cannot say that zero bytes are a value")]
// SAFETY: a slot is only atomic integers, and at least two of them.
unsafe impl<const N: usize> Atomics for Slot<N> {
    fn zero(&self) {
        [&self.check, &self.data].into_iter().chain(&self.extra).for_each(Atomics::zero);
    }
}

impl<const N: usize> Slot<N> {
    /// The key and entry. The key of an empty or torn slot is as good as random.
    #[inline(always)]
    pub fn read(&self) -> (u64, TtEntry) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ !data, TtEntry::unpack(data))
    }

    #[inline(always)]
    pub fn extra(&self) -> [u64; N] {
        std::array::from_fn(|index| self.extra[index].load(Relaxed))
    }

    fn age(&self) -> u8 {
        (self.data.load(Relaxed) >> 56) as u8
    }
}

/// The buckets that [`Buckets::hashfull`] looks at.
const SAMPLES: usize = 125;

pub(in crate::search) struct Buckets<const N: usize> {
    buckets: Memory<Slot<N>, 4>,
    /// Counts searches. Zero marks an empty slot, and an unused table.
    age: u8,
}

impl<const N: usize> Buckets<N> {
    pub fn new(bytes: usize) -> Option<Buckets<N>> {
        Some(Buckets { buckets: Memory::new(bytes)?, age: 0 })
    }

    pub fn in_huge_pages(self) -> Self {
        Buckets { buckets: self.buckets.in_huge_pages(), ..self }
    }

    pub fn warmed(self) -> Self {
        Buckets { buckets: self.buckets.warmed(), ..self }
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.age) != 0 {
            self.buckets.clear();
        }
    }

    pub fn start_search(&mut self) {
        self.age = self.age % u8::MAX + 1;
    }

    /// The slots in which a key may be. Its high bits choose them.
    #[inline(always)]
    pub fn slots(&self, key: u64) -> &[Slot<N>; 4] {
        self.slots_among_first(self.len(), key)
    }

    /// [`Buckets::slots`] for keys that are kept in so many of the buckets, at most all.
    #[inline(always)]
    pub fn slots_among_first(&self, buckets: usize, key: u64) -> &[Slot<N>; 4] {
        self.buckets.group(high_product(key, buckets as u64) as usize)
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.buckets.len()
    }

    pub fn is_in_huge_pages(&self) -> bool {
        self.buckets.is_huge
    }

    /// Writes under `key` into one of `slots`: that of the same key, or else the cheapest to lose.
    #[inline(always)]
    pub fn write(&self, slots: &[Slot<N>; 4], key: u64, entry: TtEntry, extra: [u64; N]) {
        let mut victim = &slots[0];
        let mut least = i32::MAX;
        for slot in slots {
            let (stored_key, stored) = slot.read();
            let staleness = if slot.age() == 0 { u8::MAX } else { self.age.wrapping_sub(slot.age()) };
            let worth =
                if stored_key == key { i32::MIN } else { i32::from(stored.depth) - 3 * i32::from(staleness) };
            if worth < least {
                victim = slot;
                least = worth;
            }
        }
        let data = entry.pack() | u64::from(self.age) << 56;
        victim.check.store(key ^ !data, Relaxed);
        victim.data.store(data, Relaxed);
        victim.extra.iter().zip(extra).for_each(|(word, extra)| word.store(extra, Relaxed));
    }

    /// How many slots in a thousand the current search wrote, by a sample from all over the table.
    pub fn hashfull(&self) -> u32 {
        let place = |sample: usize| {
            (self.buckets.len() as u64 * (2 * sample + 1) as u64 / (2 * SAMPLES) as u64) as usize
        };
        let sample = (0..SAMPLES).flat_map(|sample| self.buckets.group(place(sample)));
        (sample.filter(|slot| slot.age() == self.age).count() * 1000 / (4 * SAMPLES)) as u32
    }
}
