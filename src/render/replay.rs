//! A game as a page reads it.

use serde::Serialize;

use super::{Catalogue, ExportError};
use crate::game::Move;
use crate::play::{Game, Tree};
use crate::records::Record;

/// The `StoredGame` of the page.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameEntry {
    kind: &'static str,
    title: String,
    facts: String,
    players: String,
    notes: String,
    id: String,
    fen: String,
    opening_points: u32,
    /// The start, the positions of the game in order, and then those of its variations.
    nodes: Vec<Node>,
    /// The node at which the game ends.
    end: usize,
    result: String,
}

#[derive(Serialize)]
struct Node {
    /// The parent's index and the move from there.
    step: Option<(usize, Move)>,
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
}

impl GameEntry {
    pub(super) fn new(record: &Record, game: &Game, words: &Catalogue) -> Result<Self, ExportError> {
        let tree = Tree::of(game).map_err(ExportError::wrong)?;
        Ok(Self {
            kind: "game",
            title: record.text("title").unwrap_or_default().to_owned(),
            facts: words.facts(record),
            players: words.players(game),
            notes: words.notes(&game.start, true),
            id: record.id().unwrap_or_default().to_owned(),
            fen: game.start.fen(),
            opening_points: game.start.rules().scored().into(),
            result: words.result(game, &tree.nodes[tree.end].position),
            end: tree.end,
            nodes: tree
                .nodes
                .into_iter()
                .map(|node| Node { step: node.step, comment: node.comment })
                .collect(),
        })
    }
}
