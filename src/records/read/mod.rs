//! The entrance: cuts a stream into records, so that a file may be any size and a bad record costs only itself.
//!
//! What is valid as it stands is read strictly: a FEN here, YAML and JSON in `strict`, a table in `csv`. Only what
//! is not goes to `typed`, which knows what people do.

mod anchors;
mod csv;
mod flow;
mod lines;
mod shape;
mod strict;
mod typed;

use std::io::Read;

use self::anchors::Anchors;
use self::lines::{Extent, Line, Lines};
use self::shape::{Shape, without_comment};
use super::error::{Limit, ReadError};
use super::{Note, Record};
use crate::game::{Position, Rules};

/// A record and where it starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line, from 1.
    pub line: u64,
    /// The record.
    pub record: Record,
    /// What had to be assumed to read it.
    pub notes: Vec<Note>,
}

/// None for lines that hold no record.
type Found = Result<Option<Entry>, ReadError>;

fn found(line: u64, record: impl Into<Record>) -> Found {
    Ok(Some(Entry { line, record: record.into(), notes: Vec::new() }))
}

/// The records of a stream of YAML, JSON, CSV, FENs and diagrams, in UTF-8 or UTF-16.
///
/// It buffers its source, reads no further than it must to finish a record, and goes on after a bad one.
pub struct Reader<R> {
    lines: Lines<R>,
    rules: Rules,
    anchors: Anchors,
    flow: flow::State,
    table: Option<csv::Table>,
    typed: typed::State,
}

impl<R: Read> Reader<R> {
    /// `rules` serve the records that bring none.
    pub fn new(source: R, rules: Rules) -> Self {
        let (anchors, flow, typed) = Default::default();
        Self { lines: Lines::new(source), rules, anchors, flow, table: None, typed }
    }

    /// Reads what starts on this line.
    fn begin(&mut self, line: Line) -> Found {
        if let Some(table) = self.table.as_mut().filter(|table| table.has_row(&line)) {
            return table.row(line, &mut self.lines, self.rules);
        }
        self.table.take_if(|_| !line.shape.is_gap());
        match line.shape {
            Shape::Key if line.number > self.typed.last_line => return self.document(line),
            Shape::Key => return self.typed_text(line),
            Shape::Item => return self.item(line),
            _ if line.is_too_long() => return Err(ReadError::past(line.number, Limit::Line)),
            Shape::Fen => {
                let position = Position::from_fen(self.rules, &line.text);
                return found(line.number, position.or_else(|_| typed::fen(&line, self.rules))?);
            }
            Shape::Prose | Shape::Diagram(_) => return self.typed_text(line),
            Shape::Flow => self.flow.begin(line),
            Shape::Header => self.table = csv::Table::new(&line),
            Shape::Divider => self.after_dashes(&line),
            Shape::Comment | Shape::Blank => self.typed.remember_heading(line),
            Shape::Fence => {}
        }
        Ok(None)
    }

    /// A record may begin on the line of its `---`. PyYAML writes an empty document as `--- null`.
    fn after_dashes(&mut self, line: &Line) {
        let rest = line.text.trim_start().starts_with("---").then(|| line.after(line.indent() + "---".len()));
        let is_record =
            |rest: &Line| !matches!(without_comment(&rest.text), "null" | "~") && !rest.shape.divides();
        self.lines.put_back(rest.filter(is_record));
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.lines.skip_unfinished();
            let read = match self.next_in_brackets() {
                Some(text) => text.and_then(|text| self.in_brackets(&text)),
                None => match self.lines.next() {
                    Some(line) => self.begin(line),
                    None => return self.lines.take_failure().map(Err),
                },
            };
            // A record that was cut short by a failed read must not pass for whole.
            if let Some(entry) = self.lines.take_failure().map(Err).or(read.transpose()) {
                self.typed.forget_heading();
                return Some(entry);
            }
        }
    }
}
