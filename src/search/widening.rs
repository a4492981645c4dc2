//! Progressive widening, for a position with too many chains to list before the search starts.
//!
//! Between iterations more chains are followed, always the one that has gained most so far. That gives the richest
//! outcomes first, or the cheapest where the fewest points win. Each gets a static evaluation and joins the root.

use std::collections::{BinaryHeap, HashSet};

use super::Value;
use super::budget::Halt;
use super::root::{Root, RootMove, sort_by_value};
use super::variant::Variant;
use super::worker::Worker;
use crate::game::bits::{Bits, Chain, Layout, Word};
use crate::game::cpu::Cpu;

/// Bounds the memory of each collection. Past it the root drops the moves that look worst, and can prove nothing.
const CAPACITY: usize = 24_000;

/// The chains followed after the first iteration. Later it is as many as the search has nodes.
const FIRST_QUOTA: u64 = 2_000;

pub(super) struct Widening<W> {
    board: Bits<W>,
    best_first: BinaryHeap<(Value, Chain<W>)>,
    /// What `best_first` has no room for. It is followed first and depth first, so it stays small.
    overflow: Vec<Chain<W>>,
    /// The chains that have just closed a loop. Only there can two routes meet in one outcome.
    loops: HashSet<Chain<W>>,
    /// The keys of the boards after the root's moves.
    listed: HashSet<u64>,
    has_dropped_moves: bool,
    /// The chains still to follow before the next iteration.
    quota: u64,
}

impl<W: Word> Widening<W> {
    pub fn new<L: Layout<Word = W>>(variant: &Variant<L>, board: Bits<W>, root: &Root<W>) -> Self {
        let mut best_first = BinaryHeap::new();
        for (class, lattice) in variant.grid.lattices(&board).iter().enumerate() {
            lattice.first_jumps(&variant.grid, class, lattice.open, |jump| {
                best_first.push((variant.gain(&board, &jump), jump));
            });
        }
        Widening {
            board,
            best_first,
            overflow: Vec::new(),
            loops: HashSet::new(),
            listed: keys(variant, root),
            has_dropped_moves: false,
            quota: 0,
        }
    }

    /// Lets it catch up with a search of so many nodes.
    pub fn allow(&mut self, nodes: u64) {
        if !self.is_exhausted() {
            self.quota = nodes.max(FIRST_QUOTA);
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.quota > 0
    }

    fn is_exhausted(&self) -> bool {
        self.best_first.is_empty() && self.overflow.is_empty()
    }

    /// Follows its quota of chains, each a node. The first `lines` moves keep their places.
    pub fn run<L: Layout<Word = W>, C: Cpu>(
        &mut self,
        worker: &mut Worker<L, C>,
        root: &mut Root<W>,
        lines: usize,
    ) -> Result<(), Halt> {
        let variant = worker.variant;
        while self.is_under_way() {
            worker.counter.visit()?;
            if let Some(mut outcome) = self.follow_next(&variant) {
                let key = variant.key(&outcome.after);
                if self.listed.insert(key) {
                    outcome.value -= worker.evaluate(&outcome.after, key).value();
                    root.moves.push(outcome);
                }
            }
            self.quota = if self.is_exhausted() { 0 } else { self.quota - 1 };
            if self.quota == 0 || root.moves.len() == CAPACITY {
                sort_by_value(&mut root.moves[lines..]);
            }
            if root.moves.len() == CAPACITY {
                root.moves.truncate(CAPACITY / 4);
                self.listed = keys(&variant, root);
                self.has_dropped_moves = true;
            }
        }
        root.complete = self.is_exhausted() && !self.has_dropped_moves;
        Ok(())
    }

    /// Queues the extensions of the next chain, and returns it if it may end there.
    fn follow_next<L: Layout<Word = W>>(&mut self, variant: &Variant<L>) -> Option<RootMove<W>> {
        let chain = self.overflow.pop().or_else(|| Some(self.best_first.pop()?.1))?;
        if self.loops.len() == 2 * CAPACITY {
            self.loops.clear();
        }
        if variant.grid.closes_loop(&chain) && !self.loops.insert(chain) {
            return None;
        }
        let extensions =
            variant.grid.lattice(&self.board.frogs, chain.class()).extensions(&variant.grid, &chain);
        for longer in extensions {
            if self.best_first.len() < CAPACITY {
                self.best_first.push((variant.gain(&self.board, &longer), longer));
            } else {
                self.overflow.push(longer);
            }
        }
        let must_go_on = variant.rules.forced() && !extensions.is_empty();
        (!must_go_on).then(|| RootMove::of_chain(variant, &self.board, chain))
    }
}

fn keys<L: Layout>(variant: &Variant<L>, root: &Root<L::Word>) -> HashSet<u64> {
    root.moves.iter().map(|mv| variant.key(&mv.after)).collect()
}
