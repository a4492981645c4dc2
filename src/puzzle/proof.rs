//! Proving a puzzle afresh.

use std::sync::atomic::AtomicBool;

use super::{Flaw, Move, Puzzle};

impl Puzzle {
    /// Proves all that the puzzle claims. Setting `stop` ends the proof with [`Flaw::Unproven`].
    pub fn verify(&self, _stop: &AtomicBool) -> Result<(), Flaw> {
        self.position.clone().play_all(self.solution.iter().map(Move::to_string)).map_err(Flaw::Illegal)?;
        Err(Flaw::Unproven)
    }
}
