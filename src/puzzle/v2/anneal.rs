//! Simulated annealing: small random edits, kept if they bring a board little or no further from its constraints.

use std::ops::RangeInclusive;

use super::Sketch;
use crate::game::{Dice, Move, Position, Square};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Puzzle, Theme};
use crate::stop::Stop;

/// What a missing theme counts for.
const THEME: u32 = 6;

/// The boards that a search may still judge. It is never a time, so that every machine gives up alike.
pub(in crate::puzzle) struct Effort<'a> {
    pub boards: u64,
    pub stop: &'a dyn Stop,
}

/// A board that has been judged.
#[derive(Clone)]
pub(in crate::puzzle) struct Draft {
    pub position: Position,
    pub points: i32,
    /// The moves to be found, sorted. It is empty if they are not unique.
    pub answer: Vec<Move>,
    pub penalty: u32,
}

/// The judge of one kind of puzzle, with a constraints.
pub(in crate::puzzle) trait Objective {
    /// Lays out a board to start from.
    fn plant(&self, sketch: &mut Sketch, dice: &mut Dice);

    /// The edits to try on one board before giving it up.
    fn max_steps(&self) -> u32;

    /// Judges a board, unless its penalty would pass the penalty's ceiling.
    fn judge(&mut self, position: Position, penalty: Penalty) -> Option<Draft>;

    /// The frogs of a faultless draft that it may do without.
    fn spare_frogs(&self, draft: &Draft) -> Vec<Square> {
        draft.position.board().frogs().map(|(square, _)| square).collect()
    }

    /// Whether a draft is lean enough, once it has lost the spare frogs that it can.
    fn is_lean(&self, _draft: &Draft) -> bool {
        true
    }

    /// The draft with its whole solution.
    fn puzzle(&mut self, draft: &Draft) -> Option<Puzzle>;
}

/// Penalties being added up, cheap measures first, so that a hopeless board is dropped before the dear ones.
#[derive(Clone, Copy)]
pub(in crate::puzzle) struct Penalty {
    pub sum: u32,
    ceiling: u32,
}

impl Penalty {
    pub fn up_to(ceiling: u32) -> Self {
        Self { sum: 0, ceiling }
    }

    pub fn add(&mut self, weight: u32, faults: impl Into<u32>) -> Option<()> {
        self.sum += weight * faults.into();
        (self.sum <= self.ceiling).then_some(())
    }

    /// Adds how far a count lies outside a range.
    pub fn add_outside(&mut self, weight: u32, count: u32, range: &RangeInclusive<u32>) -> Option<()> {
        self.add(weight, count.abs_diff(count.clamp(*range.start(), *range.end())))
    }

    /// Adds how far it lies outside by ratio, at `weight` for each doubling.
    pub fn add_off_scale(&mut self, weight: u32, count: u32, range: &RangeInclusive<u32>) -> Option<()> {
        let nearest = count.clamp(*range.start(), *range.end());
        // Eighths of a doubling, with the mantissa taken as linear.
        let log = |count: u32| 8 * (count + 2).ilog2() + ((8 * (count + 2)) >> (count + 2).ilog2());
        self.add(1, u32::from(nearest != count) + weight * log(count).abs_diff(log(nearest)) / 8)
    }

    pub fn add_missing(&mut self, themes: &[Theme], puzzle: &Puzzle, stop: &dyn Stop) -> Option<()> {
        let mut verifier = Verifier::new(puzzle, stop).ok()?;
        themes.iter().try_for_each(|&theme| self.add(THEME, verifier.find(theme).ok()?.is_none()))
    }

    /// [`Penalty::add_missing`] where the solution is dear to find: all count as missing until nothing else is wrong.
    pub fn add_missing_last(
        &mut self,
        themes: &[Theme],
        puzzle: impl FnOnce() -> Option<Puzzle>,
        stop: &dyn Stop,
    ) -> Option<()> {
        match themes.len() as u32 {
            count if count == 0 || self.sum > 0 => self.add(THEME, count),
            _ => self.add_missing(themes, &puzzle()?, stop),
        }
    }
}

/// A faultless and lean draft near the sketch. With a `home`, some edits lead back towards that board.
pub(in crate::puzzle) fn anneal(
    objective: &mut dyn Objective,
    mut sketch: Sketch,
    home: Option<&Position>,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<Draft> {
    let mut current: Option<Draft> = None;
    // Another board has more to be put right than one that was laid out for the constraints.
    let crowd = home.map_or(0, |home| home.board().frog_count() as u32);
    for step in 0..objective.max_steps() + 20 * crowd {
        effort.boards = effort.boards.checked_sub(1).filter(|_| !effort.stop.is_due())?;
        let mut edited = sketch.clone();
        if step > 0 {
            edited.edit(current.as_ref().map_or(&[], |draft| &draft.answer), home, dice);
        }
        // Each further point of penalty is accepted a quarter as often.
        let slack = dice.next_u64().trailing_zeros() / 2;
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
            Some(draft) => (sketch, current) = (edited, Some(draft)),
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
            draft = leaner.filter(|leaner| leaner.answer == draft.answer).unwrap_or(draft);
        }
        if draft.position.board().frog_count() == frogs {
            return draft;
        }
    }
}
