//! The machine word that holds one parity class.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use crate::game::Square;

/// A set of squares of one class: bit `STRIDE * (rank / 2) + file / 2`.
pub(crate) trait Word:
    Copy
    + Debug
    + Default
    + Ord
    + std::hash::Hash
    + Send
    + Sync
    + From<bool>
    + From<u8>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    const ZERO: Self;
    const STRIDE: u32;

    fn count(self) -> u32;

    /// The index of the lowest bit, which is past the last if there is none.
    fn lowest(self) -> u32;

    fn without_lowest(self) -> Self;

    /// The squares of the first so many columns and rows.
    fn block(columns: u32, rows: u32) -> Self;

    /// The word that has `half` in every 64 of its bits.
    fn repeated(half: u64) -> Self;

    /// The low and the high 64 bits.
    fn halves(self) -> [u64; 2];

    #[inline(always)]
    fn bit(index: u32) -> Self {
        Self::from(true) << index
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn has(self, index: u32) -> bool {
        (self >> index & Self::from(true)).any()
    }

    /// The indices of the bits, lowest first.
    #[inline(always)]
    fn ones(self) -> Ones<Self> {
        Ones(self)
    }

    /// The class and bit of a square. Bit 0 of a class is the file's parity, and bit 1 the rank's.
    #[inline(always)]
    fn locate(square: Square) -> (usize, u32) {
        let (file, rank) = (u32::from(square.file()), u32::from(square.rank()));
        ((file % 2 + rank % 2 * 2) as usize, rank / 2 * Self::STRIDE + file / 2)
    }

    /// The inverse of [`Word::locate`].
    #[inline(always)]
    fn square(class: usize, bit: u32) -> Square {
        let column = (bit % Self::STRIDE) as u8;
        let row = (bit / Self::STRIDE) as u8;
        Square::at(2 * column + class as u8 % 2, 2 * row + class as u8 / 2)
    }
}

pub(crate) struct Ones<W>(W);

impl<W: Word> Iterator for Ones<W> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if !self.0.any() {
            return None;
        }
        let index = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(index)
    }
}

macro_rules! word {
    ($word:ty, stride $stride:literal) => {
        impl Word for $word {
            const ZERO: Self = 0;
            const STRIDE: u32 = $stride;

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn block(columns: u32, rows: u32) -> Self {
                let first = |bits: u32| !Self::MAX.unbounded_shl(bits);
                let first_column = first($stride * $stride) / first($stride);
                (first_column & first(rows * $stride)) * first(columns)
            }

            #[inline(always)]
            fn repeated(half: u64) -> Self {
                (u128::from(half) << 64 | u128::from(half)) as Self
            }

            #[inline(always)]
            fn halves(self) -> [u64; 2] {
                [self as u64, (u128::from(self) >> 64) as u64]
            }
        }
    };
}

word!(u64, stride 8);
word!(u128, stride 9);
