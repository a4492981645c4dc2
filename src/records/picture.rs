//! A record as a picture in text, which `show` prints and every command reads back.

use super::encode::Pairs;
use super::keys::{self, FIRST_FORMAT, Format};
use super::yaml::Node;
use super::{Body, Record, Snapshot};
use crate::game::{Frog, Move, MoveListError};
use crate::text::on_one_line;

impl Record {
    /// A diagram with coordinates, each square drawn by `draw`, under `key: value` lines. It reads back as the
    /// same position, and a puzzle as the same puzzle. With `ply`, a game is drawn after that many of its moves.
    pub(crate) fn to_picture(
        &self,
        ply: Option<usize>,
        draw: impl Fn(Option<Frog>) -> String,
    ) -> Result<String, MoveListError> {
        let game = ply.and_then(|_| self.to_game());
        let played = game.as_ref().zip(ply).map(|(game, ply)| &game.moves[..ply.min(game.moves.len())]);
        let position = match game.as_ref().zip(played) {
            Some((game, played)) => game.start.clone().after(played)?,
            None => self.position()?,
        };
        let mut caption = Pairs::new();
        caption.put_some("title", self.text("title").map(|title| Node::text(on_one_line(title))));
        caption.put_some("id", self.id().map(|id| Node::text(on_one_line(id))));
        match &self.body {
            Body::Puzzle(puzzle) => caption.puzzle(puzzle),
            Body::Unsolved(puzzle) => caption.unsolved(puzzle),
            Body::Position(_) | Body::Game(_) => {
                caption.put("rules", Node::text(position.rules()));
                caption.state(&position);
            }
        }
        let board = position.board().labelled_with(|square| draw(position.board().get(square)));
        let remarks = self.remarks(caption.format);
        let keys = Node::Map(on_single_lines(caption).chain(remarks).collect());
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
        match &self.body {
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

/// For a caption: no board and no history, and lists in brackets. Ours hold only plain words, or JSON.
fn on_single_lines(caption: Pairs) -> impl Iterator<Item = (Node, Node)> {
    let format = (caption.format > FIRST_FORMAT).then(|| ("format", Node::bare(caption.format)));
    let shown = caption.pairs.into_iter().filter(|(key, _)| !["board", "seed", "moves"].contains(key));
    format.into_iter().chain(shown).map(|(key, value)| {
        (Node::text(key), if value.scalar().is_some() { value } else { Node::Bare(inline(&value)) })
    })
}

fn inline(value: &Node) -> String {
    match value {
        Node::List(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(Node::to_plain_text)).join(", "))
        }
        other => other.to_plain_text(),
    }
}

fn is_word(key: &str) -> bool {
    key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}
