//! The endgame solver's table.
//!
//! A frog with no neighbour can neither jump, be jumped nor block until another lands next to it. So a
//! proof also holds for every board that differs only in such lone frogs, outside the zone of squares
//! next to a landing in the proof. One entry thus serves all the ways in which regions that are played
//! out, or out of reach, can have ended.

use crate::game::bits::{Bits, Layout, Quad, Word};
use crate::search::Value;
use crate::search::generate::MoveCode;
use crate::search::transposition::{Buckets, Entry};
use crate::search::variant::{Variant, fold};

/// The low bits of a stored key that come from the core alone, to pass over other boards quickly.
const CORE_BITS: u32 = 12;

/// Boards with so few landing squares are the most common and the quickest to prove again. They are kept
/// in a part of the table small enough to stay in the CPU's cache.
const FEW_LANDINGS: u32 = 12;
const CACHED_BYTES: usize = 4 << 20;

/// A bound on a board's value, and the squares on which a lone frog could change it.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Proof<W> {
    pub bound: Value,
    pub zone: Quad<W>,
}

/// A board split into the core that identifies it and the lone frogs that may not matter.
pub(super) struct ProofKey<W> {
    core: u64,
    lone: Bits<W>,
    /// The bytes of the table in which its entries lie.
    room: usize,
}

impl<W: Word> ProofKey<W> {
    /// None if the board has no move.
    #[inline(always)]
    pub fn of<L: Layout<Word = W>>(variant: &Variant<L>, bits: &Bits<W>) -> Option<ProofKey<W>> {
        let (grid, frogs) = (&variant.grid, Quad(bits.frogs));
        let lattice = grid.quad_lattice(frogs);
        let landings = lattice.neighbours(grid, frogs) & lattice.open;
        if !landings.any() {
            return None;
        }
        // Lone frogs next to a landing square nearly always matter. Counting them in spreads the boards
        // that differ in them over the table.
        let core = grid.around(frogs | landings);
        let room = if landings.count() <= FEW_LANDINGS { CACHED_BYTES } else { usize::MAX };
        Some(ProofKey { core: variant.key(&bits.within(core)), lone: bits.within(!core), room })
    }

    /// The key of this board's entries with a given zone. It covers the zone too, in case that was torn.
    #[inline(always)]
    fn key<L: Layout<Word = W>>(&self, variant: &Variant<L>, zone: [u64; 2]) -> u64 {
        let lone = variant.key(&self.lone.within(unpack(zone)));
        self.core ^ (lone ^ fold(zone[0] ^ self.core, zone[1] ^ !self.core)) << CORE_BITS
    }
}

/// A zone in two words. Squares share bits, which only makes a zone larger than it need be.
#[inline(always)]
fn pack<W: Word>(Quad([a, b, c, d]): Quad<W>) -> [u64; 2] {
    let ([low, high], [other_low, other_high]) = ((a | d).halves(), (b | c).halves());
    [low | high, other_low | other_high]
}

#[inline(always)]
fn unpack<W: Word>([even, odd]: [u64; 2]) -> Quad<W> {
    Quad([W::repeated(even), W::repeated(odd), W::repeated(odd), W::repeated(even)])
}

pub(in crate::search) struct ProofTable(pub Buckets<2>);

impl ProofTable {
    /// The move by which a board is known to reach `value`.
    pub fn proven_move<L: Layout>(
        &self,
        variant: &Variant<L>,
        bits: &Bits<L::Word>,
        value: Value,
    ) -> MoveCode {
        match ProofKey::of(variant, bits).map(|board| self.probe(variant, &board, value)) {
            Some((Some(_), best)) => best,
            _ => MoveCode::NONE,
        }
    }

    /// A proof that says whether the value reaches `target`, with the move that does so. Failing that, a
    /// move that was good on a board with the same core.
    #[inline(always)]
    pub(super) fn probe<L: Layout>(
        &self,
        variant: &Variant<L>,
        board: &ProofKey<L::Word>,
        target: Value,
    ) -> (Option<Proof<L::Word>>, MoveCode) {
        let mut hint = MoveCode::NONE;
        for slot in self.0.slots_among_first(board.room, board.core) {
            let (key, entry, zone) = slot.read();
            if (key ^ board.core).trailing_zeros() < CORE_BITS {
                continue;
            }
            if let Some(bound) = entry.settles(target - 1, target)
                && key == board.key(variant, zone)
            {
                return (Some(Proof { bound, zone: unpack(zone) }), entry.best);
            }
            hint = if entry.best == MoveCode::NONE { hint } else { entry.best };
        }
        (None, hint)
    }

    #[inline(always)]
    pub(super) fn store<L: Layout>(
        &self,
        variant: &Variant<L>,
        board: &ProofKey<L::Word>,
        entry: Entry,
        zone: Quad<L::Word>,
    ) {
        let zone = pack(zone);
        self.0.write(self.0.slots_among_first(board.room, board.core), board.key(variant, zone), entry, zone);
    }
}
