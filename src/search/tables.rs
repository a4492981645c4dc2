//! The engine's tables. Proofs have half of its memory, and the transposition table and evaluation cache a quarter each.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::SettingsError;
use super::endgame::ProofTable;
use super::eval::Evaluation;
use super::history::History;
use super::transposition::{Buckets, Memory, TtEntry, prefetch};
use super::variant::high_product;

pub(super) struct Tables {
    pub transpositions: TranspositionTable,
    pub evaluations: EvalCache,
    pub proofs: ProofTable,
    pub history: Box<History>,
}

impl Tables {
    pub fn new(megabytes: usize) -> Result<Tables, SettingsError> {
        let half = megabytes.saturating_mul(1 << 19);
        let refusal = || SettingsError::NoMemory(megabytes);
        Ok(Tables {
            transpositions: TranspositionTable(Buckets::new(half / 2).ok_or_else(refusal)?.warmed()),
            evaluations: EvalCache(Memory::new(half / 2).ok_or_else(refusal)?.warmed()),
            proofs: ProofTable::new(Buckets::new(half).ok_or_else(refusal)?.warmed()),
            history: History::new(),
        })
    }

    /// Keeps the evaluations, which hold for as long as the weights do.
    pub fn clear(&mut self) {
        self.transpositions.0.clear();
        self.proofs.clear();
        self.history = History::new();
    }

    pub fn start_search(&mut self) {
        self.transpositions.0.start_search();
        self.proofs.buckets.start_search();
    }

    /// How much of the fuller table the current search wrote, in thousandths.
    pub fn hashfull(&self) -> u32 {
        self.transpositions.0.hashfull().max(self.proofs.buckets.hashfull())
    }
}

/// The selective search's table: 16 bytes a board.
pub(super) struct TranspositionTable(Buckets<0>);

impl TranspositionTable {
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.0.slots(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> TtEntry {
        for slot in self.0.slots(key) {
            let (stored_key, entry) = slot.read();
            if stored_key == key {
                return entry;
            }
        }
        TtEntry::UNKNOWN
    }

    #[inline(always)]
    pub fn store(&self, key: u64, entry: TtEntry) {
        self.0.write(self.0.slots(key), key, entry, []);
    }
}

/// The network's latest answers, a cache line each. They depend on the board alone, so what is found here
/// changes only the time that a search takes.
pub(super) struct EvalCache(Memory<AtomicU64, 8>);

impl EvalCache {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    fn line(&self, key: u64) -> &[AtomicU64; 8] {
        self.0.group(high_product(key, self.0.len() as u64) as usize)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.line(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Evaluation> {
        let [check, stored @ ..] = self.line(key);
        let words: [u64; 7] = std::array::from_fn(|index| stored[index].load(Relaxed));
        (check.load(Relaxed) == seal(key, &words)).then(|| Evaluation::unpack(words))
    }

    #[inline(always)]
    pub fn store(&self, key: u64, evaluation: &Evaluation) {
        let [check, stored @ ..] = self.line(key);
        let words = evaluation.pack();
        check.store(seal(key, &words), Relaxed);
        stored.iter().zip(words).for_each(|(stored, word)| stored.store(word, Relaxed));
    }
}

/// What a line must start with, so that one that two threads wrote at once matches no key.
#[inline(always)]
fn seal(key: u64, words: &[u64; 7]) -> u64 {
    words.iter().fold(!key, |seal, word| seal.wrapping_add(*word))
}
