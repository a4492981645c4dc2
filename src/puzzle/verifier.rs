//! A puzzle being verified or graded, with what its proofs share.

use super::line::Line;
use super::{Flaw, Puzzle, Subject};
use crate::capture::{Capture, Solver};
use crate::game::{Move, Position};
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};

/// A puzzle whose solution is legal.
pub(super) struct Verifier<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: Line<'a>,
    pub stop: &'a dyn Stop,
    endgame: Option<Endgame>,
}

impl<'a> Verifier<'a> {
    pub fn new(puzzle: &'a Puzzle, stop: &'a dyn Stop) -> Result<Self, Flaw> {
        let solution = Line::play(Subject::Solution, &puzzle.position, &puzzle.solution)?;
        Ok(Self { puzzle, solution, stop, endgame: None })
    }

    /// Judges the puzzle by the best line that a search found. Even one that was stopped can beat it.
    pub fn check_unbeaten(&self, best: u32, line: Vec<Move>, is_proven: bool) -> Result<(), Flaw> {
        let claimed = self.puzzle.points;
        let best = best as i32;
        if best > claimed {
            return Err(Flaw::Beaten { claimed, best, line });
        }
        if is_proven { Ok(()) } else { Err(Flaw::Unproven) }
    }

    /// The proven maximum capture, which says whether it is `unique` if that is asked.
    pub fn capture(&self, position: &Position, unique: bool) -> Result<Capture, Unfinished> {
        let best = Solver::new().unique(unique).solve(position, self.stop);
        if best.is_proven() { Ok(best) } else { Err(Unfinished::Stopped) }
    }

    /// One solver serves all questions about the puzzle, as each makes the next quicker.
    pub fn endgame(&mut self) -> Result<&mut Endgame, Unfinished> {
        Ok(match &mut self.endgame {
            Some(solver) => solver,
            none => none.insert(endgame_solver(self.puzzle.solution.len())?),
        })
    }
}

/// A solver for a game with about this many moves to go. Most are short, and a large table would
/// take longer to set up than they take to solve.
pub(super) fn endgame_solver(moves: usize) -> Result<Endgame, Unfinished> {
    Endgame::with_bytes(if moves <= 14 { 384 << 10 } else { 32 << 20 }).ok_or(Unfinished::TooLarge)
}
