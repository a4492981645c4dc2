//! A table of puzzles, whose first columns are those of lichess's puzzle database, or a table of games.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::options::{Answers, Options};
use crate::records::{Body, Record};
use crate::text::guard_formulas;

const PUZZLE_COLUMNS: [&str; 16] = [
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
    "Format",
    "Level",
    "Tries",
];
/// A table has only so many if its first puzzle is of format 1.
const FORMAT_1_COLUMNS: usize = 13;
const GAME_COLUMNS: [&str; 14] = [
    "White",
    "Black",
    "Result",
    "WhitePoints",
    "BlackPoints",
    "Termination",
    "Rules",
    "Seed",
    "FEN",
    "Moves",
    "Engine",
    "Title",
    "Author",
    "Extra",
];
/// A spreadsheet rounds a number that has more.
const EXACT_DIGITS: usize = 15;

/// Rows stream, so the first record chooses the columns. Every key without one goes into `Extra`.
pub(super) struct CsvWriter {
    answers: Answers,
    bom: bool,
    /// The header, once it is written.
    columns: Option<&'static [&'static str]>,
}

impl CsvWriter {
    pub(super) fn new(&Options { answers, bom, .. }: &Options) -> Self {
        Self { answers, bom, columns: None }
    }

    /// Whether the record may follow those before it: puzzles and games have different columns.
    pub(super) fn suits(&self, record: &Record) -> bool {
        self.columns.is_none_or(|columns| (columns == GAME_COLUMNS) == is_game(record))
    }

    pub(super) fn write_row(&mut self, out: &mut dyn Write, record: &Record) -> io::Result<()> {
        let columns = match record.format() {
            _ if is_game(record) => &GAME_COLUMNS,
            1 => &PUZZLE_COLUMNS[..FORMAT_1_COLUMNS],
            _ => &PUZZLE_COLUMNS,
        };
        let columns = self.start(out, columns)?;
        let mut own = self.own_cells(record);
        let mut extra = BTreeMap::from_iter(record.user_keys());
        let mut cells = Vec::new();
        for &column in columns {
            cells.push(match column {
                "PuzzleId" => own.remove("id").map(|id| guard_formulas(&id)),
                "Moves" if !is_game(record) => own.remove("solution"),
                "Seed" if own.get("seed").is_some_and(|seed| seed.len() > EXACT_DIGITS) => None,
                "Points" => own.remove("points"),
                "Title" | "Author" => take_users(&mut extra, column).map(|text| guard_formulas(&text)),
                _ => own.remove(&*column.to_lowercase()).map(|text| guard_formulas(&text)),
            });
        }
        extra.extend(own.into_iter().map(|(key, text)| (key.to_owned(), text)));
        if let Some(place) = columns.iter().position(|&column| column == "Extra") {
            cells[place] = (!extra.is_empty()).then(|| record.extra_cell(&extra));
        }
        write_cells(out, cells.into_iter().map(Option::unwrap_or_default))
    }

    /// The record's own keys as text. A puzzle's FEN stands for its board, side and score.
    fn own_cells(&self, record: &Record) -> BTreeMap<&'static str, String> {
        let mut own = record.cells();
        match record.body() {
            Body::Game(game) => {
                own.retain(|key, _| !["kind", "score"].contains(key));
                own.insert("whitepoints", game.score[0].to_string());
                own.insert("blackpoints", game.score[1].to_string());
            }
            Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => {
                own.retain(|key, _| !["board", "side", "score"].contains(key));
                own.insert("fen", puzzle.position.fen());
            }
            Body::Position(_) => {}
        }
        if self.answers == Answers::Withheld {
            own.retain(|key, _| !["solution", "tries"].contains(key));
        }
        own
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.start(out, &PUZZLE_COLUMNS[..FORMAT_1_COLUMNS]).map(drop)
    }

    /// Writes this header unless there is one already, and returns the table's.
    fn start(
        &mut self,
        out: &mut dyn Write,
        columns: &'static [&'static str],
    ) -> io::Result<&'static [&'static str]> {
        if self.columns.is_none() {
            out.write_all(if self.bom { "\u{feff}" } else { "" }.as_bytes())?;
            write_cells(out, columns.iter())?;
        }
        Ok(self.columns.get_or_insert(columns))
    }
}

fn is_game(record: &Record) -> bool {
    matches!(record.body(), Body::Game(_))
}

/// Text with a carriage return stays in `Extra`, as it would be read back as a line end.
fn take_users(keys: &mut BTreeMap<String, String>, column: &str) -> Option<String> {
    let (key, _) =
        keys.iter().find(|(key, text)| key.eq_ignore_ascii_case(column) && !text.contains('\r'))?;
    keys.remove(&key.clone())
}

fn write_cells(out: &mut dyn Write, cells: impl Iterator<Item = impl AsRef<[u8]>>) -> io::Result<()> {
    let mut row = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    row.write_record(cells)?;
    row.flush()?;
    out.write_all(row.get_ref())
}
