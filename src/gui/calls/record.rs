//! What every call does with a record.

use std::error::Error;

use crate::game::Rules;
use crate::play::Game;
use crate::records::{Reader, Record};

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub(super) fn only_record(text: &str) -> Result<Record> {
    Ok(Reader::new(text.as_bytes(), Rules::default()).next().ok_or("it holds no record")??.record)
}

/// The game of a record. A position that came from a seed has the moves that led to it, and any other has none.
pub(super) fn game_in(record: &Record) -> Result<Game> {
    match record.to_game() {
        Some(game) => Ok(game),
        None => Ok(Game::new(record.position()?, Vec::new())?),
    }
}
