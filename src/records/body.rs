//! What a record is about.

use crate::game::{Move, Position};
use crate::play::Game;
use crate::puzzle::{Kind, Puzzle};

/// What a record is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Body {
    /// A puzzle with its answer.
    Puzzle(Puzzle),
    /// A puzzle that lacks its points or its solution. Here they are 0 and empty, and the one that the record does
    /// give is among the user's keys.
    Unsolved(Puzzle),
    /// A position record, a FEN, a diagram, or a record with only a board.
    Position(Snapshot),
    /// A game.
    Game(Game),
}

/// A position, and perhaps how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The seed of the deal that it came from.
    pub seed: Option<u64>,
    /// The moves from that deal to `position`.
    pub moves: Vec<Move>,
    /// The position.
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordKind {
    Puzzle(Kind),
    Position,
    Game,
}

impl Body {
    pub(super) fn kind(&self) -> RecordKind {
        match self {
            Self::Puzzle(puzzle) | Self::Unsolved(puzzle) => RecordKind::Puzzle(puzzle.kind),
            Self::Position(_) => RecordKind::Position,
            Self::Game(_) => RecordKind::Game,
        }
    }

    /// The puzzle, with or without its answer.
    pub(crate) fn any_puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) | Self::Unsolved(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The position that it gives. For a game, that is where it starts.
    pub(super) fn start(&self) -> &Position {
        match self {
            Self::Puzzle(puzzle) | Self::Unsolved(puzzle) => &puzzle.position,
            Self::Position(snapshot) => &snapshot.position,
            Self::Game(game) => &game.start,
        }
    }
}

impl From<Puzzle> for Body {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(puzzle)
    }
}

impl From<Game> for Body {
    fn from(game: Game) -> Self {
        Self::Game(game)
    }
}

impl From<Position> for Body {
    fn from(position: Position) -> Self {
        Self::Position(Snapshot { seed: None, moves: Vec::new(), position })
    }
}
