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
        let open = spread(grid, &whole.beyond(&start), W::bit(start.from.into()), W::ZERO);
        let (across, up) = (whole.across & open & grid.west(open), whole.up & open & grid.south(open));
        let points = grid.points(bits, &Chain { across, up, ..start });
        Reach { start, lattice: Lattice { frogs: W::ZERO, open, across, up }, points }
    }

    /// The number of independent loops. The number of chains grows exponentially with it.
    #[inline(always)]
    pub fn loops(&self) -> u32 {
        self.lattice.across.count() + self.lattice.up.count() + 1 - self.lattice.open.count()
    }
}

/// The empty squares connected to `from`, or enough of them to include one of `goal`.
#[inline(always)]
fn spread<L: Layout>(grid: &Grid<L>, lattice: &Lattice<L::Word>, from: L::Word, goal: L::Word) -> L::Word {
    let mut seen = from;
    loop {
        let more = seen | lattice.neighbours(grid, seen) & lattice.open;
        if more == seen || (more & goal).any() {
            return more;
        }
        seen = more;
    }
}

/// Jumps on until stuck, each time by the first-sorting jump that cuts nothing off if there is one, and shows
/// `visit` each stage. If one chain can take every edge of the lattice, this is its first-sorting route.
#[inline(always)]
pub(super) fn tour<L: Layout>(
    grid: &Grid<L>,
    lattice: &Lattice<L::Word>,
    mut chain: Chain<L::Word>,
    mut visit: impl FnMut(&Chain<L::Word>),
) -> Chain<L::Word> {
    loop {
        visit(&chain);
        let (mut options, mut count) = ([chain; 4], 0);
        lattice.extend(grid, &chain, |longer| {
            options[count] = longer;
            count += 1;
        });
        options[..count].sort_unstable_by_key(Chain::end);
        let Some((last, earlier)) = options[..count].split_last() else { return chain };
        let here = L::Word::bit(chain.to.into());
        let can_return = |longer: &&Chain<L::Word>| {
            (spread(grid, &lattice.beyond(longer), L::Word::bit(longer.to.into()), here) & here).any()
        };
        chain = *earlier.iter().find(can_return).unwrap_or(last);
    }
}
