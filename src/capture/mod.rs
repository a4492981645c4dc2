//! The exact maximum capture: the one move that scores most, and whether another outcome ties with it.
//!
//! ```
//! use froglet::capture::{self, Proof};
//! use froglet::game::{Position, Rules};
//!
//! let position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4")?;
//! let capture = capture::solve_unique(&position);
//! assert_eq!(capture.points, 10);
//! assert_eq!(capture.best, Some("a2a4c4c2a2".parse()?));
//! assert_eq!(capture.proof, Proof::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Two moves have the same *outcome* when the same frog captures the same frogs. The most points are sought
//! under every rule set, `fewest` too. `docs/solver.md` explains the method.

mod answer;
mod best;
mod bound;
mod counter;
mod frontier;
mod memo;
mod race;
mod reach;
mod schedule;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

pub use answer::{Capture, Proof};

use crate::game::{Move, Position, Square, bits};
use crate::stop::{Never, Stop};
use counter::NodeCounter;
use search::{Method, Search};

/// Proves the maximum capture. The move is the canonical route to its outcome.
pub fn solve(position: &Position) -> Capture {
    Solver::new().solve(position, &Never)
}

/// Like [`solve`], and also proves whether the best outcome is the only one.
pub fn solve_unique(position: &Position) -> Capture {
    Solver::new().unique(true).solve(position, &Never)
}

/// A search that can be narrowed and stopped.
///
/// ```
/// use froglet::capture::Solver;
/// use froglet::game::{Position, Rules};
/// use std::time::{Duration, Instant};
///
/// let position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4")?;
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let capture = Solver::new().solve(&position, &deadline);
/// assert!(capture.best.is_some());
/// # Ok::<(), froglet::game::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver<'a> {
    unique: bool,
    among: &'a [Move],
}

impl<'a> Solver<'a> {
    /// Considers every move and does not look for ties.
    pub fn new() -> Self {
        Solver::default()
    }

    /// Whether to prove that the best outcome is [`Proof::Unique`] or [`Proof::Tied`].
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Solver { unique, ..self }
    }

    /// Considers only those of `moves` that are legal, and answers with one of them. An empty list allows all.
    #[must_use]
    pub fn among(self, moves: &'a [Move]) -> Self {
        Solver { among: moves, ..self }
    }

    /// Searches until the answer is proven or `stop` is due. No board is too large, and a search that is
    /// stopped still gives a legal move, as [`Proof::Unproven`].
    pub fn solve(&self, position: &Position, stop: &dyn Stop) -> Capture {
        self.solve_by_nodes(position, |_| stop.is_due())
    }

    /// [`Solver::solve`] with a limit that may depend on the work done.
    ///
    /// `should_stop` is told the nodes so far, and is asked at the start of the search and then every few hundred nodes.
    pub(crate) fn solve_by_nodes(
        &self,
        position: &Position,
        mut should_stop: impl FnMut(u64) -> bool,
    ) -> Capture {
        if !self.among.is_empty() {
            return self.best_of(position, self.among);
        }
        if position.is_opening() {
            // All removals score the same, so two settle everything.
            let removals: Vec<Move> =
                position.starts().iter().take(2).map(|&green| Move::along(&[green])).collect();
            return self.best_of(position, &removals);
        }
        let counter = NodeCounter::new(&mut should_stop);
        bits::dispatch(
            position.rules(),
            Search { board: position.board(), unique: self.unique, method: Method::QUICKEST, counter },
        )
    }

    fn best_of(&self, position: &Position, moves: &[Move]) -> Capture {
        let mut best: Option<(u32, &Move, Vec<Square>)> = None;
        let mut tied = false;
        for mv in moves {
            let Ok(mut trace) = position.trace_move(mv) else { continue };
            trace.captured.sort_unstable();
            match &best {
                Some((points, ..)) if trace.points < *points => {}
                Some((points, first, captured)) if trace.points == *points => {
                    tied |= (first.start(), captured) != (mv.start(), &trace.captured);
                }
                _ => {
                    best = Some((trace.points, mv, trace.captured));
                    tied = false;
                }
            }
        }
        let (points, best) = best.map_or((0, None), |(points, mv, _)| (points, Some(mv.clone())));
        Capture { points, best, proof: Proof::of(self.unique, tied), nodes: moves.len() as u64 }
    }
}
