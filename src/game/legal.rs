//! Lists legal moves in sorted order, lazily: a composed board can hold more than fit in memory.

use std::ops::ControlFlow;

use super::bits::{self, Bits, Chain, Grid, Job, Lattice, Layout, Quad, Word};
use super::cpu::Cpu;
use super::{Frog, Move, Position, Square};

/// Told each move's squares and points.
type Visitor<'a> = dyn FnMut(&[Square], u32) -> ControlFlow<()> + 'a;

impl Position {
    /// Shows `visit` the squares and points of every legal move, in sorted order, until it breaks.
    pub fn for_each_move(&self, mut visit: impl FnMut(&[Square], u32) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.is_opening() {
            let points = u32::from(self.rules.scored());
            return self.starts().into_iter().try_for_each(|green| visit(&[green], points));
        }
        bits::dispatch(self.rules, Listing { position: self, visit: &mut visit })
    }

    /// The legal moves in sorted order, unless there are more than `limit`.
    pub fn legal_moves(&self, limit: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        let listed = self.for_each_move(|path, _| {
            moves.push(Move::along(path));
            if moves.len() > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        listed.is_continue().then_some(moves)
    }

    /// How many frogs can jump.
    pub(crate) fn jumper_count(&self) -> u32 {
        bits::dispatch(self.rules, JumperCount(self))
    }

    /// The squares on which a move can start, sorted.
    pub(crate) fn starts(&self) -> Vec<Square> {
        if !self.is_opening() {
            return bits::dispatch(self.rules, Jumpers(self));
        }
        let greens = self.board.frogs().filter(|&(_, frog)| frog == Frog::Green);
        let mut squares: Vec<Square> = greens.map(|(square, _)| square).collect();
        squares.sort_unstable();
        squares
    }
}

/// Each frog that can jump, as a chain of no jumps yet, sorted by square.
fn sorted_starts<L: Layout>(grid: &Grid<L>, lattices: &[Lattice<L::Word>; 4]) -> Vec<Chain<L::Word>> {
    let mut starts = Vec::with_capacity(32);
    for (class, lattice) in lattices.iter().enumerate() {
        starts.extend(lattice.jumpers(grid).ones().map(|bit| Chain::start(class, bit)));
    }
    starts.sort_unstable_by_key(Chain::origin);
    starts
}

struct Jumpers<'a>(&'a Position);

impl Job for Jumpers<'_> {
    type Output = Vec<Square>;
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> Vec<Square> {
        sorted_starts(grid, &grid.lattices(&Bits::of(&self.0.board))).iter().map(Chain::origin).collect()
    }
}

struct JumperCount<'a>(&'a Position);

impl Job for JumperCount<'_> {
    type Output = u32;
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> u32 {
        grid.quad_lattice(Quad(Bits::of(&self.0.board).frogs)).jumpers(grid).count()
    }
}

struct Listing<'a> {
    position: &'a Position,
    visit: &'a mut Visitor<'a>,
}

impl Job for Listing<'_> {
    type Output = ControlFlow<()>;
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> ControlFlow<()> {
        let bits = Bits::of(&self.position.board);
        let lattices = grid.lattices(&bits);
        let mut pending = sorted_starts(grid, &lattices);
        pending.reverse();
        let mut path = Vec::with_capacity(16);
        while let Some(chain) = pending.pop() {
            let before = pending.len();
            pending.extend(lattices[chain.class()].extensions(grid, &chain));
            pending[before..].sort_unstable_by_key(Chain::end);
            pending[before..].reverse();
            path.truncate(chain.jumps() as usize);
            path.push(chain.end());
            let must_go_on = self.position.rules.forced() && pending.len() > before;
            if path.len() > 1 && !must_go_on {
                (self.visit)(&path, grid.points(&bits, &chain))?;
            }
        }
        ControlFlow::Continue(())
    }
}
