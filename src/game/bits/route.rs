//! Walks through a whole lattice: what is connected, and the route of an outcome.

use super::{Chain, Grid, Lattice, Layout, Word};
use crate::game::Move;

impl<W: Word> Lattice<W> {
    /// The empty squares connected to `from`, or enough of them to include one of `goal`.
    #[inline(always)]
    pub fn spread<L: Layout<Word = W>>(&self, grid: &Grid<L>, from: W, goal: W) -> W {
        let mut seen = from;
        loop {
            let more = seen | self.neighbours(grid, seen) & self.open;
            if more == seen || (more & goal).any() {
                return more;
            }
            seen = more;
        }
    }

    /// Jumps on until stuck, and shows `visit` each stage. By Fleury's rule, each jump is the first in sort order
    /// that cuts nothing off, if there is one. So if one chain can take every edge, this is its first route.
    #[inline(always)]
    pub fn tour<L: Layout<Word = W>>(
        &self,
        grid: &Grid<L>,
        mut chain: Chain<W>,
        mut visit: impl FnMut(&Chain<W>),
    ) -> Chain<W> {
        loop {
            visit(&chain);
            let mut options = [chain; 4];
            let mut count = 0;
            for longer in self.extensions(grid, &chain) {
                options[count] = longer;
                count += 1;
            }
            options[..count].sort_unstable_by_key(Chain::end);
            let Some((last, earlier)) = options[..count].split_last() else { return chain };
            let here = W::bit(chain.to.into());
            let can_return = |longer: &&Chain<W>| {
                (self.beyond(longer).spread(grid, W::bit(longer.to.into()), here) & here).any()
            };
            chain = *earlier.iter().find(can_return).unwrap_or(last);
        }
    }
}

impl<L: Layout> Grid<L> {
    /// The canonical move with a chain's outcome: the first in sort order. It falls short if no one chain
    /// can take those edges.
    #[inline(always)]
    pub fn route(&self, chain: &Chain<L::Word>) -> Move {
        let zero = L::Word::ZERO;
        let edges = Lattice { frogs: zero, open: !zero, across: chain.across, up: chain.up };
        let mut path = Vec::with_capacity(chain.jumps() as usize + 1);
        edges.tour(self, Chain::start(chain.class(), chain.from.into()), |stage| path.push(stage.end()));
        Move::new(path).expect("a tour has a start")
    }
}
