//! Cuts a stream into records by their first lines, so that a file may be any size and a bad record costs only itself.

use std::collections::VecDeque;
use std::io::Read;

use super::csv::CsvReader;
use super::grammar::{self, Token, is_item, next, token};
use super::typed::Typed;
use super::{caption, json, rows, yaml};
use crate::game::Rules;
use crate::game::notation::diagram::{self, DiagramLine};
use crate::records::decode::{self, Found};
use crate::records::error::{Limit, ReadError, ReadErrorKind};
use crate::records::keys;
use crate::records::node::{Node, Tree};
use crate::records::record::Entry;
use crate::text::{Input, Line, Lines};

/// The records of a stream of YAML, JSON, CSV, FENs and diagrams, in UTF-8 or in UTF-16 with a byte-order mark.
///
/// It buffers its source, waits for no more than it needs to finish a record, and goes on after a bad one.
pub struct Reader<R> {
    lines: Lines<R>,
    state: State,
}

impl<R: Read> Reader<R> {
    /// `rules` serve the records that bring none.
    pub fn new(source: R, rules: Rules) -> Self {
        Self { lines: Lines::new(source), state: State { typed: Typed::new(rules), ..State::default() } }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.state.step(&mut self.lines)).find_map(Result::transpose)
    }
}

#[derive(Default)]
struct State {
    typed: Typed,
    table: Option<CsvReader>,
    list: Option<yaml::List>,
    /// The line on which the open JSON array began.
    array: Option<u64>,
    /// The rest of a YAML list in brackets, each item with its line.
    items: VecDeque<(Node, u64)>,
    /// The last of the lines that were found not to be one YAML document.
    typed_until: u64,
    /// Whether the last record was too large. Its rest is skipped only if reading goes on.
    is_skipping: bool,
}

impl State {
    /// Reads a record, or some text that holds none. None at the end.
    fn step(&mut self, lines: &mut Input<'_>) -> Option<Found> {
        if let Some((node, line)) = self.items.pop_front() {
            return Some(decode::tree(node.into(), line, self.typed.rules));
        }
        let Some(line) = lines.peek() else {
            return Some(Err(ReadError::at(
                self.array.take()?,
                "the list that starts here has no closing ']'",
            )));
        };
        let number = line.number;
        self.is_skipping =
            self.is_skipping && (line.indent() > 0 || !starts_record(line.text, self.list.is_some()));
        let mut found = if self.is_skipping {
            Ok(lines.take().and(None))
        } else if self.array.is_some() {
            self.in_array(lines)
        } else if let Some(table) = self.table.as_mut().filter(|table| table.has_row(line.text)) {
            table.row(lines, self.typed.rules)
        } else {
            self.begin(lines)
        };
        if lines.is_past_limit() && !matches!(found, Ok(None)) {
            self.is_skipping = true;
            self.array = None;
            found = Err(ReadError::past(number, Limit::Record));
        }
        if !lines.has_taken() {
            lines.take();
        }
        Some(lines.commit().map_err(ReadError::from).and(found))
    }

    fn begin(&mut self, lines: &mut Input<'_>) -> Found {
        let Some(line) = lines.peek() else { return Ok(None) };
        let content = line.text.trim_start();
        let margin = line.text.len() - content.len();
        let token = token(line.text);
        self.table.take_if(|_| token != Token::Gap);
        match token {
            Token::Gap | Token::Fence => {}
            Token::Fen => return self.typed.fen(lines),
            Token::Pair(..) if content.strip_prefix("fen ").is_some_and(grammar::is_fen) => {
                return self.typed.fen(lines);
            }
            Token::Divider => {
                self.list = None;
                // A record may begin on this line. PyYAML writes an empty document as `--- null`.
                let rest = content.strip_prefix("---").unwrap_or_default().trim_start();
                let skipped = line.text.len() - rest.len();
                if !rest.is_empty() && !rest.starts_with("null") {
                    lines.take_bytes(skipped);
                }
            }
            Token::Heading | Token::Prose if is_idle(line) => {
                caption::above(lines);
                if rows::are_next(lines) {
                    return self.typed(lines);
                }
                lines.rewind();
                while lines.take_if(is_idle).is_some() {}
            }
            Token::Header(separator) => self.table = Some(CsvReader::new(lines, separator)?),
            Token::Brackets if content.starts_with('[') => {
                self.array = Some(line.number);
                lines.take_bytes(margin + 1);
            }
            Token::Brackets => return self.json(lines),
            _ if is_item(content) && !matches!(token, Token::Diagram(_)) => return self.item(lines, &token),
            _ if content.starts_with(['?', '&', '!']) => return self.document(lines),
            Token::Pair(..) if line.number > self.typed_until => {
                return self.document(lines);
            }
            _ => return self.typed(lines),
        }
        Ok(None)
    }

    fn typed(&mut self, lines: &mut Input<'_>) -> Found {
        lines.rewind();
        self.typed.record(lines)
    }

