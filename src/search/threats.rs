//! Every single jump of a board, with what it takes and what it leaves to the opponent, found all at once.

use crate::game::bits::{Bits, Chain, Grid, Lattice, Layout, Quad, Word};

/// Four sets: where something is worth at least one point, two, three and four.
pub(super) type Levels<T> = [T; 4];

/// Edges of the lattices, along ranks and along files.
#[derive(Clone, Copy, Default)]
pub(super) struct Edges<W> {
    pub across: Quad<W>,
    pub up: Quad<W>,
}

pub(super) struct Threats<W> {
    pub(super) lattice: Lattice<Quad<W>>,
    pub(super) frogs: Levels<Quad<W>>,
    /// The edges that a frog can jump now.
    pub(super) jumps: Edges<W>,
    /// The empty squares, by the dearest frog that a jump onto them takes.
    pub(super) arrivals: Levels<Quad<W>>,
    /// The empty squares, by the dearest frog that a jump on from them would take.
    pub(super) departures: Levels<Quad<W>>,
    /// The empty squares from which a frog could jump on in two ways or more.
    pub(super) forks: Quad<W>,
    /// The jumps, by the dearest frog that they expose to a single jump.
    pub(super) replies: Levels<Edges<W>>,
    /// The jumps that open a chain.
    pub(super) risky: Edges<W>,
}

/// What a jump exposes, sorted by the square that it happens on.
struct Exposure<W> {
    /// When this square is left.
    start: Quad<W>,
    /// When the frog on this square is jumped along a rank, and along a file.
    middle: Edges<W>,
    /// When this square is reached along a rank, and along a file.
    end: Edges<W>,
}

impl<W: Word> Exposure<W> {
    /// The jumps that expose it, among the edges with a frog at one end only.
    #[inline(always)]
    fn jumps<L: Layout<Word = W>>(&self, grid: &Grid<L>, frogs: Quad<W>) -> Edges<W> {
        let across = self.start & frogs | self.end.across & !frogs;
        let up = self.start & frogs | self.end.up & !frogs;
        Edges {
            across: across | grid.west(across) | grid.quad_edges(self.middle.across).0,
            up: up | grid.south(up) | grid.quad_edges(self.middle.up).1,
        }
    }
}

impl<W: Word> Threats<W> {
    #[inline(always)]
    pub fn of<L: Layout<Word = W>>(grid: &Grid<L>, bits: &Bits<W>) -> Threats<W> {
        let (all, low, high) = (Quad(bits.frogs), Quad(bits.low), Quad(bits.high));
        let lattice = grid.quad_lattice(all);
        let (across, up) = lattice.jumpable(grid);
        let (_, forks) = lattice.neighbours_and_forks(grid, lattice.open);
        let mut threats = Threats {
            lattice,
            frogs: [all, low | high, high, low & high],
            jumps: Edges { across, up },
            arrivals: Default::default(),
            departures: Default::default(),
            forks: forks & lattice.open,
            replies: Default::default(),
            risky: Edges::default(),
        };
        let retaken = threats.jumpers_retaken(grid);
        threats.fill_level(grid, &retaken, 0);
        threats.fill_level(grid, &retaken, 1);
        threats.fill_level(grid, &retaken, 2);
        threats.fill_level(grid, &retaken, 3);
        threats.risky = threats.chains_opened(grid, forks);
        threats
    }

    /// The jumps after which the jumper can be taken, from the side or from straight ahead.
    #[inline(always)]
    fn jumpers_retaken<L: Layout<Word = W>>(&self, grid: &Grid<L>) -> Edges<W> {
        let (frogs, open) = (self.lattice.frogs, self.lattice.open);
        let slots = Lattice { across: Quad(grid.has_east), up: Quad(grid.has_north), ..self.lattice };
        let (across, up) = slots.jumpable(grid);
        let (along_rank, along_file) = grid.quad_jumped(across, up);
        // An empty square with a frog on both sides is taken from ahead, once the one behind has gone.
        let (between_across, between_up) =
            grid.quad_jumped(slots.across & frogs & grid.west(frogs), slots.up & frogs & grid.south(frogs));
        let (across, up) = ((along_file | between_across) & open, (along_rank | between_up) & open);
        Edges { across: across | grid.west(across), up: up | grid.south(up) }
    }

    #[inline(always)]
    fn fill_level<L: Layout<Word = W>>(&mut self, grid: &Grid<L>, retaken: &Edges<W>, level: usize) {
        let dear = self.frogs[level];
        let (across, up) = grid.quad_edges(dear);
        let lattice = Lattice { across, up, ..self.lattice };
        let [east, west, north, south] = lattice.steps(grid, lattice.frogs);
        let (start, onward) = (east | west | north | south, lattice.neighbours(grid, lattice.open));
        self.arrivals[level] = start & lattice.open;
        self.departures[level] = onward & lattice.open;
        let middle = Edges { across: north | south, up: east | west };
        let exposed =
            Exposure { start, middle, end: Edges { across: onward, up: onward } }.jumps(grid, lattice.frogs);
        self.replies[level] = Edges {
            across: exposed.across | retaken.across & (dear | grid.west(dear)),
            up: exposed.up | retaken.up & (dear | grid.south(dear)),
        };
    }

    /// The jumps that empty a square through which a chain can then pass, or put the jumper in a chain's way.
    #[inline(always)]
    fn chains_opened<L: Layout<Word = W>>(&self, grid: &Grid<L>, forks: Quad<W>) -> Edges<W> {
        let (lattice, landings) = (&self.lattice, self.arrivals[0]);
        let [east, west, north, south] = lattice.steps(grid, lattice.frogs);
        let [open_east, open_west, open_north, open_south] = lattice.steps(grid, lattice.open);
        // A landing square that only the jumper itself reaches does not count.
        let (_, shared_landings) = lattice.neighbours_and_forks(grid, lattice.frogs);
        let start =
            forks & (east | west | north | south | lattice.neighbours(grid, shared_landings & lattice.open));
        let middle = Edges {
            across: (north | south) & (open_north | open_south),
            up: (east | west) & (open_east | open_west),
        };
        let open = lattice.open;
        let (bridges_across, bridges_up) = grid.quad_jumped(
            Quad(grid.has_east) & (landings & grid.west(open) | open & grid.west(landings)),
            Quad(grid.has_north) & (landings & grid.south(open) | open & grid.south(landings)),
        );
        let two_more = self.forks | lattice.neighbours(grid, self.forks);
        let end = Edges { across: bridges_up | two_more, up: bridges_across | two_more };
        Exposure { start, middle, end }.jumps(grid, lattice.frogs)
    }

    #[inline(always)]
    pub fn has_moves(&self) -> bool {
        self.arrivals[0].any()
    }

    /// Roughly the points that a single jump leaves within the opponent's reach, and whether it opens a chain.
    #[inline(always)]
    pub fn reply(&self, jump: &Chain<W>) -> (u32, bool) {
        let class = jump.class();
        let has =
            |edges: &Edges<W>| (edges.across.0[class] & jump.across | edges.up.0[class] & jump.up).any();
        (self.replies.iter().map(|edges| u32::from(has(edges))).sum(), has(&self.risky))
    }
}
