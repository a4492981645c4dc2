//! The endgame solver's transposition table.
//!
//! A frog with no neighbour can neither jump, be jumped nor block until another lands next to it. So a
//! proof also holds for every board that differs only in such lone frogs, outside the zone of squares
//! next to a landing in the proof. One entry thus serves all the ways in which regions that are played
//! out, or out of reach, can have ended.

use std::hint::black_box;

use super::partition::Partition;
use crate::game::bits::{Bits, Chain, Layout, Quad, Word};
use crate::search::generate::{Candidate, MoveGenerator};
use crate::search::transposition::{Buckets, Slot, TtEntry, prefetch};
use crate::search::variant::{Variant, fold, mix};
use crate::search::{POINT, Value};

/// The low bits of a stored key that come from the core alone, to pass over other boards quickly.
const CORE_BITS: u32 = 12;

/// Boards with so few landing squares are kept in the table's [`Partition`].
const FEW_LANDINGS: u32 = 12;

/// A set of squares as the table stores it.
type Zone = [u64; 4];

/// A bound on a board's value, and the squares on which a lone frog could change it.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Proof<W> {
    pub bound: Value,
    pub zone: Quad<W>,
}

/// A board split into the core that identifies it and the lone frogs that may not matter.
#[derive(Clone, Copy, Default)]
pub(super) struct ProofKey<W> {
    pub board: Bits<W>,
    /// The squares of the core.
    squares: Quad<W>,
    /// The hash of the core.
    pub core: u64,
    /// How many squares a jump can land on.
    pub landings: u32,
}

impl<W: Word> ProofKey<W> {
    #[inline(always)]
    pub fn of<L: Layout<Word = W>>(variant: &Variant<L>, board: &Bits<W>) -> ProofKey<W> {
        let mut key = ProofKey::default();
        key.set(variant, board);
        key
    }

    /// [`ProofKey::of`] in place, which saves a copy.
    #[inline(always)]
    pub fn set<L: Layout<Word = W>>(&mut self, variant: &Variant<L>, board: &Bits<W>) {
        let grid = &variant.grid;
        let frogs = Quad(board.frogs);
        let lattice = grid.quad_lattice(frogs);
        let landings = lattice.neighbours(grid, frogs) & lattice.open;
        // Lone frogs next to a landing square nearly always matter. Counting them in spreads the boards
        // that differ in them over the table.
        self.squares = grid.around(frogs | landings);
        self.board = *board;
        self.core = variant.rough_key(&board.within(self.squares));
        // The compiler vectorises a set only if it must store it.
        self.landings = black_box(&landings).count();
    }

    #[inline(always)]
    pub fn frogs_in_core(&self) -> u32 {
        (Quad(self.board.frogs) & self.squares).count()
    }

    /// The key of this board's entries with a given zone. It covers the zone too, in case that was torn.
    #[inline(always)]
    fn with_zone<L: Layout<Word = W>>(&self, variant: &Variant<L>, zone: Zone) -> u64 {
        let frogs = self.board.within(unpack(zone) | self.squares);
        self.core ^ fold(variant.key(black_box(&frogs)), mix(zone, 0)) << CORE_BITS
    }
}

/// A zone in four words. On the largest boards squares share bits, which only makes it larger than it need be.
#[inline(always)]
fn pack<W: Word>(Quad([a, b, c, d]): Quad<W>) -> Zone {
    let folded = |class: W| class.halves()[0] | class.halves()[1];
    [folded(a), folded(b), folded(c), folded(d)]
}

#[inline(always)]
fn unpack<W: Word>([a, b, c, d]: Zone) -> Quad<W> {
    Quad([W::repeated(a), W::repeated(b), W::repeated(c), W::repeated(d)])
}

pub(in crate::search) struct ProofTable {
    pub buckets: Buckets<4>,
    partition: Box<Partition>,
}

impl ProofTable {
    pub fn new(buckets: Buckets<4>) -> ProofTable {
        ProofTable { partition: Box::new(Partition::new(buckets.len(), buckets.is_in_huge_pages())), buckets }
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        *self.partition = Partition::new(self.buckets.len(), self.buckets.is_in_huge_pages());
    }

    #[inline(always)]
    fn slots<W: Word>(&self, board: &ProofKey<W>) -> &[Slot<4>; 4] {
        let buckets =
            if board.landings <= FEW_LANDINGS { self.partition.buckets() } else { self.buckets.len() };
        self.buckets.slots_among_first(buckets, board.core)
    }

    /// The move by which a board is known to reach `value`.
    pub fn proven_move<L: Layout>(
        &self,
        variant: &Variant<L>,
        bits: &Bits<L::Word>,
        value: Value,
    ) -> Option<Chain<L::Word>> {
        let mut moves = MoveGenerator::default();
        moves.generate(variant, bits, |followed| followed < MoveGenerator::<L::Word>::MANY_CHAINS);
        let reaches = |&&Candidate { chain, gain, .. }: &&Candidate<L::Word>| {
            let after = ProofKey::of(variant, &variant.grid.after(bits, &chain));
            self.probe(variant, &after, gain - value + POINT).is_some_and(|reply| gain - reply.bound >= value)
        };
        Some(moves.list.iter().find(reaches)?.chain)
    }

    #[inline(always)]
    pub(super) fn prefetch<W: Word>(&self, board: &ProofKey<W>) {
        prefetch(self.slots(board));
    }

    /// A proof that says whether the value reaches `target`.
    #[inline(always)]
    pub(super) fn probe<L: Layout>(
        &self,
        variant: &Variant<L>,
        board: &ProofKey<L::Word>,
        target: Value,
    ) -> Option<Proof<L::Word>> {
        if board.landings == 0 {
            return Some(Proof { bound: 0, zone: Quad::default() });
        }
        // One branch for all slots is mispredicted less often than one for each.
        let slots = self.slots(board);
        let mut likely = 0_u64;
        for (place, slot) in slots.iter().enumerate() {
            let (key, entry) = slot.read();
            let decides = (entry.low >= target) | (entry.high < target);
            likely |= u64::from(decides & ((key ^ board.core).trailing_zeros() >= CORE_BITS)) << place;
        }
        for place in likely.ones() {
            let slot = &slots[place as usize % 4];
            let (key, entry) = slot.read();
            if let Some(bound) = entry.cutoff_value(target - 1, target)
                && let zone = slot.extra()
                && key == board.with_zone(variant, zone)
            {
                return Some(Proof { bound, zone: unpack(zone) });
            }
        }
        None
    }

    /// Stores a bound. One on the other side is kept, if it was proven for the same zone.
    #[inline(always)]
    pub(super) fn store<L: Layout>(
        &self,
        variant: &Variant<L>,
        board: &ProofKey<L::Word>,
        mut entry: TtEntry,
        zone: Quad<L::Word>,
    ) {
        let zone = pack(zone);
        let (key, slots) = (board.with_zone(variant, zone), self.slots(board));
        for slot in slots {
            let (stored_key, old) = slot.read();
            if stored_key == key {
                entry.low = entry.low.max(old.low);
                entry.high = entry.high.min(old.high);
                entry.depth = entry.depth.max(old.depth);
            }
        }
        self.buckets.write(slots, key, entry, zone);
        self.partition.fill();
    }
}
