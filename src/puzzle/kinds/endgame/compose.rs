//! What a good endgame has at each level.

use std::ops::RangeInclusive;

use super::level::{SIGHT, WORK_LIMITS, level, positions_analysed, sight};
use super::themes;
use crate::game::{Dice, Move, Position, Side, Trace};
use crate::puzzle::anneal::{Constraints, Draft, Method, Objective, Penalty, Sketch, among, shape, within};
use crate::puzzle::verifier::endgame_solver;
use crate::puzzle::{Kind, Puzzle, Theme, outcomes};
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};

pub(super) const METHOD: Method = Method {
    sides: [[5, 5, 5, 5, 6, 6, 6, 6, 6, 7], [6; 10]],
    turns: None,
    frogs: [8, 9, 10, 11, 12, 13, 14, 15, 16, 17],
    max_frogs_to_grade: 25,
    trial_effort: 15_000,
    check: |_| Ok(()),
    objective: |constraints, dice, stop| Box::new(EndgameObjective::new(constraints, dice, stop)),
};

/// A first sketch has this many frogs fewer than a draft may.
const SPARE_FROGS: u32 = 3;
/// The outcomes that the key is chosen from, at least and at most.
const CHOICES: [(u32, u32); 10] =
    [(2, 4), (3, 5), (3, 6), (4, 7), (4, 8), (5, 9), (5, 10), (6, 11), (6, 12), (7, 14)];
const IDEAS: [Theme; 4] = [Theme::Stop, Theme::Zugzwang, Theme::Gambit, Theme::Parry];

/// The jumps of a key, and its points.
type Sort = (RangeInclusive<u32>, RangeInclusive<u32>);
/// Left alone, nearly every key would be one jump over a green. The last needs room.
const SORTS: [Sort; 7] = [
    (1..=1, 1..=1),
    (1..=1, 2..=2),
    (1..=1, 3..=4),
    (2..=2, 2..=3),
    (2..=2, 4..=8),
    (2..=3, 2..=12),
    (3..=9, 3..=36),
];

struct EndgameObjective<'a> {
    constraints: Constraints,
    stop: &'a dyn Stop,
    solver: Option<Endgame>,
    sort: Option<Sort>,
    /// A row of frogs is the cheapest way to have few moves, so most boards would have one.
    shuns_rows: bool,
}

impl<'a> EndgameObjective<'a> {
    fn new(mut constraints: Constraints, dice: &mut Dice, stop: &'a dyn Stop) -> Self {
        let level = constraints.level.get();
        let is_varied = constraints.is_varied();
        let idea = among(&IDEAS, dice).filter(|&idea| !(idea == Theme::Stop && constraints.rules.forced()));
        if is_varied && constraints.themes.is_empty() && level > 1 {
            constraints.themes.extend(idea);
        }
        let sorts = if level < 3 { SORTS.len() - 1 } else { SORTS.len() };
        let sort = is_varied.then(|| SORTS[dice.below(sorts)].clone());
        let shuns_rows = is_varied && dice.below(4) > 0;
        Self { constraints, stop, solver: endgame_solver(0).ok(), sort, shuns_rows }
    }

    /// The best margin, and the outcomes that reach it.
    fn best(
        &mut self,
        position: &Position,
        choices: &[(Move, Trace)],
    ) -> Result<(i32, Vec<usize>), Unfinished> {
        let solver = self.solver.as_mut().ok_or(Unfinished::TooLarge)?;
        let margin = solver.margin_until(position, self.stop)?;
        Ok((margin, self.reaching(choices, margin)?))
    }

    /// The first two outcomes that end with a margin of `goal` or more.
    fn reaching(&mut self, choices: &[(Move, Trace)], goal: i32) -> Result<Vec<usize>, Unfinished> {
        let solver = self.solver.as_mut().ok_or(Unfinished::TooLarge)?;
        let mut found = Vec::new();
        for (index, (_, trace)) in choices.iter().enumerate() {
            if found.len() < 2 && !solver.reaches_until(&trace.position, 1 - goal, self.stop)? {
                found.push(index);
            }
        }
        Ok(found)
    }

