//! From a record to its keys, as YAML or JSON.

use std::io::{self, Write};

use super::keys::{self, FIRST_FORMAT, Format};
use super::yaml::Node;
use super::{Body, Record, Snapshot, annotations, misspelling};
use crate::game::{Position, Side};
use crate::play::{Game, Termination};
use crate::puzzle::{Kind, Puzzle, Try};

/// Writes records one after another, each in one piece and in the earliest format that can hold it.
#[derive(Debug)]
pub struct Writer<W> {
    sink: W,
    encode: fn(&Record) -> String,
}

impl<W: Write> Writer<W> {
    /// A writer of YAML documents, which is how froglet stores records.
    pub fn yaml(sink: W) -> Self {
        Self { sink, encode: Record::to_yaml }
    }

    /// A writer of JSON, a record a line.
    pub fn json_lines(sink: W) -> Self {
        Self { sink, encode: |record| record.to_json() + "\n" }
    }

    /// Writes a record.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        self.sink.write_all((self.encode)(record).as_bytes())
    }

    /// The sink, which is the caller's to flush.
    pub fn into_inner(self) -> W {
        self.sink
    }
}

impl Record {
    /// One YAML document, opened by `---`.
    pub fn to_yaml(&self) -> String {
        format!("---\n{}", Node::Map(self.pairs(&[])).to_yaml())
    }

    /// One line of JSON, without its line end. It has the keys and values of the YAML, but its seed is a string,
    /// as JavaScript would round a number so large.
    pub fn to_json(&self) -> String {
        json(self.pairs(&[]))
    }

    /// [`Record::to_json`] without some of our keys.
    pub(crate) fn to_json_without(&self, left_out: &[&str]) -> String {
        json(self.pairs(left_out))
    }

    /// The number of the format in which it is written: the earliest that has all its keys and values.
    pub fn format(&self) -> u64 {
        Pairs::of(&self.body).format
    }

    fn pairs(&self, left_out: &[&str]) -> Vec<(Node, Node)> {
        let Pairs { pairs, format } = Pairs::of(&self.body);
        let ours = [("format", Node::bare(format))].into_iter().chain(pairs);
        let mut all = Vec::from_iter(ours.map(|(key, value)| (Node::text(key), value)));
        all.extend(self.user_keys.iter().cloned());
        for &name in left_out {
            all.retain(|(key, _)| keys::read_as(key, format, self.body.kind()) != Some(name));
        }
        if !self.user_keys.is_empty() {
            misspelling::forestall(&mut all, format);
        }
        all
    }
}

fn json(mut pairs: Vec<(Node, Node)>) -> String {
    if let Some((_, seed @ Node::Bare(_))) = pairs.iter_mut().find(|(key, _)| keys::is_named(key, "seed")) {
        *seed = Node::Text(seed.to_plain_text());
    }
    Node::Map(pairs).to_json()
}

/// Our keys of a record, and the format that they need.
pub(super) struct Pairs {
    pub(super) pairs: Vec<(&'static str, Node)>,
    pub(super) format: Format,
}

impl Pairs {
    pub(super) fn new() -> Self {
        Self { pairs: Vec::new(), format: FIRST_FORMAT }
    }

    pub(super) fn of(body: &Body) -> Self {
        let mut pairs = Self::new();
        match body {
            Body::Puzzle(puzzle) => pairs.puzzle(puzzle),
            Body::Unsolved(puzzle) => pairs.unsolved(puzzle),
            Body::Position(snapshot) => pairs.snapshot(snapshot),
            Body::Game(game) => pairs.game(game),
        }
        pairs
    }

    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.pairs.iter().find(|&&(name, _)| name == key).map(|(_, value)| value)
    }

    /// The first value given for a key stands.
    pub(super) fn put(&mut self, key: &'static str, value: Node) {
        if self.get(key).is_none() {
            self.need(keys::since(key));
            self.pairs.push((key, value));
        }
    }

