//! The exact solver for solitaire: the most points in some moves in a row, with no opponent.
//!
//! ```
//! use froglet::game::{Position, Rules};
//! use froglet::stop::Never;
//!
//! let position = Position::from_fen(Rules::default(), "gy1r/4/4/4")?;
//! let plan = froglet::puzzle::solitaire::solve_until(&position, 2, &Never);
//! assert_eq!((plan.points, plan.proven), (3, true));
//! assert_eq!(plan.line, ["a4c4".parse()?, "d4b4".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use rustc_hash::{FxHashMap, FxHashSet};

use crate::capture::{Capture, Proof, Solver};
use crate::game::{Board, Move, Position};
use crate::puzzle::outcomes;
use crate::stop::{Stop, Unfinished};

/// The boards remembered at once, which bounds memory to some tens of MB.
const MAX_REMEMBERED: usize = 50_000;

/// The answer to a solitaire.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The points of the whole line.
    pub points: u32,
    /// The moves: fewer than the turns if none is left. Of the lines to a unique best board, it is
    /// the first in sorted order.
    pub line: Vec<Move>,
    /// Whether the search finished. If not, the line takes the best move found at each turn.
    pub proven: bool,
    /// Whether every best line is proven to end on the same board.
    pub unique: bool,
}

/// The most points in `turns` moves. A search that is stopped gives an unproven plan.
pub fn solve_until(position: &Position, turns: u32, stop: &dyn Stop) -> Plan {
    let mut planner = Planner { stop, known: FxHashMap::default() };
    let fallback = planner.greedy_plan(position, turns);
    planner.best_plan(position, turns, &fallback).unwrap_or(fallback)
}

/// A board and the turns left.
type Key = (Board, u32);

struct Planner<'a> {
    stop: &'a dyn Stop,
    /// The most points from a board in some turns. Moves far apart commute, so boards recur.
    known: FxHashMap<Key, u32>,
}

/// The best lines met so far.
#[derive(Default)]
struct Lines {
    path: Vec<Move>,
    first: Option<(Vec<Move>, Board)>,
    tied: bool,
    seen: FxHashSet<Key>,
}

impl Planner<'_> {
    fn capture(&self, position: &Position, unique: bool) -> Capture {
        Solver::new().unique(unique).solve(position, self.stop)
    }

    /// The best single move at every turn: the answer if the search is stopped.
    fn greedy_plan(&self, position: &Position, turns: u32) -> Plan {
        let mut position = position.clone();
        let mut points = 0;
        let mut line = Vec::new();
        for _ in 0..turns {
            let Some(best) = self.capture(&position, false).best else { break };
            points += position.play(&best).unwrap_or_default();
            line.push(best);
        }
        Plan { points, line, proven: false, unique: false }
    }

    fn proven_capture(&self, position: &Position, unique: bool) -> Result<Capture, Unfinished> {
        Some(self.capture(position, unique)).filter(Capture::is_proven).ok_or(Unfinished::Stopped)
    }

    fn best_plan(&mut self, position: &Position, turns: u32, greedy: &Plan) -> Result<Plan, Unfinished> {
        let points = if turns > 1 { self.most(position, turns)? } else { greedy.points };
        let mut lines = Lines::default();
        self.follow(position, turns, points, &mut lines)?;
        Ok(Plan {
            points,
            line: lines.first.map(|(line, _)| line).unwrap_or_default(),
            proven: true,
            unique: !lines.tied,
        })
    }

    /// The most points in one turn or more, unless stopped.
    fn most(&mut self, position: &Position, turns: u32) -> Result<u32, Unfinished> {
        let key = (position.board().clone(), turns);
        if let Some(&points) = self.known.get(&key) {
            return Ok(points);
        }
        let mut points = 0;
        if turns == 1 {
            points = self.proven_capture(position, false)?.points;
        } else {
            outcomes::for_each(position, self.stop, |_, trace| {
                points = points.max(trace.points + self.most(&trace.position, turns - 1)?);
                Ok(())
            })?;
        }
        if self.known.len() == MAX_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, points);
        Ok(points)
    }

    /// Follows the lines that score the best, `points`, in sorted order until two end differently.
    fn follow(
        &mut self,
        position: &Position,
        turns: u32,
        points: u32,
        lines: &mut Lines,
    ) -> Result<(), Unfinished> {
        if turns == 0 || position.is_over() {
            let (_, board) =
                lines.first.get_or_insert_with(|| (lines.path.clone(), position.board().clone()));
            lines.tied |= board != position.board();
            return Ok(());
        }
        if lines.seen.len() < MAX_REMEMBERED && !lines.seen.insert((position.board().clone(), turns)) {
            return Ok(());
        }
        if turns == 1 {
            let last = self.proven_capture(position, true)?;
            lines.tied |= last.proof != Proof::Unique;
            let mut end = position.clone();
            let last = last.best.filter(|last| end.play(last).is_ok());
            return last.map_or(Ok(()), |last| self.follow_after(last, &end, 0, 0, lines));
        }
        outcomes::for_each(position, self.stop, |path, trace| {
            if !lines.tied && trace.points + self.most(&trace.position, turns - 1)? == points {
                self.follow_after(
                    Move::along(path),
                    &trace.position,
                    turns - 1,
                    points - trace.points,
                    lines,
                )?;
            }
            Ok(())
        })
    }

    fn follow_after(
        &mut self,
        played: Move,
        after: &Position,
        turns: u32,
        points: u32,
        lines: &mut Lines,
    ) -> Result<(), Unfinished> {
        lines.path.push(played);
        self.follow(after, turns, points, lines)?;
        lines.path.pop();
        Ok(())
    }
}
