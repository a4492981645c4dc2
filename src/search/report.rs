//! What a search has found.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Move;

/// The state of a search after an iteration, or at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The depth of the last whole iteration, in plies.
    pub depth: u32,
    /// The longest line looked at, in plies.
    pub seldepth: u32,
    /// The positions looked at, by all threads.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
    /// How much of the transposition table this search has filled, in thousandths.
    pub hashfull: u32,
    /// The best moves, the best first. There are none if the game is over.
    pub lines: Vec<Line>,
    /// The margin under perfect play, once it is proven.
    pub exact: Option<i32>,
}

/// A move and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The mover's expected margin in hundredths of a point, those already won included.
    pub score_cp: i32,
    /// The move and its expected sequel.
    pub pv: Vec<Move>,
}

impl Report {
    /// The move to play, unless the game is over.
    pub fn best_move(&self) -> Option<&Move> {
        self.lines.first()?.pv.first()
    }
}
