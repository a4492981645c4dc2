//! The engine's two transposition tables, which have half of its memory each.

use super::SettingsError;
use super::endgame::ProofTable;
use super::transposition::{Buckets, Entry};

pub(super) struct Tables {
    pub estimates: EstimateTable,
    pub proofs: ProofTable,
}

impl Tables {
    pub fn new(megabytes: usize) -> Result<Tables, SettingsError> {
        let (half, refusal) = (megabytes.saturating_mul(1 << 19), || SettingsError::NoMemory(megabytes));
        Ok(Tables {
            estimates: EstimateTable(Buckets::new(half).ok_or_else(refusal)?.warmed()),
            proofs: ProofTable(Buckets::new(half).ok_or_else(refusal)?.warmed()),
        })
    }

    pub fn clear(&mut self) {
        self.estimates.0.clear();
        self.proofs.0.clear();
    }

    pub fn start_search(&mut self) {
        self.estimates.0.start_search();
        self.proofs.0.start_search();
    }

    /// How much of the fuller table the current search wrote, in thousandths.
    pub fn hashfull(&self) -> u32 {
        self.estimates.0.hashfull().max(self.proofs.0.hashfull())
    }
}

/// The selective search's table: 16 bytes a board.
pub(super) struct EstimateTable(Buckets<0>);

impl EstimateTable {
    #[inline(always)]
    pub fn probe(&self, key: u64) -> Entry {
        for slot in self.0.slots(key) {
            let (stored_key, entry) = slot.read();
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
