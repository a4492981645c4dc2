//! The annealing loop.

use super::{Draft, Objective, Penalty, Sketch};
use crate::game::{Position, Rng};
use crate::stop::Stop;

/// The boards that a search may still judge. It is never a time, so that every machine gives up alike.
pub(in crate::puzzle) struct Effort<'a> {
    pub boards: u64,
    pub stop: &'a dyn Stop,
}

impl Effort<'_> {
    pub fn is_spent(&self) -> bool {
        self.boards == 0 || self.stop.is_due()
    }

    /// Pays for one board, if it can.
    pub fn spend(&mut self) -> Option<()> {
        if self.is_spent() {
            return None;
        }
        self.boards -= 1;
        Some(())
    }
}

/// A faultless and lean draft near the sketch. With a `home`, some edits lead back towards that board.
pub(in crate::puzzle) fn anneal(
    objective: &mut dyn Objective,
    mut sketch: Sketch,
    home: Option<&Position>,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Option<Draft> {
    let mut current: Option<Draft> = None;
    // A user's board has more to be put right than one that was laid out for the objective.
    let extra_steps = home.map_or(0, |home| 20 * home.board().frog_count() as u32);
    for step in 0..objective.max_steps() + extra_steps {
        effort.spend()?;
        let mut edited = sketch.clone();
        if step > 0 {
            edited.edit(current.as_ref().map_or(&[], |draft| &draft.answer), home, rng);
        }
        // Each further point of penalty is accepted a quarter as often.
        let slack = rng.next_u64().trailing_zeros() / 2;
        let ceiling = current.as_ref().map_or(u32::MAX, |draft| draft.penalty + slack);
        match objective.judge(edited.position(), Penalty::up_to(ceiling)) {
            Some(draft) if draft.penalty == 0 => {
                let draft = trim(objective, draft);
                if objective.is_lean(&draft) {
                    return Some(draft);
                }
                sketch.take_board(&draft.position);
                current = Some(draft);
            }
            Some(draft) => {
                sketch = edited;
                current = Some(draft);
            }
            None if current.is_none() && home.is_none() => sketch = edited,
            None => {}
        }
    }
    None
}

/// Takes off each spare frog whose loss changes neither the answer nor the verdict.
pub(in crate::puzzle) fn trim(objective: &mut dyn Objective, mut draft: Draft) -> Draft {
    loop {
        let frogs = draft.position.board().frog_count();
        for frog in objective.spare_frogs(&draft) {
            let mut sketch = Sketch::of(&draft.position);
            sketch.clear(frog);
            let leaner = objective.judge(sketch.position(), Penalty::up_to(0));
            if let Some(leaner) = leaner.filter(|leaner| leaner.answer == draft.answer) {
                draft = leaner;
            }
        }
        if draft.position.board().frog_count() == frogs {
            return draft;
        }
    }
}
