//! Solving a position, and finding its level, themes and tries.

use super::verifier::Verifier;
use super::{Answer, GradeError, Puzzle, Question, Solver, Theme, kinds};
use crate::game::Position;
use crate::stop::{Stop, Unfinished};

impl Solver {
    /// The best answer. A search that does not end gives the best that it found, as unproven.
    pub fn solve(&mut self, question: Question, position: &Position, stop: &dyn Stop) -> Answer {
        kinds::of(question.kind()).solve(self, question, position, stop)
    }

    /// The position as a solved puzzle, with its level, themes and tries.
    pub fn grade(
        &mut self,
        question: Question,
        position: &Position,
        stop: &dyn Stop,
    ) -> Result<Puzzle, GradeError> {
        let answer = self.solve(question, position, stop);
        if let Some(cause) = answer.unfinished {
            return Err(cause.into());
        }
        answer.into_puzzle(question, position.clone()).graded(stop)
    }
}

impl Puzzle {
    /// A puzzle that a solver has answered, with its level, themes and tries.
    pub(crate) fn graded(self, stop: &dyn Stop) -> Result<Self, GradeError> {
        let kind = kinds::of(self.kind);
        let mut verifier = Verifier::new(&self, stop).expect("a solver's answer is legal");
        let level = kind.level(&mut verifier)?;
        let tries = kind.tries(&mut verifier)?;
        let mut themes = Vec::new();
        for &theme in Theme::ALL {
            match kind.find_theme(theme, &verifier) {
                Ok(Some(_)) => themes.push(theme),
                Ok(None) | Err(Unfinished::TooLarge) => {}
                Err(cause) => return Err(cause.into()),
            }
        }
        Ok(Self { level: Some(level), tries, themes, ..self })
    }
}
