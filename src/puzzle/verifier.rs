//! A puzzle under examination, with what its proofs share.

use std::cell::OnceCell;

use super::kinds::{self, PuzzleKind};
use super::{Flaw, Puzzle, Theme, v1};
use crate::capture::{Capture, Solver};
use crate::game::{Move, Position, Square};
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};

/// A puzzle whose solution is legal.
pub(super) struct Verifier<'a> {
    pub puzzle: &'a Puzzle,
    /// The position before each move of the solution, and the one after the last.
    pub line: Vec<Position>,
    pub stop: &'a dyn Stop,
    grid: OnceCell<v1::Grid>,
    endgame: Option<Endgame>,
}

/// What the proof of an answer found on its way, and a grade needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    /// Whether another answer is known to score as much. It is looked for only if a grade is claimed.
    pub tied: bool,
    /// In a solitaire, what starting with the richest move costs.
    pub loss: u32,
}

impl<'a> Verifier<'a> {
    pub fn new(puzzle: &'a Puzzle, stop: &'a dyn Stop) -> Result<Self, Flaw> {
        let line = positions(&puzzle.position, &puzzle.solution)?;
        Ok(Self { puzzle, line, stop, grid: OnceCell::new(), endgame: None })
    }

    pub fn kind(&self) -> &'static dyn PuzzleKind {
        kinds::of(self.puzzle.kind)
    }

    /// Proves the points and the solution.
    pub fn prove(&mut self) -> Result<Evidence, Flaw> {
        self.kind().check_length(self.puzzle.turns, &self.line)?;
        self.check_points()?;
        self.kind().prove(self)
    }

    pub fn check_points(&self) -> Result<(), Flaw> {
        let (claimed, actual) = (self.puzzle.points, self.kind().points(&self.line));
        if claimed == actual { Ok(()) } else { Err(Flaw::Points { claimed, actual }) }
    }

    pub fn check_unbeaten(&self, best: u32, line: Vec<Move>) -> Result<(), Flaw> {
        let (claimed, best) = (self.puzzle.points, best as i32);
        if claimed == best { Ok(()) } else { Err(Flaw::Beaten { claimed, best, line }) }
    }

    /// Where a theme shows in the solution, if it does.
    pub fn find(&mut self, theme: Theme) -> Result<Option<Square>, Unfinished> {
        if v1::THEMES.contains(&theme) { v1::find_theme(theme, self) } else { self.kind().find(theme, self) }
    }

    pub fn capture(&self, position: &Position, unique: bool) -> Result<Capture, Unfinished> {
        let best = Solver::new().unique(unique).solve(position, self.stop);
        Some(best).filter(Capture::is_proven).ok_or(Unfinished::Stopped)
    }

    pub fn grid(&self) -> &v1::Grid {
        self.grid.get_or_init(|| v1::Grid::new(self.puzzle.position.rules()))
    }

    /// One solver serves all questions about the puzzle, as each makes the next quicker.
    pub fn endgame(&mut self) -> Result<&mut Endgame, Unfinished> {
        Ok(match &mut self.endgame {
            Some(solver) => solver,
            none => none.insert(endgame_solver(self.puzzle.solution.len())?),
        })
    }
}

/// The position before each of some moves, and the one after the last.
pub(super) fn positions(start: &Position, moves: &[Move]) -> Result<Vec<Position>, Flaw> {
    let mut position = start.clone();
    let mut line = vec![position.clone()];
    for (number, played) in (1..).zip(moves) {
        position.play(played).map_err(|cause| Flaw::Illegal { number, played: played.clone(), cause })?;
        line.push(position.clone());
    }
    Ok(line)
}

/// A solver for a game with about this many moves to go. Most are short, and a large table would
/// take longer to set up than they take to solve.
pub(super) fn endgame_solver(moves: usize) -> Result<Endgame, Unfinished> {
    Endgame::new(if moves <= 14 { 1 } else { 32 }).map_err(|_| Unfinished::TooLarge)
}
