//! Holding a puzzle to its grade, and rating it.

use super::choices::Choices;
use super::grade;
use super::mailbox::Mailbox;
use crate::puzzle::verifier::{Evidence, Verifier};
use crate::puzzle::{Flaw, Kind, Puzzle};

/// Checks any grade of a puzzle whose answer is proven, and returns its rating, if it has one.
pub(in crate::puzzle) fn rate(verifier: &mut Verifier, evidence: Evidence) -> Result<Option<u32>, Flaw> {
    let (Puzzle { kind, turns, position, difficulty, solution, .. }, stop) = (verifier.puzzle, verifier.stop);
    if difficulty.is_some() && evidence.tied {
        return Err(Flaw::Tied);
    }
    match kind {
        Kind::Capture => {
            let board = Mailbox::new(verifier.grid(), position.board());
            let answer = solution.first().map(|played| board.grid.chain(played)).unwrap_or_default();
            let measures = grade::Capture::new(&board, &answer);
            difficulty.map_or(Ok(()), |grade| measures.check(grade, stop))?;
            Ok(measures.rating())
        }
        Kind::Solitaire => {
            let measures = grade::Solitaire {
                turns: turns.unwrap_or_default(),
                moves: solution.len() as u32,
                jumps: solution.iter().map(|played| played.jumps() as u32).sum(),
                jumpers: position.starts().len() as u32,
                loss: evidence.loss,
            };
            difficulty.map_or(Ok(()), |grade| measures.check(grade))?;
            Ok(Some(measures.rating()))
        }
        Kind::Endgame => {
            let choices = Choices::of(position, verifier.endgame()?, stop)?;
            let measures = grade::Endgame { moves: solution.len() as u32, choices: choices.count() };
            difficulty.map_or(Ok(()), |grade| choices.check(grade).and_then(|()| measures.check(grade)))?;
            Ok(Some(measures.rating()))
        }
    }
}
