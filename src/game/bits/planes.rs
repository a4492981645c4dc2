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

/// The lowest bit of each byte, side by side: first those of the even bytes, then those of the odd ones.
fn lowest_bits(bytes: u64) -> u8 {
    const SHIFTS: u64 = 1 << 56 | 1 << 52 | 1 << 41 | 1 << 37 | 1 << 26 | 1 << 22 | 1 << 11 | 1 << 7;
    ((bytes & 0x0101_0101_0101_0101).wrapping_mul(SHIFTS) >> 56) as u8
}

impl<W: Word> Bits<W> {
    pub fn of(board: &Board) -> Bits<W> {
        const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
        let size = board.size();
        // A plane for each binary digit of the points.
        let mut digits = [Quad([W::ZERO; 4]); 3];
        for rank in 0..size.height() {
            let mut points = [0; 32];
            for (points, frog) in points.iter_mut().zip(board.rank(rank)) {
                *points = frog.map_or(0, |frog| frog as u8);
            }
            // Sixteen squares at a time, a byte each.
            let parts = points.as_chunks().0.iter().take(size.width().div_ceil(16).into());
            for (part, &points) in (0..).zip(parts) {
                let [left, right] = u128::from_le_bytes(points).halves();
                let first = u32::from(rank / 2) * W::STRIDE + 8 * part;
                for parity in 0..2 {
                    let class = usize::from(rank % 2) * 2 + parity;
                    let bytes = left >> (8 * parity) & EVEN_BYTES | (right >> (8 * parity) & EVEN_BYTES) << 8;
                    for (digit, plane) in digits.iter_mut().enumerate() {
                        plane.0[class] |= W::from(lowest_bits(bytes >> digit)) << first;
                    }
                }
            }
        }
        let [ones, twos, fours] = digits;
        let frogs = ones | twos | fours;
        Bits { frogs: frogs.0, low: (frogs & !ones).0, high: (fours | ones & twos).0 }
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
