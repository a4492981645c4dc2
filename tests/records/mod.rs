//! Reading and writing, from text to text.

mod commands;
mod csv;
mod diagrams;
mod formats;
mod forms;
mod games;
mod limits;
mod prose;
mod release;
mod trees;
mod users_keys;

use froglet::game::{Position, Rules};
use froglet::records::{Reader, Record};

use crate::common::{FEN, froglet};

const PUZZLE: &str = "---
format: 1
kind: capture
id: pond
rules: froglet+4x4
themes:
- loop
board: |
  .g..
  y.r.
  gb..
  ....
points: 10
solution:
- a2a4c4c2a2
";

/// Each record, or the text of its error.
fn outcomes(input: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    let entries = Reader::new(input.as_ref(), Rules::default());
    entries.map(|entry| entry.map(|entry| entry.record).map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn records(input: impl AsRef<[u8]>) -> Vec<Record> {
    let read: Result<_, _> = outcomes(&input).into_iter().collect();
    read.unwrap_or_else(|error| panic!("{error}, in:\n{}", String::from_utf8_lossy(input.as_ref())))
}

#[track_caller]
fn positions(input: impl AsRef<[u8]>) -> Vec<Position> {
    records(input).iter().map(|record| record.position().unwrap()).collect()
}

#[track_caller]
fn fens(input: impl AsRef<[u8]>) -> Vec<String> {
    positions(input).iter().map(Position::fen).collect()
}

#[track_caller]
fn rewritten(input: impl AsRef<[u8]>) -> String {
    records(input).iter().map(Record::to_yaml).collect()
}

/// The first error, which must come before any record.
#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> String {
    outcomes(input).remove(0).map(|record| record.to_yaml()).unwrap_err()
}
