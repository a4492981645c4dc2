//! Proves a puzzle before it is shown to anyone.

use super::ExportError;
use crate::capture::Proof;
use crate::puzzle::{Flaw, Kind, Puzzle, Question, Solver};
use crate::records::{Body, Record};
use crate::stop::Stop;

/// Refuses a wrong answer. The record is marked unproven if, and only if, its proof does not end before `stop`.
pub(crate) fn prove_answer(record: &mut Record, stop: &dyn Stop) -> Result<(), ExportError> {
    let Some(puzzle) = record.puzzle() else { return Ok(()) };
    match verify_answer(puzzle, stop) {
        Ok(()) if record.is_marked_unproven() => record.retain_keys(|key| !key.eq_ignore_ascii_case("proof")),
        Ok(()) => {}
        Err(flaw) if flaw.is_unproven() => record.mark_unproven(),
        Err(flaw) => return Err(ExportError::wrong(flaw)),
    }
    Ok(())
}

/// Takes off a level, theme or try that is proven false before `stop`, and returns the names of those keys.
pub(crate) fn drop_false_labels(record: &mut Record, stop: &dyn Stop) -> Vec<&'static str> {
    let Body::Puzzle(puzzle) = &mut *record.body else { return Vec::new() };
    // An id is only a name here. To check it, the puzzle would have to be composed again.
    let id = puzzle.id.take();
    let dropped = puzzle.drop_false_labels(stop);
    puzzle.id = id;
    dropped
}

fn verify_answer(puzzle: &Puzzle, stop: &dyn Stop) -> Result<(), Flaw> {
    puzzle.check_playable()?;
    let mut answer =
        Puzzle::new(puzzle.kind, puzzle.position.clone(), puzzle.points, puzzle.solution.clone());
    answer.turns = puzzle.turns;
    // An author may give only the start of an endgame's line, so the solver plays it out.
    let end = puzzle.position.clone().after(&puzzle.solution).map_err(Flaw::Replay)?;
    if puzzle.kind == Kind::Endgame && !end.is_over() {
        let rest = Solver::new().solve(Question::Endgame, &end, stop);
        if rest.proof == Proof::Unproven {
            return Err(Flaw::Unproven);
        }
        answer.solution.extend(rest.moves);
    }
    answer.verify_until(stop)
}
