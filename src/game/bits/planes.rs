//! A board as bit planes.

use super::{Quad, Word};
use crate::game::{Board, Frog};

/// The frogs, a word for each class. A frog is worth `1 + low + 2 * high` points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits<W> {
    pub frogs: [W; 4],
    pub low: [W; 4],
    pub high: [W; 4],
}

impl<W: Word> Bits<W> {
    pub fn of(board: &Board) -> Bits<W> {
        let size = board.size();
        let mut bits = Bits::default();
        for class in 0..4 {
            let (columns, rows) = ((size.width() + 1 - class % 2) / 2, (size.height() + 1 - class / 2) / 2);
            for row in 0..u32::from(rows) {
                let (mut frogs, mut low, mut high) = (W::ZERO, W::ZERO, W::ZERO);
                for column in 0..u32::from(columns) {
                    let frog = board.get(W::square(class.into(), row * W::STRIDE + column));
                    let points = frog.map_or(0, Frog::points);
                    frogs |= W::from(points > 0) << column;
                    low |= W::from((points == 2) | (points == 4)) << column;
                    high |= W::from(points > 2) << column;
                }
                bits.frogs[usize::from(class)] |= frogs << (row * W::STRIDE);
                bits.low[usize::from(class)] |= low << (row * W::STRIDE);
                bits.high[usize::from(class)] |= high << (row * W::STRIDE);
            }
        }
        bits
    }

    /// The frogs on some squares, without the rest.
    #[inline(always)]
    pub fn within(&self, squares: Quad<W>) -> Bits<W> {
        Bits {
            frogs: (Quad(self.frogs) & squares).0,
            low: (Quad(self.low) & squares).0,
            high: (Quad(self.high) & squares).0,
        }
    }

    /// What the frogs on some squares of a class are worth. Each square must hold one.
    #[inline(always)]
    pub fn worth(&self, class: usize, squares: W) -> u32 {
        squares.count() + (squares & self.low[class]).count() + 2 * (squares & self.high[class]).count()
    }
}
