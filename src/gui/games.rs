//! Records as the page wants them, a start and the moves from it, and its games as records.

use std::error::Error;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::game::{Move, MoveListError, Position, Rules};
use crate::play::{Game, GameResult};
use crate::protocol::ENGINE_NAME;
use crate::records::{Body, Reader, Record, Snapshot};

const MAX_LISTED: usize = 1000;

/// The `Opened` of page/server.js.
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

/// The first records of a file, for the user to choose from.
#[derive(Default, Serialize)]
pub(crate) struct Listing {
    records: Vec<Opened>,
    more: bool,
}

impl Listing {
    /// Breaks once it is full. A game with an illegal move is refused.
    pub(crate) fn add(&mut self, record: &Record) -> Result<ControlFlow<()>, MoveListError> {
        self.more = self.records.len() == MAX_LISTED;
        if self.more {
            return Ok(ControlFlow::Break(()));
        }
        let game = game_in(record, record.position()?);
        self.records.push(Opened {
            label: label(record),
            rules: game.start.rules().to_string(),
            seed: game.seed.map(|seed| seed.to_string()),
            fen: game.start.fen(),
            moves: game.moves.iter().map(Move::to_string).collect(),
            white: game.white,
            black: game.black,
            source: Some(record.to_yaml()),
        });
        Ok(ControlFlow::Continue(()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.records.is_empty()
    }
}

/// The listing of a file, as JSON.
pub(super) fn open(file: &[u8], rules: Rules) -> Result<String, String> {
    let mut listing = Listing::default();
    for entry in Reader::new(file, rules) {
        let entry = entry.map_err(|error| error.to_string())?;
        if listing.add(&entry.record).map_err(|error| format!("line {}: {error}", entry.line))?.is_break() {
            break;
        }
    }
    if listing.is_empty() {
        return Err("it holds no record".to_owned());
    }
    serde_json::to_string(&listing).map_err(|error| error.to_string())
}

/// The record of a game that the page has sent as JSON. Its score and result come from playing it through.
pub(super) fn save(json: &[u8]) -> Result<String, Box<dyn Error>> {
    let Opened { rules, seed, fen, moves, white, black, source, .. } = serde_json::from_slice(json)?;
    let start = Position::from_fen(rules.parse()?, &fen)?;
    let mut end = start.clone();
    end.play_all(&moves)?;
    let moves = moves.iter().map(|text| text.parse()).collect::<Result<Vec<_>, _>>()?;
    let seed = seed.map(|seed| seed.parse()).transpose()?;
    let engine = Some(ENGINE_NAME.to_owned());
    let game = Game { engine, white, black, ..played(seed, start, moves, &end) };
    let source = source.and_then(|text| Reader::new(text.as_bytes(), Rules::default()).next()?.ok());
    let record = match source.map(|entry| entry.record) {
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

/// A position that came from a seed opens with the moves that led to it. `end` is the record's position.
fn game_in(record: &Record, end: Position) -> Game {
    match &record.body {
        Body::Game(game) => game.clone(),
        Body::Position(Snapshot { seed: Some(seed), moves, .. }) => {
            let start = Position::deal(end.rules(), *seed);
            if start.clone().after(moves).is_ok_and(|reached| reached == end) {
                played(Some(*seed), start, moves.clone(), &end)
            } else {
                played(None, end.clone(), Vec::new(), &end)
            }
        }
        _ => played(None, end.clone(), Vec::new(), &end),
    }
}

/// A game between nobody in particular. It names its seed only if that deals its start.
fn played(seed: Option<u64>, start: Position, moves: Vec<Move>, end: &Position) -> Game {
    let seed = seed.filter(|&seed| Position::deal(start.rules(), seed) == start);
    let (score, result) = (end.score(), GameResult::of(end));
    let (engine, white, black, termination, annotations) = Default::default();
    Game { seed, start, engine, white, black, moves, score, result, termination, annotations }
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
