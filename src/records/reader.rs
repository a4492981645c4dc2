//! The stream of records in a file of any accepted form.

use std::io::Read;

use super::error::{RECORD_BYTES, ReadError};
use super::fields::Fields;
use super::split::{Piece, Splitter, Text};
use super::yaml::{Node, parse_flow, parse_yaml};
use super::{Extra, Record, decode, values};
use crate::game::{Board, Position, Rules};

/// A record and the line on which it starts.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) line: u64,
    pub(crate) record: Record,
}

/// Reads no further than it must to finish a record, and goes on after a bad one.
pub(crate) struct Reader<R> {
    pieces: Splitter<R>,
    rules: Rules,
    /// Earlier items of a top-level list that may hold anchors. PyYAML writes a value that several records
    /// share only once, and aliases for it in the later ones.
    anchored: String,
}

impl<R: Read> Reader<R> {
    /// `rules` serve the records that bring none.
    pub(crate) fn new(source: R, rules: Rules) -> Self {
        Self { pieces: Splitter::new(source, rules.size()), rules, anchored: String::new() }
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
            Piece::Document(source) => (parse_yaml(&source, 0)?, source),
            Piece::Flow(source) => (self.with_anchors(parse_flow(&source), &source)?, source),
            Piece::Item(source) => {
                (self.with_anchors(parse_yaml(&source, 1).map(last_item), &source)?, source)
            }
        };
        let record = match tree {
            Node::Null => return Ok(None),
            Node::Map(pairs) => decode::record(Fields::new(pairs, &source), None, self.rules)?,
            board => values::position(&board, self.rules)
                .map_err(|cause| {
                    ReadError::at(source.line, format_args!("neither a record nor a board: {cause}"))
                })?
                .into(),
        };
        Ok(Some(Entry { line: source.line, record }))
    }

    /// Gives an item of a top-level list that failed for want of an anchor a second reading, after the earlier ones.
    fn with_anchors(&mut self, alone: Result<Node, ReadError>, source: &Text) -> Result<Node, ReadError> {
        let tree = alone.or_else(|error| {
            if !error.cause.contains("unknown anchor") {
                return Err(error);
            }
            let list = Text { line: source.line, text: self.anchored.clone() + &as_block_item(&source.text) };
            parse_yaml(&list, 1).map(last_item).map_err(|_| error)
        })?;
        if defines_anchor(&source.text) {
            if self.anchored.len() + source.text.len() > RECORD_BYTES {
                self.anchored.clear();
            }
            self.anchored += &as_block_item(&source.text);
        }
        Ok(tree)
    }

    /// A line such as `Puzzle 3: the loop` looks like a key, but with none of ours about it is only a title.
    fn diagram(&self, board: Board, keys: &Text) -> Result<Record, ReadError> {
        let has_ours = keys.has_our_keys();
        let pairs = match parse_yaml(keys, 0) {
            Ok(Node::Map(pairs)) => pairs,
            Err(error) if has_ours => return Err(error),
            _ => Vec::new(),
        };
        let mut record = decode::record(Fields::new(pairs, keys), Some(board), self.rules)?;
        if !has_ours && record.text("title").is_none() {
            record.extra = Extra::default();
        }
        Ok(record)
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

fn last_item(list: Node) -> Node {
    match list {
        Node::List(mut items) => items.pop().unwrap_or(Node::Null),
        other => other,
    }
}

fn as_block_item(item: &str) -> String {
    if item.trim_start().starts_with('-') { item.to_owned() } else { format!("- {item}") }
}

fn defines_anchor(item: &str) -> bool {
    item.split('&').skip(1).any(|name| name.starts_with(|c: char| c.is_ascii_alphanumeric()))
}
