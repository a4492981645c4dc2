//! The shape of a board in bits, and moves on it.

use super::{Bits, Chain, Quad, Set, Word};
use crate::game::Rules;

/// How a board is held. The common cases have a layout of their own, so that they pay for no other.
pub(crate) trait Layout: Copy + Send + Sync + 'static {
    type Word: Word;
    /// Whether shifts carry the code that crosses the edges.
    const MAY_WRAP: bool;
}

/// A flat board up to 16x16.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrow;

/// Any board up to 16x16.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NarrowTorus;

/// Any board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide;

impl Layout for Narrow {
    type Word = u64;
    const MAY_WRAP: bool = false;
}

impl Layout for NarrowTorus {
    type Word = u64;
    const MAY_WRAP: bool = true;
}

impl Layout for Wide {
    type Word = u128;
    const MAY_WRAP: bool = true;
}

/// Where the two ends of a rank or file are joined. Both sets are empty on a flat board.
#[derive(Clone, Copy, Debug, Default)]
struct Seam<W> {
    first: W,
    last: W,
    distance: u32,
}

/// The masks of one board size. On a flat board a shift can spill over an edge; callers cut that off
/// with a set of lattice edges, which never holds a square that lacks the neighbour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid<L: Layout> {
    pub squares: [L::Word; 4],
    /// The squares whose class has a square to their east.
    pub has_east: [L::Word; 4],
    /// The squares whose class has a square to their north.
    pub has_north: [L::Word; 4],
    /// For each class, all bits in its lane and none in the others.
    lanes: [Quad<L::Word>; 4],
    /// The same for the classes of the even files, and of the even ranks.
    even_files: Quad<L::Word>,
    even_ranks: Quad<L::Word>,
    files: Seam<L::Word>,
    ranks: Seam<L::Word>,
}

impl<L: Layout> Grid<L> {
    pub fn new(rules: Rules) -> Grid<L> {
        let stride = L::Word::STRIDE;
        let block = L::Word::block;
        let (width, height) = (u32::from(rules.size().width()), u32::from(rules.size().height()));
        let classes = |fewer_columns: u32, fewer_rows: u32| {
            let class = |file: u32, rank: u32| {
                block((width + 1 - file) / 2 - fewer_columns, (height + 1 - rank) / 2 - fewer_rows)
            };
            [class(0, 0), class(1, 0), class(0, 1), class(1, 1)]
        };
        let seam = |first: L::Word, distance: u32| {
            if rules.wrap() { Seam { first, last: first << distance, distance } } else { Seam::default() }
        };
        let border = u32::from(!rules.wrap());
        let lanes = [0, 1, 2, 3].map(|class| {
            Quad([0, 1, 2, 3].map(|lane| if lane == class { !L::Word::ZERO } else { L::Word::ZERO }))
        });
        Grid {
            squares: classes(0, 0),
            has_east: classes(border, 0),
            has_north: classes(0, border),
            lanes,
            even_files: lanes[0] | lanes[2],
            even_ranks: lanes[0] | lanes[1],
            files: seam(block(1, height / 2), width / 2 - 1),
            ranks: seam(block(width / 2, 1), (height / 2 - 1) * stride),
        }
    }

    #[inline(always)]
    pub fn wraps(&self) -> bool {
        L::MAY_WRAP && self.files.first.any()
    }

    #[inline(always)]
    fn forward<S: Set<L::Word>>(set: S, step: u32, seam: &Seam<L::Word>) -> S {
        let last = S::from(seam.last);
        if L::MAY_WRAP { (set & !last) << step | (set & last) >> seam.distance } else { set << step }
    }

    #[inline(always)]
    fn back<S: Set<L::Word>>(set: S, step: u32, seam: &Seam<L::Word>) -> S {
        let first = S::from(seam.first);
        if L::MAY_WRAP { (set & !first) >> step | (set & first) << seam.distance } else { set >> step }
    }

    #[inline(always)]
    pub fn east<S: Set<L::Word>>(&self, set: S) -> S {
        Self::forward(set, 1, &self.files)
    }

    #[inline(always)]
    pub fn west<S: Set<L::Word>>(&self, set: S) -> S {
        Self::back(set, 1, &self.files)
    }

    #[inline(always)]
    pub fn north<S: Set<L::Word>>(&self, set: S) -> S {
        Self::forward(set, L::Word::STRIDE, &self.ranks)
    }

    #[inline(always)]
    pub fn south<S: Set<L::Word>>(&self, set: S) -> S {
        Self::back(set, L::Word::STRIDE, &self.ranks)
    }

    /// The edges of a class, across and up, on which a plane has a frog.
    #[inline(always)]
    pub fn edges(&self, plane: &[L::Word; 4], class: usize) -> (L::Word, L::Word) {
        let (beside, above) = (plane[class ^ 1], plane[class ^ 2]);
        let across = if class & 1 == 0 { beside } else { self.west(beside) };
        let up = if class & 2 == 0 { above } else { self.south(above) };
        (across & self.has_east[class], up & self.has_north[class])
    }

