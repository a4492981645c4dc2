//! A table of puzzles, whose first columns are those of lichess's puzzle database.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Answers, Options};
use crate::puzzle::Puzzle;
use crate::records::Record;
use crate::text::{is_formula, spaced};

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
/// A table has these too if its first puzzle is past format 1. Otherwise a later one keeps them in `Extra`.
const LATER_COLUMNS: [&str; 3] = ["Format", "Level", "Tries"];
/// The user's keys that have columns. Rows stream, so keys that only a later record has can get none.
const OWN_COLUMNS: [&str; 2] = ["title", "author"];

pub(super) struct Table {
    answers: Answers,
    bom: bool,
    /// Whether the header has the later columns, once it is written.
    is_wide: Option<bool>,
}

impl Table {
    pub(super) fn new(&Options { answers, bom, .. }: &Options) -> Self {
        Self { answers, bom, is_wide: None }
    }

    pub(super) fn write_row(
        &mut self,
        out: &mut dyn Write,
        record: &Record,
        puzzle: &Puzzle,
    ) -> io::Result<()> {
        let is_shown = self.answers == Answers::Shown;
        let has_tries = is_shown && !puzzle.tries.is_empty();
        let is_later = record.format() > 1;
        let later = [
            spaced(is_later.then(|| record.format())),
            spaced(puzzle.level),
            if has_tries { serde_json::to_string(&puzzle.tries)? } else { String::new() },
        ];
        let is_wide = self.start(out, is_later)?;

        let mut keys = BTreeMap::from_iter(record.user_keys());
        let [title, author] = OWN_COLUMNS.map(|column| {
            let key = keys.keys().find(|key| key.eq_ignore_ascii_case(column)).cloned();
            key.and_then(|key| keys.remove(&key)).unwrap_or_default()
        });
        for (column, cell) in
            LATER_COLUMNS.iter().zip(&later).filter(|(_, cell)| !is_wide && !cell.is_empty())
        {
            keys.insert(column.to_lowercase(), cell.clone());
        }
        let cells = [
            as_text(record.id().unwrap_or_default()),
            puzzle.position.fen(),
            if is_shown { spaced(&puzzle.solution) } else { String::new() },
            spaced(puzzle.rating),
            spaced(&puzzle.themes),
            puzzle.kind.to_string(),
            spaced(puzzle.difficulty),
            spaced(puzzle.turns),
            puzzle.points.to_string(),
            puzzle.position.rules().to_string(),
            as_text(&title),
            as_text(&author),
            if keys.is_empty() { String::new() } else { record.extra_cell(&keys) },
        ];
        write_cells(out, cells.iter().chain(later.iter().filter(|_| is_wide)))
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.start(out, false).map(drop)
    }

    /// Writes the header unless that has been done, and returns whether it is wide.
    fn start(&mut self, out: &mut dyn Write, is_wide: bool) -> io::Result<bool> {
        if self.is_wide.is_none() {
            out.write_all(if self.bom { "\u{feff}" } else { "" }.as_bytes())?;
            write_cells(out, COLUMNS.iter().chain(LATER_COLUMNS.iter().filter(|_| is_wide)))?;
        }
        Ok(*self.is_wide.get_or_insert(is_wide))
    }
}

fn write_cells(out: &mut dyn Write, cells: impl Iterator<Item = impl AsRef<[u8]>>) -> io::Result<()> {
    let mut row = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    row.write_record(cells)?;
    row.flush()?;
    out.write_all(row.get_ref())
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(text: &str) -> String {
    if is_formula(text) { format!("'{text}") } else { text.to_owned() }
}
