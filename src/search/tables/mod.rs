//! The hash tables, which threads share without locks.
//!
//! A slot stores its key xor its contents, so one that two threads wrote at once matches no key.

mod entry;
mod estimates;
mod memory;
mod proofs;

pub(super) use entry::Entry;
pub(super) use proofs::{Identity, Proof};

use self::estimates::Estimates;
use self::memory::Memory;
use self::proofs::Proofs;
use super::SettingsError;

pub(super) struct Tables {
    pub estimates: Estimates,
    pub proofs: Proofs,
}

impl Tables {
    /// Tables of `megabytes` in all, of which proofs get so many sixteenths.
    pub fn new(megabytes: usize, proof_sixteenths: usize) -> Result<Tables, SettingsError> {
        let share = |sixteenths: usize| megabytes.max(1).saturating_mul(sixteenths << 16);
        let refusal = || SettingsError::NoMemory(megabytes);
        Ok(Tables {
            estimates: Estimates(Memory::new(share(16 - proof_sixteenths)).ok_or_else(refusal)?),
            proofs: Proofs(Memory::new(share(proof_sixteenths)).ok_or_else(refusal)?),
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
    pub fn permille(&self) -> u32 {
        self.estimates.0.permille().max(self.proofs.0.permille())
    }
}
