//! Which first moves of an endgame win.

use crate::game::Position;
use crate::puzzle::{Difficulty, Flaw, outcomes};
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};

/// The outcomes open to the mover, each by what `greedy` sees in it: its points, or their negative
/// under `fewest`.
#[derive(Default)]
pub(super) struct Choices {
    winning: Vec<i32>,
    others: Vec<i32>,
}

impl Choices {
    pub fn of(position: &Position, solver: &mut Endgame, stop: &dyn Stop) -> Result<Self, Unfinished> {
        let mut choices = Self::default();
        outcomes::for_each(position, stop, |_, trace| {
            let is_held = solver.reaches_until(&trace.position, 0, stop)?;
            let list = if is_held { &mut choices.others } else { &mut choices.winning };
            list.push(trace.points as i32 * position.rules().sign());
            Ok(())
        })?;
        Ok(choices)
    }

    pub fn count(&self) -> u32 {
        (self.winning.len() + self.others.len()) as u32
    }

    /// Checks what every grade demands: one outcome wins, and `greedy` would not choose it.
    pub fn check(&self, grade: Difficulty) -> Result<(), Flaw> {
        match self.winning[..] {
            [] => grade.demand(false, || "no move wins".into()),
            [key] => grade.demand(self.others.iter().any(|&other| other > key), || {
                "greedy might play the winning move".into()
            }),
            _ => Err(Flaw::Tied),
        }
    }
}
