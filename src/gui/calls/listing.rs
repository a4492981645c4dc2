//! The records of a file, and what a list says of each.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::record::{Result, game_in};
use crate::game::Rules;
use crate::play::Tree;
use crate::records::{Body, Reader, Record};

const MAX_LISTED: usize = 1000;

/// The first records of a file, for the user to choose from.
#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) records: Vec<Record>,
    pub(crate) more: bool,
}

impl Listing {
    pub(crate) fn read(file: &[u8], rules: Rules) -> Result<Self> {
        let mut listing = Self::default();
        for entry in Reader::new(file, rules) {
            let entry = entry?;
            if listing.add(entry.record).map_err(|cause| format!("line {}: {cause}", entry.line))?.is_break()
            {
                break;
            }
        }
        if listing.records.is_empty() { Err("it holds no record".into()) } else { Ok(listing) }
    }

    /// Breaks once it is full. A game with an illegal move is refused.
    pub(crate) fn add(&mut self, record: Record) -> Result<ControlFlow<()>> {
        self.more = self.records.len() == MAX_LISTED;
        if self.more {
            return Ok(ControlFlow::Break(()));
        }
        Tree::of(&game_in(&record)?)?;
        self.records.push(record);
        Ok(ControlFlow::Continue(()))
    }

    /// The `Listing` of web/board/referee.js.
    pub(crate) fn to_json(&self) -> Value {
        let records = self.records.iter().map(|record| listed(record).expect("its moves have been played"));
        json!({ "records": Vec::from_iter(records), "more": self.more })
    }
}

/// The `Listed` of web/board/referee.js.
pub(super) fn listed(record: &Record) -> Result<Value> {
    let position = record.position()?;
    let title = record.text("title").or(record.id());
    let mut about = match record.body() {
        Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => {
            json!({ "kind": puzzle.kind.name(), "level": puzzle.level.map(u32::from) })
        }
        Body::Position(snapshot) => {
            json!({ "kind": "position", "seed": snapshot.seed.map(|seed| seed.to_string()) })
        }
        Body::Game(game) => json!({
            "kind": "game",
            "seed": game.seed.map(|seed| seed.to_string()),
            "white": game.white,
            "black": game.black,
            "moves": game.moves.len(),
            "result": game.result.name(),
            "termination": game.termination.map(|termination| termination.name()),
        }),
    };
    about["title"] = title.into();
    about["rules"] = json!(position.rules());
    about["fen"] = position.fen().into();
    Ok(json!({ "about": about, "record": record.to_yaml() }))
}
