//! The jump rule, on the graph of one parity class.

use super::{Bits, Chain, Grid, Layout, Quad, Set, Word};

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

impl<L: Layout> Grid<L> {
    /// Whether a chain has just landed on a square that it visited before.
    #[inline(always)]
    pub fn closes_loop(&self, chain: &Chain<L::Word>) -> bool {
        let zero = L::Word::ZERO;
        let own_edges = Lattice { across: chain.across, up: chain.up, frogs: zero, open: zero };
        own_edges.neighbours(self, L::Word::bit(chain.to.into())).without_lowest().any()
    }

    #[inline(always)]
    pub fn lattice(&self, frogs: &[L::Word; 4], class: usize) -> Lattice<L::Word> {
        let (across, up) = self.edges(frogs, class);
        Lattice { frogs: frogs[class], open: self.squares[class] & !frogs[class], across, up }
    }

    /// The lattices of all four classes in one.
    #[inline(always)]
    pub fn quad_lattice(&self, frogs: Quad<L::Word>) -> Lattice<Quad<L::Word>> {
        let (across, up) = self.quad_edges(frogs);
        Lattice { frogs, open: Quad(self.squares) & !frogs, across, up }
    }

    #[inline(always)]
    pub fn lattices(&self, bits: &Bits<L::Word>) -> [Lattice<L::Word>; 4] {
        let frogs = &bits.frogs;
        [self.lattice(frogs, 0), self.lattice(frogs, 1), self.lattice(frogs, 2), self.lattice(frogs, 3)]
    }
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

    /// The edges, across and up, with a frog at one end only: those that can be jumped now.
    #[inline(always)]
    pub fn jumpable<L: Layout>(&self, grid: &Grid<L>) -> (S, S)
    where
        S: Set<L::Word>,
    {
        (self.across & (self.frogs ^ grid.west(self.frogs)), self.up & (self.frogs ^ grid.south(self.frogs)))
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
        let across = self.frogs & grid.west(targets) | targets & grid.west(self.frogs);
        for edge in (across & self.across).ones() {
            visit(self.jump_across(grid, class, edge));
        }
        let up = self.frogs & grid.south(targets) | targets & grid.south(self.frogs);
        for edge in (up & self.up).ones() {
            visit(self.jump_up(grid, class, edge));
        }
    }

    /// The jump over an edge along a rank, which must have a frog at one end only.
    #[inline(always)]
    pub fn jump_across<L: Layout<Word = W>>(&self, grid: &Grid<L>, class: usize, edge: u32) -> Chain<W> {
        let across = W::bit(edge);
        Chain { across, ..self.jump_between(class, across | grid.east(across)) }
    }

    /// The jump over an edge along a file, which must have a frog at one end only.
    #[inline(always)]
    pub fn jump_up<L: Layout<Word = W>>(&self, grid: &Grid<L>, class: usize, edge: u32) -> Chain<W> {
        let up = W::bit(edge);
        Chain { up, ..self.jump_between(class, up | grid.north(up)) }
    }

    #[inline(always)]
    fn jump_between(&self, class: usize, ends: W) -> Chain<W> {
        Chain { to: (ends & !self.frogs).lowest() as u8, ..Chain::start(class, (ends & self.frogs).lowest()) }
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

    /// Every chain that is one jump longer than `chain`.
    #[inline(always)]
    pub fn extensions<L: Layout<Word = W>>(&self, grid: &Grid<L>, chain: &Chain<W>) -> Extensions<W> {
        let rest = self.beyond(chain);
        let steps @ [east, west, north, south] = rest.steps(grid, W::bit(chain.to.into()));
        Extensions { chain: *chain, steps, landings: (east | west | north | south) & rest.open }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Extensions<W> {
    chain: Chain<W>,
    steps: [W; 4],
    landings: W,
}

impl<W: Word> Extensions<W> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !self.landings.any()
    }

    #[inline(always)]
    pub fn is_fork(&self) -> bool {
        self.landings.without_lowest().any()
    }

    /// The one that goes east, west, north or south.
    #[inline(always)]
    pub fn toward(&self, direction: usize) -> Option<Chain<W>> {
        Some(self.landing_on((self.steps[direction] & self.landings).ones().next()?))
    }

    #[inline(always)]
    fn landing_on(&self, to: u32) -> Chain<W> {
        let Extensions { chain, steps: [east, west, north, south], .. } = *self;
        let landing = W::bit(to);
        let left_by = |step: W| if step == landing { W::bit(chain.to.into()) } else { W::ZERO };
        let across = chain.across | left_by(east) | west & landing;
        let up = chain.up | left_by(north) | south & landing;
        Chain { across, up, to: to as u8, ..chain }
    }
}

impl<W: Word> Iterator for Extensions<W> {
    type Item = Chain<W>;

    #[inline(always)]
    fn next(&mut self) -> Option<Chain<W>> {
        let to = self.landings.ones().next()?;
        self.landings = self.landings.without_lowest();
        Some(self.landing_on(to))
    }
}
