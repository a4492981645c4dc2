//! The transposition tables, which threads share without locks.
//!
//! A slot stores its key xor its contents, so one that two threads wrote at once matches no key.

mod buckets;
mod entry;
mod estimates;
mod proofs;

pub(super) use entry::Entry;
pub(super) use proofs::{Proof, ProofKey};

use self::buckets::Buckets;
use self::estimates::Estimates;
use self::proofs::Proofs;
use super::SettingsError;

pub(super) struct TranspositionTables {
    pub estimates: Estimates,
    pub proofs: Proofs,
}

impl TranspositionTables {
    /// TranspositionTables of `megabytes` in all, of which proofs get so many sixteenths.
    pub fn new(megabytes: usize, proof_sixteenths: usize) -> Result<TranspositionTables, SettingsError> {
        let share = |sixteenths: usize| megabytes.max(1).saturating_mul(sixteenths << 16);
        let refusal = || SettingsError::NoMemory(megabytes);
        Ok(TranspositionTables {
            estimates: Estimates(Buckets::new(share(16 - proof_sixteenths)).ok_or_else(refusal)?),
            proofs: Proofs(Buckets::new(share(proof_sixteenths)).ok_or_else(refusal)?),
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
