//! Endgames: which move wins against perfect play?

pub(in crate::puzzle) mod level;

use super::{PuzzleKind, captured, ranked, tempting};
use crate::game::{Move, Position, Square};
use crate::puzzle::v2;
use crate::puzzle::verifier::{Evidence, Verifier};
use crate::puzzle::{
    Answer, Flaw, GradeError, Level, Mistake, Puzzle, Question, Solver, Theme, Try, outcomes,
};
use crate::search::{Endgame, Engine, Limits, Settings};
use crate::stop::{Never, Stop, Unfinished};

/// The search for an estimate once the time for a proof is up: some milliseconds.
const ESTIMATE_NODES: u64 = 20_000;

pub(super) struct Endgames;

impl PuzzleKind for Endgames {
    fn has_opponent(&self) -> bool {
        true
    }

    fn method(&self) -> &'static v2::Method {
        &v2::ENDGAMES
    }

    fn solve(&self, solver: &mut Solver, _: Question, position: &Position, stop: &dyn Stop) -> Answer {
        let unique = solver.unique;
        let mut proven = || {
            let solver = solver.endgame()?;
            let best = solver.best_line_until(position, stop)?;
            let rival = best
                .line
                .first()
                .filter(|_| unique)
                .map(|key| rival(solver, position, key, best.margin, stop));
            let tied = rival.transpose().map(|rival| unique.then_some(rival.flatten().is_some()));
            Ok(Answer::new(best.margin, best.line, tied))
        };
        proven().unwrap_or_else(|cause| estimate(position, cause))
    }

    fn check_length(&self, _: Option<u32>, line: &[Position]) -> Result<(), Flaw> {
        match self.is_cut_short(line) {
            true => Err(Flaw::Length("the solution stops before the game is over".into())),
            false => Ok(()),
        }
    }

    fn is_cut_short(&self, line: &[Position]) -> bool {
        !line.last().is_some_and(Position::is_over)
    }

    fn points(&self, line: &[Position]) -> i32 {
        let end = line.len() - 1;
        for_first_mover(end, line[end].lead())
    }

    /// Any win will do. Where there is none, the question is how to do best.
    fn goal(&self, points: i32) -> i32 {
        points.min(1)
    }

    fn prove(&self, verifier: &mut Verifier) -> Result<Evidence, Flaw> {
        let (puzzle, line) = (verifier.puzzle, verifier.line.clone());
        check_perfect(&puzzle.solution, &line, 0, puzzle.points, verifier).map(|()| Evidence::default())
    }

    /// A try is one wrong move, and then as much of the perfect play after it as its author cares to give.
    fn points_of_try(&self, moves: &[Move], line: &[Position], verifier: &mut Verifier) -> Result<i32, Flaw> {
        let (last, stop) = (moves.len(), verifier.stop);
        let margin = for_first_mover(last, verifier.endgame()?.margin_until(&line[last], stop)?);
        check_perfect(moves, line, 1, margin, verifier).map(|()| margin)
    }

    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError> {
        let (Puzzle { position, solution, points, .. }, stop) = (verifier.puzzle, verifier.stop);
        let (key, goal) = (solution.first().ok_or(GradeError::NoJump)?, self.goal(*points));
        match rival(verifier.endgame()?, position, key, goal, stop)? {
            Some(rival) => Err(GradeError::Tied { answer: vec![key.clone()], rival: vec![rival] }),
            None => Ok(level::level(position, key, goal, stop)?),
        }
    }

    /// The greediest wrong move and the best one, each with perfect play to the end.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished> {
        let (Puzzle { position, points, .. }, stop) = (verifier.puzzle, verifier.stop);
        let (solver, mut wrong) = (verifier.endgame()?, Vec::new());
        outcomes::for_each(position, stop, |path, trace| {
            let margin = -solver.margin_until(&trace.position, stop)?;
            let appeal = trace.points as i32 * position.rules().sign();
            wrong.extend(
                (margin < self.goal(*points)).then(|| ((Move::along(path), trace.position), appeal, margin)),
            );
            Ok(())
        })?;
        let refuted = |(first, after): &(Move, Position)| {
            let best = solver.best_line_until(after, stop)?;
            Ok(Try::new([vec![first.clone()], best.line].concat(), -best.margin))
        };
        tempting(&wrong).map(refuted).collect::<Result<_, _>>().map(ranked)
    }

    fn find(&self, theme: Theme, verifier: &mut Verifier) -> Result<Option<Square>, Unfinished> {
        let (Some(key), [before, after, ..]) = (verifier.puzzle.solution.first(), &verifier.line[..]) else {
            return Ok(None);
        };
        let won = (after.score().iter().sum::<u32>() - before.score().iter().sum::<u32>()) as i32;
        Ok(match theme {
            Theme::Patience => {
                let (sign, mut greediest) = (before.rules().sign(), (won * before.rules().sign(), None));
                outcomes::for_each(before, verifier.stop, |path, trace| {
                    if trace.points as i32 * sign > greediest.0 {
                        greediest = (trace.points as i32 * sign, Some(Move::along(path)));
                    }
                    Ok(())
                })?;
                greediest.1.and_then(|greedy| captured(before, &greedy).first().copied())
            }
            // What is left to win is the same for either side, so the one who would lose by it would rather pass.
            Theme::Zugzwang => (-verifier.puzzle.points < after.lead()).then(|| key.start()),
            Theme::Gambit | Theme::Parry => {
                let (was, is) = (verifier.capture(before, false)?, verifier.capture(after, false)?);
                let rich = match theme {
                    Theme::Gambit if is.points > was.points => is.best,
                    Theme::Parry if is.points < was.points && (won as u32) < was.points => was.best,
                    _ => None,
                };
                rich.map(|capture| capture.start())
            }
            _ => None,
        })
    }

    fn mistake(&self, _: &Puzzle, wrong: &[Move]) -> Option<Mistake> {
        wrong.get(1).cloned().map(Mistake::Reply).or_else(|| wrong.first().cloned().map(Mistake::Move))
    }
}

/// Turns a margin of whoever is to move after some moves into one of the first to move, or back.
fn for_first_mover(moves: usize, margin: i32) -> i32 {
    if moves.is_multiple_of(2) { margin } else { -margin }
}

/// Proves that neither side could do better than `margin` in a line, but for its first `spared` moves.
fn check_perfect(
    moves: &[Move],
    line: &[Position],
    spared: usize,
    margin: i32,
    verifier: &mut Verifier,
) -> Result<(), Flaw> {
    let stop = verifier.stop;
    let solver = verifier.endgame()?;
    // From the end backwards: the small searches come first, and find most faults.
    for (index, (at, played)) in line.iter().zip(moves).enumerate().skip(spared).rev() {
        if solver.reaches_until(at, for_first_mover(index, margin) + 1, stop)? {
            return Err(Flaw::Imperfect { number: index + 1, played: played.clone() });
        }
    }
    Ok(())
}

/// The first move with another outcome than the key's that ends with a margin of `goal` or more.
pub(in crate::puzzle) fn rival(
    solver: &mut Endgame,
    position: &Position,
    key: &Move,
    goal: i32,
    stop: &dyn Stop,
) -> Result<Option<Move>, Unfinished> {
    let (key, mut found) =
        (position.route(key.start(), captured(position, key)).unwrap_or_else(|| key.clone()), None);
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
