//! The part of the board that one frog can reach.

use crate::game::bits::{Bits, Chain, Grid, Lattice, Layout, Word};

/// A frog that can jump, and every jump that it could come to.
pub(super) struct Reach<W> {
    pub start: Chain<W>,
    /// Holds only the squares and edges in reach. The frog's own square counts as empty.
    pub lattice: Lattice<W>,
    /// What all the frogs in reach are worth.
    pub points: u32,
}

impl<W: Word> Reach<W> {
    #[inline(always)]
    pub fn new<L: Layout<Word = W>>(
        grid: &Grid<L>,
        bits: &Bits<W>,
        whole: &Lattice<W>,
        start: Chain<W>,
    ) -> Self {
        let open = whole.beyond(&start).spread(grid, W::bit(start.from.into()), W::ZERO);
        let across = whole.across & open & grid.west(open);
        let up = whole.up & open & grid.south(open);
        let points = grid.points(bits, &Chain { across, up, ..start });
        Reach { start, lattice: Lattice { frogs: W::ZERO, open, across, up }, points }
    }

    /// The most that a chain could take.
    #[inline(always)]
    pub fn ceiling<L: Layout<Word = W>>(&self, grid: &Grid<L>, bits: &Bits<W>) -> u32 {
        let at = W::bit(self.start.from.into());
        let low = grid.edges(&bits.low, self.start.class());
        let high = grid.edges(&bits.high, self.start.class());
        self.points - grid.junction_loss(at, (self.lattice.across, self.lattice.up), low, high)
    }

    /// The number of independent loops. The number of chains grows exponentially with it.
    #[inline(always)]
    pub fn loops(&self) -> u32 {
        self.lattice.across.count() + self.lattice.up.count() + 1 - self.lattice.open.count()
    }
}
