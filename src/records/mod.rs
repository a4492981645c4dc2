//! Records: the YAML stream, the other forms that input may take, and the guards on both.
//!
//! Reading goes from bytes to pieces (`split`), to a tree (`yaml`), to a [`Record`] (`decode`). Writing goes
//! back through the same tree (`encode`).

mod anchors;
mod decode;
mod encode;
mod error;
mod fields;
mod heading;
mod keys;
mod misspelling;
mod picture;
mod reader;
mod side_to_move;
mod split;
#[cfg(test)]
mod tests;
mod values;
mod verify;
mod yaml;

pub(crate) use self::error::ReadError;
use self::fields::Fields;
pub(crate) use self::reader::{Entry, Reader};
use self::split::Text;
pub(crate) use self::verify::Finding;
use self::yaml::Node;
use crate::game::{Move, MoveListError, Position};
use crate::play::Game;
use crate::puzzle::Puzzle;

/// The version of the record format that is written, and the latest that can be read.
const FORMAT: u64 = 1;

/// Anything that a file can hold. It has been read, but nothing in it has been proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) body: Body,
    pub(crate) user_keys: UserKeys,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Puzzle(Puzzle),
    /// A puzzle that lacks its points or its solution. Here they are 0 and empty, and the one that the record does
    /// give is among the extra keys.
    Unsolved(Puzzle),
    /// A position record, a FEN, a diagram, or a record with only a board.
    Position(Snapshot),
    Game(Game),
}

/// A position, and perhaps how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) seed: Option<u64>,
    /// The moves from the seed's deal to `position`.
    pub(crate) moves: Vec<Move>,
    pub(crate) position: Position,
}

/// The keys that a user has added, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UserKeys(Vec<(Node, Node)>);

impl Record {
    /// The position to look at or solve. For a game, that is where it ends.
    pub(crate) fn position(&self) -> Result<Position, MoveListError> {
        match &self.body {
            Body::Puzzle(Puzzle { position, .. })
            | Body::Unsolved(Puzzle { position, .. })
            | Body::Position(Snapshot { position, .. }) => Ok(position.clone()),
            Body::Game(game) => game.end(),
        }
    }

    pub(crate) fn id(&self) -> Option<&str> {
        match &self.body {
            Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => puzzle.id.as_deref(),
            _ => self.text("id"),
        }
    }

    /// The value of a user's key, such as `title`, if it is text or a number.
    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.user_keys.0.iter().find(|(name, _)| keys::is_named(name, key))?.1.scalar()
    }

    /// Replaces, adds or removes one of the extra keys.
    pub(crate) fn set_text(&mut self, key: &str, value: Option<&str>) {
        self.user_keys.0.retain(|(name, _)| !keys::is_named(name, key));
        self.user_keys.0.extend(value.map(|value| (Node::text(key), Node::text(value))));
    }

    /// The user's keys and their values as text. A list or a mapping is given as JSON.
    pub(crate) fn user_keys(&self) -> impl Iterator<Item = (String, String)> {
        self.user_keys.0.iter().map(|(key, value)| (key.to_plain_text(), value.to_plain_text()))
    }

    /// The record as this puzzle. User's keys that mean something in a puzzle, such as `difficulty`, become its own,
    /// and are refused if they could not be read back.
    pub(crate) fn answered_by(self, puzzle: Puzzle) -> Result<Self, ReadError> {
        let rules = puzzle.position.rules();
        let record = self.with_body(puzzle);
        if record.user_keys.0.iter().all(|(key, _)| key.scalar().and_then(keys::ours).is_none()) {
            return Ok(record);
        }
        decode::record(Fields::new(record.pairs(), &Text::default()), None, rules)
    }

    /// This record's id and user keys on another body. Keys that the new body writes itself give way.
    pub(crate) fn with_body(self, body: impl Into<Body>) -> Self {
        let mut body = body.into();
        if let Body::Puzzle(Puzzle { id: id @ None, .. }) = &mut body {
            *id = self.id().map(str::to_owned);
        }
        Self { body, ..self }
    }
}

impl<T: Into<Body>> From<T> for Record {
    fn from(body: T) -> Self {
        Self { body: body.into(), user_keys: UserKeys::default() }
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
