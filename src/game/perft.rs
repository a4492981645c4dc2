//! Counts move sequences, to check and to time the move generator.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::bits::{self, Bits, Chain, Grid, Job, Lattice, Layout, Word};
use super::cpu::{Cpu, Isa};
use super::{Move, Position};

impl Position {
    /// The number of sequences of `depth` legal moves. Every route counts, though several may share an outcome.
    pub fn perft(&self, depth: u32) -> u64 {
        self.perft_until(depth, &AtomicBool::new(false)).unwrap_or_default()
    }

    /// [`Position::perft`], or none if `stop` is raised before it is done.
    pub(crate) fn perft_until(&self, depth: u32, stop: &AtomicBool) -> Option<u64> {
        self.perft_on(Isa::best(), depth, stop)
    }

    pub(super) fn perft_on(&self, isa: Isa, depth: u32, stop: &AtomicBool) -> Option<u64> {
        if depth == 0 {
            return Some(1);
        }
        if !self.is_opening() {
            return bits::dispatch_on(isa, self.rules, Perft { position: self, depth, stop });
        }
        let after = |green| Some(self.trace_move(&Move::along(&[green])).ok()?.position);
        self.starts().into_iter().map(|green| after(green)?.perft_on(isa, depth - 1, stop)).sum()
    }
}

struct Perft<'a> {
    position: &'a Position,
    depth: u32,
    stop: &'a AtomicBool,
}

impl Job for Perft<'_> {
    type Output = Option<u64>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Option<u64> {
        let forced = self.position.rules.forced();
        let mut counter =
            Counter { grid: *grid, cpu, forced, stop: self.stop, pending: Vec::new(), total: 0 };
        let finished = counter.descend(&Bits::of(&self.position.board).frogs, self.depth);
        finished.is_continue().then_some(counter.total)
    }
}

/// Colours do not change which moves are legal, so only the plane of all frogs is played on.
struct Counter<'a, L: Layout, C> {
    grid: Grid<L>,
    cpu: C,
    forced: bool,
    stop: &'a AtomicBool,
    /// Chains yet to be followed, for all plies at once.
    pending: Vec<Chain<L::Word>>,
    total: u64,
}

impl<L: Layout, C: Cpu> Counter<'_, L, C> {
    fn descend(&mut self, frogs: &[L::Word; 4], depth: u32) -> ControlFlow<()> {
        self.cpu.run(
            #[inline(always)]
            || {
                if depth == 1 {
                    return self.count_moves(frogs);
                }
                let base = self.pending.len();
                for class in 0..4 {
                    let lattice = self.grid.lattice(frogs, class);
                    lattice.first_jumps(&self.grid, class, lattice.open, |jump| self.pending.push(jump));
                    while let Some(chain) = self.next_move(&lattice, base)? {
                        let after = self.grid.plane_after(frogs, &chain);
                        if depth == 2 { self.count_moves(&after)? } else { self.descend(&after, depth - 1)? }
                    }
                }
                ControlFlow::Continue(())
            },
        )
    }

    /// Follows the chains pending above `base` as far as the next legal move.
    #[inline(always)]
    fn next_move(
        &mut self,
        lattice: &Lattice<L::Word>,
        base: usize,
    ) -> ControlFlow<(), Option<Chain<L::Word>>> {
        while self.pending.len() > base
            && let Some(chain) = self.pending.pop()
        {
            if self.stop.load(Ordering::Relaxed) {
                return ControlFlow::Break(());
            }
            let before = self.pending.len();
            lattice.extend(&self.grid, &chain, |longer| self.pending.push(longer));
            if !self.forced || self.pending.len() == before {
                return ControlFlow::Continue(Some(chain));
            }
        }
        ControlFlow::Continue(None)
    }

    /// Adds the number of legal moves. Nearly all are counted in bulk; the rest are followed one by one.
    #[inline(always)]
    fn count_moves(&mut self, frogs: &[L::Word; 4]) -> ControlFlow<()> {
        let (mut tangles, mut tangled) = ([L::Word::ZERO; 4], L::Word::ZERO);
        for (class, tangle) in tangles.iter_mut().enumerate() {
            let count;
            (count, *tangle) = self.count_short_chains(&self.grid.lattice(frogs, class));
            self.total += u64::from(count);
            tangled |= *tangle;
        }
        if tangled.any() {
            let base = self.pending.len();
            for (class, tangle) in tangles.into_iter().enumerate().filter(|(_, tangle)| tangle.any()) {
                let lattice = self.grid.lattice(frogs, class);
                lattice.first_jumps(&self.grid, class, tangle, |jump| self.pending.push(jump));
                while self.next_move(&lattice, base)?.is_some() {
                    self.total += 1;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Counts the moves whose first landing square is alone or one of a pair among the empty squares, so
    /// that one more jump at most can follow. Also returns the first landing squares that it left out.
    #[inline(always)]
    fn count_short_chains(&self, lattice: &Lattice<L::Word>) -> (u32, L::Word) {
        let grid = &self.grid;
        let [east, west, north, south] = lattice.steps(grid, lattice.open);
        let linked = (east | west | north | south) & lattice.open;
        let forks = (east & west | north & south | (east | west) & (north | south)) & lattice.open;
        // On a small torus a pair can close a ring with the starting square.
        let tangle =
            if grid.wraps() { linked } else { (forks | lattice.neighbours(grid, forks)) & lattice.open };
        let simple = lattice.open & !tangle;
        let stops_twice = if self.forced { L::Word::ZERO } else { linked & simple };
        let (mut count, mut landings) = (0, L::Word::ZERO);
        for landing in lattice.steps(grid, lattice.frogs) {
            count += (landing & simple).count() + (landing & stops_twice).count();
            landings |= landing;
        }
        (count, tangle & landings)
    }
}
