//! Weaker play that goes wrong as people do: it overlooks long chains, misjudges, and looks less far.

use super::root::Root;
use super::{POINT, Settings, Value};
use crate::game::Dice;
use crate::game::bits::Word;

/// A level below full strength.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handicap {
    /// How far below: 1 to 20.
    levels: usize,
}

impl Handicap {
    pub fn of(skill: u8) -> Option<Handicap> {
        let levels = usize::from(Settings::SKILL.end().saturating_sub(skill));
        (levels > 0).then_some(Handicap { levels })
    }

    /// The deepest pass. With none, a move is judged by its points alone and not by what it leaves.
    pub fn depth(self) -> u32 {
        [10, 8, 7, 6, 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0][self.levels - 1]
    }

    /// Drops the chains that are overlooked and skews the values of the rest. `dice` decides which.
    pub fn blur<W: Word>(self, root: &mut Root<W>, dice: &mut Dice) {
        // Each jump after the first is missed with a chance of up to a half, but some move is always seen.
        let shortest = root.moves.iter().map(|mv| mv.jumps()).min().unwrap_or(0);
        root.moves.retain(|mv| (shortest..mv.jumps()).all(|_| dice.below(800) >= self.levels * self.levels));
        root.complete = false;
        let spread = self.levels * self.levels * POINT as usize / 160 + 1;
        for mv in &mut root.moves {
            mv.misjudgement = dice.below(spread + 1) as Value - dice.below(spread + 1) as Value;
            mv.value += mv.misjudgement;
        }
    }
}
