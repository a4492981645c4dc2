//! A move as sets of bits.

use super::Word;
use crate::game::Square;

/// The outcome of a move, or of the start of one: which frog jumped which edges of its lattice. All
/// routes to one outcome give equal chains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Chain<W> {
    /// Edges along a rank, by their western end.
    pub across: W,
    /// Edges along a file, by their southern end.
    pub up: W,
    pub class: u8,
    pub from: u8,
    pub to: u8,
}

impl<W: Word> Chain<W> {
    /// A frog that has not jumped yet.
    #[inline(always)]
    pub fn start(class: usize, bit: u32) -> Chain<W> {
        Chain { across: W::ZERO, up: W::ZERO, class: class as u8, from: bit as u8, to: bit as u8 }
    }

    #[inline(always)]
    pub fn class(&self) -> usize {
        usize::from(self.class % 4)
    }

    #[inline(always)]
    pub fn jumps(&self) -> u32 {
        self.across.count() + self.up.count()
    }

    pub fn origin(&self) -> Square {
        W::square(self.class(), self.from.into())
    }

    pub fn end(&self) -> Square {
        W::square(self.class(), self.to.into())
    }
}
