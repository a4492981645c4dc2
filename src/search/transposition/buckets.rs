//! Buckets of four slots, and the choice of which slot gives way.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Entry;
use crate::search::variant::high_product;

/// An entry, with `N` more words that belong to it.
pub(in crate::search) struct Slot<const N: usize> {
    check: AtomicU64,
    /// The entry below its age.
    data: AtomicU64,
    extra: [AtomicU64; N],
}

impl<const N: usize> Slot<N> {
    fn empty() -> Slot<N> {
        Slot { check: AtomicU64::new(0), data: AtomicU64::new(0), extra: [const { AtomicU64::new(0) }; N] }
    }

    /// The key, entry and extra words. The key of an empty or torn slot is as good as random.
    #[inline(always)]
    pub fn read(&self) -> (u64, Entry, [u64; N]) {
        let data = self.data.load(Relaxed);
        (
            self.check.load(Relaxed) ^ !data,
            Entry::unpack(data),
            std::array::from_fn(|i| self.extra[i].load(Relaxed)),
        )
    }

    fn age(&self) -> u8 {
        (self.data.load(Relaxed) >> 56) as u8
    }
}

#[repr(align(64))]
struct Bucket<const N: usize>([Slot<N>; 4]);

impl<const N: usize> Bucket<N> {
    fn empty() -> Bucket<N> {
        Bucket(std::array::from_fn(|_| Slot::empty()))
    }
}

pub(in crate::search) struct Buckets<const N: usize> {
    buckets: Vec<Bucket<N>>,
    /// Counts searches. Zero marks an empty slot, and an unused table.
    age: u8,
}

impl<const N: usize> Buckets<N> {
    pub fn new(bytes: usize) -> Option<Buckets<N>> {
        let count = (bytes / size_of::<Bucket<N>>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).ok()?;
        buckets.resize_with(count, Bucket::empty);
        Some(Buckets { buckets, age: 0 })
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.age) != 0 {
            self.buckets.fill_with(Bucket::empty);
        }
    }

    pub fn start_search(&mut self) {
        self.age = self.age % u8::MAX + 1;
    }

    /// The slots in which a key may be. Its high bits choose them.
    #[inline(always)]
    pub fn slots(&self, key: u64) -> &[Slot<N>; 4] {
        self.slots_among_first(usize::MAX, key)
    }

    /// [`Buckets::slots`] for keys that are kept within so many bytes at the start of the table.
    #[inline(always)]
    pub fn slots_among_first(&self, bytes: usize, key: u64) -> &[Slot<N>; 4] {
        let buckets = self.buckets.len().min(bytes / size_of::<Bucket<N>>());
        &self.buckets[high_product(key, buckets as u64) as usize].0
    }

    /// Writes under `key` into one of `slots`: that of the same key, or else the cheapest to lose.
    #[inline(always)]
    pub fn write(&self, slots: &[Slot<N>; 4], key: u64, entry: Entry, extra: [u64; N]) {
        let (mut victim, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            let (stored_key, stored, _) = slot.read();
            let staleness = if slot.age() == 0 { u8::MAX } else { self.age.wrapping_sub(slot.age()) };
            let worth =
                if stored_key == key { i32::MIN } else { i32::from(stored.depth) - 3 * i32::from(staleness) };
            (victim, least) = if worth < least { (slot, worth) } else { (victim, least) };
        }
        let data = entry.pack() | u64::from(self.age) << 56;
        victim.check.store(key ^ !data, Relaxed);
        victim.data.store(data, Relaxed);
        victim.extra.iter().zip(extra).for_each(|(word, extra)| word.store(extra, Relaxed));
    }

    /// How many slots in a thousand the current search wrote, by a sample.
    pub fn hashfull(&self) -> u32 {
        let sample = self.buckets.iter().flat_map(|bucket| &bucket.0).take(500);
        2 * sample.filter(|slot| slot.age() == self.age).count() as u32
    }
}
