//! Files of puzzles, positions and games: reading, writing, solving, verifying and merging their records.
//!
//! ```
//! use froglet::game::Rules;
//! use froglet::puzzle::Solver;
//! use froglet::records::{Reader, Verified, Writer};
//! use froglet::stop::Never;
//!
//! let file = "title: The pond\nboard: 1g2/y1r1/gb2/4\n";
//! let (mut solver, mut writer) = (Solver::new(), Writer::yaml(Vec::new()));
//! for entry in Reader::new(file.as_bytes(), Rules::default()) {
//!     let solved = entry?.record.solve(&mut solver, &Never)?.record;
//!     assert_eq!(solved.verify(&Never)?, Verified::Proven);
//!     writer.write(&solved)?;
//! }
//! let written = String::from_utf8(writer.into_inner())?;
//! assert!(written.contains("points: 10\n") && written.ends_with("title: The pond\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotations;
mod decode;
mod encode;
mod error;
mod fields;
mod keys;
mod merge;
mod misspelling;
mod movetext;
mod note;
mod picture;
mod prose;
mod read;
mod revise;
#[cfg(test)]
mod tests;
mod values;
mod verify;
mod yaml;

pub use self::encode::Writer;
pub use self::error::{Fault, ReadError, ReadErrorKind};
pub use self::merge::{Admission, Identity, Merger};
pub use self::note::Note;
pub use self::read::{Entry, Reader};
pub use self::revise::Revised;
pub(crate) use self::revise::proof_word;
pub use self::verify::Verified;
use self::yaml::Node;
use crate::game::{Move, MoveListError, Position};
use crate::play::Game;
use crate::puzzle::Puzzle;

/// Anything that a file can hold, with the keys that a user has added. Nothing in it has been proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) body: Body,
    /// In their order. None has a name that the body would be read from, but for half of an answer.
    user_keys: Vec<(Node, Node)>,
}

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

impl Record {
    /// What it is about.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// The puzzle, if it is one and has its answer.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Body::Puzzle(puzzle) = &self.body { Some(puzzle) } else { None }
    }

    /// The game that it tells of: a game record, or the moves from a seed's deal that lead to a position.
    pub fn to_game(&self) -> Option<Game> {
        match &self.body {
            Body::Game(game) => Some(game.clone()),
            Body::Position(Snapshot { seed: Some(seed), moves, position }) => {
                let game = Game::new(Position::deal(position.rules(), *seed), moves.clone()).ok()?;
                (game.end().ok()? == *position).then_some(Game { seed: Some(*seed), ..game })
            }
            _ => None,
        }
    }

    /// The position to look at or solve. For a game, that is where it ends.
    pub fn position(&self) -> Result<Position, MoveListError> {
        match &self.body {
            Body::Puzzle(Puzzle { position, .. })
            | Body::Unsolved(Puzzle { position, .. })
            | Body::Position(Snapshot { position, .. }) => Ok(position.clone()),
            Body::Game(game) => game.end(),
        }
    }

    /// Its name, if it has one.
    pub fn id(&self) -> Option<&str> {
        match &self.body {
            Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => puzzle.id.as_deref(),
            _ => self.text("id"),
        }
    }

    /// The value of a user's key in any letter case, such as `title`, if it is text or a number.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.user_value(key)?.scalar()
    }

    /// The user's keys and their values as text. A list or a mapping is given as JSON.
    pub fn user_keys(&self) -> impl Iterator<Item = (String, String)> {
        self.user_keys.iter().map(|(key, value)| (key.to_plain_text(), value.to_plain_text()))
    }

    /// Drops each of the user's keys that `keep` refuses.
    pub(crate) fn retain_keys(&mut self, keep: impl Fn(&str) -> bool) {
        self.user_keys.retain(|(key, _)| keep(&key.to_plain_text()));
    }

    fn user_value(&self, key: &str) -> Option<&Node> {
        self.user_keys.iter().find(|(name, _)| keys::is_named(name, key)).map(|(_, value)| value)
    }
}

impl<T: Into<Body>> From<T> for Record {
    fn from(body: T) -> Self {
        Self { body: body.into(), user_keys: Vec::new() }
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
