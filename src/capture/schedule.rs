//! One frog's reach, laid out as the steps of a sweep: row by row upward, each row from the left.
//!
//! The edges that lead from the last row back to the first are the *seam*. A flat board has none.

use super::reach::Reach;
use crate::game::Size;
use crate::game::bits::{Bits, Chain, Grid, Layout, Word};

/// The most squares in a row or column of a lattice.
pub(super) const WIDEST: usize = Size::MAX_SIDE as usize / 2;

/// Which way a sweep runs over the board. Rows, columns and "upward" are the sweep's own.
#[derive(Clone, Copy)]
pub(super) struct Direction {
    /// Whether its rows are the board's files.
    transposed: bool,
    /// Whether it starts from the last of them.
    reversed: bool,
}

impl Direction {
    pub const ALL: [Direction; 4] = [
        Direction { transposed: false, reversed: false },
        Direction { transposed: true, reversed: false },
        Direction { transposed: false, reversed: true },
        Direction { transposed: true, reversed: true },
    ];

    pub fn index(self) -> u32 {
        u32::from(self.transposed) + 2 * u32::from(self.reversed)
    }
}

/// An edge of the lattice.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    /// Its bit in [`Chain::across`] or [`Chain::up`].
    bit: u8,
    along_file: bool,
    /// The column at its far end.
    pub column: u8,
    pub points: u8,
}

impl Jump {
    pub fn add_to<W: Word>(self, chain: &mut Chain<W>) {
        *if self.along_file { &mut chain.up } else { &mut chain.across } |= W::bit(self.bit.into());
    }
}

/// A square, with the jumps that join it to squares that the sweep reaches later.
pub(super) struct Step {
    pub column: u8,
    pub is_start: bool,
    /// To the right, and from the first column of a torus to the last.
    sides: [Option<Jump>; 2],
    pub up: Option<Jump>,
    /// What the jumps of all later steps are worth.
    pub later: u16,
}

impl Step {
    pub fn sides(&self) -> impl Iterator<Item = Jump> {
        self.sides.into_iter().flatten()
    }

    /// Each choice of jumps within the row: the columns joined, and the points left behind.
    pub fn ways(&self) -> impl Iterator<Item = (u16, u16)> {
        let mut ways = [(0, 0); 4];
        let mut count = 1;
        for side in self.sides() {
            for index in 0..count {
                let (joined, left) = ways[index];
                ways[index] = (joined | 1 << side.column, left);
                ways[index + count] = (joined, left + u16::from(side.points));
            }
            count *= 2;
        }
        ways.into_iter().take(count)
    }
}

pub(super) struct Schedule {
    pub steps: Vec<Step>,
    /// The step on the jumper's own square.
    pub start: usize,
    pub width: u32,
    /// What all the jumps are worth.
    pub points: u16,
    /// The most that a chain could take.
    ceiling: u16,
    /// What the seam's jump in each column is worth, or zero.
    seam: [u8; WIDEST],
}

impl Schedule {
    #[inline(always)]
    pub fn new<L: Layout>(
        grid: &Grid<L>,
        size: Size,
        bits: &Bits<L::Word>,
        reach: &Reach<L::Word>,
        Direction { transposed, reversed }: Direction,
    ) -> Schedule {
        let lattice = &reach.lattice;
        let zero = L::Word::ZERO;
        let stride = L::Word::STRIDE;
        let files = u32::from(size.width().div_ceil(2));
        let ranks = u32::from(size.height().div_ceil(2));
        let (width, height, per_column, per_row) =
            if transposed { (ranks, files, stride, 1) } else { (files, ranks, 1, stride) };
        let (sideways, upward) =
            if transposed { (lattice.up, lattice.across) } else { (lattice.across, lattice.up) };
        let first_row = (0..width).fold(zero, |row, column| row | L::Word::bit(column * per_column));
        let origin = |row: u32| (if reversed { height - 1 - row } else { row }) * per_row;
        let above = |row: u32| if row + 1 < height { row + 1 } else { 0 };
        // An edge has the bit of its western or southern end.
        let origin_of_edges_above = |row: u32| origin(if reversed { above(row) } else { row });
        let jump = |edges: L::Word, along_file: bool, bit: u32, column: u32| {
            let edge = edges & L::Word::bit(bit);
            let (across, up) = if along_file { (zero, edge) } else { (edge, zero) };
            let points = grid.points(bits, &Chain { across, up, ..reach.start }) as u8;
            (points > 0).then_some(Jump { bit: bit as u8, along_file, column: column as u8, points })
        };

        // Each subset of the seam is a case of its own, so the torus is cut where it is thinnest.
        let last_row = (0..height)
            .min_by_key(|&row| (upward & first_row << origin_of_edges_above(row)).count())
            .unwrap_or(0);
        let steps = Vec::with_capacity(lattice.open.count() as usize);
        let points = reach.points as u16;
        let ceiling = reach.ceiling(grid, bits) as u16;
        let mut schedule = Schedule { steps, start: 0, width, points, ceiling, seam: [0; WIDEST] };
        let mut later = schedule.points;
        for row in (last_row + 1..height).chain(0..=last_row) {
            for offset in (lattice.open >> origin(row) & first_row).ones() {
                let bit = origin(row) + offset;
                let column = if transposed { offset / stride } else { offset };
                let last = bit + (width - 1) * per_column;
                let right =
                    if column + 1 < width { jump(sideways, transposed, bit, column + 1) } else { None };
                let around = if column == 0 { jump(sideways, transposed, last, width - 1) } else { None };
                let up = jump(upward, !transposed, origin_of_edges_above(row) + offset, column);
                let points = |jump: Option<Jump>| jump.map_or(0, |jump| jump.points);
                later -= u16::from(points(right) + points(around) + points(up));
                if row == last_row {
                    schedule.seam[column as usize] = points(up);
                }
                let is_start = bit == u32::from(reach.start.from);
                if is_start {
                    schedule.start = schedule.steps.len();
                }
                schedule.steps.push(Step {
                    column: column as u8,
                    is_start,
                    sides: [right, around],
                    up,
                    later,
                });
            }
        }
        schedule
    }

    /// Each set of columns in which a chain might cross the seam, with the most that it could then take.
    pub fn crossings(&self) -> Vec<(u16, u16)> {
        let mut crossings = vec![(0, self.points)];
        for (column, &points) in self.seam.iter().enumerate().filter(|&(_, &points)| points > 0) {
            for index in 0..crossings.len() {
                let (columns, ceiling) = crossings[index];
                crossings[index].1 -= u16::from(points);
                crossings.push((columns | 1 << column, ceiling));
            }
        }
        for (_, ceiling) in &mut crossings {
            *ceiling = self.ceiling.min(*ceiling);
        }
        crossings
    }
}