    /// For a key or a value that came in with this format.
    fn need(&mut self, format: Format) {
        self.format = self.format.max(format);
    }

    pub(super) fn put_some(&mut self, key: &'static str, value: Option<Node>) {
        value.into_iter().for_each(|value| self.put(key, value));
    }

    pub(super) fn puzzle(&mut self, puzzle: &Puzzle) {
        self.question(puzzle);
        self.put("points", Node::bare(puzzle.points));
        self.put("solution", Node::texts(&puzzle.solution));
        self.tries(&puzzle.tries);
    }

    pub(super) fn unsolved(&mut self, puzzle: &Puzzle) {
        self.question(puzzle);
        self.tries(&puzzle.tries);
    }

    fn tries(&mut self, tries: &[Try]) {
        let node = |wrong: &Try| {
            let (moves, points) = (Node::texts(&wrong.moves), Node::bare(wrong.points));
            Node::Map(vec![(Node::text("moves"), moves), (Node::text("points"), points)])
        };
        self.put_some("tries", (!tries.is_empty()).then(|| Node::List(tries.iter().map(node).collect())));
    }

    fn question(&mut self, puzzle: &Puzzle) {
        let position = &puzzle.position;
        self.put("kind", Node::text(puzzle.kind));
        self.put_some("id", puzzle.id.as_ref().map(Node::text));
        self.put("rules", Node::text(position.rules()));
        self.put_some("difficulty", puzzle.difficulty.map(Node::text));
        self.put_some("rating", puzzle.rating.map(Node::bare));
        self.put_some("level", puzzle.level.map(Node::bare));
        puzzle.themes.iter().for_each(|theme| self.need(theme.format()));
        let is_graded = puzzle.difficulty.is_some() || puzzle.level.is_some();
        self.put_some(
            "themes",
            (is_graded || !puzzle.themes.is_empty()).then(|| Node::texts(&puzzle.themes)),
        );
        if let Some(played) = &puzzle.played {
            self.put("seed", Node::bare(played.seed));
            self.put("moves", Node::texts(&played.moves));
        }
        self.put_some("turns", puzzle.turns.map(Node::bare));
        if puzzle.kind == Kind::Endgame || (position.side(), position.score()) != (Side::White, [0, 0]) {
            self.state(position);
        }
        self.put("board", Node::text(position.board()));
    }

    pub(super) fn state(&mut self, position: &Position) {
        self.put("side", Node::text(position.side()));
        self.put("score", Node::List(position.score().map(Node::bare).into()));
    }

    fn snapshot(&mut self, snapshot: &Snapshot) {
        self.put("kind", Node::text("position"));
        self.put("rules", Node::text(snapshot.position.rules()));
        self.put_some("seed", snapshot.seed.map(Node::bare));
        self.put_some("moves", (!snapshot.moves.is_empty()).then(|| Node::texts(&snapshot.moves)));
        self.put("fen", Node::Text(snapshot.position.fen()));
    }

    fn game(&mut self, game: &Game) {
        self.put("kind", Node::text("game"));
        self.put("rules", Node::text(game.start.rules()));
        self.put_some("seed", game.seed.map(Node::bare));
        self.put("fen", Node::Text(game.start.fen()));
        for (key, name) in [("engine", &game.engine), ("white", &game.white), ("black", &game.black)] {
            self.put_some(key, name.as_ref().map(Node::text));
        }
        self.put("moves", Node::texts(&game.moves));
        self.put("score", Node::List(game.score.map(Node::bare).into()));
        self.put("result", Node::text(game.result));
        if game.termination == Some(Termination::Resignation) {
            self.need(2);
        }
        self.put_some("termination", game.termination.map(Node::text));
        self.put_some("variations", annotations::write_variations(&game.annotations.variations));
        self.put_some("comments", annotations::write_comments(&game.annotations.comments));
    }
}
