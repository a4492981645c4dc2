//! The part of a proof table that holds the smallest boards, which grows as they fill it.
//!
//! They are most of the entries. Spread over a large table from the start, each would wait for the system to
//! hand over a page, which takes longer than its proof. Growing loses them, but they are quick to prove again.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// About 4 MB.
const FIRST_BUCKETS: usize = 22_000;

/// Each size is this many times the one before. With four slots a bucket, it is also the stores that fill one.
const GROWTH: usize = 4;

/// A cache line of its own, as every probe reads the size and every store writes the count.
#[repr(align(64))]
struct Apart(AtomicUsize);

pub(super) struct Partition {
    buckets: Apart,
    stores: Apart,
    most: usize,
}

impl Partition {
    /// The partition in an empty table of so many buckets. It is all of one whose pages come at no cost.
    pub fn new(most: usize, is_whole: bool) -> Partition {
        let buckets = if is_whole { most } else { most.min(FIRST_BUCKETS) };
        Partition { buckets: Apart(buckets.into()), stores: Apart(0.into()), most }
    }

    #[inline(always)]
    pub fn buckets(&self) -> usize {
        self.buckets.0.load(Relaxed)
    }

    /// Counts a store. One that is lost between threads only makes the partition grow later.
    #[inline(always)]
    pub fn fill(&self) {
        let buckets = self.buckets();
        if buckets < self.most {
            let stores = self.stores.0.load(Relaxed) + 1;
            self.stores.0.store(stores, Relaxed);
            if stores >= GROWTH * buckets {
                self.buckets.0.store(self.most.min(GROWTH * buckets), Relaxed);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_with_its_entries_to_the_whole_table_and_no_further() {
        let partition = Partition::new(200_000, false);
        let mut sizes = Vec::new();
        for stores in 0..1_000_000 {
            if sizes.last().is_none_or(|&(_, buckets)| buckets != partition.buckets()) {
                sizes.push((stores, partition.buckets()));
            }
            partition.fill();
        }
        assert_eq!(sizes, [(0, 22_000), (88_000, 88_000), (352_000, 200_000)]);
        assert_eq!(
            [Partition::new(200_000, true).buckets(), Partition::new(9, false).buckets()],
            [200_000, 9]
        );
    }
}
