//! The selective search's table: 16 bytes a board.

use super::{Buckets, Entry};

pub(in crate::search) struct Estimates(pub(super) Buckets<0>);

impl Estimates {
    #[inline(always)]
    pub fn probe(&self, key: u64) -> Entry {
        for slot in self.0.slots(key) {
            let (stored_key, entry, []) = slot.read();
            if stored_key == key {
                return entry;
            }
        }
        Entry::UNKNOWN
    }

    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        self.0.write(self.0.slots(key), key, entry, []);
    }
}
