//! The engine's tables. Proofs have half of its memory, and the transposition table and evaluation cache a quarter each.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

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
            evaluations: EvalCache::new(half / 2).ok_or_else(refusal)?,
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
pub(super) struct EvalCache {
    lines: Memory<AtomicU64, 8>,
    /// A byte of each line's key. They stay in the CPU's cache, so that a miss need not wait for its line.
    tags: Memory<AtomicU8, 1>,
}

impl EvalCache {
    fn new(bytes: usize) -> Option<EvalCache> {
        let lines = Memory::new(bytes - bytes / 64)?.warmed();
        Some(EvalCache { tags: Memory::new(lines.len())?.warmed(), lines })
    }

    /// A tag that is left over only costs a look at its line.
    pub fn clear(&mut self) {
        self.lines.clear();
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        high_product(key, self.lines.len() as u64) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.tags.group(self.index(key)));
        prefetch(self.lines.group(self.index(key)));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Evaluation> {
        let [tag] = self.tags.group(self.index(key));
        if tag.load(Relaxed) != key as u8 {
            return None;
        }
        let [check, stored @ ..] = self.lines.group(self.index(key));
        let words: [u64; 7] = std::array::from_fn(|index| stored[index].load(Relaxed));
        (check.load(Relaxed) == seal(key, &words)).then(|| Evaluation::unpack(words))
    }

    #[inline(always)]
    pub fn store(&self, key: u64, evaluation: &Evaluation) {
        let [tag] = self.tags.group(self.index(key));
        let [check, stored @ ..] = self.lines.group(self.index(key));
        let words = evaluation.pack();
        tag.store(key as u8, Relaxed);
        check.store(seal(key, &words), Relaxed);
        stored.iter().zip(words).for_each(|(stored, word)| stored.store(word, Relaxed));
    }
}

/// What a line must start with, so that one that two threads wrote at once matches no key.
#[inline(always)]
fn seal(key: u64, words: &[u64; 7]) -> u64 {
    words.iter().fold(!key, |seal, word| seal.wrapping_add(*word))
}
