//! All that one frog can reach, as a graph in which its moves are trails.

use rustc_hash::FxHashSet;

use crate::game::bits::{Bits, Chain, Grid, Lattice, Layout, Word};
use crate::game::cpu::Cpu;
use crate::puzzle::kinds::budget::{Budget, NODE_COST};
use crate::stop::Unfinished;

/// How a solver tells that a line cannot make the points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzle) enum Bound {
    /// It adds up the frogs that are still in reach.
    Reach,
    /// It also knows that a frog must stay behind at each junction of three and each dead end, but for the last.
    Junctions,
}

/// A move, or the start of one.
#[derive(Clone, Copy)]
pub(super) struct Trail<W> {
    pub chain: Chain<W>,
    pub points: u32,
    pub stood_on: W,
    /// Whether the last jump closed a loop. Only then can another route arrive at the same trail.
    pub has_looped: bool,
}

impl<W: Word> Trail<W> {
    pub fn key(&self) -> (W, W) {
        (self.chain.across, self.chain.up)
    }

    pub fn is_part_of(&self, whole: &Chain<W>) -> bool {
        !(self.chain.across & !whole.across | self.chain.up & !whole.up).any()
    }
}

/// The trails that are one jump longer than another.
pub(super) struct Onward<W> {
    trails: [Trail<W>; 4],
    count: usize,
}

impl<W> std::ops::Deref for Onward<W> {
    type Target = [Trail<W>];

    fn deref(&self) -> &[Trail<W>] {
        &self.trails[..self.count]
    }
}

pub(super) struct Maze<'g, L: Layout, C> {
    pub grid: &'g Grid<L>,
    cpu: C,
    pub start: Trail<L::Word>,
    /// Only the squares and edges in reach.
    pub lattice: Lattice<L::Word>,
    low: (L::Word, L::Word),
    high: (L::Word, L::Word),
}

impl<'g, L: Layout, C: Cpu> Maze<'g, L, C> {
    /// One for each frog of a class that can jump.
    pub fn of_class(
        grid: &'g Grid<L>,
        cpu: C,
        bits: &Bits<L::Word>,
        class: usize,
    ) -> impl Iterator<Item = Self> + use<'g, L, C> {
        let whole = grid.lattice(&bits.frogs, class);
        let (low, high) = (grid.edges(&bits.low, class), grid.edges(&bits.high, class));
        whole.jumpers(grid).ones().map(move |bit| {
            let chain = Chain::start(class, bit);
            let stood_on = L::Word::bit(bit);
            let open = whole.beyond(&chain).spread(grid, stood_on, L::Word::ZERO);
            let across = whole.across & open & grid.west(open);
            let up = whole.up & open & grid.south(open);
            let lattice = Lattice { frogs: L::Word::ZERO, open, across, up };
            Self {
                grid,
                cpu,
                start: Trail { chain, points: 0, stood_on, has_looped: false },
                lattice,
                low,
                high,
            }
        })
    }

    #[inline(always)]
    pub fn onward(&self, trail: &Trail<L::Word>) -> Onward<L::Word> {
        let mut onward = Onward { trails: [*trail; 4], count: 0 };
        self.for_each_onward(trail, |longer| {
            onward.trails[onward.count % 4] = longer;
            onward.count += 1;
        });
        onward
    }

    #[inline(always)]
    pub fn for_each_onward(&self, trail: &Trail<L::Word>, mut visit: impl FnMut(Trail<L::Word>)) {
        self.lattice.extend(self.grid, &trail.chain, |chain| {
            let (across, up) = (chain.across ^ trail.chain.across, chain.up ^ trail.chain.up);
            let is_in = |plane: (L::Word, L::Word)| u32::from((across & plane.0 | up & plane.1).any());
            let landing = L::Word::bit(chain.to.into());
            visit(Trail {
                chain,
                points: trail.points + 1 + is_in(self.low) + 2 * is_in(self.high),
                stood_on: trail.stood_on | landing,
                has_looped: (trail.stood_on & landing).any(),
            });
        });
    }

    /// The most that a trail could come to, by a solver's bound. A figure below `floor` may be too high.
    pub fn bound(&self, trail: &Trail<L::Word>, bound: Bound, floor: u32) -> u32 {
        self.cpu.run(
            #[inline(always)]
            || {
                let grid = self.grid;
                let at = L::Word::bit(trail.chain.to.into());
                let rest = self.lattice.beyond(&trail.chain);
                let squares = rest.spread(grid, at, L::Word::ZERO);
                let (across, up) = (rest.across & squares, rest.up & squares);
                let count = |plane: (L::Word, L::Word)| (across & plane.0).count() + (up & plane.1).count();
                let in_reach = trail.points + count((across, up)) + count(self.low) + 2 * count(self.high);
                if bound == Bound::Reach || in_reach < floor {
                    return in_reach;
                }
                // Each odd square but the last keeps at least its cheapest frog, which may serve two of them.
                let odd = across ^ grid.east(across) ^ up ^ grid.north(up) ^ at;
                let worth_more_than = |cheap_across: L::Word, cheap_up: L::Word| {
                    let (across, up) = (across & cheap_across, up & cheap_up);
                    (odd & !(across | grid.east(across) | up | grid.north(up))).count().saturating_sub(1)
                };
                let (low, high) = (self.low, self.high);
                let twice_lost = odd.count().saturating_sub(1)
                    + worth_more_than(!(low.0 | high.0), !(low.1 | high.1))
                    + worth_more_than(!high.0, !high.1)
                    + worth_more_than(!(low.0 & high.0), !(low.1 & high.1));
                in_reach - twice_lost.div_ceil(2)
            },
        )
    }

    /// Whether a trail can be carried on into the answer.
    pub fn leads_to(&self, trail: &Trail<L::Word>, answer: &Chain<L::Word>) -> bool {
        let rest = Lattice { across: answer.across, up: answer.up, ..self.lattice }.beyond(&trail.chain);
        let squares = || rest.spread(self.grid, L::Word::bit(trail.chain.to.into()), L::Word::ZERO);
        trail.is_part_of(answer) && !((rest.across | rest.up) & !squares()).any()
    }

    /// Shows `visit` each outcome worth `floor` or more, once. It returns the new floor, or `None` to end the search.
    pub fn search(
        &self,
        mut floor: u32,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Trail<L::Word>) -> Option<u32>,
    ) -> Result<Option<u32>, Unfinished> {
        let most = self.bound(&self.start, Bound::Junctions, floor);
        if most < floor {
            return Ok(Some(floor));
        }
        let mut stack = Vec::with_capacity(32);
        let mut seen = FxHashSet::default();
        stack.push((most, self.start));
        while let Some((most, trail)) = stack.pop() {
            if most < floor || trail.has_looped && !seen.insert(trail.key()) {
                continue;
            }
            budget.spend(NODE_COST / 16)?;
            if trail.points >= floor.max(1) {
                let Some(raised) = visit(&trail) else { return Ok(None) };
                floor = raised;
            }
            let onward = self.onward(&trail);
            let base = stack.len();
            for longer in onward.iter() {
                let most = if onward.len() > 1 { self.bound(longer, Bound::Junctions, floor) } else { most };
                if most >= floor {
                    stack.push((most, *longer));
                }
            }
            stack[base..].sort_unstable_by_key(|&(most, _)| most);
        }
        Ok(Some(floor))
    }
}
