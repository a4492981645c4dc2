//! Endgames: which move wins against perfect play?

mod compose;
pub(in crate::puzzle) mod level;
mod themes;
mod walkthrough;

use super::interface::PuzzleKind;
use super::move_themes;
use super::tries::{Opening, most_tempting, ranked};
use crate::game::{Move, Position, Square};
use crate::puzzle::anneal::Method;
use crate::puzzle::line::{Line, captured};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Answer, Explanation, Flaw, GradeError, Level, Question, Solver, Theme, Try, outcomes};
use crate::search::{Endgame, Engine, Limits, Settings};
use crate::stop::{Never, Stop, Unfinished};

/// The search for an estimate once the time for a proof is up: some milliseconds.
const ESTIMATE_NODES: u64 = 20_000;

pub(super) struct Endgames;

impl PuzzleKind for Endgames {
    fn has_opponent(&self) -> bool {
        true
    }

    fn method(&self) -> &'static Method {
        &compose::METHOD
    }

    fn solve(&self, solver: &mut Solver, _: Question, position: &Position, stop: &dyn Stop) -> Answer {
        proven_answer(solver, position, stop).unwrap_or_else(|cause| estimate(position, cause))
    }

    fn check_length(&self, _: Option<u32>, line: &Line) -> Result<(), Flaw> {
        if line.end().is_over() { Ok(()) } else { Err(Flaw::CutShort) }
    }

    fn points(&self, line: &Line) -> i32 {
        for_first_mover(line.moves.len(), line.end().lead())
    }

    /// Any win will do. Where there is none, the question is how to do best.
    fn goal(&self, points: i32) -> i32 {
        points.min(1)
    }

    fn prove(&self, verifier: &mut Verifier) -> Result<(), Flaw> {
        let Verifier { puzzle, stop, .. } = *verifier;
        let line = verifier.solution.clone();
        check_perfect(verifier.endgame()?, &line, 0, puzzle.points, stop)
    }

    /// A try is one wrong move, and then as much of the perfect play after it as its author cares to give.
    fn points_of_try(&self, line: &Line, verifier: &mut Verifier) -> Result<i32, Flaw> {
        let stop = verifier.stop;
        let solver = verifier.endgame()?;
        let margin = for_first_mover(line.moves.len(), solver.margin_until(line.end(), stop)?);
        check_perfect(solver, line, 1, margin, stop)?;
        Ok(margin)
    }

    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError> {
        let Verifier { puzzle, stop, .. } = *verifier;
        let key = puzzle.solution.first().ok_or(GradeError::NoJump)?;
        let goal = self.goal(puzzle.points);
        match rival(verifier.endgame()?, &puzzle.position, key, goal, stop)? {
            Some(rival) => Err(GradeError::Tied { answer: vec![key.clone()], rival: vec![rival] }),
            None => Ok(level::level(&puzzle.position, key, goal, stop)?),
        }
    }

    /// The greediest wrong move and the best one, each with perfect play to the end.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished> {
        let Verifier { puzzle, stop, .. } = *verifier;
        let solver = verifier.endgame()?;
        let mut wrong = Vec::new();
        outcomes::for_each(&puzzle.position, stop, |path, trace| {
            let value = -solver.margin_until(&trace.position, stop)?;
            if value < self.goal(puzzle.points) {
                let gain = trace.points as i32 * puzzle.position.rules().sign();
                wrong.push(Opening { first: Move::along(path), gain, value });
            }
            Ok(())
        })?;
        let mut tries = Vec::new();
        for first in most_tempting(&wrong) {
            let after = puzzle.position.trace_move(first).expect("the move was listed").position;
            let best = solver.best_line_until(&after, stop)?;
            tries.push(Try::new([vec![first.clone()], best.line].concat(), -best.margin));
        }
        Ok(ranked(tries))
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

/// Turns a margin of whoever is to move after some moves into one of the first to move, or back.
fn for_first_mover(moves: usize, margin: i32) -> i32 {
    if moves.is_multiple_of(2) { margin } else { -margin }
}

/// Proves that neither side could do better than `margin` in a line, but for its first `spared` moves.
fn check_perfect(
    solver: &mut Endgame,
    line: &Line,
    spared: usize,
    margin: i32,
    stop: &dyn Stop,
) -> Result<(), Flaw> {
    // From the end backwards: the small searches come first, and find most faults.
    for (index, (position, played)) in line.turns().enumerate().skip(spared).rev() {
        if solver.reaches_until(position, for_first_mover(index, margin) + 1, stop)? {
            return Err(Flaw::Imperfect { subject: line.subject, number: index + 1, played: played.clone() });
        }
    }
    Ok(())
}

fn proven_answer(solver: &mut Solver, position: &Position, stop: &dyn Stop) -> Result<Answer, Unfinished> {
    let unique = solver.unique;
    let solver = solver.endgame()?;
    let best = solver.best_line_until(position, stop)?;
    let tied = match best.line.first() {
        _ if !unique => Ok(None),
        Some(key) => rival(solver, position, key, best.margin, stop).map(|rival| Some(rival.is_some())),
        None => Ok(Some(false)),
    };
    Ok(Answer::new(best.margin, best.line, tied))
}

/// The first move with another outcome than the key's that ends with a margin of `goal` or more.
fn rival(
    solver: &mut Endgame,
    position: &Position,
    key: &Move,
    goal: i32,
    stop: &dyn Stop,
) -> Result<Option<Move>, Unfinished> {
    let key = position.route(key.start(), captured(position, key)).unwrap_or_else(|| key.clone());
    let mut found = None;
    outcomes::for_each(position, stop, |path, trace| {
        if found.is_none()
            && path != key.squares()
            && !solver.reaches_until(&trace.position, 1 - goal, stop)?
        {
            found = Some(Move::along(path));
        }
        Ok(())
    })?;
    Ok(found)
}

/// The player's opinion of an endgame that could not be proven.
fn estimate(position: &Position, cause: Unfinished) -> Answer {
    let limits = Limits { nodes: Some(ESTIMATE_NODES), ..Limits::default() };
    let engine = Engine::new(Settings { hash_mb: 1, ..Settings::default() });
    let lines = engine.map(|mut engine| engine.search_until(position, &limits, &Never, |_| {}).lines);
    let (points, moves) = match lines.into_iter().flatten().next() {
        Some(line) => ((f64::from(line.score_cp) / 100.0).round() as i32, line.pv),
        None => (position.lead(), Vec::new()),
    };
    Answer::new(points, moves, Err(cause))
}
