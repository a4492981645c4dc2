//! YAML and JSON, taken at their word.

use std::io::Read;

use super::lines::{Line, Text};
use super::shape::{Outline, Shape};
use super::{Extent, Found, Reader, found, typed};
use crate::game::Size;
use crate::game::notation::diagram::DiagramLine;
use crate::records::error::{RECORD_BYTES, ReadError};
use crate::records::fields::Fields;
use crate::records::yaml::{self, Node};
use crate::records::{decode, keys, values};

/// This many lines that look like rows, and are in no value that was opened for them, may be a diagram.
const LOOSE_ROWS: u8 = Size::MIN_SIDE;

impl<R: Read> Reader<R> {
    /// Reads `key: value` lines as one YAML document, or else leaves all of them to the importer of typed text.
    pub(super) fn document(&mut self, first: Line) -> Found {
        let (extent, mut outline) = (Extent::Document(first.indent()), Outline::new(&first));
        let (mut lines, mut bytes, mut loose_rows, mut may_be_yaml) = (Vec::new(), 0, 0u8, true);
        let mut next = Some(first);
        while let Some(line) = next {
            bytes += line.text.len() + 1;
            // Nobody should have to wait for the end of a file of diagrams.
            let ends_diagram = line.shape == Shape::Blank && loose_rows >= LOOSE_ROWS && !outline.has_board;
            may_be_yaml = bytes <= RECORD_BYTES && !ends_diagram && !outline.is_sure_row(&line);
            loose_rows = loose_rows.saturating_add(outline.is_loose_row(&line).into());
            outline.add(&line);
            lines.push(line);
            next = if may_be_yaml { self.lines.next_if(|line| extent.includes(line)) } else { None };
        }
        let may_be_diagram = loose_rows >= LOOSE_ROWS;
        if may_be_yaml
            && (outline.has_board || !may_be_diagram)
            && let Ok(text) = Text::of_yaml(&lines)
            && let Ok(tree) = yaml::parse_document(&text.text, text.line)
        {
            let is_record = matches!(&tree, Node::Map(pairs) if pairs.iter().any(|(key, _)| keys::gives_board(&key.to_plain_text())));
            let read = self.decode(Ok(tree), &text);
            if read.is_ok() || (is_record && !may_be_diagram) {
                return read;
            }
        }
        self.typed.last_line = lines.last().map_or(0, |line| line.number);
        self.lines.put_back(lines);
        Ok(None)
    }

    /// Reads one item of a top-level list.
    pub(super) fn item(&mut self, first: Line) -> Found {
        let lines = self.lines.gather(Extent::Item(first.indent()), first);
        if typed::is_bullet(&lines[0]) && lines.iter().all(|line| line.shape != Shape::Key) {
            let mut lines = lines.into_iter();
            let first = lines.next();
            self.lines.put_back(lines);
            return first.map_or(Ok(None), |first| self.typed_text(first));
        }
        let text = Text::of_yaml(&lines)?;
        let tree = self.anchors.parse(&text, |text| typed::parse_mended(text, yaml::parse_item));
        self.decode(tree, &text)
    }

    /// Reads JSON, or YAML in brackets.
    pub(super) fn in_brackets(&mut self, text: &Text) -> Found {
        let tree = self.anchors.parse(text, |text| typed::parse_mended(text, yaml::parse_flow));
        self.decode(tree, text)
    }

    pub(super) fn decode(&self, tree: Result<Node, ReadError>, source: &Text) -> Found {
        let Text { line, text, .. } = source;
        let tree = tree.map_err(|error| decode::later_format(text, *line).unwrap_or(error))?;
        source.check_encoding(&tree)?;
        match tree {
            Node::Null => Ok(None),
            Node::Map(pairs) => {
                found(*line, decode::record(Fields::new(pairs, text, *line), None, self.rules)?)
            }
            board => match values::position(&board.as_typed(), self.rules) {
                Ok(position) => found(*line, position),
                Err(cause) => {
                    Err(ReadError::at(*line, format_args!("neither a record nor a board: {cause}")))
                }
            },
        }
    }
}

impl Text {
    /// The lines of a document or an item. Those under its own `board` are rows, which YAML would run together for
    /// want of a `|`, and whose indent it would take from the letters of the files.
    pub(super) fn of_yaml(lines: &[Line]) -> Result<Self, ReadError> {
        let mut text = Self::starting_at(lines[0].number);
        let column = |line: &Line| line.text.len() - line.text.trim_start_matches([' ', '\t', '-']).len();
        let mut board_value = None;
        for line in lines {
            match (board_value.take(), line.shape) {
                (Some(value), Shape::Diagram(part)) => {
                    if matches!(value, "" | ">" | ">-") {
                        text.text.truncate(text.text.trim_end().len() - value.len());
                        text.text += " |\n";
                    }
                    text.push(line, if part == DiagramLine::Files { "" } else { &line.text })?;
                }
                (_, shape) => {
                    let is_own_key =
                        matches!(shape, Shape::Key | Shape::Item) && column(line) == column(&lines[0]);
                    let pair = is_own_key.then(|| keys::split_key(&line.text[column(line)..])).flatten();
                    board_value =
                        pair.filter(|(key, _)| key.eq_ignore_ascii_case("board")).map(|(_, value)| value);
                    text.push(line, &line.text)?;
                }
            }
        }
        Ok(text)
    }
}
