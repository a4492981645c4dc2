//! A record as a picture in text, which `show` prints and every command reads back.

use super::body::{Body, Snapshot};
use super::keys::{self, FIRST_FORMAT, Format, Pairs};
use super::node::Node;
use super::record::Record;
use crate::game::{Frog, Move, MoveListError};
use crate::text::on_one_line;

impl Record {
    /// A diagram with coordinates, each square drawn by `draw`, under `key: value` lines. It reads back as the
    /// same position, and a puzzle as the same puzzle. With `ply`, a game is drawn after that many of its moves.
    /// Our keys that are `left_out` are not shown.
    pub(crate) fn to_picture(
        &self,
        ply: Option<usize>,
        left_out: &[&str],
        draw: impl Fn(Option<Frog>) -> String,
    ) -> Result<String, MoveListError> {
        let game = ply.and_then(|_| self.to_game());
        let played = game.as_ref().zip(ply).map(|(game, ply)| &game.moves[..ply.min(game.moves.len())]);
        let position = match game.as_ref().zip(played) {
            Some((game, played)) => game.start.clone().after(played)?,
            None => self.position()?,
        };
        let Pairs { pairs, format } = match self.body() {
            Body::Puzzle(_) | Body::Unsolved(_) => Pairs::of(&self.body),
            Body::Position(_) | Body::Game(_) => {
                let rules = ("rules", Node::text(position.rules()));
                let score = ("score", Node::texts(position.score()));
                Pairs {
                    pairs: vec![rules, ("side", Node::text(position.side())), score],
                    format: FIRST_FORMAT,
                }
            }
        };
        let line = |text: &str| Node::Text(on_one_line(text));
        let first = [
            ("format", (format > FIRST_FORMAT).then(|| Node::bare(format))),
            ("title", self.text("title").map(line)),
            ("id", self.id().map(line)),
        ];
        let first = first.into_iter().filter_map(|(key, value)| Some((key, value?)));
        let rest = pairs.into_iter().filter(|(key, _)| !["id", "board", "seed", "moves"].contains(key));
        let rest = rest.filter(|(key, _)| !left_out.contains(key));
        let caption = first.chain(rest).map(|(key, value)| (Node::text(key), inline(value)));
        let board = position.board().labelled_with(|square| draw(position.board().get(square)));
        let keys = Node::Map(caption.chain(self.remarks(format)).collect());
        Ok([self.heading(played), keys.to_yaml(), board].concat())
    }

    /// The user's other keys that fit on a line, and could not be taken for ours.
    fn remarks(&self, format: Format) -> impl Iterator<Item = (Node, Node)> {
        let shown = |node: &Node| match node {
            Node::Text(text) => Some(Node::Text(on_one_line(text))),
            Node::Bare(_) => Some(node.clone()),
            _ => None,
        };
        let is_remark = move |key: &str| {
            is_word(key) && !key.eq_ignore_ascii_case("title") && keys::near(key, format).next().is_none()
        };
        let remarks = self.user_keys.iter().filter(move |(key, _)| key.scalar().is_some_and(is_remark));
        remarks.filter_map(move |(key, value)| Some((key.clone(), shown(value)?)))
    }

    /// A comment that says where the position of a picture comes from. `played` are the moves that were asked for.
    fn heading(&self, played: Option<&[Move]>) -> String {
        let name = |player: &Option<String>| on_one_line(player.as_deref().unwrap_or("?"));
        let last = played.and_then(<[Move]>::last).map(|last| format!(" ({last})")).unwrap_or_default();
        let origin = |seed: Option<u64>, moves: &[Move]| match (seed, played.unwrap_or(moves).len()) {
            (Some(seed), 0) => format!("seed {seed}"),
            (Some(seed), moves) => format!("seed {seed}, after move {moves}{last}"),
            (None, moves) => format!("after move {moves}{last}"),
        };
        match self.body() {
            Body::Position(Snapshot { seed: seed @ Some(_), moves, .. }) => {
                format!("# {}\n", origin(*seed, moves))
            }
            Body::Game(game) => {
                let forfeit = game.termination.map(|cause| format!(" ({cause})")).unwrap_or_default();
                let is_at_end = played.is_none_or(|played| played == game.moves);
                let result =
                    if is_at_end { format!("; result: {}{forfeit}", game.result) } else { String::new() };
                format!(
                    "# {} against {}, {}{result}\n",
                    name(&game.white),
                    name(&game.black),
                    origin(game.seed, &game.moves)
                )
            }
            _ => String::new(),
        }
    }
}

/// A list goes in brackets. Ours hold only plain words, or JSON.
fn inline(value: Node) -> Node {
    let Node::List(items) = value else { return value };
    Node::Bare(format!("[{}]", Vec::from_iter(items.iter().map(Node::to_plain_text)).join(", ")))
}

fn is_word(key: &str) -> bool {
    key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}