    /// The inverse of [`Grid::edges`]: the squares that edges pass over, in `class ^ 1` and `class ^ 2`.
    #[inline(always)]
    pub fn jumped(&self, class: usize, across: L::Word, up: L::Word) -> (L::Word, L::Word) {
        (
            if class & 1 == 0 { across } else { self.east(across) },
            if class & 2 == 0 { up } else { self.north(up) },
        )
    }

    /// [`Grid::edges`] for all four classes.
    #[inline(always)]
    pub fn quad_edges(&self, plane: Quad<L::Word>) -> (Quad<L::Word>, Quad<L::Word>) {
        let Quad(here) = plane;
        let Quad(west) = self.west(plane);
        let Quad(south) = self.south(plane);
        let across = Quad([here[1], west[0], here[3], west[2]]) & Quad(self.has_east);
        (across, Quad([here[2], here[3], south[0], south[1]]) & Quad(self.has_north))
    }

    /// [`Grid::jumped`] for all four classes.
    #[inline(always)]
    pub fn quad_jumped(&self, across: Quad<L::Word>, up: Quad<L::Word>) -> (Quad<L::Word>, Quad<L::Word>) {
        let Quad(east) = self.east(across);
        let Quad(north) = self.north(up);
        let Quad(across) = across;
        let Quad(up) = up;
        (Quad([east[1], across[0], east[3], across[2]]), Quad([north[2], north[3], up[0], up[1]]))
    }

    /// The squares next to a set along a rank or file. On the widest flat boards a few more may spill in.
    #[inline(always)]
    pub fn around(&self, set: Quad<L::Word>) -> Quad<L::Word> {
        let Quad([a, b, c, d]) = set;
        let beside = Quad([b, a, d, c]);
        let above = Quad([c, d, a, b]);
        let Grid { even_files, even_ranks, .. } = *self;
        let along_ranks = beside | self.east(beside) & even_files | self.west(beside) & !even_files;
        along_ranks | above | self.north(above) & even_ranks | self.south(above) & !even_ranks
    }

    /// Some squares of one class as a set of the whole board.
    #[inline(always)]
    pub fn in_class(&self, class: usize, squares: L::Word) -> Quad<L::Word> {
        Quad::from(squares) & self.lanes[class]
    }

    /// The squares on which a chain lands, and perhaps the one that it starts on.
    #[inline(always)]
    pub fn landings(&self, chain: &Chain<L::Word>) -> Quad<L::Word> {
        let ends = chain.across | self.east(chain.across) | chain.up | self.north(chain.up);
        self.in_class(chain.class(), ends & !L::Word::bit(chain.from.into()) | L::Word::bit(chain.to.into()))
    }

    #[inline(always)]
    pub fn points(&self, bits: &Bits<L::Word>, chain: &Chain<L::Word>) -> u32 {
        let class = chain.class();
        let (beside, above) = self.jumped(class, chain.across, chain.up);
        bits.worth(class ^ 1, beside) + bits.worth(class ^ 2, above)
    }

    /// The points that any chain from `at` must leave on some edges, given the colour planes of all edges. Each
    /// odd square but the last keeps at least its cheapest frog, which may serve two of them.
    #[inline(always)]
    pub fn junction_loss(
        &self,
        at: L::Word,
        (across, up): (L::Word, L::Word),
        low: (L::Word, L::Word),
        high: (L::Word, L::Word),
    ) -> u32 {
        let odd = across ^ self.east(across) ^ up ^ self.north(up) ^ at;
        let worth_more_than = |cheap_across: L::Word, cheap_up: L::Word| {
            let (across, up) = (across & cheap_across, up & cheap_up);
            (odd & !(across | self.east(across) | up | self.north(up))).count().saturating_sub(1)
        };
        let twice_lost = odd.count().saturating_sub(1)
            + worth_more_than(!(low.0 | high.0), !(low.1 | high.1))
            + worth_more_than(!high.0, !high.1)
            + worth_more_than(!(low.0 & high.0), !(low.1 & high.1));
        twice_lost.div_ceil(2)
    }

    /// One plane after a chain of at least one jump.
    #[inline(always)]
    pub fn plane_after(&self, plane: &[L::Word; 4], chain: &Chain<L::Word>) -> [L::Word; 4] {
        let class = chain.class();
        let (beside, above) = self.jumped(class, chain.across, chain.up);
        // Whole vectors throughout: a store to one lane would stall the next load of all four.
        let start = self.in_class(class, L::Word::bit(chain.from.into()));
        let gone = start | self.in_class(class ^ 1, beside) | self.in_class(class ^ 2, above);
        let jumper = (Quad(*plane) & start) >> chain.from.into() << chain.to.into();
        (Quad(*plane) & !gone | jumper).0
    }

    /// The board after a chain of at least one jump.
    #[inline(always)]
    pub fn after(&self, bits: &Bits<L::Word>, chain: &Chain<L::Word>) -> Bits<L::Word> {
        Bits {
            frogs: self.plane_after(&bits.frogs, chain),
            low: self.plane_after(&bits.low, chain),
            high: self.plane_after(&bits.high, chain),
        }
    }
}
