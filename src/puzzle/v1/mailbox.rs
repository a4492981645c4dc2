//! A board as a flat array that is cheap to edit, and the chains of jumps on it.
//!
//! The order in which it lists squares and jumps decides what the dice pick, so it has its own geometry.

use std::ops::{ControlFlow, Index, IndexMut};

use crate::game::{Board, Frog, Move, Rules, Size, Square};

/// A square, as its rank times [`STRIDE`] plus its file.
pub(super) type Cell = u16;

/// Stands for every square off the board. It is always empty, so it is never jumped.
const OFF_BOARD: Cell = STRIDE * STRIDE;
const STRIDE: Cell = 18;

/// What a blue frog is worth.
pub(super) const BLUE: u8 = 4;

/// A value for each cell.
#[derive(Clone)]
pub(super) struct Cells<T>([T; OFF_BOARD as usize + 1]);

impl<T: Copy + Default> Default for Cells<T> {
    fn default() -> Self {
        Self([T::default(); OFF_BOARD as usize + 1])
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
pub(super) struct Jump {
    pub over: Cell,
    pub to: Cell,
}

/// The shape of a board: where a jump from each square leads.
pub(in crate::puzzle) struct Grid {
    size: Size,
    forced: bool,
    cells: Vec<Cell>,
    jumps: Cells<[Jump; 4]>,
}

fn cell(square: Square) -> Cell {
    Cell::from(square.rank()) * STRIDE + Cell::from(square.file())
}

pub(super) fn square(cell: Cell) -> Square {
    Square::at((cell % STRIDE) as u8, (cell / STRIDE) as u8)
}

impl Grid {
    /// Squares run from the top row down, each from the left, and jumps by the file and then the rank of their landing.
    pub fn new(rules: Rules) -> Self {
        let size = rules.size();
        let (width, height) = (i16::from(size.width()), i16::from(size.height()));
        let at = |file: i16, rank: i16| match (0..width).contains(&file) && (0..height).contains(&rank) {
            true => Some(rank as Cell * STRIDE + file as Cell),
            false if rules.wrap() => {
                Some(rank.rem_euclid(height) as Cell * STRIDE + file.rem_euclid(width) as Cell)
            }
            false => None,
        };
        let none = Jump { over: OFF_BOARD, to: OFF_BOARD };
        let (mut cells, mut jumps) =
            (Vec::with_capacity(size.area()), Cells([[none; 4]; OFF_BOARD as usize + 1]));
        for (file, rank) in (0..height).rev().flat_map(|rank| (0..width).map(move |file| (file, rank))) {
            let from = rank as Cell * STRIDE + file as Cell;
            let towards = |(files, ranks): (i16, i16)| {
                Some(Jump {
                    over: at(file + files, rank + ranks)?,
                    to: at(file + 2 * files, rank + 2 * ranks)?,
                })
            };
            jumps[from] =
                [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|direction| towards(direction).unwrap_or(none));
            if rules.wrap() {
                jumps[from].sort_unstable_by_key(|jump| (jump.to % STRIDE, jump.to / STRIDE));
            }
            cells.push(from);
        }
        Self { size, forced: rules.forced(), cells, jumps }
    }

    /// The number of squares.
    pub fn area(&self) -> u32 {
        self.cells.len() as u32
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.cells.iter().copied()
    }

    /// The jumps from a square that stay on the board, whatever is on it.
    pub(super) fn jumps_from(&self, from: Cell) -> impl Iterator<Item = Jump> + Clone + use<> {
        self.jumps[from].into_iter().filter(|jump| jump.to != OFF_BOARD)
    }

    /// The chain of a legal move. An opening removal has no jumps.
    pub(super) fn chain(&self, legal: &Move) -> Chain {
        let cells: Vec<Cell> = legal.squares().iter().map(|&square| cell(square)).collect();
        let jump = |pair: &[Cell]| self.jumps_from(pair[0]).find(|jump| jump.to == pair[1]);
        Chain { start: cells[0], jumps: cells.windows(2).filter_map(jump).collect() }
    }
}

/// Jumps in a row by one frog.
#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    pub start: Cell,
    pub jumps: Vec<Jump>,
}

impl Chain {
    pub fn at(start: Cell) -> Self {
        Self { start, jumps: Vec::new() }
    }

    pub fn jumps(&self) -> u32 {
        self.jumps.len() as u32
    }

    pub fn end(&self) -> Cell {
        self.jumps.last().map_or(self.start, |jump| jump.to)
    }

    /// The squares on which the frog stands, in order.
    pub fn stands(&self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::once(self.start).chain(self.jumps.iter().map(|jump| jump.to))
    }

    /// The squares of the frogs that it takes, in order.
    pub fn overs(&self) -> impl Iterator<Item = Cell> + Clone {
        self.jumps.iter().map(|jump| jump.over)
    }

    /// The square from which it first jumps across the edge of the board.
    pub fn edge_crossing(&self) -> Option<Cell> {
        let crosses = |(from, jump): &(Cell, &Jump)| ![2, 2 * STRIDE].contains(&from.abs_diff(jump.to));
        self.stands().zip(&self.jumps).find(crosses).map(|(from, _)| from)
    }

    /// Marks the frogs that it takes.
    pub fn captures(&self) -> Cells<bool> {
        let mut marks = Cells::default();
        self.jumps.iter().for_each(|jump| marks[jump.over] = true);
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
pub(super) struct Mailbox<'g> {
    pub grid: &'g Grid,
    pub frogs: Cells<u8>,
}

impl<'g> Mailbox<'g> {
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
        chain.jumps.iter().map(|jump| u32::from(self.frogs[jump.over])).sum()
    }

    /// A bit for each direction in which a frog on `from` can jump.
    #[inline]
    fn open_directions(&self, from: Cell) -> u32 {
        let jumps = &self.grid.jumps[from];
        let open = |jump: Jump| (self.frogs[jump.over] != 0) & (self.frogs[jump.to] == 0);
        (0..4).map(|direction| u32::from(open(jumps[direction])) << direction).sum()
    }

    /// The jumps open to a frog on `from` at this moment.
    #[inline]
    pub fn open(&self, from: Cell) -> impl Iterator<Item = Jump> + Clone + use<'g> {
        let jumps = &self.grid.jumps[from];
        let mut open = self.open_directions(from);
        std::iter::from_fn(move || {
            let jump = *jumps.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some(jump)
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

    /// The board with the frog on `start` in the air, as it is all through its move.
    pub fn lifting(&self, start: Cell) -> Self {
        let mut board = self.clone();
        board.frogs[start] = 0;
        board
    }

    /// Shows `visit` every chain of the frog on `start`, until it breaks.
    pub fn walk<B>(&self, start: Cell, mut visit: impl FnMut(Step) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut chain = Chain { start, jumps: Vec::with_capacity(32) };
        self.lifting(start).walk_on(start, &mut chain, 0, &mut visit)
    }

    fn walk_on<B>(
        &mut self,
        from: Cell,
        chain: &mut Chain,
        points: u32,
        visit: &mut impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for jump in self.open(from) {
            let taken = std::mem::take(&mut self.frogs[jump.over]);
            let points = points + u32::from(taken);
            chain.jumps.push(jump);
            let legal = !self.grid.forced || self.open_directions(jump.to) == 0;
            visit(Step { chain, points, legal })?;
            self.walk_on(jump.to, chain, points, visit)?;
            chain.jumps.pop();
            self.frogs[jump.over] = taken;
        }
        ControlFlow::Continue(())
    }
}
