//! Matches, tournaments, analysis and other programs, through the real program. Nothing here pins a heuristic search's choices.

mod analyse;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod check_engine;
mod coach;
mod gtp;
mod library;
mod matches;
#[cfg(unix)]
mod options;
mod players;
mod replay;
mod sprt;
mod statistics;
#[cfg(unix)]
mod survivors;
mod tournament;

use serde::Deserialize;

#[derive(Debug, Deserialize, PartialEq)]
struct Game {
    seed: Option<u64>,
    fen: String,
    white: String,
    black: String,
    moves: Vec<String>,
    score: [i32; 2],
    result: String,
    termination: Option<String>,
}

/// The games that a match wrote, once `verify` has accepted them.
#[track_caller]
fn games(records: &str) -> Vec<Game> {
    crate::common::froglet("verify", records).success();
    records.split("---\n").skip(1).map(|record| serde_yaml::from_str(record).unwrap()).collect()
}
