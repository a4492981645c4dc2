//! A record: what it is about, and the keys that a user has added.

use super::body::{Body, Snapshot};
use super::node::Node;
use super::note::Note;
use crate::game::{MoveListError, Position};
use crate::play::Game;
use crate::puzzle::Puzzle;

/// Anything that a file can hold, with the keys that a user has added. Nothing in it has been proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Boxed, as reading moves a record a dozen times, and a board is large.
    pub(crate) body: Box<Body>,
    /// In their order. None has a name that the body would be read from, but for half of an answer.
    pub(super) user_keys: Vec<(Node, Node)>,
}

/// A record and where it starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line, from 1.
    pub line: u64,
    /// The record.
    pub record: Record,
    /// The keys that had to be renamed to read it.
    pub notes: Vec<Note>,
}

impl Entry {
    pub(super) fn new(line: u64, record: Record) -> Self {
        Self { line, record, notes: Vec::new() }
    }
}

impl Record {
    /// What it is about.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// The puzzle, if it is one and has its answer.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Body::Puzzle(puzzle) = self.body() { Some(puzzle) } else { None }
    }

    /// The game that it tells of: a game record, or the moves from a seed's deal that lead to a position.
    pub fn to_game(&self) -> Option<Game> {
        match self.body() {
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
        match self.body() {
            Body::Game(game) => game.end(),
            other => Ok(other.start().clone()),
        }
    }

    /// Its name, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.body.any_puzzle().map_or(self.text("id"), |puzzle| puzzle.id.as_deref())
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

    pub(super) fn user_value(&self, key: &str) -> Option<&Node> {
        self.user_keys.iter().find(|(name, _)| name.is_named(key)).map(|(_, value)| value)
    }

    /// A name for a user's key that is neither ours nor taken.
    pub(super) fn renamed(&self, key: &Node, notes: &mut Vec<Note>) -> Node {
        let from = key.to_plain_text();
        let mut to = format!("user_{from}");
        while self.user_value(&to).is_some() {
            to.push('_');
        }
        notes.push(Note::Renamed { from, to: to.clone() });
        Node::Text(to)
    }
}

impl<T: Into<Body>> From<T> for Record {
    fn from(body: T) -> Self {
        Self { body: Box::new(body.into()), user_keys: Vec::new() }
    }
}
