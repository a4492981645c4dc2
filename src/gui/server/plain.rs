//! The routes `/open` and `/save`, to which a game is a start and one list of moves.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::game::{Move, Position, Rules};
use crate::gui::calls::{Listing, Result, game_in, only_record};
use crate::play::{Game, GameResult};
use crate::protocol::ENGINE_NAME;
use crate::records::{Body, Record, Snapshot};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Opened {
    label: String,
    rules: String,
    seed: Option<String>,
    fen: String,
    moves: Vec<String>,
    white: Option<String>,
    black: Option<String>,
    /// The record as YAML. It comes back with the game, so that saving loses none of the user's keys.
    source: Option<String>,
}

/// The listing of a file, as JSON.
pub(super) fn open(file: &[u8], rules: Rules) -> Result<String> {
    let Listing { records, more } = Listing::read(file, rules)?;
    let opened = |record: &Record| {
        let game = game_in(record)?;
        Ok(Opened {
            label: label(record),
            rules: game.start.rules().to_string(),
            seed: game.seed.map(|seed| seed.to_string()),
            fen: game.start.fen(),
            moves: game.moves.iter().map(Move::to_string).collect(),
            white: game.white,
            black: game.black,
            source: Some(record.to_yaml()),
        })
    };
    Ok(json!({ "records": records.iter().map(opened).collect::<Result<Vec<_>>>()?, "more": more })
        .to_string())
}

/// The record of a game that was sent as JSON. Its score and result come from playing it through.
pub(super) fn save(json: &[u8]) -> Result<String> {
    let Opened { rules, seed, fen, moves, white, black, source, .. } = serde_json::from_slice(json)?;
    let start = Position::from_fen(rules.parse()?, &fen)?;
    start.clone().play_all(&moves)?;
    let moves = moves.iter().map(|text| text.parse()).collect::<std::result::Result<_, _>>()?;
    let seed = seed.map(|seed| seed.parse()).transpose()?;
    let seed = seed.filter(|&seed| Position::deal(start.rules(), seed) == start);
    let game = Game { seed, engine: Some(ENGINE_NAME.to_owned()), white, black, ..Game::new(start, moves)? };
    let record = match source.and_then(|text| only_record(&text).ok()) {
        // A game that was only looked at keeps its players, its engine and any forfeit.
        Some(record) if matches!(&record.body, Body::Game(old) if old.moves == game.moves && agrees(old, &game)) => {
            record
        }
        Some(record) => record.with_body(game).record,
        None => game.into(),
    };
    Ok(record.to_yaml())
}

/// Whether what an opened record claims is what its moves give.
fn agrees(claimed: &Game, actual: &Game) -> bool {
    let forfeited = claimed.termination.is_some() && actual.result == GameResult::Unfinished;
    (claimed.seed, claimed.score) == (actual.seed, actual.score)
        && (forfeited || claimed.result == actual.result)
}

fn label(record: &Record) -> String {
    let what = match &record.body {
        Body::Game(Game { white, black, score: [first, second], .. }) => {
            let [white, black] = [white, black].map(|name| name.as_deref().unwrap_or("?"));
            format!("{white} against {black}, {first}–{second}")
        }
        Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => format!("{} puzzle", puzzle.kind),
        Body::Position(Snapshot { seed: Some(seed), .. }) => format!("seed {seed}"),
        Body::Position(_) => "position".to_owned(),
    };
    match record.text("title").or(record.id()) {
        Some(name) => format!("{name}: {what}"),
        None => what,
    }
}
