//! Lists the outcomes of a board, for the root and the endgame solver.

use rustc_hash::FxHashSet;

use super::Value;
use super::variant::Variant;
use crate::game::bits::{Bits, Chain, Layout, Quad, Word};

/// One outcome, and how soon to try it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate<W> {
    pub chain: Chain<W>,
    pub gain: Value,
    pub priority: Value,
}

impl<W: Word> Candidate<W> {
    #[inline(always)]
    fn new<L: Layout<Word = W>>(variant: &Variant<L>, bits: &Bits<W>, chain: Chain<W>) -> Candidate<W> {
        Candidate { chain, gain: variant.gain(bits, &chain), priority: 0 }
    }
}

/// The lists of all plies of one thread, one above the other.
pub(super) struct MoveGenerator<W> {
    pub list: Vec<Candidate<W>>,
    pending: Vec<Chain<W>>,
    /// The chains that have just closed a loop. Only there can two routes meet in one outcome.
    loops: FxHashSet<Chain<W>>,
}

impl<W> Default for MoveGenerator<W> {
    fn default() -> Self {
        MoveGenerator {
            list: Vec::with_capacity(64),
            pending: Vec::with_capacity(16),
            loops: FxHashSet::default(),
        }
    }
}

impl<W: Word> MoveGenerator<W> {
    /// The chains that the root starts with. It [widens](super::widening) past them.
    pub const FEW_CHAINS: usize = 400;
    /// The most chains ever followed.
    pub const MANY_CHAINS: usize = 20_000;

    /// The `go_on` of a list that ends at `FEW_CHAINS`.
    #[inline(always)]
    pub fn few(followed: usize) -> bool {
        followed < Self::FEW_CHAINS
    }

    /// Appends each outcome once. After every `FEW_CHAINS` chains followed, `go_on` is told their number and
    /// may cut the list short; it then still has a move, and false is returned.
    #[inline(always)]
    pub fn generate<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        go_on: impl Fn(usize) -> bool,
    ) -> bool {
        let grid = &variant.grid;
        let lattices = grid.quad_lattice(Quad(bits.frogs));
        let linked = lattices.neighbours(grid, lattices.open) & lattices.open;
        let forced = variant.rules.forced();
        self.pending.clear();
        for class in 0..4 {
            lattices.class(class).first_jumps(grid, class, lattices.open.0[class], |jump| {
                let goes_on = linked.0[class].has(jump.to.into());
                if !(forced && goes_on) {
                    self.list.push(Candidate::new(variant, bits, jump));
                }
                if goes_on {
                    self.pending.push(jump);
                }
            });
        }
        let mut followed = 0_usize;
        while let Some(chain) = self.pending.pop() {
            if chain.jumps() > 2 && grid.closes_loop(&chain) && !self.loops.insert(chain) {
                continue;
            }
            let extensions = lattices.class(chain.class()).extensions(grid, &chain);
            for longer in extensions {
                self.pending.push(longer);
            }
            let must_go_on = forced && !extensions.is_empty();
            if chain.jumps() > 1 && !must_go_on {
                self.list.push(Candidate::new(variant, bits, chain));
            }
            followed += 1;
            if followed.is_multiple_of(Self::FEW_CHAINS) && !go_on(followed) {
                break;
            }
        }
        if !self.loops.is_empty() {
            self.loops.clear();
            self.loops.shrink_to(Self::FEW_CHAINS);
        }
        self.pending.is_empty()
    }

    /// Swaps the candidate of highest priority from `index` on into that place, and returns it.
    #[inline(always)]
    pub fn select(&mut self, index: usize, end: usize) -> Candidate<W> {
        let rest = &mut self.list[index..end];
        let mut best = 0;
        let mut most = Value::MIN;
        for (place, candidate) in rest.iter().enumerate() {
            if candidate.priority > most {
                best = place;
                most = candidate.priority;
            }
        }
        rest.swap(0, best);
        rest[0]
    }
}
