//! Solitaires: what is the most that some moves in a row can score?

mod boards;
mod compose;
mod level;
pub mod solver;
mod themes;
pub(in crate::puzzle) mod tree;
mod walkthrough;

use std::ops::ControlFlow;

use level::{last_move_level, planning_level};
use solver::{Plan, solve_until};
use tree::{Overview, whole_tree};

use super::interface::PuzzleKind;
use super::move_themes;
use super::tries::{most_tempting, ranked};
use crate::game::{Move, Position, Square};
use crate::puzzle::anneal::Method;
use crate::puzzle::line::Line;
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Answer, Explanation, Flaw, GradeError, Level, Puzzle, Question, Solver, Theme, Try};
use crate::stop::{Stop, Unfinished};

pub(super) struct Solitaires;

impl PuzzleKind for Solitaires {
    fn method(&self) -> &'static Method {
        &compose::METHOD
    }

    fn solve(&self, solver: &mut Solver, question: Question, position: &Position, stop: &dyn Stop) -> Answer {
        let plan = solve_until(position, question.turns().unwrap_or_default(), stop);
        let tied =
            if plan.proven { Ok(solver.unique.then_some(!plan.unique)) } else { Err(Unfinished::Stopped) };
        Answer::new(plan.points as i32, plan.line, tied)
    }

    fn check_length(&self, turns: Option<u32>, line: &Line) -> Result<(), Flaw> {
        line.check_turns(turns.ok_or(Flaw::NoTurns)?)
    }

    fn prove(&self, verifier: &mut Verifier) -> Result<(), Flaw> {
        let Puzzle { position, turns, .. } = verifier.puzzle;
        let plan = solve_until(position, turns.unwrap_or_default(), verifier.stop);
        verifier.check_unbeaten(plan.points, plan.line, plan.proven)
    }

    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError> {
        let overview = whole_tree(verifier.puzzle, verifier.stop)?;
        if overview.line.iter().all(|played| played.jumps() == 0) {
            return Err(GradeError::NoJump);
        }
        if let Some(rival) = overview.rival {
            return Err(GradeError::Tied { answer: overview.line, rival });
        }
        Ok(planning_level(&overview).max(last_move_level(&overview, verifier.stop)?))
    }

    /// The best that can be made of the richest wrong start, and of any.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished> {
        let Overview { mut openings, points, .. } = whole_tree(verifier.puzzle, verifier.stop)?;
        openings.retain(|opening| opening.value < points as i32);
        let tries = most_tempting(&openings).map(|first| best_line_from(first, verifier));
        Ok(ranked(tries.collect::<Result<_, _>>()?))
    }

    fn has_theme(&self, theme: Theme) -> bool {
        themes::OWN.contains(&theme) || move_themes::ALL.contains(&theme)
    }

    fn find_theme(&self, theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished> {
        themes::find(theme, verifier)
    }

    fn explain(&self, verifier: &mut Verifier) -> Result<Explanation, Unfinished> {
        walkthrough::explain(self, verifier)
    }
}

fn best_line_from(first: &Move, verifier: &Verifier) -> Result<Try, Unfinished> {
    let mut position = verifier.puzzle.position.clone();
    let won = position.play(first).expect("the move was listed");
    let turns_left = verifier.puzzle.turns.unwrap_or_default() - 1;
    let Plan { points, mut line, proven, .. } = solve_until(&position, turns_left, verifier.stop);
    if !proven {
        return Err(Unfinished::Stopped);
    }
    // The solver may end on any of several equal moves, and a record must not depend on which.
    if let Some(last) = line.pop() {
        line.push(first_equal(&position.after(&line).expect("the line is legal"), last));
    }
    line.insert(0, first.clone());
    Ok(Try::new(line, (won + points) as i32))
}

/// The first move in sorted order that scores as much as a richest one.
fn first_equal(position: &Position, richest: Move) -> Move {
    let points = position.trace_move(&richest).map(|trace| trace.points);
    let mut first = richest;
    let _ = position.for_each_move(|path, won| {
        if Ok(won) != points {
            return ControlFlow::Continue(());
        }
        first = Move::along(path);
        ControlFlow::Break(())
    });
    first
}
