//! All that one frog can reach, as a graph in which its moves are trails.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashSet;

use super::memo::Scrambler;
use crate::game::bits::{Bits, Chain, Extensions, Grid, Lattice, Layout, Word};
use crate::game::cpu::Cpu;
use crate::puzzle::kinds::budget::{Budget, NODE_COST};
use crate::stop::Unfinished;

/// How a solver tells that a line cannot make the points.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::puzzle) enum Bound {
    /// It adds up the frogs that are still in reach.
    Reach,
    /// It also knows that a frog must stay behind at each junction of three and each dead end, but for the last.
    Junctions,
}

/// A sort of move other than the answer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::puzzle) enum Other {
    Any,
    /// Of the right frog, taking at least this many frogs that the answer leaves.
    Route(u32),
    /// Of another frog, likewise.
    Frog(u32),
    /// Of another frog, and at most half of its captures are the answer's.
    Apart,
    /// Of a frog that jumps half of the answer's frogs or more, each along the other axis.
    Twin,
}

/// What can be measured in a maze, given the answer or its points.
#[derive(Hash)]
pub(super) enum Measure<W> {
    Sight(Chain<W>),
    Best(Other, Chain<W>),
    WrongFrog(Bound, u32),
    WrongTurns(Bound, Chain<W>),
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

/// Makes one of the routes that have come to the same trail, and adds up what goes with them.
pub(super) fn merge_routes<W: Word, T>(trails: &mut Vec<(Trail<W>, T)>, add: fn(&mut T, &T)) {
    trails.sort_unstable_by_key(|(trail, _)| trail.key());
    trails.dedup_by(|later, first| {
        let is_same = later.0.key() == first.0.key();
        if is_same {
            add(&mut first.1, &later.1);
        }
        is_same
    });
}

/// The trails that are one jump longer than another.
#[derive(Clone, Copy)]
pub(super) struct Onward<'a, W> {
    trail: &'a Trail<W>,
    pub chains: Extensions<W>,
    low: (W, W),
    high: (W, W),
}

impl<W: Word> Onward<'_, W> {
    /// The way on, unless this is a fork or an end.
    #[inline(always)]
    pub fn only(mut self) -> Option<Trail<W>> {
        if self.chains.is_fork() { None } else { self.next() }
    }
}

impl<W: Word> Iterator for Onward<'_, W> {
    type Item = Trail<W>;

    #[inline(always)]
    fn next(&mut self) -> Option<Trail<W>> {
        let trail = self.trail;
        let chain = self.chains.next()?;
        let across = chain.across ^ trail.chain.across;
        let up = chain.up ^ trail.chain.up;
        let is_in = |plane: (W, W)| u32::from((across & plane.0 | up & plane.1).any());
        let landing = W::bit(chain.to.into());
        Some(Trail {
            chain,
            points: trail.points + 1 + is_in(self.low) + 2 * is_in(self.high),
            stood_on: trail.stood_on | landing,
            has_looped: (trail.stood_on & landing).any(),
        })
    }
}

pub(super) struct Maze<'g, L: Layout, C> {
    pub grid: &'g Grid<L>,
    pub cpu: C,
    pub start: Trail<L::Word>,
    /// Only the squares and edges in reach.
    pub lattice: Lattice<L::Word>,
    low: (L::Word, L::Word),
    high: (L::Word, L::Word),
    /// What each [`Bound`] gives at the start.
    bounds: [u32; 2],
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
            let start = Trail { chain, points: 0, stood_on, has_looped: false };
            let maze = Self { grid, cpu, start, lattice, low, high, bounds: [0; 2] };
            let bounds = cpu.run(
                #[inline(always)]
                || {
                    [
                        maze.bound_among(open, &start, Bound::Reach, 0),
                        maze.bound_among(open, &start, Bound::Junctions, 0),
                    ]
                },
            );
            Self { bounds, ..maze }
        })
    }

    #[inline(always)]
    pub fn onward<'a>(&self, trail: &'a Trail<L::Word>) -> Onward<'a, L::Word> {
        Onward {
            trail,
            chains: self.lattice.extensions(self.grid, &trail.chain),
            low: self.low,
            high: self.high,
        }
    }

    /// A hash of the maze and of what is measured in it.
    pub fn key(&self, measure: Measure<L::Word>) -> u64 {
        let Lattice { across, up, .. } = self.lattice;
        let Chain { class, from, .. } = self.start.chain;
        let planes =
            [across, up, self.low.0 & across, self.low.1 & up, self.high.0 & across, self.high.1 & up];
        let mut hasher = Scrambler(0);
        (class, from, measure).hash(&mut hasher);
        for plane in planes {
            plane.hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The most that the frog could take, by a solver's bound.
    pub fn most(&self, bound: Bound) -> u32 {
        self.bounds[bound as usize]
    }

    /// The same for a trail. A figure below `floor` may be too high.
    #[inline(always)]
    pub fn bound(&self, trail: &Trail<L::Word>, bound: Bound, floor: u32) -> u32 {
        let at = L::Word::bit(trail.chain.to.into());
        let squares = self.lattice.beyond(&trail.chain).spread(self.grid, at, L::Word::ZERO);
        self.bound_among(squares, trail, bound, floor)
    }

    /// [`Maze::bound`], given the squares that are still in reach.
    #[inline(always)]
    fn bound_among(&self, squares: L::Word, trail: &Trail<L::Word>, bound: Bound, floor: u32) -> u32 {
        let at = L::Word::bit(trail.chain.to.into());
        let rest = self.lattice.beyond(&trail.chain);
        let (across, up) = (rest.across & squares, rest.up & squares);
        let count = |plane: (L::Word, L::Word)| (across & plane.0).count() + (up & plane.1).count();
        let in_reach = trail.points + count((across, up)) + count(self.low) + 2 * count(self.high);
        if bound == Bound::Reach || in_reach < floor {
            return in_reach;
        }
        in_reach - self.grid.junction_loss(at, (across, up), self.low, self.high)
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
        visit: &mut dyn FnMut(Trail<L::Word>) -> Option<u32>,
    ) -> Result<Option<u32>, Unfinished> {
        let most = self.most(Bound::Junctions);
        if most < floor {
            return Ok(Some(floor));
        }
        let mut stack = Vec::with_capacity(32);
        let mut seen = FxHashSet::default();
        stack.push((most, self.start));
        self.cpu.run(
            #[inline(always)]
            || {
                while let Some((most, mut trail)) = stack.pop() {
                    while most >= floor && (!trail.has_looped || seen.insert(trail.key())) {
                        budget.spend(NODE_COST / 16)?;
                        if trail.points >= floor.max(1) {
                            let Some(raised) = visit(trail) else { return Ok(None) };
                            floor = raised;
                        }
                        let Some(only) = self.onward(&trail).only() else {
                            self.push_hopeful(&trail, floor, &mut stack);
                            break;
                        };
                        trail = only;
                    }
                }
                Ok(Some(floor))
            },
        )
    }

    /// Stacks the ways on that could come to `floor`, each with its bound, the most hopeful on top.
    #[inline(always)]
    fn push_hopeful(&self, trail: &Trail<L::Word>, floor: u32, stack: &mut Vec<(u32, Trail<L::Word>)>) {
        let base = stack.len();
        for longer in self.onward(trail) {
            let most = self.bound(&longer, Bound::Junctions, floor);
            if most >= floor {
                let below = stack[base..].iter().filter(|&&(other, _)| other <= most).count();
                stack.insert(base + below, (most, longer));
            }
        }
    }
}
