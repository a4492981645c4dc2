//! A puzzle, as a record holds it.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Kind, Level, Theme};
use crate::game::{Move, Position};

/// A question with its answer. It is only a claim until [`Puzzle::verify_until`] proves it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The question asked.
    pub kind: Kind,
    /// For a solitaire, the moves in a row that it allows.
    pub turns: Option<u32>,
    /// A name. That of a generated puzzle parses as an [`Id`](super::Id).
    pub id: Option<String>,
    /// The rules and the board. The side and the score matter only in an endgame.
    pub position: Position,
    /// A label, which nothing proves. See [`Puzzle::band`].
    pub difficulty: Option<Difficulty>,
    /// A label to sort by, which nothing proves.
    pub rating: Option<u32>,
    /// Things worth noticing in the solution.
    pub themes: Vec<Theme>,
    /// The game in which the board came up, if it did.
    pub played: Option<Played>,
    /// What the solution scores; in an endgame, the final margin.
    pub points: i32,
    /// The best move, or the whole line. It is empty if there is no legal move.
    pub solution: Vec<Move>,
    /// How much thought it needs. A puzzle with a level has exactly one answer.
    pub level: Option<Level>,
    /// The most tempting wrong answers, the best first.
    pub tries: Vec<Try>,
}

/// A wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Try {
    /// Its moves. In an endgame the first is the mistake, and the rest are perfect play.
    pub moves: Vec<Move>,
    /// What it scores; in an endgame, the final margin.
    pub points: i32,
}

impl Try {
    /// The claim that these moves give these points.
    pub fn new(moves: Vec<Move>, points: i32) -> Self {
        Self { moves, points }
    }
}

/// The start of a seeded game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The seed of the deal.
    pub seed: u64,
    /// The moves from the deal to the puzzle's board.
    pub moves: Vec<Move>,
}

impl Puzzle {
    /// A puzzle that claims its points and solution, and nothing else.
    pub fn new(kind: Kind, position: Position, points: i32, solution: Vec<Move>) -> Self {
        Self {
            kind,
            turns: None,
            id: None,
            position,
            difficulty: None,
            rating: None,
            themes: Vec::new(),
            played: None,
            points,
            solution,
            level: None,
            tries: Vec::new(),
        }
    }

    /// The difficulty of its level, or else the one that it is labelled with.
    pub fn band(&self) -> Option<Difficulty> {
        self.level.map(Level::difficulty).or(self.difficulty)
    }
}
