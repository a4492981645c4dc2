//! What a good capture puzzle has at each level.

use std::ops::RangeInclusive;

use super::analysis::{Analysis, analyse, analyse_with};
use super::level::{self as measure, COUNTING, JUNCTIONS};
use super::maze::{Bound, Other};
use super::memo::Memo;
use super::themes;
use crate::capture::{Proof, Solver};
use crate::game::{Position, Rng, Square};
use crate::puzzle::anneal::{Constraints, Draft, Method, Objective, Penalty, Sketch, among, shape, within};
use crate::puzzle::{Kind, Puzzle, Refusal, Theme};
use crate::stop::Stop;

pub(super) const METHOD: Method = Method {
    sides: [[5, 5, 6, 7, 8, 8, 9, 9, 10, 10], [6, 6, 6, 8, 8, 8, 8, 8, 10, 10]],
    turns: None,
    frogs: [8, 11, 14, 18, 23, 27, 31, 36, 41, 46],
    max_frogs_to_grade: u32::MAX,
    trial_effort: 200_000,
    check,
    objective: |constraints, rng, stop| Box::new(CaptureObjective::new(constraints, rng, stop)),
};

const JUMPS: [(u32, u32); 10] =
    [(3, 4), (4, 6), (5, 8), (7, 10), (8, 12), (10, 14), (12, 16), (14, 19), (16, 22), (18, 26)];
const MAX_JUMPERS: [u32; 10] = [4, 5, 6, 8, 9, 10, 10, 10, 10, 10];
/// The frogs that one frog can reach, at most, which bounds the work of every measure.
const MAX_IN_REACH: u32 = 40;
/// How far short a wrong route of the right frog may fall, and a move of another frog.
const NEAR_MISS: u32 = 2;
const NEAR_RIVAL: u32 = 3;
/// A wrong answer further off than this is no better than none.
const FAR: u32 = 10;

/// The ideas, each with the first level that is built around it.
const IDEAS: [(Theme, u32); 11] = [
    (Theme::Patience, 2),
    (Theme::Short, 2),
    (Theme::Decoy, 2),
    (Theme::Switchback, 3),
    (Theme::Detour, 3),
    (Theme::Bait, 2),
    (Theme::Junction, 3),
    (Theme::Block, 3),
    (Theme::Sacrifice, 4),
    (Theme::Twin, 4),
    (Theme::Bridge, 5),
];

fn check(Constraints { level, rules, .. }: &Constraints) -> Result<(), Refusal> {
    // A walker who sees to the end of the answer finds it.
    let needed = level.get() - 1;
    let room = rules.longest_chain();
    if room < needed {
        return Err(Refusal::because(format!(
            "level {level} needs a chain of {needed} jumps or more, and no chain on {} has more than {room}",
            rules.size()
        )));
    }
    Ok(())
}

struct CaptureObjective<'a> {
    constraints: Constraints,
    stop: &'a dyn Stop,
    jumps: RangeInclusive<u32>,
    /// The wrong answers that must nearly work, and how nearly.
    near: Vec<(Other, u32)>,
    /// Whether another frog must reach more frogs than the right one.
    outreached: bool,
    memo: Memo,
}

impl<'a> CaptureObjective<'a> {
    fn new(constraints: Constraints, rng: &mut Rng, stop: &'a dyn Stop) -> Self {
        let mut objective = Self {
            constraints,
            stop,
            jumps: 1..=u32::MAX,
            near: Vec::new(),
            outreached: false,
            memo: Memo::new(),
        };
        if objective.constraints.is_polished() {
            objective.draw_demands(rng);
        }
        objective
    }

    fn draw_demands(&mut self, rng: &mut Rng) {
        let level = self.constraints.level.get();
        let is_varied = self.constraints.is_varied();

        let ideas =
            Vec::from_iter(IDEAS.into_iter().filter(|&(_, from)| from <= level).map(|(idea, _)| idea));
        let idea = among(&ideas, rng);
        if !IDEAS.iter().any(|(idea, _)| self.constraints.themes.contains(idea)) {
            self.constraints.themes.extend(idea);
        }

        let (fewest, most) = self.constraints.level.pick(JUMPS);
        self.jumps =
            if is_varied { within(&(fewest..=fewest + level / 3), rng)..=most } else { 3..=most + 4 };

        let rival = [Other::Frog(2), Other::Frog(2), Other::Apart, Other::Twin][rng.below(4)];
        self.near = match level {
            ..=2 => vec![([Other::Route(2), Other::Frog(2)][rng.below(2)], NEAR_MISS)],
            3 => vec![(Other::Route(2), NEAR_MISS), (Other::Frog(1), NEAR_RIVAL + 2)],
            _ => vec![(Other::Route(2), NEAR_MISS), (Other::Frog(2), NEAR_RIVAL)],
        };
        if level >= 4 && is_varied && rival != Other::Frog(2) {
            self.near.push((rival, NEAR_RIVAL + level / 4));
        }
        self.outreached = level >= 4 && rng.below(2) == 0;
    }

