//! What every kind of puzzle provides.

use crate::game::{Position, Square};
use crate::puzzle::anneal::Method;
use crate::puzzle::line::Line;
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Answer, Explanation, Flaw, GradeError, Level, Question, Solver, Theme, Try};
use crate::stop::{Stop, Unfinished};

pub(in crate::puzzle) trait PuzzleKind {
    /// Whether another player moves too, so that the side and the score belong to the question.
    fn has_opponent(&self) -> bool {
        false
    }

    /// How it is composed.
    fn method(&self) -> &'static Method;

    fn solve(&self, solver: &mut Solver, question: Question, position: &Position, stop: &dyn Stop) -> Answer;

    /// Refuses a line with more moves or fewer than the question allows.
    fn check_length(&self, turns: Option<u32>, line: &Line) -> Result<(), Flaw>;

    /// What a line gives: by default, all that is captured in it.
    fn points(&self, line: &Line) -> i32 {
        line.total() as i32
    }

    /// The least that a right answer gives, when the best gives `points`.
    fn goal(&self, points: i32) -> i32 {
        points
    }

    /// Proves that nothing beats a solution which makes its points.
    fn prove(&self, verifier: &mut Verifier) -> Result<(), Flaw>;

    /// What a try really gives.
    fn points_of_try(&self, line: &Line, verifier: &mut Verifier) -> Result<i32, Flaw> {
        self.check_length(verifier.puzzle.turns, line)?;
        Ok(self.points(line))
    }

    /// The level of a proven puzzle.
    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError>;

    /// The most tempting wrong answers to a puzzle that has a level, the best first.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished>;

    /// Whether a puzzle of this kind can have a theme.
    fn has_theme(&self, theme: Theme) -> bool;

    /// Where the solution shows a theme, if it does.
    fn find_theme(&self, theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished>;

    /// The main idea and the walkthrough of a proven puzzle that has a move.
    fn explain(&self, verifier: &mut Verifier) -> Result<Explanation, Unfinished>;
}
