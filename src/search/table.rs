//! The hash table that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::generate::Tag;
use super::{INFINITY, SettingsError, Value};

/// What is known of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub low: Value,
    pub high: Value,
    pub best: Tag,
    /// How much the entry cost: the depth searched, or for a proof the logarithm of its nodes.
    pub depth: u8,
}

impl Entry {
    pub const UNKNOWN: Entry = Entry { low: -INFINITY, high: INFINITY, best: Tag::NONE, depth: 0 };

    /// The value to return, if the bounds decide a window.
    #[inline(always)]
    pub fn settles(&self, alpha: Value, beta: Value) -> Option<Value> {
        if self.low >= beta || self.low == self.high {
            Some(self.low)
        } else {
            (self.high <= alpha).then_some(self.high)
        }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let bounds = u64::from(self.low as u16) | u64::from(self.high as u16) << 16;
        bounds | u64::from(self.best.0) << 32 | u64::from(self.depth) << 48 | u64::from(age) << 56
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        let (low, high) = ((data as i16).into(), ((data >> 16) as i16).into());
        Entry { low, high, best: Tag((data >> 32) as u16), depth: (data >> 48) as u8 }
    }
}

/// The key is stored xor the data, so a slot that two threads wrote at once matches no key. All 64 bits
/// are compared, because proofs rest on them.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// Counts searches, so that older entries give way. Zero marks an empty slot, and an unused table.
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Table, SettingsError> {
        let count = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).map_err(|_| SettingsError::NoMemory(megabytes))?;
        buckets.resize_with(count, Bucket::default);
        Ok(Table { buckets, age: 0 })
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.age) != 0 {
            self.buckets.fill_with(Bucket::default);
        }
    }

    pub fn start_search(&mut self) {
        self.age = self.age % u8::MAX + 1;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Entry {
        for slot in &self.bucket(key).0 {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key && data != 0 {
                return Entry::unpack(data);
            }
        }
        Entry::UNKNOWN
    }

    /// Replaces the entry of the same board, or else the one that is cheapest to lose.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        let slots = &self.bucket(key).0;
        let (mut victim, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            let data = slot.data.load(Relaxed);
            let staleness = self.age.wrapping_sub((data >> 56) as u8);
            let worth = if slot.check.load(Relaxed) ^ data == key {
                i32::MIN
            } else if data == 0 {
                i32::MIN + 1
            } else {
                i32::from(Entry::unpack(data).depth) - 3 * i32::from(staleness)
            };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        victim.check.store(key ^ data, Relaxed);
        victim.data.store(data, Relaxed);
    }

    /// How many of the first thousand slots the current search wrote.
    pub fn permille(&self) -> u32 {
        let slots = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        slots.filter(|slot| (slot.data.load(Relaxed) >> 56) as u8 == self.age).count() as u32
    }
}
