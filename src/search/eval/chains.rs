//! The richest chain of each class. It leaves out returns to the starting square and gives up on huge
//! lattices: an evaluation must be quick before it is exact.

use crate::game::bits::{Bits, Chain, Grid, Layout, Quad, Word};
use crate::search::threats::Threats;

/// The jumps followed from one landing square before the best so far has to do.
const MAX_STEPS: usize = 24;

impl<W: Word> Threats<W> {
    /// The most points that a frog of each class can take.
    #[inline(always)]
    pub(super) fn richest<L: Layout<Word = W>>(&self, grid: &Grid<L>, bits: &Bits<W>) -> [u32; 4] {
        let mut richest = self.richest_of_two_jumps();
        let Quad(mut tangled) = self.arrivals[0] & self.lattice.neighbours(grid, self.forks);
        let mut classes = (0..4).fold(0, |set, class| set | u64::from(tangled[class].any()) << class);
        while classes.any() {
            let class = classes.lowest() as usize % 4;
            let landing = tangled[class].lowest();
            let first: u32 = self.arrivals.iter().map(|level| u32::from(level.0[class].has(landing))).sum();
            richest[class] = richest[class].max(first + self.richest_from(grid, bits, class, landing));
            tangled[class] = tangled[class].without_lowest();
            classes ^= u64::from(!tangled[class].any()) << class;
        }
        richest
    }

    #[inline(always)]
    pub(super) fn richest_of_two_jumps(&self) -> [u32; 4] {
        let ([a1, a2, a3, a4], [d1, d2, d3, d4]) = (self.arrivals, self.departures);
        let at_least = [
            a1,
            a2 | a1 & d1,
            a3 | a2 & d1 | a1 & d2,
            a4 | a3 & d1 | a2 & d2 | a1 & d3,
            a4 & d1 | a3 & d2 | a2 & d3 | a1 & d4,
            a4 & d2 | a3 & d3 | a2 & d4,
            a4 & d3 | a3 & d4,
            a4 & d4,
        ];
        let mut points = [0_u64; 4];
        for Quad(lanes) in at_least {
            for (points, lane) in points.iter_mut().zip(lanes) {
                *points += u64::from(lane.any());
            }
        }
        points.map(|points| points as u32)
    }

    #[inline(always)]
    fn richest_from<L: Layout<Word = W>>(
        &self,
        grid: &Grid<L>,
        bits: &Bits<W>,
        class: usize,
        landing: u32,
    ) -> u32 {
        let lattice = self.lattice.class(class);
        let (mut pending, mut waiting) = ([Chain::start(class, landing); 8], 1);
        let mut richest = 0;
        for _ in 0..MAX_STEPS {
            waiting -= 1;
            let chain = pending[waiting % 8];
            richest = richest.max(grid.points(bits, &chain));
            lattice.extend(grid, &chain, |longer| {
                waiting = waiting.min(7);
                pending[waiting] = longer;
                waiting += 1;
            });
            if waiting == 0 {
                break;
            }
        }
        richest
    }
}
