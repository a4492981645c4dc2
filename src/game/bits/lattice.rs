//! The jump rule, on the graph of one parity class.

use super::{Chain, Grid, Layout, Quad, Set, Word};

/// The squares of one class (or, in a [`Quad`], of each), joined where a frog stands between two of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice<W> {
    pub frogs: W,
    /// The empty squares.
    pub open: W,
    /// Edges along a rank, by their western end.
    pub across: W,
    /// Edges along a file, by their southern end.
    pub up: W,
}

impl<S: Copy> Lattice<S> {
    /// The squares one edge away from a set: to its east, west, north and south.
    #[inline(always)]
    pub fn steps<L: Layout>(&self, grid: &Grid<L>, from: S) -> [S; 4]
    where
        S: Set<L::Word>,
    {
        [
            grid.east(from & self.across),
            grid.west(from) & self.across,
            grid.north(from & self.up),
            grid.south(from) & self.up,
        ]
    }

    /// The squares one edge away from a set.
    #[inline(always)]
    pub fn neighbours<L: Layout>(&self, grid: &Grid<L>, from: S) -> S
    where
        S: Set<L::Word>,
    {
        let [east, west, north, south] = self.steps(grid, from);
        east | west | north | south
    }

    /// The frogs that can jump.
    #[inline(always)]
    pub fn jumpers<L: Layout>(&self, grid: &Grid<L>) -> S
    where
        S: Set<L::Word>,
    {
        self.neighbours(grid, self.open) & self.frogs
    }

    /// The squares that are one edge away from a set, and those that are so in two ways or more.
    #[inline(always)]
    pub fn neighbours_and_forks<L: Layout>(&self, grid: &Grid<L>, from: S) -> (S, S)
    where
        S: Set<L::Word>,
    {
        let [east, west, north, south] = self.steps(grid, from);
        (east | west | north | south, east & west | north & south | (east | west) & (north | south))
    }
}

impl<W: Word> Lattice<Quad<W>> {
    #[inline(always)]
    pub fn class(&self, class: usize) -> Lattice<W> {
        let lane = |quad: &Quad<W>| quad.0[class];
        Lattice {
            frogs: lane(&self.frogs),
            open: lane(&self.open),
            across: lane(&self.across),
            up: lane(&self.up),
        }
    }
}

impl<W: Word> Lattice<W> {
    /// Shows `visit` every single jump that lands on one of `targets`, which must be empty squares.
    #[inline(always)]
    pub fn first_jumps<L: Layout<Word = W>>(
        &self,
        grid: &Grid<L>,
        class: usize,
        targets: W,
        mut visit: impl FnMut(Chain<W>),
    ) {
        let [east, west, north, south] = self.steps(grid, self.frogs);
        let jump = |from: W, to: u32, across: W, up: W| Chain {
            across,
            up,
            class: class as u8,
            from: from.lowest() as u8,
            to: to as u8,
        };
        for to in (east & targets).ones() {
            let from = grid.west(W::bit(to));
            visit(jump(from, to, from, W::ZERO));
        }
        for to in (west & targets).ones() {
            visit(jump(grid.east(W::bit(to)), to, W::bit(to), W::ZERO));
        }
        for to in (north & targets).ones() {
            let from = grid.south(W::bit(to));
            visit(jump(from, to, W::ZERO, from));
        }
        for to in (south & targets).ones() {
            visit(jump(grid.north(W::bit(to)), to, W::ZERO, W::bit(to)));
        }
    }

    /// The lattice as a frog finds it after a chain: its edges gone and its starting square empty.
    #[inline(always)]
    pub fn beyond(&self, chain: &Chain<W>) -> Lattice<W> {
        let start = W::bit(chain.from.into());
        Lattice {
            frogs: self.frogs & !start,
            open: self.open | start,
            across: self.across & !chain.across,
            up: self.up & !chain.up,
        }
    }

    /// Shows `visit` every chain that is one jump longer than `chain`.
    #[inline(always)]
    pub fn extend<L: Layout<Word = W>>(
        &self,
        grid: &Grid<L>,
        chain: &Chain<W>,
        mut visit: impl FnMut(Chain<W>),
    ) {
        let (rest, at) = (self.beyond(chain), W::bit(chain.to.into()));
        let [east, west, north, south] = rest.steps(grid, at);
        for to in ((east | west | north | south) & rest.open).ones() {
            let landing = W::bit(to);
            let left_by = |step: W| if step == landing { at } else { W::ZERO };
            let across = chain.across | left_by(east) | west & landing;
            let up = chain.up | left_by(north) | south & landing;
            visit(Chain { across, up, to: to as u8, ..*chain });
        }
    }
}
