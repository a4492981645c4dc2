//! The four classes side by side, so that one vector instruction serves them all.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::Word;

/// What the jump rule needs of a set of squares: one class's word, or all four.
pub(crate) trait Set<W>:
    Copy
    + From<W>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<W: Word> Set<W> for W {}

impl<W: Word> Set<W> for Quad<W> {}

/// A set of squares of the whole board. Its operators work lane by lane, and the compiler vectorises them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Quad<W>(pub [W; 4]);

impl<W: Word> Quad<W> {
    #[inline(always)]
    pub fn count(self) -> u32 {
        let [a, b, c, d] = self.0;
        (u64::from(a.count()) + u64::from(b.count()) + u64::from(c.count()) + u64::from(d.count())) as u32
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d).any()
    }
}

impl<W: Word> From<W> for Quad<W> {
    #[inline(always)]
    fn from(word: W) -> Quad<W> {
        Quad([word; 4])
    }
}

impl<W: Word> Not for Quad<W> {
    type Output = Quad<W>;

    #[inline(always)]
    fn not(self) -> Quad<W> {
        self ^ Quad::from(!W::ZERO)
    }
}

macro_rules! lane_by_lane {
    ($operator:ident $method:ident, $right:ident: $type:ty => $lanes:expr) => {
        impl<W: Word> $operator<$type> for Quad<W> {
            type Output = Quad<W>;

            #[inline(always)]
            fn $method(self, $right: $type) -> Quad<W> {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, $lanes);
                Quad([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

lane_by_lane!(BitAnd bitand, other: Quad<W> => other.0);
lane_by_lane!(BitOr bitor, other: Quad<W> => other.0);
lane_by_lane!(BitXor bitxor, other: Quad<W> => other.0);
lane_by_lane!(Shl shl, bits: u32 => [bits; 4]);
lane_by_lane!(Shr shr, bits: u32 => [bits; 4]);
