//! What a good solitaire has at each level.

use super::level::{LOOKING_AHEAD, WORK_LIMITS, last_move_level, planning_level};

use super::themes;
use super::tree::{Overview, overview};
use crate::game::{Move, Position, Rng, Square};
use crate::puzzle::anneal::{Constraints, Draft, Method, Objective, Penalty, Sketch, among, shape, within};
use crate::puzzle::{Kind, Level, Puzzle, Refusal, Theme};
use crate::stop::Stop;

pub(super) const METHOD: Method = Method {
    sides: [[5, 5, 5, 5, 6, 6, 6, 6, 6, 7], [6; 10]],
    turns: Some([2, 2, 3, 3, 3, 4, 4, 4, 4, 5]),
    frogs: [6, 7, 9, 10, 11, 13, 14, 15, 16, 18],
    max_frogs_to_grade: 27,
    trial_effort: 30_000,
    check,
    objective: |constraints, rng, stop| Box::new(SolitaireObjective::new(constraints, rng, stop)),
};

/// The usual jumps of all moves together.
const JUMPS: [u32; 10] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/// The boards in a draft's tree, at most.
const MAX_BOARDS: usize = 4000;
const NEAR_MISS: i32 = 2;
const IDEAS: [Theme; 4] = [Theme::Feed, Theme::Clearance, Theme::Stop, Theme::Patience];

fn check(constraints: &Constraints) -> Result<(), Refusal> {
    if constraints.turns <= Some(2) && constraints.level.get() > LOOKING_AHEAD.0 {
        return Err(Refusal::because(format!(
            "looking one move ahead plans any solitaire of 2 turns, so they are composed up to level {}",
            LOOKING_AHEAD.0
        )));
    }
    Ok(())
}

struct SolitaireObjective<'a> {
    constraints: Constraints,
    stop: &'a dyn Stop,
    turns: u32,
    /// Whether one move must make half the jumps, so that the others prepare it.
    has_sweep: bool,
}

impl<'a> SolitaireObjective<'a> {
    fn new(mut constraints: Constraints, rng: &mut Rng, stop: &'a dyn Stop) -> Self {
        // Every polished solitaire has `patience`, so that draw asks for nothing more.
        let idea = among(&IDEAS, rng).filter(|&idea| match idea {
            Theme::Patience => false,
            Theme::Stop => !constraints.rules.forced(),
            _ => true,
        });
        if let Some(idea) = idea
            && constraints.is_varied()
            && !constraints.themes.contains(&idea)
        {
            constraints.themes.push(idea);
        }
        let has_sweep = constraints.is_varied() && rng.below(2) == 0;
        Self { turns: constraints.turns.unwrap_or(1), constraints, stop, has_sweep }
    }

    fn weigh_level(&self, tree: &Overview, penalty: &mut Penalty) -> Option<()> {
        let level = self.constraints.level;
        let last = if tree.rival.is_none() { last_move_level(tree, self.stop).ok()? } else { Level::MIN };
        if !self.constraints.is_polished() && planning_level(tree).max(last) == level {
            return Some(());
        }
        penalty.add(2, last.get().saturating_sub(level.get()))?;
        let as_rich = level.work_range(1, &WORK_LIMITS);
        if level.get() <= LOOKING_AHEAD.0 {
            return penalty.add_off_scale(5, tree.as_rich, &as_rich);
        }
        let as_promising = level.work_range(LOOKING_AHEAD.0, &LOOKING_AHEAD.1);
        penalty.add_off_scale(5, tree.as_rich, &(*as_rich.start()..=u32::MAX))?;
        penalty.add_off_scale(5, tree.as_promising, &as_promising)
    }

    fn weigh_promises(&self, position: &Position, tree: &Overview, penalty: &mut Penalty) -> Option<()> {
        let points = tree.points as i32;
        penalty.add(4, tree.greediest()?.value == points)?;
        let best_wrong =
            tree.openings.iter().map(|opening| opening.value).filter(|&value| value < points).max();
        penalty.add(1, (points - NEAR_MISS - best_wrong.unwrap_or(0)).clamp(0, 4) as u32)?;
        if tree.rival.is_some() {
            return Some(());
        }
        let jumps = tree.line.iter().map(|played| played.jumps() as u32).sum();
        let usual = self.constraints.level.pick(JUMPS).max(self.turns + 1);
        let wanted =
            if self.constraints.is_varied() { usual..=usual + usual / 3 } else { self.turns + 1..=2 * usual };
        penalty.add_outside(2, jumps, &wanted)?;
        let longest = tree.line.iter().map(|played| played.jumps() as u32).max()?;
        if self.has_sweep {
            penalty.add(2, jumps.div_ceil(2).saturating_sub(longest))?;
        }
        penalty.add(3, self.turns - tree.line.len() as u32)?;
        let touched = touched(position, &tree.line);
        penalty.add(3, groups(&touched) - 1)?;
        let is_unused = |(frog, _): &(Square, _)| !touched.iter().any(|squares| squares.contains(frog));
        let unused = position.board().frogs().filter(is_unused).count();
        let frogs = position.board().frog_count();
        penalty.add(2, unused.saturating_sub(frogs / 4) as u32)
    }
}

impl Objective for SolitaireObjective<'_> {
    fn lay_out(&self, sketch: &mut Sketch, rng: &mut Rng) {
        let frogs = self.constraints.level.pick(JUMPS) + 2;
        sketch.unplay(within(&(2..=frogs / 2), rng), rng);
        for _ in 0..4 * frogs {
            if sketch.frog_count() < frogs {
                sketch.unplay(within(&(1..=2), rng), rng);
            }
        }
    }

    fn max_steps(&self) -> u32 {
        self.constraints.level.pick([200, 200, 300, 400, 500, 600, 700, 800, 900, 1000])
    }

    fn judge(&mut self, position: Position, mut penalty: Penalty) -> Option<Draft> {
        let is_polished = self.constraints.is_polished();
        let span = self.constraints.span(&METHOD).min(self.constraints.level.get() as u8 + 2);
        penalty.add(2, shape::huddle(&position, span))?;
        let max_boards = if is_polished { MAX_BOARDS } else { 25 * MAX_BOARDS };
        let tree = overview(&position, self.turns, max_boards, self.stop).ok()?;
        if position.is_opening() || tree.points == 0 {
            return None;
        }
        penalty.add(8, tree.rival.is_some())?;
        if is_polished {
            self.weigh_promises(&position, &tree, &mut penalty)?;
        }
        self.weigh_level(&tree, &mut penalty)?;
        let wanted = &self.constraints.themes;
        let puzzle = solved(position, self.turns, tree.points, tree.line);
        if penalty.sum == 0 {
            penalty.add_missing(wanted, themes::find, &puzzle, self.stop)?;
        } else {
            // Themes count as missing until nothing else is wrong.
            penalty.add(Penalty::THEME, wanted.len() as u32)?;
        }
        let mut answer = if tree.rival.is_none() { puzzle.solution } else { Vec::new() };
        answer.sort_unstable();
        Some(Draft { position: puzzle.position, points: puzzle.points, answer, penalty: penalty.sum })
    }

    fn puzzle(&mut self, draft: &Draft) -> Option<Puzzle> {
        let tree = overview(&draft.position, self.turns, usize::MAX, self.stop).ok()?;
        Some(solved(draft.position.clone(), self.turns, tree.points, tree.line))
    }
}

fn solved(position: Position, turns: u32, points: u32, line: Vec<Move>) -> Puzzle {
    Puzzle { turns: Some(turns), ..Puzzle::new(Kind::Solitaire, position, points as i32, line) }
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
