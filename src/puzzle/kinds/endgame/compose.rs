//! What a good endgame has at each level.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::level::{SIGHT, WORK_LIMITS, level, positions_analysed, sight};
use super::themes;
use crate::game::{Move, Position, Rng, Side};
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
    objective: |constraints, rng, stop| Box::new(EndgameObjective::new(constraints, rng, stop)),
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

/// A first move.
struct Choice {
    first: Move,
    points: u32,
    /// What greed sees in it.
    gain: i32,
    after: OnceCell<Box<Position>>,
}

impl Choice {
    fn after(&self, position: &Position) -> &Position {
        self.after
            .get_or_init(|| position.trace_move(&self.first).expect("the move was listed").position.into())
    }
}

struct EndgameObjective<'a> {
    constraints: Constraints,
    stop: &'a dyn Stop,
    solver: Option<Endgame>,
    sort: Option<Sort>,
    /// A row of frogs is the cheapest way to have few moves, so most boards would have one.
    shuns_rows: bool,
    last_key: Option<Move>,
}

impl<'a> EndgameObjective<'a> {
    fn new(mut constraints: Constraints, rng: &mut Rng, stop: &'a dyn Stop) -> Self {
        let level = constraints.level.get();
        let is_varied = constraints.is_varied();
        let idea = among(&IDEAS, rng).filter(|&idea| !(idea == Theme::Stop && constraints.rules.forced()));
        if is_varied && constraints.themes.is_empty() && level > 1 {
            constraints.themes.extend(idea);
        }
        let sorts = if level < 3 { SORTS.len() - 1 } else { SORTS.len() };
        let sort = is_varied.then(|| SORTS[rng.below(sorts)].clone());
        let shuns_rows = is_varied && rng.below(4) > 0;
        Self { constraints, stop, solver: endgame_solver(0).ok(), sort, shuns_rows, last_key: None }
    }

    /// The outcomes, the greediest first, unless there are more than `most`.
    fn choices(&self, position: &Position, most: usize) -> Option<Vec<Choice>> {
        let mut choices = Vec::new();
        let mut list = |path: &[_], points| {
            choices.push(Choice {
                first: Move::along(path),
                points,
                gain: points as i32 * position.rules().sign(),
                after: OnceCell::new(),
            });
            if choices.len() > most { Err(Unfinished::TooLarge) } else { Ok(()) }
        };
        outcomes::for_each_route(position, self.stop, &mut list).ok()?;
        choices.sort_by_key(|choice| Reverse(choice.gain));
        Some(choices)
    }

    /// The penalty with this choice as the key, but for its themes and level. It is `None` too if a theme rules it out.
    fn weigh_key(
        &self,
        position: &Position,
        key: &Choice,
        best_gain: i32,
        mut penalty: Penalty,
    ) -> Option<Penalty> {
        penalty.add(4, self.constraints.is_polished() && key.gain == best_gain)?;
        if let Some((jumps, points)) = &self.sort {
            penalty.add_outside(4, key.first.jumps() as u32, jumps)?;
            penalty.add_outside(1, key.points, points)?;
        }
        // Only `zugzwang` depends on the margin.
        let known =
            Vec::from_iter(self.constraints.themes.iter().copied().filter(|&theme| theme != Theme::Zugzwang));
        if !known.is_empty() && penalty.room() < Penalty::THEME {
            let puzzle = Puzzle::new(Kind::Endgame, position.clone(), 0, vec![key.first.clone()]);
            penalty.add_missing(&known, themes::find, &puzzle, self.stop)?;
        }
        Some(penalty)
    }

    /// The choice that alone does best, with its margin and penalty. The choices that could not be the key are
    /// solved last, and only until one is found to do as well.
    fn key<'c>(
        &mut self,
        position: &Position,
        choices: &'c [Choice],
        penalty: Penalty,
    ) -> Option<(&'c Choice, i32, Penalty)> {
        let mut best = None;
        let mut is_tied = false;
        let mut unfit = Vec::new();
        // The key of the board before is the likeliest to be best, and then no other needs its margin found.
        let is_last_key = |choice: &&Choice| Some(&choice.first) == self.last_key.as_ref();
        let (likeliest, others): (Vec<_>, Vec<_>) = choices.iter().partition(is_last_key);
        for choice in likeliest.into_iter().chain(others) {
            let Some(penalty) = self.weigh_key(position, choice, choices[0].gain, penalty) else {
                unfit.push(choice);
                continue;
            };
            if let Some((_, margin, _)) = best {
                if !is_tied && !self.reaches(position, choice, margin)? {
                    continue;
                }
                is_tied = !self.reaches(position, choice, margin + 1)?;
                if is_tied {
                    continue;
                }
            }
            let margin = -self.solver.as_mut()?.margin_until(choice.after(position), self.stop).ok()?;
            best = Some((choice, margin, penalty));
        }
        let (_, margin, _) = best.filter(|_| !is_tied)?;
        for choice in unfit {
            if self.reaches(position, choice, margin)? {
                return None;
            }
        }
        best
    }

    /// Whether a choice ends with a margin of `goal` or more.
    fn reaches(&mut self, position: &Position, choice: &Choice, goal: i32) -> Option<bool> {
        let is_refuted =
            self.solver.as_mut()?.reaches_until(choice.after(position), 1 - goal, self.stop).ok()?;
        Some(!is_refuted)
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
        let limit = penalty.count_limit(5, &work, 2 * work.end());
        penalty.add_off_scale(5, positions_analysed(position, goal, limit, self.stop).ok()?, &work)
    }
}

impl Objective for EndgameObjective<'_> {
    fn lay_out(&self, sketch: &mut Sketch, rng: &mut Rng) {
        let frogs = self.constraints.level.pick(METHOD.frogs) - SPARE_FROGS;
        for _ in 0..4 * frogs {
            if sketch.frog_count() < frogs {
                sketch.unplay(within(&(1..=2), rng), rng);
            }
        }
    }

    fn max_steps(&self) -> u32 {
        self.constraints.level.pick([200, 200, 300, 300, 400, 400, 500, 500, 600, 600])
    }

    fn judge(&mut self, mut position: Position, mut penalty: Penalty) -> Option<Draft> {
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
        let choices = self.choices(&position, if is_polished { 2 * most as usize } else { 100 })?;
        if is_polished {
            penalty.add_outside(2, choices.len() as u32, &(fewest..=most))?;
            penalty.add(2, shape::lone_frogs(&position).saturating_sub(frogs / 4))?;
        }
        let (key, mut margin, mut penalty) = self.key(&position, &choices, penalty)?;
        // A composer's own score stands if it leaves one answer.
        let mut others = choices.iter().filter(|other| other.first != key.first);
        if is_polished || others.any(|other| self.reaches(&position, other, margin.min(1)) != Some(false)) {
            position = narrow_win(position, margin);
            margin = 1;
        }
        let puzzle = Puzzle::new(Kind::Endgame, position, margin, vec![key.first.clone()]);
        // An endgame's themes are those of its key, so the rest of the line is not needed yet.
        penalty.add_missing(&self.constraints.themes, themes::find, &puzzle, self.stop)?;
        self.weigh_level(&puzzle.position, &key.first, margin.min(1), &mut penalty)?;
        self.last_key = Some(key.first.clone());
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
