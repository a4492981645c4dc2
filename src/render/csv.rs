//! A table of puzzles, whose first columns are those of lichess's puzzle database.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::Answers;
use crate::puzzle::Puzzle;
use crate::records::Record;
use crate::text::spaced;

const COLUMNS: [&str; 13] = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "Themes",
    "Kind",
    "Difficulty",
    "Turns",
    "Points",
    "Rules",
    "Title",
    "Author",
    "Extra",
];
/// The user's keys that have columns. Rows stream, so keys that only a later record has can get none.
const OWN_COLUMNS: [&str; 2] = ["title", "author"];

pub(crate) fn write_header(out: &mut dyn Write) -> io::Result<()> {
    write_cells(out, COLUMNS.map(String::from))
}

pub(crate) fn write_row(
    out: &mut dyn Write,
    record: &Record,
    puzzle: &Puzzle,
    answers: Answers,
) -> io::Result<()> {
    let mut keys = BTreeMap::from_iter(record.user_keys());
    let [title, author] = OWN_COLUMNS.map(|column| {
        let key = keys.keys().find(|key| key.eq_ignore_ascii_case(column)).cloned();
        key.and_then(|key| keys.remove(&key)).unwrap_or_default()
    });
    let cells = [
        as_text(record.id().unwrap_or_default()),
        puzzle.position.fen(),
        if answers == Answers::Shown { spaced(&puzzle.solution) } else { String::new() },
        spaced(puzzle.rating),
        spaced(&puzzle.themes),
        puzzle.kind.to_string(),
        spaced(puzzle.difficulty),
        spaced(puzzle.turns),
        puzzle.points.to_string(),
        puzzle.position.rules().to_string(),
        as_text(&title),
        as_text(&author),
        if keys.is_empty() { String::new() } else { serde_json::to_string(&keys)? },
    ];
    write_cells(out, cells)
}

fn write_cells(out: &mut dyn Write, cells: [String; COLUMNS.len()]) -> io::Result<()> {
    let mut row = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    row.write_record(cells)?;
    row.flush()?;
    out.write_all(row.get_ref())
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(text: &str) -> String {
    let is_formula =
        text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
