//! Counts move sequences, to check and to time the move generator.

use std::ops::ControlFlow;

use super::bits::{self, Bits, Chain, Grid, Job, Lattice, Layout, Quad, Word};
use super::cpu::Cpu;
use super::{Move, Position};
use crate::stop::Stop;

/// The moves followed between two looks at the [`Stop`].
const STRIDE: u32 = 1024;

impl Position {
    /// The number of sequences of `depth` legal moves, or none if `stop` is due first. Every route counts, though
    /// several may share an outcome.
    pub fn perft_until(&self, depth: u32, stop: &dyn Stop) -> Option<u64> {
        if depth == 0 {
            return Some(1);
        }
        if !self.is_opening() {
            return bits::dispatch(self.rules, Perft { position: self, depth, stop });
        }
        let after = |green| Some(self.trace_move(&Move::along(&[green])).ok()?.position);
        self.starts().into_iter().map(|green| after(green)?.perft_until(depth - 1, stop)).sum()
    }
}

struct Perft<'a> {
    position: &'a Position,
    depth: u32,
    stop: &'a dyn Stop,
}

impl Job for Perft<'_> {
    type Output = Option<u64>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Option<u64> {
        let forced = self.position.rules.forced();
        let mut counter = Counter {
            grid: *grid,
            cpu,
            forced,
            stop: self.stop,
            pending: Vec::new(),
            total: 0,
            until_look: STRIDE,
        };
        let finished = counter.descend(&Bits::of(&self.position.board).frogs, self.depth);
        finished.is_continue().then_some(counter.total)
    }
}

/// Colours do not change which moves are legal, so only the plane of all frogs is played on.
struct Counter<'a, L: Layout, C> {
    grid: Grid<L>,
    cpu: C,
    forced: bool,
    stop: &'a dyn Stop,
    /// Chains yet to be followed, for all plies at once.
    pending: Vec<Chain<L::Word>>,
    total: u64,
    until_look: u32,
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
            self.until_look -= 1;
            if self.until_look == 0 {
                self.until_look = STRIDE;
                if self.stop.is_due() {
                    return ControlFlow::Break(());
                }
            }
            let extensions = lattice.extensions(&self.grid, &chain);
            for longer in extensions {
                self.pending.push(longer);
            }
            if !self.forced || extensions.is_empty() {
                return ControlFlow::Continue(Some(chain));
            }
        }
        ControlFlow::Continue(None)
    }

    /// Adds the number of legal moves. The empty squares fall into groups joined by frogs, and the moves
    /// that enter a group without a loop can be counted without following them.
    #[inline(always)]
    fn count_moves(&mut self, frogs: &[L::Word; 4]) -> ControlFlow<()> {
        let lattices = self.grid.quad_lattice(Quad(*frogs));
        let (count, Quad(mut left_out)) = self.count_small_groups(&lattices);
        self.total += u64::from(count);
        let mut classes = (0..4).fold(0, |set, class| set | u64::from(left_out[class].any()) << class);
        while classes.any() {
            let class = classes.lowest() as usize % 4;
            let group = self.count_group(&lattices.class(class), class, left_out[class].lowest())?;
            left_out[class] &= !group;
            classes ^= u64::from(!left_out[class].any()) << class;
        }
        ControlFlow::Continue(())
    }

    /// Counts the moves into groups of one or two squares. Also returns the other first landing squares.
    #[inline(always)]
    fn count_small_groups(&self, lattice: &Lattice<Quad<L::Word>>) -> (u32, Quad<L::Word>) {
        let grid = &self.grid;
        let (linked, forks) = lattice.neighbours_and_forks(grid, lattice.open);
        let forks = forks & lattice.open;
        // On a small torus a pair can close a ring with the starting square.
        let large = if grid.wraps() { linked } else { forks | lattice.neighbours(grid, forks) };
        let small = lattice.open & !large;
        let two_stops = if self.forced { Quad::default() } else { linked & small };
        let [east, west, north, south] = lattice.steps(grid, lattice.frogs);
        // How many jumps land on each square, in binary.
        let odd_across = east ^ west;
        let odd_up = north ^ south;
        let both_across = east & west;
        let both_up = north & south;
        let ones = odd_across ^ odd_up;
        let twos = both_across ^ both_up ^ odd_across & odd_up;
        let fours = both_across & both_up;
        let weighed =
            |single: Quad<L::Word>, doubled| (single & small & !two_stops | doubled & two_stops).count();
        let none = Quad::default();
        let count = weighed(ones, none)
            + 2 * weighed(twos, ones)
            + 4 * weighed(fours, twos)
            + 8 * weighed(none, fours);
        (count, (east | west | north | south) & lattice.open & large)
    }

    /// Adds the moves into the group of one empty square, and returns the group.
    #[inline(always)]
    fn count_group(
        &mut self,
        lattice: &Lattice<L::Word>,
        class: usize,
        square: u32,
    ) -> ControlFlow<(), L::Word> {
        let grid = &self.grid;
        let grown = |group: L::Word| group | lattice.neighbours(grid, group) & lattice.open;
        let mut group = grown(grown(grown(L::Word::bit(square))));
        while grown(group) != group {
            group = grown(group);
        }
        let (neighbours, forks) = lattice.neighbours_and_forks(grid, group);
        let edges = (grid.east(group & lattice.across) & group).count()
            + (grid.north(group & lattice.up) & group).count();
        if edges < group.count() && !(forks & lattice.frogs).any() && !self.forced {
            // In a tree that no frog can leave again, each jumper has one way to each square.
            self.total += u64::from((neighbours & lattice.frogs).count() * group.count());
        } else {
            let base = self.pending.len();
            lattice.first_jumps(grid, class, group, |jump| self.pending.push(jump));
            while self.next_move(lattice, base)?.is_some() {
                self.total += 1;
            }
        }
        ControlFlow::Continue(group)
    }
}
