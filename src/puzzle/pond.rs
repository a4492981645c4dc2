//! A board as a flat array that is cheap to edit, and the chains of jumps on it.
//!
//! Grading and composing ask about every step of a chain (what else was in reach, what it
//! shares with the answer), which the game's move lists do not tell.

use std::ops::{ControlFlow, Index, IndexMut};

use crate::game::{Board, Frog, Move, Rules, Size, Square};

/// A square, as its [`Square::index`].
pub(super) type Cell = u16;

/// Stands for every square off the board. It is always empty, so it is never jumped.
const BANK: Cell = Size::MAX_SQUARES as Cell;
const STRIDE: Cell = Size::MAX_SIDE as Cell;

/// What a blue frog is worth.
pub(super) const BLUE: u8 = 4;

/// A value for each cell.
#[derive(Clone)]
pub(super) struct Cells<T>([T; BANK as usize + 1]);

impl<T: Copy + Default> Default for Cells<T> {
    fn default() -> Self {
        Self([T::default(); BANK as usize + 1])
    }
}

impl<T> Index<Cell> for Cells<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> IndexMut<Cell> for Cells<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}

/// One jump, from a square known to the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub over: Cell,
    pub to: Cell,
}

/// The shape of a board: where a jump from each square leads.
pub(super) struct Grid {
    size: Size,
    forced: bool,
    cells: Vec<Cell>,
    hops: Cells<[Hop; 4]>,
}

fn cell(square: Square) -> Cell {
    square.index() as Cell
}

pub(super) fn square(cell: Cell) -> Square {
    Square::at((cell % STRIDE) as u8, (cell / STRIDE) as u8)
}

impl Grid {
    pub fn new(rules: Rules) -> Self {
        let size = rules.size();
        let mut hops = Cells([[Hop { over: BANK, to: BANK }; 4]; BANK as usize + 1]);
        for from in size.squares() {
            for (hop, jump) in hops[cell(from)].iter_mut().zip(size.jumps(from, rules.wrap())) {
                *hop = Hop { over: cell(jump.over), to: cell(jump.to) };
            }
        }
        Self { size, forced: rules.forced(), cells: size.squares().map(cell).collect(), hops }
    }

    /// The number of squares.
    pub fn area(&self) -> u32 {
        self.cells.len() as u32
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.cells.iter().copied()
    }

    /// The jumps from a square that stay on the board, whatever is on it.
    pub fn hops(&self, from: Cell) -> impl Iterator<Item = Hop> + Clone + use<> {
        self.hops[from].into_iter().filter(|hop| hop.to != BANK)
    }

    /// The chain of a legal move. An opening removal has no jumps.
    pub fn chain(&self, legal: &Move) -> Chain {
        let cells: Vec<Cell> = legal.squares().iter().map(|&square| cell(square)).collect();
        let hop = |pair: &[Cell]| self.hops(pair[0]).find(|hop| hop.to == pair[1]);
        Chain { start: cells[0], hops: cells.windows(2).filter_map(hop).collect() }
    }
}

/// Jumps in a row by one frog.
#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    pub start: Cell,
    pub hops: Vec<Hop>,
}

impl Chain {
    pub fn at(start: Cell) -> Self {
        Self { start, hops: Vec::new() }
    }

    pub fn jumps(&self) -> u32 {
        self.hops.len() as u32
    }

    pub fn end(&self) -> Cell {
        self.hops.last().map_or(self.start, |hop| hop.to)
    }

    /// The squares on which the frog stands, in order.
    pub fn stands(&self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::once(self.start).chain(self.hops.iter().map(|hop| hop.to))
    }

    /// The squares of the frogs that it takes, in order.
    pub fn overs(&self) -> impl Iterator<Item = Cell> + Clone {
        self.hops.iter().map(|hop| hop.over)
    }

    pub fn crosses_edge(&self) -> bool {
        self.stands().zip(&self.hops).any(|(from, hop)| ![2, 2 * STRIDE].contains(&from.abs_diff(hop.to)))
    }

