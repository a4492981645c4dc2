//! Capture puzzles: which one move scores most?

mod analysis;
mod backtracker;
mod compose;
mod lattice;
mod level;
mod maze;
mod memo;
mod themes;
mod walker;
mod walkthrough;

pub(in crate::puzzle) use analysis::{Analysis, analyse};
pub(in crate::puzzle) use level::level;
#[cfg(test)]
pub(in crate::puzzle) use maze::Bound;
pub(in crate::puzzle) use maze::Other;

use super::interface::PuzzleKind;
use super::tries::ranked;
use crate::capture::{self, Proof};
use crate::game::{Move, Position, Square};
use crate::puzzle::anneal::Method;
use crate::puzzle::line::{Line, captured, without};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Answer, Explanation, Flaw, GradeError, Level, Puzzle, Question, Solver, Theme, Try};
use crate::stop::{Stop, Unfinished};

pub(super) struct Captures;

impl PuzzleKind for Captures {
    fn method(&self) -> &'static Method {
        &compose::METHOD
    }

    fn solve(&self, solver: &mut Solver, _: Question, position: &Position, stop: &dyn Stop) -> Answer {
        let best = capture::Solver::new().unique(solver.unique).solve(position, stop);
        // An opening removal that scores nothing is "no jump", like no move at all.
        let moves = Vec::from_iter(best.best.filter(|_| best.points > 0));
        let tied = match best.proof {
            Proof::Unproven if !moves.is_empty() => Err(Unfinished::Stopped),
            proof => Ok(solver.unique.then_some(proof == Proof::Tied && !moves.is_empty())),
        };
        Answer::new(best.points as i32, moves, tied)
    }

    fn check_length(&self, _: Option<u32>, line: &Line) -> Result<(), Flaw> {
        line.check_turns(1)
    }

    fn prove(&self, verifier: &mut Verifier) -> Result<(), Flaw> {
        let best = capture::Solver::new().solve(&verifier.puzzle.position, verifier.stop);
        let is_proven = best.is_proven();
        verifier.check_unbeaten(best.points, Vec::from_iter(best.best), is_proven)
    }

    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError> {
        let position = &verifier.puzzle.position;
        let answer = answer(verifier.puzzle).ok_or(GradeError::NoJump)?;
        let best = verifier.capture(position, true)?;
        if best.proof == Proof::Unique {
            return Ok(analyse(position, answer, verifier.stop, level)?);
        }
        let rival = rival(answer, best.points, verifier)?;
        Err(GradeError::Tied { answer: vec![answer.clone()], rival: Vec::from_iter(rival) })
    }

    /// The best wrong route of the right frog, and the best move of another. Each strays by two frogs if one can.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished> {
        let Puzzle { position, points, .. } = verifier.puzzle;
        let Some(answer) = answer(verifier.puzzle) else { return Ok(Vec::new()) };
        let sorts =
            [&[Other::Route(2), Other::Route(1)][..], &[Other::Frog(2), Other::Frog(1), Other::Frog(0)]];
        let mut tries = Vec::new();
        analyse(position, answer, verifier.stop, |analysis| {
            for sort in sorts {
                let found =
                    sort.iter().find_map(|&other| best_try(analysis, other, *points as u32).transpose());
                match found {
                    // A try only illustrates, so a board with too many is graded without.
                    None | Some(Err(Unfinished::TooLarge)) => {}
                    Some(wrong) => tries.push(wrong?),
                }
            }
            Ok(ranked(tries))
        })
    }

    fn has_theme(&self, theme: Theme) -> bool {
        themes::ALL.contains(&theme)
    }

    fn find_theme(&self, theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished> {
        themes::find(theme, verifier)
    }

    fn explain(&self, verifier: &mut Verifier) -> Result<Explanation, Unfinished> {
        walkthrough::explain(self, verifier)
    }
}

fn answer(puzzle: &Puzzle) -> Option<&Move> {
    puzzle.solution.first().filter(|answer| answer.jumps() > 0)
}

/// Another outcome with the answer's points.
fn rival(answer: &Move, points: u32, verifier: &Verifier) -> Result<Option<Move>, Unfinished> {
    let position = &verifier.puzzle.position;
    // It does without one of the answer's frogs, and on a large board the solver is far quicker to find it so.
    for frog in [answer.start()].into_iter().chain(captured(position, answer)) {
        let Some(best) = verifier.capture(&without(position, frog), false)?.best else { continue };
        if position.trace_move(&best).is_ok_and(|trace| trace.points == points) {
            return Ok(Some(best));
        }
    }
    analyse(position, answer, verifier.stop, |analysis| analysis.first_move(Other::Any, points))
}

fn best_try(analysis: &dyn Analysis, other: Other, best: u32) -> Result<Option<Try>, Unfinished> {
    let points = analysis.best_points(other, 0, best)?;
    let found = if points > 0 { analysis.first_move(other, points)? } else { None };
    Ok(found.map(|wrong| Try::new(vec![wrong], points as i32)))
}
