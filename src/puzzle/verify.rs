//! Proving a puzzle afresh, trusting nothing that it says.

use super::line::Line;
use super::verifier::Verifier;
use super::{Flaw, Played, Puzzle, Subject, Try, kinds};
use crate::game::Position;
use crate::stop::Stop;

impl Puzzle {
    /// Proves the points and the solution, which may take any route to a best outcome. Where the puzzle
    /// claims them, it also proves the game that it came from, its level with the uniqueness of the answer,
    /// and each of its themes and tries. The difficulty and the rating are labels, and are not checked.
    pub fn verify_until(&self, stop: &dyn Stop) -> Result<(), Flaw> {
        if let Some(played) = &self.played {
            self.replay(played)?;
        }
        let kind = kinds::of(self.kind);
        let mut verifier = Verifier::new(self, stop)?;
        kind.check_length(self.turns, &verifier.solution)?;
        verifier.solution.check_points(self.points, kind.points(&verifier.solution))?;
        kind.prove(&mut verifier)?;
        for &theme in &self.themes {
            kind.find_theme(theme, &verifier)?.ok_or(Flaw::Theme(theme))?;
        }
        if let Some(claimed) = self.level {
            let actual = kind.level(&mut verifier)?;
            if actual != claimed {
                return Err(Flaw::Level { claimed, actual });
            }
        }
        for (number, wrong) in (1..).zip(&self.tries) {
            self.prove_try(Subject::Try(number), wrong, &mut verifier)?;
        }
        Ok(())
    }

    /// Checks, with no search, that the solution can be played and makes its points. An endgame's line that
    /// stops short, as an unproven one may, has no points to check.
    pub(crate) fn check_playable(&self) -> Result<(), Flaw> {
        let kind = kinds::of(self.kind);
        let line = Line::play(Subject::Solution, &self.position, &self.solution)?;
        if kind.check_length(self.turns, &line) == Err(Flaw::CutShort) {
            return Ok(());
        }
        line.check_points(self.points, kind.points(&line))
    }

    /// Whether the position is the puzzle's, in all that matters to its kind.
    pub(super) fn is_set_on(&self, position: &Position) -> bool {
        if kinds::of(self.kind).has_opponent() {
            return self.position == *position;
        }
        self.position.rules() == position.rules() && self.position.board() == position.board()
    }

    fn replay(&self, played: &Played) -> Result<(), Flaw> {
        let deal = Position::deal(self.position.rules(), played.seed);
        let reached = deal.after(&played.moves).map_err(Flaw::Replay)?;
        if self.is_set_on(&reached) { Ok(()) } else { Err(Flaw::Elsewhere(reached.fen())) }
    }

    /// Proves that a try can be played, gives its points, and is worse than the solution.
    fn prove_try(&self, subject: Subject, wrong: &Try, verifier: &mut Verifier) -> Result<(), Flaw> {
        if wrong.moves.is_empty() {
            return Err(Flaw::Empty(subject));
        }
        let kind = kinds::of(self.kind);
        let line = Line::play(subject, &self.position, &wrong.moves)?;
        let actual = kind.points_of_try(&line, verifier)?;
        line.check_points(wrong.points, actual)?;
        if actual >= kind.goal(self.points) {
            return Err(Flaw::NotWrong(subject, actual));
        }
        Ok(())
    }
}
