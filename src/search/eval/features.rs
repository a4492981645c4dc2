//! The counts that the network sees. None depends on the board's size or on where a frog stands.

use super::Network;
use crate::game::bits::{Bits, Layout, Quad, Word};
use crate::search::threats::{Edges, Threats};
use crate::search::variant::Variant;
use crate::search::{POINT, Value};

pub(in crate::search) const FEATURES: usize = 22;

/// Each feature has an input for each of its values; larger counts share the last.
const VALUES: u32 = 32;

pub(in crate::search) const INPUTS: usize = FEATURES * VALUES as usize;

/// A board that has a move, as the network sees it.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Features {
    counts: [u32; FEATURES],
    /// What the network's output is added to: the richest capture, where that is what players want.
    pub base: Value,
}

impl Features {
    /// The inputs that are on, one for each feature.
    #[inline(always)]
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        (0..FEATURES).map(|feature| feature * VALUES as usize + self.counts[feature].min(VALUES - 1) as usize)
    }
}

impl<W: Word> Threats<W> {
    /// What the mover can expect to gain from here on.
    #[inline(always)]
    pub fn value<L: Layout<Word = W>>(
        &self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        network: &Network,
    ) -> Value {
        if self.has_moves() { network.value(&self.features(variant, bits)) } else { 0 }
    }

    #[inline(always)]
    pub fn features<L: Layout<Word = W>>(&self, variant: &Variant<L>, bits: &Bits<W>) -> Features {
        let grid = &variant.grid;
        let [first, second, third, _] = sorted(if variant.rules.fewest() && !variant.rules.forced() {
            // Long chains abound where nobody has to take them, and they matter little.
            self.richest_of_two_jumps()
        } else {
            self.richest(grid, bits)
        });
        let victims = |unless: Edges<W>| {
            let (across, up) =
                grid.quad_jumped(self.jumps.across & !unless.across, self.jumps.up & !unless.up);
            across | up
        };
        let quiet = |level: usize| {
            let Edges { across, up } = self.replies[level];
            victims(Edges { across: across | self.risky.across, up: up | self.risky.up })
        };
        let [all, two, three, blue] = self.frogs;
        let (green, yellow, red) = (all & !two, two & !three, three & !blue);
        let (prey, unrisky) = (victims(Edges::default()), victims(self.risky));
        let (silent, leave_green, leave_yellow, leave_red) = (quiet(0), quiet(1), quiet(2), quiet(3));
        let count = Quad::count;
        let counts = [
            first,
            second,
            third,
            count(all) * 32 / variant.rules.size().area() as u32,
            count(prey),
            count(prey & green),
            count(prey & yellow),
            count(prey & red),
            count(prey & blue),
            count(silent & green),
            count(silent & yellow),
            count(silent & three),
            count(leave_green & green),
            count(leave_green & yellow),
            count(leave_green & three),
            count(leave_yellow & yellow),
            count(leave_yellow & three),
            count(leave_red & three),
            count(unrisky & three),
            count(self.arrivals[0] & self.departures[0]),
            count(self.arrivals[1] & self.departures[0] | self.arrivals[0] & self.departures[1]),
            count(
                self.arrivals[1] & self.departures[1]
                    | self.arrivals[2] & self.departures[0]
                    | self.arrivals[0] & self.departures[2],
            ),
        ];
        Features { counts, base: if variant.rules.fewest() { 0 } else { first as Value * POINT } }
    }
}

/// Four numbers, the largest first, without a branch.
#[inline(always)]
fn sorted([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    let order = |x: u32, y: u32| (x.max(y), x.min(y));
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    [a, b, c, d]
}