    /// Marks the frogs that it takes.
    pub fn captures(&self) -> Cells<bool> {
        let mut marks = Cells::default();
        self.hops.iter().for_each(|hop| marks[hop.over] = true);
        marks
    }
}

/// What a walk over chains is shown at each step.
pub(super) struct Step<'a> {
    pub chain: &'a Chain,
    pub points: u32,
    /// Whether the rules let the frog stop here.
    pub legal: bool,
}

/// The frogs on a grid, each as its points; 0 is an empty square.
#[derive(Clone)]
pub(super) struct Pond<'g> {
    pub grid: &'g Grid,
    pub frogs: Cells<u8>,
}

impl<'g> Pond<'g> {
    pub fn new(grid: &'g Grid, board: &Board) -> Self {
        let mut frogs = Cells::default();
        for (square, frog) in board.frogs() {
            frogs[cell(square)] = frog.points() as u8;
        }
        Self { grid, frogs }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::empty(self.grid.size);
        for cell in self.grid.cells().filter(|&cell| self.frogs[cell] > 0) {
            board.set(square(cell), Some(Frog::ALL[usize::from(self.frogs[cell] - 1)]));
        }
        board
    }

    /// How many frogs have this value.
    pub fn count(&self, value: u8) -> u32 {
        self.frogs.0.iter().map(|&frog| u16::from(frog == value)).sum::<u16>().into()
    }

    pub fn population(&self) -> u32 {
        self.frogs.0.len() as u32 - self.count(0)
    }

    pub fn points(&self, chain: &Chain) -> u32 {
        chain.hops.iter().map(|hop| u32::from(self.frogs[hop.over])).sum()
    }

    /// A bit for each direction in which a frog on `from` can jump.
    #[inline]
    fn open_directions(&self, from: Cell) -> u32 {
        let hops = &self.grid.hops[from];
        let open = |hop: Hop| (self.frogs[hop.over] != 0) & (self.frogs[hop.to] == 0);
        (0..4).map(|direction| u32::from(open(hops[direction])) << direction).sum()
    }

    /// The jumps open to a frog on `from` at this moment.
    #[inline]
    pub fn open(&self, from: Cell) -> impl Iterator<Item = Hop> + Clone + use<'g> {
        let hops = &self.grid.hops[from];
        let mut open = self.open_directions(from);
        std::iter::from_fn(move || {
            let hop = *hops.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some(hop)
        })
    }

    /// Whether there is a frog on the square that can jump.
    #[inline]
    pub fn can_jump(&self, from: Cell) -> bool {
        (self.frogs[from] != 0) & (self.open_directions(from) != 0)
    }

    /// The frogs that can jump.
    pub fn jumpers(&self) -> Vec<Cell> {
        // Without a branch: whether a square holds a jumper is as good as random.
        let mut jumpers = vec![0; self.grid.cells.len()];
        let mut count = 0;
        for cell in self.grid.cells() {
            jumpers[count] = cell;
            count += usize::from(self.can_jump(cell));
        }
        jumpers.truncate(count);
        jumpers
    }

    /// The pond with the frog on `start` in the air, as it is all through its move.
    pub fn lifting(&self, start: Cell) -> Self {
        let mut pond = self.clone();
        pond.frogs[start] = 0;
        pond
    }

    /// Shows `visit` every chain of the frog on `start`, until it breaks.
    pub fn walk<B>(&self, start: Cell, mut visit: impl FnMut(Step) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut chain = Chain { start, hops: Vec::with_capacity(32) };
        self.lifting(start).walk_on(start, &mut chain, 0, &mut visit)
    }

    fn walk_on<B>(
        &mut self,
        from: Cell,
        chain: &mut Chain,
        points: u32,
        visit: &mut impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for hop in self.open(from) {
            let taken = std::mem::take(&mut self.frogs[hop.over]);
            let points = points + u32::from(taken);
            chain.hops.push(hop);
            let legal = !self.grid.forced || self.open_directions(hop.to) == 0;
            visit(Step { chain, points, legal })?;
            self.walk_on(hop.to, chain, points, visit)?;
            chain.hops.pop();
            self.frogs[hop.over] = taken;
        }
        ControlFlow::Continue(())
    }
}
