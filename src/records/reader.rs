//! The stream of records in a file of any accepted form.

use std::io::Read;

use super::anchors::Anchors;
use super::error::ReadError;
use super::fields::Fields;
use super::split::{Piece, Splitter, Text};
use super::yaml::{Node, parse_document, parse_flow, parse_item};
use super::{Record, decode, heading, values};
use crate::game::{Board, Position, Rules};

/// A record and the line on which it starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line, from 1.
    pub line: u64,
    /// The record.
    pub record: Record,
}

/// Reads no further than it must to finish a record, and goes on after a bad one.
pub struct Reader<R> {
    pieces: Splitter<R>,
    rules: Rules,
    anchors: Anchors,
    /// The line of a `rules` that stood apart from the last diagram, as if it were meant for all of them.
    loose_rules: Option<u64>,
}

impl<R: Read> Reader<R> {
    /// `rules` serve the records that bring none.
    pub fn new(source: R, rules: Rules) -> Self {
        Self {
            pieces: Splitter::new(source, rules.size()),
            rules,
            anchors: Anchors::default(),
            loose_rules: None,
        }
    }

    /// None for an empty document or item.
    fn read(&mut self, piece: Piece) -> Result<Option<Entry>, ReadError> {
        let (tree, source) = match piece {
            Piece::Fen(Text { line, text }) => {
                let position =
                    Position::from_fen(self.rules, &text).map_err(|error| ReadError::at(line, error))?;
                return Ok(Some(Entry { line, record: position.into() }));
            }
            Piece::Diagram { board, keys } => {
                return Ok(Some(Entry { line: keys.line, record: self.diagram(*board, &keys)? }));
            }
            Piece::Document(source) => (parse_document(&source), source),
            Piece::Flow(source) => (self.anchors.parse(&source, parse_flow), source),
            Piece::Item(source) => (self.anchors.parse(&source, parse_item), source),
        };
        let record = match tree.map_err(|error| decode::later_format(&source).unwrap_or(error))? {
            Node::Null => return Ok(None),
            Node::Map(pairs) => {
                decode::record(Fields::new(pairs, &source.text, source.line), None, self.rules)?
            }
            board => values::position(&board.as_typed(), self.rules)
                .map_err(|cause| {
                    ReadError::at(source.line, format_args!("neither a record nor a board: {cause}"))
                })?
                .into(),
        };
        Ok(Some(Entry { line: source.line, record }))
    }

    fn diagram(&mut self, board: Board, keys: &Text) -> Result<Record, ReadError> {
        let fields = Fields::new(heading::pairs(keys)?, &keys.text, keys.line);
        let (has_rules, rules_line) = (fields.has("rules"), fields.line_of("rules"));
        let mut record = decode::record(fields, Some(board), self.rules)?;
        // A title with a colon is dropped only now, as the decoder must see one that is a slip for a key of ours.
        if !keys.has_keys() {
            record.user_keys = Vec::new();
        }
        let is_usual = |own: Rules| self.rules.with_size(own.size()) == Ok(own);
        let is_loose = keys.text.ends_with("\n\n") && !record.position().is_ok_and(|at| is_usual(at.rules()));
        match std::mem::replace(&mut self.loose_rules, is_loose.then_some(rules_line)) {
            Some(line) if !has_rules => Err(ReadError::at(
                keys.line,
                format!(
                    "do the rules of line {line} hold here too? Give each diagram its own, or use --rules"
                ),
            )),
            _ => Ok(record),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(entry) = self.pieces.next()?.and_then(|piece| self.read(piece)).transpose() {
                return Some(entry);
            }
        }
    }
}
