//! Weaker play that goes wrong as people do: it overlooks long chains, misjudges, and looks less far.

use super::root::Root;
use super::{Settings, Value};
use crate::game::Rng;
use crate::game::bits::Word;

/// From skill 19 down: the deepest iteration, and the most by which a move is misjudged. A stronger engine needs
/// new ones so that each level keeps its strength, which `strength.py levels` checks.
#[rustfmt::skip]
const LEVELS: [(u32, usize); 20] = [
    (6, 1), (5, 2), (5, 5), (4, 8), (3, 10), (3, 13), (2, 8), (2, 12), (2, 16), (1, 12),
    (1, 14), (1, 17), (1, 23), (1, 26), (1, 28), (1, 32), (0, 29), (0, 33), (0, 37), (0, 41),
];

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

    /// The deepest iteration. With none, a move is judged by its points alone and not by what it leaves.
    pub fn depth(self) -> u32 {
        LEVELS[self.levels - 1].0
    }

    /// Drops the chains that are overlooked and skews the values of the rest. `rng` decides which.
    pub fn add_mistakes<W: Word>(self, root: &mut Root<W>, rng: &mut Rng) {
        // Each jump after the first is missed with a chance of up to a half, but some move is always seen.
        let shortest = root.moves.iter().map(|mv| mv.jumps()).min().unwrap_or(0);
        root.moves.retain(|mv| (shortest..mv.jumps()).all(|_| rng.below(800) >= self.levels * self.levels));
        root.complete = false;
        let spread = LEVELS[self.levels - 1].1;
        for mv in &mut root.moves {
            mv.noise = rng.below(spread + 1) as Value - rng.below(spread + 1) as Value;
            mv.value += mv.noise;
        }
    }
}
