//! What a good solitaire has at each level.

use super::anneal::Penalty;
use super::sketch::{among, within};
use super::{Constraints, Draft, Method, Objective, Sketch, Strictness};
use crate::game::{Dice, Move, Position, Square};
use crate::puzzle::kinds::band;
use crate::puzzle::kinds::solitaire::{
    LOOKING_AHEAD, Overview, WORK_LIMITS, last_move_level, overview, planning_level,
};
use crate::puzzle::solitaire::solve_until;
use crate::puzzle::{Kind, Level, Puzzle, Theme};
use crate::stop::Stop;

pub(in crate::puzzle) const METHOD: Method = Method {
    sides: [[5, 5, 5, 5, 6, 6, 6, 6, 6, 7], [6; 10]],
    trial_effort: 30_000,
    objective: |constraints, dice, stop| Box::new(SolitaireObjective::new(constraints, dice, stop)),
};

/// The usual jumps of all moves together.
const JUMPS: [u32; 10] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/// The boards in a draft's tree, at most.
const MAX_BOARDS: usize = 4000;
const NEAR_MISS: i32 = 2;
const IDEAS: [Theme; 4] = [Theme::Feed, Theme::Clearance, Theme::Stop, Theme::Patience];

pub(super) fn usual_turns(level: Level) -> u32 {
    level.pick([2, 2, 3, 3, 3, 4, 4, 4, 4, 5])
}

struct SolitaireObjective<'a> {
    constraints: Constraints<'a>,
    stop: &'a dyn Stop,
    turns: u32,
    themes: Vec<Theme>,
    /// Whether one move must make half the jumps, so that the others prepare it.
    has_sweep: bool,
}

impl<'a> SolitaireObjective<'a> {
    fn new(constraints: Constraints<'a>, dice: &mut Dice, stop: &'a dyn Stop) -> Self {
        let mut themes = constraints.themes.to_vec();
        let idea = among(&IDEAS, dice)
            .filter(|&idea| idea != Theme::Patience && !(idea == Theme::Stop && constraints.rules.forced()));
        themes.extend(
            idea.filter(|idea| constraints.strictness == Strictness::Varied && !themes.contains(idea)),
        );
        Self {
            constraints,
            stop,
            turns: constraints.turns.unwrap_or(1),
            themes,
            has_sweep: constraints.strictness == Strictness::Varied && dice.below(2) == 0,
        }
    }

    fn weigh_level(&self, tree: &Overview, penalty: &mut Penalty) -> Option<()> {
        let level = self.constraints.level;
        let last = if tree.rival.is_none() { last_move_level(tree, self.stop).ok()? } else { Level::MIN };
        if self.constraints.strictness == Strictness::Sound && planning_level(tree).max(last) == level {
            return Some(());
        }
        penalty.add(2, last.get().saturating_sub(level.get()))?;
        let as_rich = band(level, 1, &WORK_LIMITS);
        if level.get() <= LOOKING_AHEAD.0 {
            return penalty.add_off_scale(5, tree.as_rich, &as_rich);
        }
        let as_promising = band(level, LOOKING_AHEAD.0, &LOOKING_AHEAD.1);
        penalty.add_off_scale(5, tree.as_rich, &(*as_rich.start()..=u32::MAX))?;
        penalty.add_off_scale(5, tree.as_promising, &as_promising)
    }