    /// Reads `key: value` lines as one YAML document, or else as typed text.
    fn document(&mut self, lines: &mut Input<'_>) -> Found {
        let Some(first) = lines.peek() else { return Ok(None) };
        let (number, indent) = (first.number, first.indent());
        let mut is_typed = false;
        let mut is_under_board = false;
        let text = yaml::take(lines, 0, |line| {
            // YAML would run rows together under a `board:` with no `|`, and `show` sets them one column in.
            let is_free = is_under_board
                || (line.indent() <= indent + 1 && !line.text.contains(':') && !is_item(line.text));
            is_typed =
                is_free && matches!(token(line.text), Token::Diagram(DiagramLine::Row) | Token::Header(_));
            is_under_board =
                line.indent() == indent && matches!(line.text.trim(), "board:" | "board: >" | "board: >-");
            self.typed_until = line.number - 1;
            !is_typed && !ends_document(line, indent)
        });
        // What is too large for a record may be a whole file of indented diagrams.
        let has_rows = || text.lines().any(|line| diagram::classify(line) == Some(DiagramLine::Row));
        if is_typed || (lines.is_past_limit() && has_rows()) {
            return self.typed(lines);
        }
        if lines.is_past_limit() {
            return Err(ReadError::past(number, Limit::Record));
        }
        let end = lines.mark;
        let tree = yaml::document(&text, number);
        let (is_settled, is_slip) = match &tree {
            Ok(Tree { node: Node::Map(pairs), .. }) => {
                (pairs.iter().any(|(key, _)| key.is_named("board") || key.is_named("fen")), false)
            }
            Ok(_) => (false, true),
            Err(error) => {
                check_format(&text, number)?;
                (error.kind == ReadErrorKind::TooLarge || yaml::is_valid(&text), true)
            }
        };
        let found = tree.and_then(|tree| self.decode(tree, number));
        if found.is_ok() || is_settled {
            return found;
        }
        // Even valid YAML may be keys above a diagram.
        lines.rewind();
        let starts_with_key = caption::above(lines).first().is_some_and(|part| part.key.is_some());
        if (is_slip && starts_with_key) || rows::are_next(lines) || next(lines) == Some(Token::Moves) {
            return self.typed(lines);
        }
        lines.mark = end;
        found
    }

    fn decode(&mut self, tree: Tree, line: u64) -> Found {
        let Node::List(items) = tree.node else { return decode::tree(tree, line, self.typed.rules) };
        self.items = items.into_iter().zip(tree.lines).collect();
        Ok(None)
    }

    /// Reads one item of a top-level list, unless it is a key in a list of Markdown's.
    fn item(&mut self, lines: &mut Input<'_>, token: &Token) -> Found {
        let Some(first) = lines.peek() else { return Ok(None) };
        let (number, indent) = (first.number, first.indent());
        let text = yaml::take(lines, indent, |line| {
            line.number == number || line.indent() > indent || is_blank_or_comment(line)
        });
        let is_bullet =
            matches!(token, Token::Pair(key, _) if !keys::gives_board(key) && !key.starts_with('-'));
        if is_bullet && !text.lines().skip(1).any(|line| line.contains(':')) {
            return self.typed(lines);
        }
        let list = self.list.get_or_insert_with(yaml::List::new);
        let mut tree = list.item(&text, number);
        // Tabs may not indent YAML, but editors put them there.
        if tree.is_err() && text.contains("\n\t") {
            tree = list.item(&text.replace("\n\t\t", "\n    ").replace("\n\t", "\n  "), number);
        }
        decode::tree(tree?, number, self.typed.rules)
    }

    /// Reads what comes next in a top-level array.
    fn in_array(&mut self, lines: &mut Input<'_>) -> Found {
        let Some(line) = lines.peek() else { return Ok(None) };
        let rest = line.text.trim_start_matches([',', ' ', '\t']);
        let skipped = line.text.len() - rest.len();
        match rest.bytes().next() {
            None | Some(b'#' | b'/') => {}
            Some(b']') => {
                self.array = None;
                lines.take_bytes(skipped + 1);
            }
            Some(_) => {
                lines.take_bytes(skipped);
                return self.json(lines);
            }
        }
        Ok(None)
    }

    /// Reads one JSON value. What is not JSON may be YAML in brackets.
    fn json(&mut self, lines: &mut Input<'_>) -> Found {
        let start = lines.mark;
        let Some(first) = lines.peek() else { return Ok(None) };
        let (number, indent) = (first.number, first.indent());
        let looks_like_json = first.text.trim() == "{" || first.text.trim_start().starts_with("{\"");
        let error = match json::read(lines, number) {
            Ok(tree) => return decode::tree(tree, number, self.typed.rules),
            Err(error) if error.kind == ReadErrorKind::TooLarge => return Err(error),
            Err(error) => error,
        };
        lines.mark = start;
        let opening = if self.array.take().is_some() { "[" } else { "" };
        let text = yaml::take(lines, 0, |line| match opening {
            "" => {
                line.number == number
                    || line.indent() > indent
                    || !starts_record(line.text.trim_start(), false)
            }
            _ => !ends_document(line, 0),
        });
        let tree = yaml::document(&format!("{opening}{text}"), number);
        self.decode(tree.map_err(|other| if looks_like_json { error } else { other })?, number)
    }
}

/// A document that we cannot parse may be of a later format, which is then what to say.
fn check_format(text: &str, first_line: u64) -> Result<(), ReadError> {
    let format =
        |(line, text): (u64, &str)| Some((line, text.strip_prefix("format: ")?.trim().parse::<u64>().ok()?));
    let stated = (first_line..).zip(text.lines()).find_map(format);
    stated.map_or(Ok(()), |(line, format)| decode::format(&Node::bare(format), line).map(drop))
}

fn is_blank_or_comment(line: Line<'_>) -> bool {
    matches!(line.text.trim_start().bytes().next(), None | Some(b'#'))
}

/// Whether it says nothing unless a diagram follows, as a heading or a row of empty cells.
fn is_idle(line: Line<'_>) -> bool {
    is_blank_or_comment(line) || grammar::words(line.text).is_empty()
}

fn starts_record(text: &str, is_in_list: bool) -> bool {
    (is_in_list && is_item(text)) || text.starts_with('{') || grammar::divides(text) || grammar::is_fen(text)
}

fn ends_document(line: Line<'_>, indent: usize) -> bool {
    line.indent() <= indent && grammar::divides(line.text)
}
