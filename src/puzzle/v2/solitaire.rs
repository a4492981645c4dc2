//! What a good solitaire has at each level.

use super::anneal::Tally;
use super::sketch::{among, within};
use super::{Brief, Critic, Draft, Method, Polish, Sketch};
use crate::game::{Dice, Move, Position, Square};
use crate::puzzle::kinds::band;
use crate::puzzle::kinds::solitaire::{
    LOOKING_AHEAD, Overview, PATIENCE, last_move_level, overview, planning_level,
};
use crate::puzzle::solitaire::solve_until;
use crate::puzzle::{Kind, Level, Puzzle, Theme};
use crate::stop::Stop;

pub(in crate::puzzle) const METHOD: Method = Method {
    sides: [[5, 5, 5, 5, 6, 6, 6, 6, 6, 7], [6; 10]],
    trial_effort: 30_000,
    critic: |brief, dice, stop| Box::new(SolitaireCritic::new(brief, dice, stop)),
};

/// The usual jumps of all moves together.
const JUMPS: [u32; 10] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/// The boards in a draft's tree, at most.
const MOST_BOARDS: usize = 4000;
const NEAR_MISS: i32 = 2;
const IDEAS: [Theme; 4] = [Theme::Feed, Theme::Clearance, Theme::Stop, Theme::Patience];

pub(super) fn usual_turns(level: Level) -> u32 {
    level.pick([2, 2, 3, 3, 3, 4, 4, 4, 4, 5])
}

struct SolitaireCritic<'a> {
    brief: Brief<'a>,
    stop: &'a dyn Stop,
    turns: u32,
    themes: Vec<Theme>,
    /// Whether one move must make half the jumps, so that the others prepare it.
    has_sweep: bool,
}

impl<'a> SolitaireCritic<'a> {
    fn new(brief: Brief<'a>, dice: &mut Dice, stop: &'a dyn Stop) -> Self {
        let mut themes = brief.themes.to_vec();
        let idea = among(&IDEAS, dice)
            .filter(|&idea| idea != Theme::Patience && !(idea == Theme::Stop && brief.rules.forced()));
        themes.extend(idea.filter(|idea| brief.polish == Polish::Wished && !themes.contains(idea)));
        Self {
            brief,
            stop,
            turns: brief.turns.unwrap_or(1),
            themes,
            has_sweep: brief.polish == Polish::Wished && dice.below(2) == 0,
        }
    }

    fn weigh_level(&self, tree: &Overview, tally: &mut Tally) -> Option<()> {
        let level = self.brief.level;
        let last = if tree.rival.is_none() { last_move_level(tree, self.stop).ok()? } else { Level::MIN };
        if self.brief.polish == Polish::Sound && planning_level(tree).max(last) == level {
            return Some(());
        }
        tally.add(2, last.get().saturating_sub(level.get()))?;
        let as_rich = band(level, 1, &PATIENCE);
        if level.get() <= LOOKING_AHEAD.0 {
            return tally.add_off_scale(5, tree.as_rich, &as_rich);
        }
        let as_promising = band(level, LOOKING_AHEAD.0, &LOOKING_AHEAD.1);
        tally.add_off_scale(5, tree.as_rich, &(*as_rich.start()..=u32::MAX))?;
        tally.add_off_scale(5, tree.as_promising, &as_promising)
    }

    fn weigh_promises(&self, position: &Position, tree: &Overview, tally: &mut Tally) -> Option<()> {
        let points = tree.points as i32;
        let (.., greedy) = tree.openings.iter().max_by_key(|&&(_, won, total)| (won, total))?;
        tally.add(4, *greedy == points)?;
        let best_wrong = tree.openings.iter().map(|&(.., total)| total).filter(|&total| total < points).max();
        tally.add(1, (points - NEAR_MISS - best_wrong.unwrap_or(0)).clamp(0, 4) as u32)?;
        if tree.rival.is_some() {
            return Some(());
        }
        let jumps = tree.line.iter().map(|played| played.jumps() as u32).sum();
        let usual = self.brief.level.pick(JUMPS).max(self.turns + 1);
        let wanted = if self.brief.polish == Polish::Wished {
            usual..=usual + usual / 3
        } else {
            self.turns + 1..=2 * usual
        };
        tally.add_outside(2, jumps, &wanted)?;
        let longest = tree.line.iter().map(|played| played.jumps() as u32).max()?;
        tally.add(2, if self.has_sweep { jumps.div_ceil(2).saturating_sub(longest) } else { 0 })?;
        tally.add(3, self.turns - tree.line.len() as u32)?;
        let touched = touched(position, &tree.line);
        tally.add(3, groups(&touched) - 1)?;
        let is_unused = |(frog, _): &(Square, _)| !touched.iter().any(|squares| squares.contains(frog));
        let (unused, frogs) =
            (position.board().frogs().filter(is_unused).count(), position.board().frog_count());
        tally.add(2, unused.saturating_sub(frogs / 4) as u32)
    }
}

impl Critic for SolitaireCritic<'_> {
    fn plant(&self, sketch: &mut Sketch, dice: &mut Dice) {
        let frogs = self.brief.level.pick(JUMPS) + 2;
        sketch.unplay(within(&(2..=frogs / 2), dice), dice);
        for _ in 0..4 * frogs {
            if sketch.frog_count() < frogs {
                sketch.unplay(within(&(1..=2), dice), dice);
            }
        }
    }

    fn patience(&self) -> u32 {
        self.brief.level.pick([200, 200, 300, 400, 500, 600, 700, 800, 900, 1000])
    }

    fn judge(&mut self, position: Position, mut tally: Tally) -> Option<Draft> {
        let is_plain = self.brief.polish == Polish::Sound;
        tally.add(
            2,
            Sketch::huddle(&position, self.brief.span(&METHOD).min(self.brief.level.get() as u8 + 2)),
        )?;
        let tree =
            overview(&position, self.turns, if is_plain { 25 * MOST_BOARDS } else { MOST_BOARDS }, self.stop)
                .ok()?;
        if position.is_opening() || tree.points == 0 {
            return None;
        }
        tally.add(8, tree.rival.is_some())?;
        if !is_plain {
            self.weigh_promises(&position, &tree, &mut tally)?;
        }
        self.weigh_level(&tree, &mut tally)?;
        let mut answer = if tree.rival.is_none() { tree.line } else { Vec::new() };
        answer.sort_unstable();
        let mut draft = Draft { position, points: tree.points as i32, answer, penalty: 0 };
        tally.add_missing_last(&self.themes, || solved(&draft, self.turns, self.stop), self.stop)?;
        draft.penalty = tally.sum;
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
