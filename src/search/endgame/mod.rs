//! Exact answers about endgames, which depend neither on the evaluation nor on how the search is tuned.

mod partition;
mod prover;
mod table;

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::thread;

use serde::{Deserialize, Serialize};

use self::prover::mtdf;
pub(super) use self::prover::{ProofJournal, Prover};
pub(super) use self::table::ProofTable;
use super::budget::{Budget, Halt};
use super::busy::BusyNodes;
use super::counter::{Count, NodeCounter};
use super::root::Root;
use super::transposition::Buckets;
use super::variant::Variant;
use super::{POINT, Settings, SettingsError, Value};
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Move, Position};
use crate::stop::{Stop, Unfinished};

/// The nodes after which a proof gets its other threads: far more than it costs to start them.
const NODES_ALONE: u64 = 4_000;

/// Even a short proof touches most huge pages of a table, and must not wait for a large one to be zeroed.
const MOST_BYTES_IN_HUGE_PAGES: usize = 64 << 20;

/// The endgame solver. What it has proven stays in its transposition table, and speeds up later questions.
///
/// ```
/// use froglet::game::{Position, Rules};
/// use froglet::search::Endgame;
/// use froglet::stop::Never;
///
/// let position = Position::from_fen(Rules::default(), "4/4/1gb1/4 w 0 3")?;
/// let solution = Endgame::new(1)?.best_line_until(&position, &Never)?;
/// assert_eq!((solution.margin, solution.line), (1, vec!["b2d2".parse()?]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Endgame {
    table: ProofTable,
    threads: usize,
}

/// Perfect play to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The final difference in points, positive when the mover wins.
    pub margin: i32,
    /// At each turn, the first of the best moves in sort order.
    pub line: Vec<Move>,
}

impl Endgame {
    /// A solver with a transposition table of this many MB, which takes memory only as it fills.
    pub fn new(hash_mb: usize) -> Result<Endgame, SettingsError> {
        Endgame::with_bytes(hash_mb.max(1).saturating_mul(1 << 20)).ok_or(SettingsError::NoMemory(hash_mb))
    }

    pub(crate) fn with_bytes(bytes: usize) -> Option<Endgame> {
        let buckets = Buckets::new(bytes)?;
        let buckets = if bytes <= MOST_BYTES_IN_HUGE_PAGES { buckets.in_huge_pages() } else { buckets };
        Some(Endgame { table: ProofTable::new(buckets), threads: 1 })
    }

    /// Shares each long proof between this many threads, from 1 to 64. The answers are the same for any number.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(*Settings::THREADS.start(), *Settings::THREADS.end());
    }

    /// The mover's margin under perfect play, points already won included.
    pub fn margin_until(&mut self, position: &Position, stop: &dyn Stop) -> Result<i32, Unfinished> {
        self.table.buckets.start_search();
        Ok(position.lead() + self.ask(position, None, stop)? / POINT)
    }

    /// The margin and a whole line that keeps to it.
    pub fn best_line_until(&mut self, position: &Position, stop: &dyn Stop) -> Result<Solution, Unfinished> {
        let margin = self.margin_until(position, stop)?;
        let mut position = position.clone();
        let mut to_keep = margin;
        let mut line = Vec::new();
        while let Some((mv, after)) = self.first_move_reaching(&position, to_keep, stop)? {
            position = after;
            to_keep = -to_keep;
            line.push(mv);
        }
        Ok(Solution { margin, line })
    }

    /// Whether the mover can force a margin of `margin` or more. It is quicker than finding the margin.
    pub(crate) fn reaches_until(
        &mut self,
        position: &Position,
        margin: i32,
        stop: &dyn Stop,
    ) -> Result<bool, Unfinished> {
        let target = (margin - position.lead()) * POINT;
        Ok(self.ask(position, Some(target), stop)? >= target)
    }

    /// The first move in sort order that keeps a margin, and the position after it. None if the game is over.
    fn first_move_reaching(
        &mut self,
        position: &Position,
        margin: i32,
        stop: &dyn Stop,
    ) -> Result<Option<(Move, Position)>, Unfinished> {
        let mut found = Ok(None);
        let _ = position.for_each_move(|path, _| {
            let Ok(trace) = position.trace(path) else { return ControlFlow::Continue(()) };
            match self.reaches_until(&trace.position, 1 - margin, stop) {
                Ok(true) => return ControlFlow::Continue(()),
                refuted => found = refuted.map(|_| Some((Move::along(path), trace.position))),
            }
            ControlFlow::Break(())
        });
        found
    }

    /// The value of a position or, given a target, a bound that says on which side of it the value lies.
    fn ask(&self, position: &Position, target: Option<Value>, stop: &dyn Stop) -> Result<Value, Unfinished> {
        let budget = Budget::new(stop, None, None);
        let question =
            Question { position, target, table: &self.table, budget: &budget, threads: self.threads };
        bits::dispatch(position.rules(), question)
            .map_err(|Halt| if stop.is_due() { Unfinished::Stopped } else { Unfinished::TooLarge })
    }
}

#[derive(Clone, Copy)]
struct Question<'a> {
    position: &'a Position,
    target: Option<Value>,
    table: &'a ProofTable,
    budget: &'a Budget<'a>,
    threads: usize,
}

impl Job for Question<'_> {
    type Output = Result<Value, Halt>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Result<Value, Halt> {
        let variant = Variant::new(grid, self.position.rules());
        let counter = NodeCounter::new(self.budget, Count::default());
        let mut alone = Prover::new(variant, cpu, self.table, counter, None, 0);
        if self.threads > 1 {
            alone.counter.limit = NODES_ALONE;
        }
        let answer = self.answer(&variant, &mut alone);
        if answer.is_ok() || alone.counter.count.nodes < alone.counter.limit {
            return answer;
        }
        // All threads prove the same thing, and keep out of each other's way. The first answer ends them all.
        let busy = BusyNodes::new();
        let first = OnceLock::new();
        let prove = |id| {
            let answer =
                self.answer(&variant, &mut Prover::new(variant, cpu, self.table, counter, Some(&busy), id));
            if let Ok(value) = answer {
                first.get_or_init(|| value);
            }
            if answer.is_ok() || id == 0 {
                self.budget.finish();
            }
        };
        thread::scope(|scope| {
            for id in 1..self.threads {
                // A thread that the system refuses only costs time.
                let _ = thread::Builder::new().spawn_scoped(scope, move || prove(id));
            }
            prove(0);
        });
        first.into_inner().ok_or(Halt)
    }
}

impl Question<'_> {
    fn answer<L: Layout, C: Cpu>(
        &self,
        variant: &Variant<L>,
        prover: &mut Prover<L, C>,
    ) -> Result<Value, Halt> {
        let bits = Bits::of(self.position.board());
        let mut removals =
            self.position.is_opening().then(|| Root::all(variant, self.position, self.budget).moves);
        let mut test = |target| match &mut removals {
            Some(removals) => prover.null_window_root(removals, target),
            None => prover.null_window(&bits, target),
        };
        match self.target {
            Some(target) => test(target),
            None => mtdf(0, test),
        }
    }
}
