//! A board as bit planes.

use std::hash::{Hash, Hasher};

use super::{Quad, Word};
use crate::game::Board;

/// The frogs, a word for each class. A frog is worth `1 + low + 2 * high` points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits<W> {
    pub frogs: [W; 4],
    pub low: [W; 4],
    pub high: [W; 4],
}

impl<W: Word> Hash for Bits<W> {
    /// Boards with the same squares filled seldom differ in their colours, so those may overlap.
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for class in 0..4 {
            (self.frogs[class] ^ self.low[class] << 4 ^ self.high[class] << 32).hash(hasher);
        }
    }
}

/// The lowest bits of bytes 0, 2, 4 and 6, side by side.
fn every_other_byte(bytes: u64) -> u8 {
    ((bytes & 0x0001_0001_0001_0001).wrapping_mul(1 << 48 | 1 << 33 | 1 << 18 | 1 << 3) >> 48) as u8
}

impl<W: Word> Bits<W> {
    pub fn of(board: &Board) -> Bits<W> {
        let size = board.size();
        let mut bits = Bits::default();
        for rank in 0..size.height() {
            let mut points = [0; 24];
            for (points, frog) in points.iter_mut().zip(board.rank(rank)) {
                *points = frog.map_or(0, |frog| frog as u8);
            }
            // Eight squares at a time, a byte each.
            let parts = points.as_chunks::<8>().0.iter().take(size.width().div_ceil(8).into());
            for (part, points) in parts.enumerate() {
                let points = u64::from_le_bytes(*points);
                let frogs = points | points >> 1 | points >> 2;
                let low = frogs & !points;
                let high = points >> 2 | points & points >> 1;
                let first = u32::from(rank / 2) * W::STRIDE + 4 * part as u32;
                for parity in 0..2 {
                    let class = usize::from(rank % 2) * 2 + parity;
                    let squares = |bytes: u64| W::from(every_other_byte(bytes >> (8 * parity))) << first;
                    bits.frogs[class] |= squares(frogs);
                    bits.low[class] |= squares(low);
                    bits.high[class] |= squares(high);
                }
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
