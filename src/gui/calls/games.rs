//! Games as the page has them, trees of positions, and back as records.

use serde::Deserialize;
use serde_json::{Value, json};

use super::listing::listed;
use super::record::{Result, game_in, only_record};
use crate::game::{Move, Position, Square};
use crate::play::{GameResult, Tree};
use crate::records::Record;
use crate::ugi::ENGINE_NAME;

/// A tree that the page wants written.
#[derive(Deserialize)]
pub(crate) struct Draft {
    /// The record that it was opened from, which gives its start, seed and players, and the user's keys.
    source: String,
    /// The start first, and each other node after its parent.
    nodes: Vec<DraftNode>,
    end: usize,
    /// Given when the game is taken up by other players.
    players: Option<Players>,
}

#[derive(Deserialize)]
struct DraftNode {
    step: Option<(usize, Move)>,
    comment: String,
}

#[derive(Deserialize)]
struct Players {
    white: String,
    black: String,
    /// Whether one is another program, so that froglet's version says nothing of the moves.
    bot: bool,
}

/// The `PartialMove` of web/board/referee.js.
pub(super) fn enter(position: &Position, route: &[Square]) -> Result<Value> {
    if route.is_empty() {
        return Ok(
            json!({ "next": position.next_squares(route)?, "legal": false, "frame": start(position) }),
        );
    }
    let trace = position.trace(route)?;
    let removed = if position.is_opening() { route } else { &trace.captured };
    let taken = removed.iter().filter_map(|&square| Some((square, position.board().get(square)?.letter())));
    let frame = frame(&trace.position, trace.points, taken.collect());
    Ok(json!({ "next": trace.next, "legal": trace.complete, "frame": frame }))
}

fn start(position: &Position) -> Value {
    frame(position, 0, Vec::new())
}

fn frame(position: &Position, points: u32, taken: Vec<(Square, char)>) -> Value {
    json!({ "fen": position.fen(), "result": GameResult::of(position).name(), "points": points, "taken": taken })
}

pub(super) fn open(record: &Record) -> Result<Value> {
    let tree = Tree::of(&game_in(record)?)?;
    let mut nodes = Vec::new();
    for node in &tree.nodes {
        let frame = match &node.step {
            Some((parent, played)) => enter(&tree.nodes[*parent].position, played.squares())?["frame"].take(),
            None => start(&node.position),
        };
        nodes.push(json!({ "step": node.step, "comment": node.comment, "frame": frame }));
    }
    let mut opened = listed(&revised(record, &tree, None)?)?;
    opened["nodes"] = nodes.into();
    opened["end"] = tree.end.into();
    Ok(opened)
}

impl Draft {
    pub(super) fn write(self) -> Result<Value> {
        let source = only_record(&self.source)?;
        let mut tree = Tree::new(game_in(&source)?.start);
        let mut places = Vec::new();
        let place_of =
            |places: &[usize], node: usize| places.get(node).copied().ok_or("there is no such node");
        for DraftNode { step, comment } in self.nodes {
            let place = match step {
                Some((parent, played)) => tree.follow(place_of(&places, parent)?, &[played])?,
                None => 0,
            };
            tree.nodes[place].comment = comment;
            places.push(place);
        }
        tree.end = place_of(&places, self.end)?;
        let record = revised(&source, &tree, self.players)?;
        // Only a tree past the limits of a record fails here, and it must not be stored as if it would open.
        only_record(&record.to_yaml())?;
        listed(&record)
    }
}

/// A record with this tree for its game. The score and result come from the moves, unless the game was forfeited
/// and is still as it was.
fn revised(source: &Record, tree: &Tree, players: Option<Players>) -> Result<Record> {
    let old = game_in(source)?;
    let mut game = tree.to_game();
    game.seed = old.seed.filter(|&seed| Position::deal(game.start.rules(), seed) == game.start);
    if let Some(Players { white, black, bot }) = players {
        game.white = Some(white);
        game.black = Some(black);
        game.engine = (!bot).then(|| ENGINE_NAME.to_owned());
    } else {
        if old.termination.is_some() && old.moves == game.moves && game.result == GameResult::Unfinished {
            game.result = old.result;
            game.termination = old.termination;
        }
        game.white = old.white;
        game.black = old.black;
        game.engine = old.engine;
        game.settings = old.settings;
        game.play_seed = old.play_seed;
    }
    Ok(source.clone().with_body(game).record)
}