    fn weigh_promises(&self, position: &Position, tree: &Overview, penalty: &mut Penalty) -> Option<()> {
        let points = tree.points as i32;
        let (.., greedy) = tree.openings.iter().max_by_key(|&&(_, won, total)| (won, total))?;
        penalty.add(4, *greedy == points)?;
        let best_wrong = tree.openings.iter().map(|&(.., total)| total).filter(|&total| total < points).max();
        penalty.add(1, (points - NEAR_MISS - best_wrong.unwrap_or(0)).clamp(0, 4) as u32)?;
        if tree.rival.is_some() {
            return Some(());
        }
        let jumps = tree.line.iter().map(|played| played.jumps() as u32).sum();
        let usual = self.constraints.level.pick(JUMPS).max(self.turns + 1);
        let wanted = if self.constraints.strictness == Strictness::Varied {
            usual..=usual + usual / 3
        } else {
            self.turns + 1..=2 * usual
        };
        penalty.add_outside(2, jumps, &wanted)?;
        let longest = tree.line.iter().map(|played| played.jumps() as u32).max()?;
        penalty.add(2, if self.has_sweep { jumps.div_ceil(2).saturating_sub(longest) } else { 0 })?;
        penalty.add(3, self.turns - tree.line.len() as u32)?;
        let touched = touched(position, &tree.line);
        penalty.add(3, groups(&touched) - 1)?;
        let is_unused = |(frog, _): &(Square, _)| !touched.iter().any(|squares| squares.contains(frog));
        let (unused, frogs) =
            (position.board().frogs().filter(is_unused).count(), position.board().frog_count());
        penalty.add(2, unused.saturating_sub(frogs / 4) as u32)
    }
}

impl Objective for SolitaireObjective<'_> {
    fn plant(&self, sketch: &mut Sketch, dice: &mut Dice) {
        let frogs = self.constraints.level.pick(JUMPS) + 2;
        sketch.unplay(within(&(2..=frogs / 2), dice), dice);
        for _ in 0..4 * frogs {
            if sketch.frog_count() < frogs {
                sketch.unplay(within(&(1..=2), dice), dice);
            }
        }
    }

    fn max_steps(&self) -> u32 {
        self.constraints.level.pick([200, 200, 300, 400, 500, 600, 700, 800, 900, 1000])
    }

    fn judge(&mut self, position: Position, mut penalty: Penalty) -> Option<Draft> {
        let is_only_sound = self.constraints.strictness == Strictness::Sound;
        penalty.add(
            2,
            Sketch::huddle(
                &position,
                self.constraints.span(&METHOD).min(self.constraints.level.get() as u8 + 2),
            ),
        )?;
        let tree = overview(
            &position,
            self.turns,
            if is_only_sound { 25 * MAX_BOARDS } else { MAX_BOARDS },
            self.stop,
        )
        .ok()?;
        if position.is_opening() || tree.points == 0 {
            return None;
        }
        penalty.add(8, tree.rival.is_some())?;
        if !is_only_sound {
            self.weigh_promises(&position, &tree, &mut penalty)?;
        }
        self.weigh_level(&tree, &mut penalty)?;
        let mut answer = if tree.rival.is_none() { tree.line } else { Vec::new() };
        answer.sort_unstable();
        let mut draft = Draft { position, points: tree.points as i32, answer, penalty: 0 };
        penalty.add_missing_last(&self.themes, || solved(&draft, self.turns, self.stop), self.stop)?;
        draft.penalty = penalty.sum;
        Some(draft)
    }

    fn puzzle(&mut self, draft: &Draft) -> Option<Puzzle> {
        solved(draft, self.turns, self.stop)
    }
}

fn solved(draft: &Draft, turns: u32, stop: &dyn Stop) -> Option<Puzzle> {
    let plan = Some(solve_until(&draft.position, turns, stop)).filter(|plan| plan.proven)?;
    Some(Puzzle {
        turns: Some(turns),
        ..Puzzle::new(Kind::Solitaire, draft.position.clone(), draft.points, plan.line)
    })
}

/// The squares that each move stands on or jumps over.
fn touched(position: &Position, line: &[Move]) -> Vec<Vec<Square>> {
    let mut position = position.clone();
    let squares = |played: &Move| {
        let trace = position.trace_move(played).expect("the line is legal");
        position = trace.position;
        [played.squares(), &trace.captured].concat()
    };
    line.iter().map(squares).collect()
}

/// Into how many sets the moves fall that have no square in common.
fn groups(moves: &[Vec<Square>]) -> u32 {
    let mut groups: Vec<Vec<Square>> = Vec::new();
    for squares in moves {
        let meets = |group: &Vec<Square>| group.iter().any(|square| squares.contains(square));
        let (met, apart): (Vec<_>, _) = groups.into_iter().partition(meets);
        groups = apart;
        groups.push([&met.concat()[..], squares].concat());
    }
    groups.len() as u32
}
