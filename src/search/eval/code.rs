//! Names a move on one board in 16 bits.

use super::lanes::{Arrow, Direction};

/// A move of up to three jumps is named by its route: the first jump, with the later directions above it as a number
/// in bijective base 4. That name holds on other boards too. A longer move has its index among the board's chains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::search) struct MoveCode(pub u16);

impl MoveCode {
    /// No board has a square in this place.
    pub const NONE: MoveCode = MoveCode(0);

    const ARROWS: u16 = Arrow::COUNT as u16;
    const FIRST_TRIPLE: u16 = (1 + 4) * MoveCode::ARROWS;
    const FIRST_INDEX: u16 = (1 + 4 + 16) * MoveCode::ARROWS;

    #[inline(always)]
    pub(super) fn of_jump(start: Arrow) -> MoveCode {
        MoveCode(start.0)
    }

    /// The code of the chain that is one jump longer, and has this index.
    #[inline(always)]
    pub(super) fn then(self, way: Direction, index: usize) -> MoveCode {
        if self.0 >= MoveCode::FIRST_TRIPLE {
            return MoveCode(MoveCode::FIRST_INDEX + index as u16);
        }
        let ways = 4 * (self.0 / MoveCode::ARROWS) + way as u16 + 1;
        MoveCode(ways * MoveCode::ARROWS + self.0 % MoveCode::ARROWS)
    }

    /// The index of a chain that is too long to be named by its route.
    #[inline(always)]
    pub fn index(self) -> Option<usize> {
        self.0.checked_sub(MoveCode::FIRST_INDEX).map(usize::from)
    }

    /// The first jump of a route, and the directions of the others.
    #[inline(always)]
    pub(super) fn route(self) -> (Arrow, impl Iterator<Item = Direction>) {
        let ways = usize::from(self.0 / MoveCode::ARROWS);
        let digits = [ways.saturating_sub(1) / 4, ways];
        let later = digits.into_iter().filter_map(|digit| Some(digit.checked_sub(1)? % 4));
        (Arrow(self.0 % MoveCode::ARROWS), later)
    }
}
