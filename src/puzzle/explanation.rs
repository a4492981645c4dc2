//! Explaining a puzzle of any kind.

use super::data::Puzzle;
use super::error::{Flaw, Subject};
use super::kinds;
use super::line::Line;
use super::solver::Solver;
use super::verifier::Verifier;
use super::walkthrough::{Explanation, Fact, Step};
use crate::stop::Stop;

impl Puzzle {
    /// The main idea and the walkthrough. They are worked out from the board, and trust no theme or try that the puzzle
    /// lists. If the answer is wrong, or is not explained before `stop` is due, the steps only play its moves.
    pub fn explain(&self, stop: &dyn Stop) -> Explanation {
        self.try_explain(stop).unwrap_or_else(|_| self.bare_explanation())
    }

    pub(crate) fn try_explain(&self, stop: &dyn Stop) -> Result<Explanation, Flaw> {
        let kind = kinds::of(self.kind);
        let mut answer = Puzzle::new(self.kind, self.position.clone(), self.points, self.solution.clone());
        answer.turns = self.turns;
        // An author may give only the start of an endgame's line.
        let line = Line::play(Subject::Solution, &self.position, &self.solution)?;
        if let (Err(Flaw::CutShort), Some(question)) = (kind.check_length(self.turns, &line), self.question())
        {
            let rest = Solver::new().solve(question, line.end(), stop);
            if rest.unfinished.is_some() {
                return Err(Flaw::Unproven);
            }
            answer.solution.extend(rest.moves);
        }
        answer.verify_until(stop)?;
        if answer.solution.is_empty() {
            return Ok(self.bare_explanation());
        }
        Ok(kind.explain(&mut Verifier::new(&answer, stop)?)?)
    }

    /// What can be said with no search.
    pub(crate) fn bare_explanation(&self) -> Explanation {
        let mut position = self.position.clone();
        let mut steps = Vec::new();
        if position.is_over() {
            steps.push(Step::at_start(vec![Fact::Stuck]));
        }
        for (ply, played) in self.solution.iter().enumerate() {
            let (side, r#move) = (position.side(), played.clone());
            let Ok(points) = position.play(played) else { break };
            let is_reply = ply > 0 && kinds::of(self.kind).has_opponent();
            let fact =
                if is_reply { Fact::Turn { side, r#move, points } } else { Fact::Play { r#move, points } };
            steps.push(Step { ply, facts: vec![fact] });
        }
        Explanation { idea: None, steps }
    }
}
