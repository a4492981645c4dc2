//! Buckets of four slots, and the choice of which slot gives way.

use std::alloc::{Layout, alloc_zeroed};
use std::ptr::{self, NonNull};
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

    /// At least one empty slot, unless there is no memory.
    #[expect(unsafe_code, reason = "safe Rust cannot ask for zeroed memory and survive a refusal")]
    fn empty_slots(count: usize) -> Option<Box<[Slot<N>]>> {
        let count = count.max(1);
        let layout = Layout::array::<Slot<N>>(count).ok()?;
        // SAFETY: the layout's size is not zero, and it is the one with which a box frees `count` slots. A slot
        // is only atomic integers, for which zero bytes are a value.
        unsafe {
            let start = NonNull::new(alloc_zeroed(layout))?.cast::<Slot<N>>();
            Some(Box::from_raw(ptr::slice_from_raw_parts_mut(start.as_ptr(), count)))
        }
    }

    /// The key and entry. The key of an empty or torn slot is as good as random.
    #[inline(always)]
    pub fn read(&self) -> (u64, Entry) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ !data, Entry::unpack(data))
    }

    #[inline(always)]
    pub fn extra(&self) -> [u64; N] {
        std::array::from_fn(|index| self.extra[index].load(Relaxed))
    }

    fn age(&self) -> u8 {
        (self.data.load(Relaxed) >> 56) as u8
    }
}

const CACHE_LINE: usize = 64;
const PAGE: usize = 4096;

/// The buckets that [`Buckets::hashfull`] looks at.
const SAMPLES: usize = 125;

/// Up to this size, writing to every page of a table takes only milliseconds.
const SMALL_BYTES: usize = 16 << 20;

type Bucket<const N: usize> = [Slot<N>; 4];

pub(in crate::search) struct Buckets<const N: usize> {
    /// Zeroed by the system, a page at a time as it is first used. Memory asked for on a cache line would be
    /// zeroed at once, so the buckets start at `first`.
    slots: Box<[Slot<N>]>,
    first: usize,
    count: usize,
    /// Counts searches. Zero marks an empty slot, and an unused table.
    age: u8,
}

impl<const N: usize> Buckets<N> {
    pub fn new(bytes: usize) -> Option<Buckets<N>> {
        let count = (bytes / size_of::<Bucket<N>>()).max(1);
        let slots = Slot::empty_slots(count.checked_add(1)?.checked_mul(4)?)?;
        let first = slots.as_ptr().align_offset(CACHE_LINE).min(4);
        Some(Buckets { slots, first, count, age: 0 })
    }

    /// Takes a small table's memory now, so that a move of a millisecond does not wait for pages.
    pub fn warmed(self) -> Self {
        if size_of_val(&*self.slots) <= SMALL_BYTES {
            self.slots
                .iter()
                .step_by(PAGE / size_of::<Slot<N>>())
                .for_each(|slot| slot.data.store(0, Relaxed));
        }
        self
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.age) == 0 {
            return;
        }
        let is_large = size_of_val(&*self.slots) > SMALL_BYTES;
        match is_large.then(|| Buckets::new(self.count * size_of::<Bucket<N>>())).flatten() {
            Some(unused) => *self = unused,
            None => self.slots.fill_with(Slot::empty),
        }
    }

    #[inline(always)]
    fn bucket(&self, index: usize) -> &Bucket<N> {
        &self.slots[self.first..].as_chunks().0[index]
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
        let buckets = self.count.min(bytes / size_of::<Bucket<N>>());
        self.bucket(high_product(key, buckets as u64) as usize)
    }

    /// Writes under `key` into one of `slots`: that of the same key, or else the cheapest to lose.
    #[inline(always)]
    pub fn write(&self, slots: &[Slot<N>; 4], key: u64, entry: Entry, extra: [u64; N]) {
        let (mut victim, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            let (stored_key, stored) = slot.read();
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

    /// How many slots in a thousand the current search wrote, by a sample from all over the table.
    pub fn hashfull(&self) -> u32 {
        let place =
            |sample: usize| (self.count as u64 * (2 * sample + 1) as u64 / (2 * SAMPLES) as u64) as usize;
        let sample = (0..SAMPLES).flat_map(|sample| self.bucket(place(sample)));
        (sample.filter(|slot| slot.age() == self.age).count() * 1000 / (4 * SAMPLES)) as u32
    }
}
