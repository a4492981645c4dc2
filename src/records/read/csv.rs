//! A table with a record on each row, as `export` writes it and as spreadsheets save that again.

use std::io::{Cursor, SeekFrom};

use csv::StringRecord;

use super::grammar::{Token, token};
use super::json;
use crate::game::{Position, Rules};
use crate::records::decode::{self, Found};
use crate::records::error::ReadError;
use crate::records::fields::{Field, Fields};
use crate::records::keys::{self, FIRST_FORMAT};
use crate::records::node::Node;
use crate::records::values;
use crate::text::{Input, quoted, unguard_formulas};

/// The columns of a game's score.
const POINTS: [&str; 2] = ["whitepoints", "blackpoints"];

pub(super) struct CsvReader {
    separator: char,
    parser: csv::Reader<Cursor<String>>,
    /// The key that each column gives.
    columns: Vec<String>,
    /// A space, if the header has one after each separator.
    padding: &'static str,
}

impl CsvReader {
    /// Takes the header.
    pub(super) fn new(lines: &mut Input<'_>, separator: char) -> Result<Self, ReadError> {
        let mut builder = csv::ReaderBuilder::new();
        let parser = builder.delimiter(separator as u8).flexible(true).from_reader(Cursor::default());
        let mut table = Self { separator, parser, columns: Vec::new(), padding: "" };
        let (names, _) = table.cells(lines)?;
        table.padding = if names.iter().skip(1).all(|name| name.starts_with(' ')) { " " } else { "" };
        let plain = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
        let is_of_puzzles = names.iter().any(|name| matches!(&*plain(name), "puzzleid" | "points"));
        table.columns.extend(names.iter().map(|name| {
            match &*plain(name) {
                "puzzleid" => "id".to_owned(),
                "moves" if is_of_puzzles => "solution".to_owned(),
                known if ["title", "author", "extra"].contains(&known) || POINTS.contains(&known) => {
                    known.to_owned()
                }
                other => keys::find(other)
                    .filter(|key| key.since == FIRST_FORMAT)
                    .map_or(name.trim(), |key| key.name)
                    .to_owned(),
            }
        }));
        Ok(table)
    }

    /// An id may start as a comment does, but a row has the slashes of a FEN.
    pub(super) fn has_row(&self, line: &str) -> bool {
        let is_other = || line.starts_with('#') || matches!(token(line), Token::Header(_) | Token::Gap);
        line.contains([self.separator, '"']) && (line.matches('/').count() >= 3 || !is_other())
    }

    pub(super) fn row(&mut self, lines: &mut Input<'_>, rules: Rules) -> Found {
        let (cells, line) = self.cells(lines)?;
        if cells.iter().all(|cell| cell.trim().is_empty()) {
            return Ok(None);
        }
        let mut fields = self.fields(&cells, line).map_err(|cause| ReadError::at(line, cause))?;
        // No moves may be a withheld answer, or the whole of it.
        let text = |key| fields.peek(key).and_then(Node::scalar).unwrap_or_default().trim();
        let is_over = || {
            Position::from_fen(text("rules").parse().unwrap_or(rules), text("fen"))
                .is_ok_and(|at| at.is_over())
        };
        if fields.has("points")
            && !fields.has("solution")
            && ((text("points") == "0" && text("kind") != "endgame") || is_over())
        {
            fields.add("solution", Node::List(Vec::new()));
        }
        decode::entry(fields, None, rules)
    }

    /// Takes a row, and tells its line. Only the parser knows where it ends, so that is offered ever more lines.
    fn cells(&mut self, lines: &mut Input<'_>) -> Result<(StringRecord, u64), ReadError> {
        let start = lines.mark;
        let line = lines.peek().map_or(0, |line| line.number);
        let mut cells = StringRecord::new();
        let mut text = String::new();
        for count in (0..).map(|power| 1 << power) {
            let before = text.len();
            (0..count).for_each(|_| text.extend(lines.take().into_iter().flat_map(|line| [line.text, "\n"])));
            if text.len() == before {
                break;
            }
            *self.parser.get_mut() = Cursor::new(format!("{text}\n"));
            let read = self.parser.seek_raw(SeekFrom::Start(0), csv::Position::new());
            read.and_then(|()| self.parser.read_record(&mut cells))
                .map_err(|error| ReadError::at(line, error))?;
            if self.parser.position().byte() <= text.len() as u64 {
                lines.mark = start;
                for _ in 1..self.parser.position().line() {
                    lines.take();
                }
                return Ok((cells, line));
            }
        }
        Err(ReadError::at(line, "a quote in this row is never closed"))
    }

    fn fields(&self, cells: &StringRecord, line: u64) -> Result<Fields, String> {
        // A spreadsheet may leave off empty cells at the end, but so does a file that was cut short.
        let is_needed = |name: &&String| {
            keys::find(name).is_some_and(|key| key.since == FIRST_FORMAT && key.name != "format")
        };
        if let Some(name) = self.columns.iter().skip(cells.len()).find(is_needed) {
            return Err(format!("the row ends before its column {}", quoted(name)));
        }
        if cells.iter().skip(self.columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(format!(
                "the row has {} cells, but the header has {}",
                cells.len(),
                self.columns.len()
            ));
        }
        let mut pairs = Vec::new();
        let mut extra = Vec::new();
        let mut score = Vec::new();
        for (number, (name, cell)) in (1..).zip(self.columns.iter().zip(cells)) {
            let cell = cell.strip_prefix(self.padding).unwrap_or(cell);
            match &**name {
                _ if cell.trim().is_empty() => {}
                // The row numbers of a data frame.
                "" if number == 1 && cell.parse::<u64>().is_ok() => {}
                "" => return Err(format!("{} is in column {number}, which has no name", quoted(cell))),
                "extra" if cell.trim_start().starts_with('{') => {
                    extra = json::extra(cell)
                        .ok_or_else(|| format!("Extra is not valid JSON: {}", quoted(cell)))?;
                }
                name if POINTS.contains(&name) => score.push((name == POINTS[1], cell)),
                name if name.eq_ignore_ascii_case("tries") && cell.starts_with('[') => {
                    pairs.push((Node::text(name), json::parse(cell).unwrap_or(Node::text(cell))));
                }
                name => pairs.push((Node::text(name), Node::Text(unguard_formulas(cell)))),
            }
        }
        let has_level =
            pairs.iter().any(|(key, value)| key.is_named("level") && values::level(value).is_ok());
        let is_exported = !extra.is_empty() && !has_level;
        let fields = pairs.into_iter().chain(extra).map(|(key, value)| Field::new(key, value, line));
        let mut fields = Fields::new(fields.collect(), line);
        if !score.is_empty() {
            score.sort_unstable();
            fields.add("score", Node::texts(score.iter().map(|(_, points)| points)));
        }
        // `export` names no format 1, in which the later keys in `Extra` are the user's.
        if is_exported && !fields.has("format") {
            fields.add("format", Node::bare(FIRST_FORMAT));
        }
        Ok(fields)
    }
}
