//! From a record to its keys, as YAML or JSON.

use super::yaml::Node;
use super::{Body, FORMAT, Record, Snapshot, keys, misspelling};
use crate::game::{Position, Side};
use crate::play::Game;
use crate::puzzle::{Kind, Puzzle};

impl Record {
    /// One YAML document, opened by `---`.
    pub(crate) fn to_yaml(&self) -> String {
        format!("---\n{}", Node::Map(self.pairs()).to_yaml())
    }

    /// One line of JSON, without its line end. It has the keys and values of the YAML, but its seed is a string,
    /// as JavaScript would round a number so large.
    pub(crate) fn to_json(&self) -> String {
        json(self.pairs())
    }

    pub(crate) fn to_json_without(&self, left_out: &str) -> String {
        let mut pairs = self.pairs();
        pairs.retain(|(key, _)| !keys::is_named(key, left_out));
        misspelling::forestall(&mut pairs);
        json(pairs)
    }

    pub(super) fn pairs(&self) -> Vec<(Node, Node)> {
        let mut pairs = Pairs::default();
        pairs.put("format", Node::bare(FORMAT));
        match &self.body {
            Body::Puzzle(puzzle) => pairs.puzzle(puzzle),
            Body::Unsolved(puzzle) => pairs.question(puzzle),
            Body::Position(snapshot) => pairs.snapshot(snapshot),
            Body::Game(game) => pairs.game(game),
        }
        let is_ours = |key: &Node| pairs.0.iter().any(|(ours, _)| keys::is_named(key, ours));
        let extra = Vec::from_iter(self.user_keys.0.iter().filter(|(key, _)| !is_ours(key)).cloned());
        let mut all = Vec::from_iter(pairs.0.into_iter().map(|(key, value)| (Node::text(key), value)));
        if !extra.is_empty() {
            all.extend(extra);
            misspelling::forestall(&mut all);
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

#[derive(Default)]
pub(super) struct Pairs(pub(super) Vec<(&'static str, Node)>);

impl Pairs {
    /// The first value given for a key stands.
    pub(super) fn put(&mut self, key: &'static str, value: Node) {
        if self.0.iter().all(|&(earlier, _)| earlier != key) {
            self.0.push((key, value));
        }
    }

    pub(super) fn put_some(&mut self, key: &'static str, value: Option<Node>) {
        value.into_iter().for_each(|value| self.put(key, value));
    }

    pub(super) fn puzzle(&mut self, puzzle: &Puzzle) {
        self.question(puzzle);
        self.put("points", Node::bare(puzzle.points));
        self.put("solution", Node::texts(&puzzle.solution));
    }

    pub(super) fn question(&mut self, puzzle: &Puzzle) {
        let position = &puzzle.position;
        self.put("kind", Node::text(puzzle.kind));
        self.put_some("id", puzzle.id.as_ref().map(Node::text));
        self.put("rules", Node::text(position.rules()));
        self.put_some("difficulty", puzzle.difficulty.map(Node::text));
        self.put_some("rating", puzzle.rating.map(Node::bare));
        let is_graded = puzzle.difficulty.is_some();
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
        self.put_some("termination", game.termination.map(Node::text));
    }
}
