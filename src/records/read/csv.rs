//! A table with a record on each row, as `export` writes it and as spreadsheets save that again.

use std::collections::BTreeMap;
use std::io::Read;

use csv_core::ReadFieldResult;
use serde_json::value::RawValue;

use super::lines::{Line, Lines, Text};
use super::shape::{Shape, header_delimiter};
use super::{Entry, Found};
use crate::game::{Position, Rules};
use crate::records::encode::Pairs;
use crate::records::error::ReadError;
use crate::records::fields::Fields;
use crate::records::keys::{self, FIRST_FORMAT};
use crate::records::yaml::{self, Node};
use crate::records::{Note, Record, decode, values};
use crate::text::{quoted, spaced, unguard_formulas};

pub(super) struct Table {
    delimiter: char,
    parser: Box<csv_core::Reader>,
    /// The key that each column gives.
    columns: Vec<String>,
}

impl Table {
    pub(super) fn new(header: &Line) -> Option<Self> {
        let delimiter = header_delimiter(&header.text)?;
        let parser = Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build());
        let mut table = Self { delimiter, parser, columns: Vec::new() };
        let mut names = vec![Vec::new()];
        table.split(header.in_any_encoding(), &mut names);
        let names = Vec::from_iter(names.iter().map(|name| String::from_utf8_lossy(name).trim().to_owned()));
        let plain = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
        let is_of_puzzles = names.iter().any(|name| matches!(&*plain(name), "puzzleid" | "points"));
        table.columns.extend(names.into_iter().map(|name| match &*plain(&name) {
            "puzzleid" => "id".to_owned(),
            "moves" if is_of_puzzles => "solution".to_owned(),
            known @ ("title" | "author" | "extra") => known.to_owned(),
            other => keys::ours(other, FIRST_FORMAT).map_or(name, str::to_owned),
        }));
        Some(table)
    }

    /// An id may start as a comment does, but a row has the slashes of a FEN.
    pub(super) fn has_row(&self, line: &Line) -> bool {
        line.text.contains(self.delimiter)
            && match line.shape {
                Shape::Header => false,
                Shape::Comment => line.text.matches('/').count() >= 3,
                _ => true,
            }
    }

    pub(super) fn row(&mut self, first: Line, lines: &mut Lines<impl Read>, rules: Rules) -> Found {
        let (mut text, mut cells, mut line) = (Text::starting_at(first.number), vec![Vec::new()], first);
        let number = text.line;
        self.parser.reset();
        loop {
            text.push(&line, &line.text)?;
            if self.split(line.in_any_encoding(), &mut cells) {
                break;
            }
            line =
                lines.next().ok_or_else(|| ReadError::at(number, "a quote in this row is never closed"))?;
        }
        let cells = Vec::from_iter(cells.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()));
        if cells.iter().all(|cell| cell.trim().is_empty()) {
            return Ok(None);
        }
        let pairs = self.pairs(&cells, rules).map_err(|cause| ReadError::at(number, cause))?;
        let record = decode::record(Fields::new(pairs, "", number), None, rules)?;
        Ok(Some(Entry {
            line: number,
            record,
            notes: Vec::from_iter(text.foreign_line.map(|_| Note::Windows1252)),
        }))
    }

    /// Adds a line to the cells of a row, the last of which is open. False if a quote goes on to the next line.
    fn split(&mut self, line: &str, cells: &mut Vec<Vec<u8>>) -> bool {
        let (line, mut buffer) = (format!("{line}\n"), [0; 256]);
        let mut rest = line.as_bytes();
        while !rest.is_empty() {
            let (state, read, written) = self.parser.read_field(rest, &mut buffer);
            cells.last_mut().into_iter().for_each(|cell| cell.extend(&buffer[..written]));
            rest = &rest[read..];
            match state {
                ReadFieldResult::Field { record_end: true } => return true,
                ReadFieldResult::Field { record_end: false } => cells.push(Vec::new()),
                _ => {}
            }
        }
        false
    }

    fn pairs(&self, cells: &[String], rules: Rules) -> Result<Vec<(Node, Node)>, String> {
        // A spreadsheet may leave off empty cells at the end, but so does a file that was cut short.
        let missing =
            self.columns.iter().skip(cells.len()).find(|name| keys::ours(name, FIRST_FORMAT).is_some());
        if let Some(name) = missing {
            return Err(format!("the row ends before its column {}", quoted(name)));
        }
        if cells.len() > self.columns.len() {
            return Err(format!(
                "the row has {} cells, but the header has {}",
                cells.len(),
                self.columns.len()
            ));
        }
        let mut pairs = Vec::new();
        for (number, (name, cell)) in
            (1..).zip(self.columns.iter().zip(cells)).filter(|(_, (_, cell))| !cell.trim().is_empty())
        {
            match (&**name, (name == "extra").then(|| extra_pairs(cell)).flatten()) {
                // The row numbers of a data frame.
                ("", _) if number == 1 && cell.parse::<u64>().is_ok() => {}
                ("", _) => return Err(format!("{} is in column {number}, which has no name", quoted(cell))),
                ("extra", None) if cell.trim_start().starts_with('{') => {
                    return Err(format!("Extra is not valid JSON: {}", quoted(cell)));
                }
                (_, Some(extra)) => pairs.extend(extra),
                (_, None) => pairs.push((Node::text(name), Node::Text(unguard_formulas(cell)))),
            }
        }
        let is_later = |(key, value): &(Node, Node)| {
            keys::is_named(key, "format")
                && values::number(value).is_ok_and(|format: u64| format > FIRST_FORMAT)
        };
        if pairs.iter().any(is_later)
            && let Some((_, tries)) = pairs.iter_mut().find(|(key, _)| keys::is_named(key, "tries"))
        {
            *tries = tries.scalar().and_then(yaml::parse_json).unwrap_or(tries.clone());
        }
        // No moves may be a withheld answer, or the whole of it.
        let text = |key| {
            pairs.iter().find(|(name, _)| keys::is_named(name, key)).and_then(|(_, value)| value.scalar())
        };
        let stated = text("rules").and_then(|rules| rules.parse().ok()).unwrap_or(rules);
        let has_no_jump = |fen| Position::from_fen(stated, fen).is_ok_and(|at| at.is_over());
        let scores_nothing = |points: &str| points.trim() == "0" && text("kind") != Some("endgame");
        if text("solution").is_none()
            && text("points")
                .is_some_and(|points| scores_nothing(points) || text("fen").is_some_and(has_no_jump))
        {
            pairs.push((Node::text("solution"), Node::List(Vec::new())));
        }
        Ok(pairs)
    }
}

