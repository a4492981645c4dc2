//! One frog's reach, laid out as the steps of a sweep: row by row upward, each row from the left.
//!
//! The edges that lead from the last row back to the first are the *seam*. A flat board has none.

use super::reach::Reach;
use crate::game::Size;
use crate::game::bits::{Bits, Chain, Grid, Layout, Word};

/// The most squares in a row or column of a lattice.
pub(super) const WIDEST: usize = Size::MAX_SIDE as usize / 2;

/// An edge of the lattice.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    /// Its bit in [`Chain::across`] or [`Chain::up`].
    pub bit: u8,
    /// The column at its far end.
    pub column: u8,
    pub points: u8,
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
        let (mut ways, mut count) = ([(0, 0); 4], 1);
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
    ) -> Schedule {
        let (lattice, zero, stride) = (&reach.lattice, L::Word::ZERO, L::Word::STRIDE);
        let (width, height) = (u32::from(size.width().div_ceil(2)), u32::from(size.height().div_ceil(2)));
        let row_of = |set: L::Word, row: u32| set & !(!zero << width) << (row * stride);
        let jump = |bit: u32, column: u32, across: L::Word, up: L::Word| {
            let points = grid.points(bits, &Chain { across, up, ..reach.start }) as u8;
            (points > 0).then_some(Jump { bit: bit as u8, column: column as u8, points })
        };
        let across = |bit: u32, column: u32| jump(bit, column, lattice.across & L::Word::bit(bit), zero);

        // Each subset of the seam is a case of its own, so the torus is cut where it is thinnest.
        let last_row = (0..height).min_by_key(|&row| row_of(lattice.up, row).count()).unwrap_or(0);
        let steps = Vec::with_capacity(lattice.open.count() as usize);
        let mut schedule =
            Schedule { steps, start: 0, width, points: reach.points as u16, seam: [0; WIDEST] };
        let mut later = schedule.points;
        for row in (last_row + 1..height).chain(0..=last_row) {
            for bit in row_of(lattice.open, row).ones() {
                let column = bit - row * stride;
                let right = if column + 1 < width { across(bit, column + 1) } else { None };
                let around = if column == 0 { across(bit + width - 1, width - 1) } else { None };
                let up = jump(bit, column, zero, lattice.up & L::Word::bit(bit));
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

    /// Each set of columns in which a chain might cross the seam, with the points still in reach.
    pub fn crossings(&self) -> Vec<(u16, u16)> {
        let mut crossings = vec![(0, self.points)];
        for (column, &points) in self.seam.iter().enumerate().filter(|&(_, &points)| points > 0) {
            for index in 0..crossings.len() {
                let (columns, ceiling) = crossings[index];
                crossings[index].1 -= u16::from(points);
                crossings.push((columns | 1 << column, ceiling));
            }
        }
        crossings
    }
}