    fn weigh(&self, analysis: &dyn Analysis, points: u32, penalty: &mut Penalty) -> Option<()> {
        let (right, others) = analysis.reaches();
        let widest = others.iter().map(|other| other.frogs).max().unwrap_or(0);
        if widest.max(right.frogs) > MAX_IN_REACH && self.constraints.is_polished() {
            return None;
        }
        if self.outreached {
            penalty.add(2, (right.frogs + 1).saturating_sub(widest).min(4))?;
        }
        if self.constraints.is_varied() && self.constraints.level.get() > JUNCTIONS.0 {
            // Or a solver of this strength would pick the frog by counting alone.
            let hope = others.iter().map(|other| other.past_junctions).max().unwrap_or(0);
            penalty.add(1, points.saturating_sub(hope).min(4))?;
        }
        self.weigh_level(analysis, penalty)?;
        for &(other, margin) in &self.near {
            let enough = points.saturating_sub(margin).max(points.div_ceil(2));
            let least = points.saturating_sub(FAR).min(enough - 1);
            // It does not matter by how much a board fails, and a higher floor prunes more.
            let least = least.max((enough - 1).saturating_sub(penalty.room()));
            penalty.add(1, enough - analysis.best_points(other, least, enough).ok()?)?;
        }
        Some(())
    }

    /// From level 3 it is the search that sets the level, and no walker of a lower one may get through.
    fn weigh_level(&self, analysis: &dyn Analysis, penalty: &mut Penalty) -> Option<()> {
        let level = self.constraints.level;
        if level.get() <= 2 || !self.constraints.is_polished() {
            let actual = measure::level(analysis).ok()?;
            if level.get() <= 2 || actual == level {
                return penalty.add(4, actual.get().abs_diff(level.get()));
            }
        }
        let mut weigh = |bound, band: RangeInclusive<u32>| {
            let cap = if *band.end() == u32::MAX { *band.start() } else { 4 * band.end() };
            let counted = penalty.count_limit(5, &band, cap);
            penalty.add_off_scale(5, analysis.false_lines(bound, counted).ok()?, &band)
        };
        let above_the_last = |band: RangeInclusive<u32>| (*band.start()).max(band.end() / 2)..=*band.end();
        if level.get() < JUNCTIONS.0 {
            weigh(Bound::Reach, above_the_last(level.work_range(COUNTING.0, &COUNTING.1)))?;
        } else {
            weigh(Bound::Junctions, above_the_last(level.work_range(JUNCTIONS.0, &JUNCTIONS.1)))?;
            weigh(Bound::Reach, COUNTING.1[COUNTING.1.len() - 1] + 1..=u32::MAX)?;
        }
        let needed = level.get() - u32::from(analysis.is_hidden());
        penalty.add(2, needed - analysis.sight(needed - 1).ok()?)
    }
}

impl Objective for CaptureObjective<'_> {
    fn lay_out(&self, sketch: &mut Sketch, rng: &mut Rng) {
        let level = self.constraints.level;
        let empty = sketch.clone();
        let (fewest, most) = level.pick(JUMPS);
        let jumps = within(&(fewest.max(*self.jumps.start())..=most), rng);
        let mut path = Vec::new();
        for _ in 0..20 {
            let mut attempt = empty.clone();
            let laid = attempt.lay_chain(jumps, rng);
            if laid.len() > path.len() {
                *sketch = attempt;
                path = laid;
            }
        }
        for _ in 0..level.get() / 2 {
            sketch.branch(&path, rng);
        }
    }

    fn max_steps(&self) -> u32 {
        self.constraints.level.pick([300, 500, 800, 1200, 1600, 2000, 2500, 3000, 3500, 4000])
    }

    fn judge(&mut self, position: Position, mut penalty: Penalty) -> Option<Draft> {
        let level = self.constraints.level;
        let max_jumpers = if self.constraints.is_polished() { level.pick(MAX_JUMPERS) } else { 10 };
        penalty.add_outside(3, position.jumper_count(), &(0..=max_jumpers))?;
        if self.constraints.is_varied() {
            penalty.add_outside(1, position.board().frog_count() as u32, &(0..=level.pick(METHOD.frogs)))?;
        }
        penalty.add(2, shape::huddle(&position, self.constraints.span(&METHOD)))?;
        let best = Solver::new().unique(true).solve(&position, self.stop);
        let answer = best.best.filter(|answer| best.proof == Proof::Unique && answer.jumps() > 0)?;
        penalty.add_outside(3, answer.jumps() as u32, &self.jumps)?;
        let puzzle = Puzzle::new(Kind::Capture, position, best.points as i32, vec![answer]);
        penalty.add_missing(&self.constraints.themes, themes::find, &puzzle, self.stop)?;
        analyse_with(&self.memo, &puzzle.position, &puzzle.solution[0], self.stop, |analysis| {
            self.weigh(analysis, best.points, &mut penalty)
        })?;
        Some(Draft {
            position: puzzle.position,
            points: puzzle.points,
            answer: puzzle.solution,
            penalty: penalty.sum,
        })
    }

    fn spare_frogs(&self, draft: &Draft) -> Vec<Square> {
        analyse(&draft.position, &draft.answer[0], self.stop, |analysis| analysis.idle().unwrap_or_default())
    }

    fn is_lean(&self, draft: &Draft) -> bool {
        let idle = analyse(&draft.position, &draft.answer[0], self.stop, |analysis| analysis.idle());
        idle.is_ok_and(|idle| 10 * idle.len() <= draft.position.board().frog_count())
    }

    fn puzzle(&mut self, draft: &Draft) -> Option<Puzzle> {
        Some(Puzzle::new(Kind::Capture, draft.position.clone(), draft.points, draft.answer.clone()))
    }
}
