//! Questions about a position, and their answers.

use serde::{Deserialize, Serialize};

use super::{Kind, Puzzle};
use crate::capture::Proof;
use crate::game::{Move, Position};
use crate::stop::Unfinished;

/// What is asked about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Which move scores most?
    Capture,
    /// What is the most that some moves in a row can score?
    Solitaire {
        /// The number of moves.
        turns: u32,
    },
    /// Which move is best against perfect play?
    Endgame,
}

impl Question {
    /// The question of a kind. Only a solitaire looks at `turns`, and it has no question without them.
    pub fn new(kind: Kind, turns: Option<u32>) -> Option<Self> {
        match kind {
            Kind::Capture => Some(Self::Capture),
            Kind::Solitaire => turns.map(|turns| Self::Solitaire { turns }),
            Kind::Endgame => Some(Self::Endgame),
        }
    }

    /// The kind of puzzle that asks it.
    pub fn kind(self) -> Kind {
        match self {
            Self::Capture => Kind::Capture,
            Self::Solitaire { .. } => Kind::Solitaire,
            Self::Endgame => Kind::Endgame,
        }
    }

    /// The turns of a solitaire.
    pub fn turns(self) -> Option<u32> {
        if let Self::Solitaire { turns } = self { Some(turns) } else { None }
    }
}

/// The best that was found for a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// What the moves score; in an endgame, the final margin.
    pub points: i32,
    /// The best move, or the whole line. It is empty if there is nothing to play.
    pub moves: Vec<Move>,
    /// How much is proven about it.
    pub proof: Proof,
    /// Why the proof did not end, if it is [`Proof::Unproven`].
    pub unfinished: Option<Unfinished>,
}

impl Answer {
    /// `tied` is `None` if ties were not looked for.
    pub(super) fn new(points: i32, moves: Vec<Move>, tied: Result<Option<bool>, Unfinished>) -> Self {
        let proof = tied.map_or(Proof::Unproven, |tied| Proof::of(tied.is_some(), tied == Some(true)));
        Self { points, moves, proof, unfinished: tied.err() }
    }

    /// The puzzle that asks the question and claims this answer.
    pub fn into_puzzle(self, question: Question, position: Position) -> Puzzle {
        Puzzle { turns: question.turns(), ..Puzzle::new(question.kind(), position, self.points, self.moves) }
    }
}

impl Puzzle {
    /// What it asks. A solitaire that lacks its turns asks nothing.
    pub fn question(&self) -> Option<Question> {
        Question::new(self.kind, self.turns)
    }
}