/// The column `Extra` is a JSON object of strings, in which a number, list or mapping stands as its JSON.
fn extra_pairs(cell: &str) -> Option<Vec<(Node, Node)>> {
    let value = |raw: &str| match yaml::parse_json(raw)? {
        Node::Text(text) if !raw.starts_with("\"\\u") => Some(typed_json(&text).unwrap_or(Node::Text(text))),
        other => Some(other),
    };
    let object = serde_json::from_str::<BTreeMap<String, &RawValue>>(cell).ok()?;
    object.into_iter().map(|(key, raw)| Some((Node::Text(key), value(raw.get())?))).collect()
}

fn typed_json(text: &str) -> Option<Node> {
    yaml::parse_json(text).filter(|value| text.trim() == text && !matches!(value, Node::Text(_) | Node::Null))
}

impl Record {
    /// The cell for `Extra` that holds these keys. Text that would be read back as a number or the like starts with an
    /// escape, which makes no difference to any other reader of JSON.
    pub(crate) fn extra_cell(&self, keys: &BTreeMap<String, String>) -> String {
        let pair = |(key, text): (&String, &String)| {
            let (key, value) = (Node::text(key), Node::text(text));
            let mut json = value.to_json();
            if typed_json(text).is_some()
                && self.user_keys.iter().any(|(name, own)| *own == value && name.is_like(&key))
            {
                json.replace_range(1..2, &format!("\\u{:04x}", json.as_bytes()[1]));
            }
            format!("{}:{json}", key.to_json())
        };
        // A spreadsheet that splits at semicolons would run what follows one.
        format!("{{{}}}", Vec::from_iter(keys.iter().map(pair)).join(",")).replace(';', "\\u003b")
    }

    /// Our keys as the text of cells: words with spaces between, and anything deeper as JSON.
    pub(crate) fn cells(&self) -> BTreeMap<&'static str, String> {
        let Pairs { pairs, format } = Pairs::of(&self.body);
        let cell = |value: &Node| match value {
            Node::List(items) if items.iter().all(|item| item.scalar().is_some()) => {
                spaced(items.iter().filter_map(Node::scalar))
            }
            other => other.to_plain_text(),
        };
        let mut cells = BTreeMap::from_iter(pairs.iter().map(|(key, value)| (*key, cell(value))));
        if format > FIRST_FORMAT {
            cells.insert("format", format.to_string());
        }
        cells.retain(|_, text| !text.is_empty());
        cells
    }
}
