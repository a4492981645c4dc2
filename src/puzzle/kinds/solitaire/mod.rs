//! Solitaires: what is the most that some moves in a row can score?

mod tree;

use std::ops::ControlFlow;

pub(in crate::puzzle) use tree::{Overview, overview};

use super::{PuzzleKind, capture, captured, check_turns, level_for, ranked, tempting};
use crate::game::{Move, Position, Square};
use crate::puzzle::solitaire::{Plan, solve_until};
use crate::puzzle::v2;
use crate::puzzle::verifier::{Evidence, Verifier};
use crate::puzzle::{Answer, Flaw, GradeError, Level, Mistake, Puzzle, Question, Solver, Theme, Try};
use crate::stop::{Stop, Unfinished};

/// The wrong boards that the solvers from level 1 up will go through, the richest first.
pub(in crate::puzzle) const WORK_LIMITS: [u32; 9] = [1, 4, 8, 15, 28, 50, 90, 160, 280];
/// The first level whose solver can also look a move ahead, and the patience of it and the next ones when they do.
pub(in crate::puzzle) const LOOKING_AHEAD: (u32, [u32; 5]) = (5, [1, 5, 11, 22, 45]);

pub(super) struct Solitaires;

impl PuzzleKind for Solitaires {
    fn method(&self) -> &'static v2::Method {
        &v2::SOLITAIRES
    }

    fn solve(&self, solver: &mut Solver, question: Question, position: &Position, stop: &dyn Stop) -> Answer {
        let plan = solve_until(position, question.turns().unwrap_or_default(), stop);
        let tied =
            if plan.proven { Ok(solver.unique.then_some(!plan.unique)) } else { Err(Unfinished::Stopped) };
        Answer::new(plan.points as i32, plan.line, tied)
    }

    fn check_length(&self, turns: Option<u32>, line: &[Position]) -> Result<(), Flaw> {
        check_turns(turns.ok_or_else(|| Flaw::Length("a solitaire must state its turns".into()))?, line)
    }

    fn prove(&self, verifier: &mut Verifier) -> Result<Evidence, Flaw> {
        let plan = plan(&verifier.puzzle.position, turns(verifier), verifier)?;
        let evidence = Evidence { tied: !plan.unique, loss: plan.loss() };
        verifier.check_unbeaten(plan.points, plan.line).map(|()| evidence)
    }

    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError> {
        let overview = whole_tree(verifier)?;
        match overview.rival {
            _ if overview.line.iter().all(|played| played.jumps() == 0) => Err(GradeError::NoJump),
            Some(rival) => Err(GradeError::Tied { answer: overview.line, rival }),
            None => Ok(planning_level(&overview).max(last_move_level(&overview, verifier.stop)?)),
        }
    }

    /// The best that can be made of the richest wrong start, and of any.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished> {
        let Overview { mut openings, points, .. } = whole_tree(verifier)?;
        openings.retain(|&(.., total)| total < points as i32);
        let line_from = |first: &Move| {
            let mut position = verifier.puzzle.position.clone();
            let won = position.play(first).expect("the move was listed");
            let Plan { points, mut line, .. } = plan(&position, turns(verifier) - 1, verifier)?;
            // The solver may end on any of several equal moves, and a record must not depend on which.
            if let Some(last) = line.pop() {
                line.push(first_equal(&position.after(&line).expect("the line is legal"), last));
            }
            Ok(Try::new([vec![first.clone()], line].concat(), (won + points) as i32))
        };
        tempting(&openings).map(line_from).collect::<Result<_, _>>().map(ranked)
    }

    fn find(&self, theme: Theme, verifier: &mut Verifier) -> Result<Option<Square>, Unfinished> {
        let turns = || verifier.line.iter().zip(&verifier.puzzle.solution);
        let later = |turn: usize| turns().skip(turn + 1);
        Ok(match theme {
            Theme::Clearance => turns().enumerate().find_map(|(turn, (before, _))| {
                let is_emptied = |&&square: &&Square| {
                    before.board().get(square).is_some()
                        && verifier.line[turn + 1].board().get(square).is_none()
                };
                later(turn).flat_map(|(_, played)| &played.squares()[1..]).find(is_emptied).copied()
            }),
            Theme::Feed => turns().enumerate().find_map(|(turn, (_, played))| {
                let end = *played.squares().last().filter(|&&end| end != played.start())?;
                later(turn).any(|(before, played)| captured(before, played).contains(&end)).then_some(end)
            }),
            Theme::Patience => {
                let overview = whole_tree(verifier)?;
                let greedy = overview.openings.iter().max_by_key(|&&(_, won, total)| (won, total));
                let wrong = greedy.filter(|&&(.., total)| total < overview.points as i32);
                wrong.and_then(|(first, ..)| captured(&verifier.puzzle.position, first).first().copied())
            }
            _ => None,
        })
    }

    fn mistake(&self, puzzle: &Puzzle, wrong: &[Move]) -> Option<Mistake> {
        let foreign = wrong.iter().find(|played| !puzzle.solution.contains(played));
        foreign.or(wrong.first()).cloned().map(Mistake::Move)
    }
}

/// The weakest solver that finds which moves to make before the last.
pub(in crate::puzzle) fn planning_level(overview: &Overview) -> Level {
    level_for(overview.as_rich, 1, &WORK_LIMITS).min(level_for(
        overview.as_promising,
        LOOKING_AHEAD.0,
        &LOOKING_AHEAD.1,
    ))
}

/// The level of the last move as a capture puzzle, in the order of moves that makes it easiest.
pub(in crate::puzzle) fn last_move_level(overview: &Overview, stop: &dyn Stop) -> Result<Level, Unfinished> {
    let level = |(position, last): &(Position, Move)| capture::analyse(position, last, stop, capture::level);
    let levels = overview.last_turns.iter().map(level).collect::<Result<Vec<_>, _>>()?;
    Ok(levels.into_iter().min().unwrap_or(Level::MIN))
}

/// The first-sorting move that scores as much as a richest one.
fn first_equal(position: &Position, richest: Move) -> Move {
    let (points, mut first) = (position.trace_move(&richest).map(|trace| trace.points), richest);
    let _ = position.for_each_move(|path, won| {
        if Ok(won) != points {
            return ControlFlow::Continue(());
        }
        first = Move::along(path);
        ControlFlow::Break(())
    });
    first
}

fn turns(verifier: &Verifier) -> u32 {
    verifier.puzzle.turns.unwrap_or_default()
}

fn whole_tree(verifier: &Verifier) -> Result<Overview, Unfinished> {
    overview(&verifier.puzzle.position, turns(verifier), usize::MAX, verifier.stop)
}

fn plan(position: &Position, turns: u32, verifier: &Verifier) -> Result<Plan, Unfinished> {
    Some(solve_until(position, turns, verifier.stop)).filter(|plan| plan.proven).ok_or(Unfinished::Stopped)
}