    fn weigh_level(&self, position: &Position, key: &Move, goal: i32, penalty: &mut Penalty) -> Option<()> {
        let wanted = self.constraints.level;
        if !self.constraints.is_polished() && level(position, key, goal, self.stop).ok()? == wanted {
            return Some(());
        }
        if let Some(&too_near) = SIGHT[..wanted.get() as usize - 1].last() {
            penalty.add(3, too_near + 1 - sight(position, key, too_near, self.stop).ok()?)?;
        }
        let work = wanted.work_range(1, &WORK_LIMITS);
        penalty.add_off_scale(5, positions_analysed(position, goal, 2 * work.end(), self.stop).ok()?, &work)
    }
}

impl Objective for EndgameObjective<'_> {
    fn lay_out(&self, sketch: &mut Sketch, dice: &mut Dice) {
        let frogs = self.constraints.level.pick(METHOD.frogs) - SPARE_FROGS;
        for _ in 0..4 * frogs {
            if sketch.frog_count() < frogs {
                sketch.unplay(within(&(1..=2), dice), dice);
            }
        }
    }

    fn max_steps(&self) -> u32 {
        self.constraints.level.pick([200, 200, 300, 300, 400, 400, 500, 500, 600, 600])
    }

    fn judge(&mut self, position: Position, mut penalty: Penalty) -> Option<Draft> {
        let level = self.constraints.level;
        let is_polished = self.constraints.is_polished();
        let frogs = position.board().frog_count() as u32;
        if position.is_opening() || is_polished && frogs > level.pick(METHOD.frogs) {
            return None;
        }
        penalty
            .add(2, shape::huddle(&position, self.constraints.span(&METHOD).min(level.get() as u8 + 2)))?;
        if self.shuns_rows {
            penalty.add(2, shape::rows_of_four(&position))?;
        }
        let (fewest, most) = level.pick(CHOICES);
        let max_choices = if is_polished { 2 * most as usize } else { 100 };
        let mut choices = Vec::new();
        let list = |path: &[_], trace| {
            choices.push((Move::along(path), trace));
            if choices.len() > max_choices { Err(Unfinished::TooLarge) } else { Ok(()) }
        };
        outcomes::for_each(&position, self.stop, list).ok()?;
        if is_polished {
            penalty.add_outside(2, choices.len() as u32, &(fewest..=most))?;
            penalty.add(2, shape::lone_frogs(&position).saturating_sub(frogs / 4))?;
        }
        let (margin, best) = self.best(&position, &choices).ok()?;
        let &[index] = &best[..] else { return None };
        // A composer's own score stands if it leaves one answer.
        let keeps_score = !is_polished && self.reaching(&choices, margin.min(1)).ok()?.len() == 1;
        let (position, margin) =
            if keeps_score { (position, margin) } else { (narrow_win(position, margin), 1) };
        let (key, trace) = &choices[index];
        if is_polished {
            let appeal = |trace: &Trace| trace.points as i32 * position.rules().sign();
            penalty.add(4, choices.iter().all(|(_, other)| appeal(other) <= appeal(trace)))?;
        }
        if let Some((jumps, points)) = &self.sort {
            penalty.add_outside(4, key.jumps() as u32, jumps)?;
            penalty.add_outside(1, trace.points, points)?;
        }
        // An endgame's themes are those of its key, so the rest of the line is not needed yet.
        let puzzle = Puzzle::new(Kind::Endgame, position, margin, vec![key.clone()]);
        penalty.add_missing(&self.constraints.themes, themes::find, &puzzle, self.stop)?;
        self.weigh_level(&puzzle.position, key, margin.min(1), &mut penalty)?;
        Some(Draft {
            position: puzzle.position,
            points: margin,
            answer: puzzle.solution,
            penalty: penalty.sum,
        })
    }

    fn puzzle(&mut self, draft: &Draft) -> Option<Puzzle> {
        let best = self.solver.as_mut()?.best_line_until(&draft.position, self.stop).ok()?;
        Some(Puzzle::new(Kind::Endgame, draft.position.clone(), best.margin, best.line))
    }
}

/// The position with its higher score changed so that perfect play, now worth `margin`, wins by one point.
fn narrow_win(position: Position, margin: i32) -> Position {
    let side = position.side();
    let [white, black] = position.score();
    let ahead = (position.lead() + 1 - margin) * position.rules().sign();
    let [mover, other] = [ahead, -ahead].map(|lead| white.min(black) + lead.max(0) as u32);
    position.with_state(side, if side == Side::White { [mover, other] } else { [other, mover] })
}
