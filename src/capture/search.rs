//! Looks at each frog that can jump, and chooses how to find its best chain.

use super::answer::{Capture, Proof};
use super::best::Best;
use super::counter::NodeCounter;
use super::race::Race;
use super::reach::Reach;
use super::schedule::Schedule;
use crate::game::Board;
use crate::game::bits::{Bits, Chain, Grid, Job, Lattice, Layout, Word};
use crate::game::cpu::Cpu;

/// When to change from one method to the next. The points and the proof never depend on it.
#[derive(Clone, Copy)]
pub(super) struct Method {
    /// The loops in reach from which a frog gets a sweep, in place of trying every chain.
    pub tangled: u32,
    /// The nodes after which the directions of the sweep race.
    pub patience: u64,
}

impl Method {
    pub const QUICKEST: Method = Method { tangled: 3, patience: 16_000 };
}

/// The search for the best jump on a board.
pub(super) struct Search<'a> {
    pub board: &'a Board,
    pub unique: bool,
    pub method: Method,
    pub counter: NodeCounter<'a>,
}

impl Job for Search<'_> {
    type Output = Capture;

    fn run<L: Layout, C: Cpu>(mut self, grid: &Grid<L>, cpu: C) -> Capture {
        cpu.run(
            #[inline(always)]
            || {
                let bits = Bits::of(self.board);
                let mut best = Best::new(self.unique);
                let proven = self.search(grid, cpu, &bits, &mut best);
                Capture {
                    points: best.points,
                    best: best.chain.map(|chain| grid.route(&chain)),
                    proof: if proven { Proof::of(self.unique, best.tied) } else { Proof::Unproven },
                    nodes: self.counter.nodes(),
                }
            },
        )
    }
}

impl Search<'_> {
    /// Returns whether `best` is proven.
    #[inline(always)]
    fn search<L: Layout, C: Cpu>(
        &mut self,
        grid: &Grid<L>,
        cpu: C,
        bits: &Bits<L::Word>,
        best: &mut Best<L::Word>,
    ) -> bool {
        let mut left = Vec::new();
        for (class, lattice) in grid.lattices(bits).iter().enumerate() {
            for bit in lattice.jumpers(grid).ones() {
                let reach = Reach::new(grid, bits, lattice, Chain::start(class, bit));
                if reach.points < best.needed() || reach.ceiling(grid, bits) < best.needed() {
                    continue;
                }
                if reach.loops() < self.method.tangled && self.counter.spend(1).is_ok() {
                    self.counter.count(try_all(grid, cpu, bits, &reach.lattice, &reach.start, best));
                } else {
                    left.push(reach);
                }
            }
        }
        left.retain(|reach| reach.ceiling(grid, bits) >= best.needed());
        let size = self.board.size();
        let schedules = |direction| {
            cpu.run(
                #[inline(always)]
                || {
                    let mut schedules = Vec::with_capacity(left.len());
                    for reach in &left {
                        schedules.push((reach.start, Schedule::new(grid, size, bits, reach, direction)));
                    }
                    schedules
                },
            )
        };
        if left.is_empty()
            || Race::new(cpu, best, &mut self.counter).run(self.method.patience, &schedules).is_ok()
        {
            return true;
        }
        // The sweep finds nothing until it is near the best, so a quick good chain must stand in.
        for reach in &left {
            let chain = reach.lattice.tour(grid, reach.start, |_| ());
            best.offer(chain, grid.points(bits, &chain));
        }
        false
    }
}

/// Offers every chain that begins with `chain` and ends stuck, and returns the number of nodes.
fn try_all<L: Layout, C: Cpu>(
    grid: &Grid<L>,
    cpu: C,
    bits: &Bits<L::Word>,
    lattice: &Lattice<L::Word>,
    chain: &Chain<L::Word>,
    best: &mut Best<L::Word>,
) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            let mut nodes = 0;
            for longer in lattice.extensions(grid, chain) {
                nodes += 1 + try_all(grid, cpu, bits, lattice, &longer, best);
            }
            if nodes == 0 {
                best.offer(*chain, grid.points(bits, chain));
            }
            nodes
        },
    )
}
