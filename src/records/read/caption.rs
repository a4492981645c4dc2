//! Gathers the lines around a board: keys, titles and moves.

use super::grammar::{self, Token, is_item, next, token};
use super::{rows, title, yaml};
use crate::game::Rules;
use crate::game::notation::diagram::DiagramLine;
use crate::records::error::{ReadError, ReadErrorKind};
use crate::records::fields::Field;
use crate::records::keys::{self, FIRST_FORMAT};
use crate::records::node::Node;
use crate::text::{Input, Line};

/// How many lines of prose one refusal covers.
const PROSE_LINES: usize = 100;

/// A key with its value, or else a line of prose.
pub(super) struct Part {
    pub(super) line: u64,
    /// Its first line.
    pub(super) text: String,
    pub(super) key: Option<String>,
    pub(super) value: Node,
    /// Why the value is no YAML. It is then the text as it stands, if that may serve: nobody thinks of YAML when
    /// typing `title: Week 1: loops`.
    error: Option<ReadError>,
}

impl Part {
    pub(super) fn new(line: u64, key: Option<&str>, text: &str) -> Self {
        Self {
            line,
            text: text.to_owned(),
            key: key.map(str::to_owned),
            value: Node::text(text),
            error: None,
        }
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.key.as_ref().is_some_and(|key| key.eq_ignore_ascii_case(name))
    }

    pub(super) fn gives_board(&self) -> bool {
        self.key.as_deref().is_some_and(keys::gives_board)
    }

    /// Tells a key from a title with a colon, such as `Puzzle 3: the loop`.
    pub(super) fn is_key(&self, has_other_keys: bool) -> bool {
        let Some(key) = &self.key else { return false };
        let is_misspelt = keys::near(key, FIRST_FORMAT).any(|ours| (ours.fits)(&self.value));
        let is_lower_case = *key == key.to_lowercase() && self.value != Node::Null;
        keys::find(key).is_some()
            || grammar::is_usual(key)
            || is_misspelt
            || (!key.contains(' ') && (has_other_keys || is_lower_case))
    }

    pub(super) fn into_field(self, is_beside_board: bool) -> Result<Field, ReadError> {
        let may_be_text = self.value != Node::Null && (is_beside_board || self.is("moves"));
        let key = self.key.unwrap_or_default();
        let unquoted = key.trim_matches(['"', '\'']);
        let key = if unquoted == key { Node::unquoted(key) } else { Node::text(unquoted) };
        self.error.filter(|_| !may_be_text).map_or(Ok(Field::new(key, self.value, self.line)), Err)
    }
}

/// The parts up to the next board or moves, or the end of the document.
pub(super) fn above(lines: &mut Input<'_>) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    while !rows::are_next(lines)
        && let Some(line) = lines.peek()
    {
        match token(line.text) {
            Token::Brackets | Token::Header(_) | Token::Fen | Token::Moves => break,
            Token::Prose | Token::Heading if parts.len() >= PROSE_LINES => break,
            Token::Fence if parts.iter().any(Part::gives_board) => break,
            // It may underline a title.
            Token::Divider if line.text.trim() != "---" || parts.iter().any(|part| part.key.is_some()) => {
                break;
            }
            Token::Gap | Token::Fence | Token::Divider => _ = lines.take(),
            Token::Diagram(DiagramLine::Border | DiagramLine::Files) => _ = lines.take(),
            _ => take_part(lines, &mut parts),
        }
    }
    parts
}

/// The keys and then the remarks that touch a board or its moves from below.
pub(super) fn below(lines: &mut Input<'_>) -> Vec<Part> {
    let mut parts = Vec::new();
    while lines.peek().is_some_and(|line| match token(line.text) {
        Token::Pair(key, _) => !(is_item(line.text) && keys::gives_board(&key)),
        token => token == Token::Prose && title::side_in(line.text) != Ok(None),
    }) {
        take_part(lines, &mut parts);
    }
    let (mark, keys) = (lines.mark, parts.len());
    while next(lines) == Some(Token::Prose) {
        take_part(lines, &mut parts);
    }
    // Prose with keys or rows below it is the title of the next record.
    if matches!(next(lines), Some(Token::Pair(..))) || rows::are_next(lines) {
        parts.truncate(keys);
        lines.mark = mark;
    }
    parts
}

/// A paragraph of moves. Prose that touches them is among them, so that a slip is not passed over.
pub(super) fn moves(lines: &mut Input<'_>) -> String {
    let mut text = String::new();
    let mut in_comment = false;
    while let Some(line) = lines.take_if(|line| match token(line.text) {
        Token::Moves | Token::Prose | Token::Diagram(DiagramLine::Doubtful) => true,
        Token::Pair(key, _) if key.contains('{') => true,
        token => text.is_empty() || (in_comment && token != Token::Divider),
    }) {
        in_comment = line.text.rfind(['{', '}']).map_or(in_comment, |at| line.text[at..].starts_with('{'));
        text.extend([grammar::after_moves_key(line.text).unwrap_or(line.text), "\n"]);
    }
    text
}

fn take_part(lines: &mut Input<'_>, parts: &mut Vec<Part>) {
    let Some(Line { number, text }) = lines.take() else { return };
    let is_heading = token(text) == Token::Heading;
    match token(if is_heading { grammar::words(text) } else { text }) {
        Token::Tags(tags) => parts.extend(tags.iter().filter_map(|(name, value)| tag(number, name, value))),
        Token::Pair(key, value) => {
            let part = Part::new(number, Some(&key), text);
            parts.push(with_value(lines, part, &value));
        }
        _ => parts.push(Part::new(number, None, text)),
    }
}

/// None for a tag of PGN's that says nothing.
fn tag(line: u64, name: &str, value: &str) -> Option<Part> {
    match (name, &*value.to_lowercase()) {
        (_, "?" | "" | "????.??.??") | ("setup", _) | ("termination", "normal" | "unterminated") => None,
        ("termination", "time forfeit") => Some(Part::new(line, Some(name), "time")),
        ("variant", rules) if rules.parse::<Rules>().is_ok() => Some(Part::new(line, Some("rules"), value)),
        _ => Some(Part::new(line, Some(name), value)),
    }
}

/// Takes the rest of a key's value, and parses it as YAML once its margin is plain spaces.
fn with_value(lines: &mut Input<'_>, part: Part, value: &str) -> Part {
    let margin =
        |text: &str| text[..text.len() - text.trim_start().len()].replace('\t', "  ").chars().count();
    let is_open = value.is_empty() || value.starts_with(['|', '>', '#']);
    let mut yaml = format!("_: {value}\n");
    let mut rows = String::new();
    while let Some(line) = lines.peek() {
        let depth = margin(line.text).saturating_sub(margin(&part.text));
        let content = line.text.trim_start();
        // A word processor makes a dash of an item's hyphen.
        let content = &*if depth == 0 && content.starts_with('–') {
            content.replacen('–', "-", 1)
        } else {
            content.to_owned()
        };
        match token(content) {
            // Rows that are not indented under a bare `Board:` are a diagram below its heading.
            Token::Diagram(_) if is_open && part.is("board") && (depth > 0 || !value.is_empty()) => {
                rows.extend([line.text, "\n"])
            }
            Token::Diagram(_) if depth < 2 => break,
            Token::Diagram(DiagramLine::Row | DiagramLine::Files) if !value.starts_with(['|', '>']) => break,
            Token::Gap if is_open && depth == 0 => yaml.push('\n'),
            Token::Gap if content.is_empty() => break,
            Token::Moves if part.is("moves") || part.is("solution") => yaml += &format!(" {content}\n"),
            _ if depth > 0 || (is_open && is_item(content)) || content.starts_with([']', '}']) => {
                yaml += &format!(" {:depth$}{content}\n", "");
            }
            _ => break,
        }
        lines.take();
    }
    let literal = yaml["_:".len()..].trim();
    match yaml::document(&yaml, part.line).map(|tree| tree.node) {
        Ok(Node::Map(mut pairs)) => {
            let value = pairs.swap_remove(0).1;
            Part {
                value: if rows.is_empty() { value } else { Node::Text(value.to_plain_text() + &rows) },
                ..part
            }
        }
        other => {
            let error = other.err();
            let is_slip = error.as_ref().is_none_or(|error| error.kind == ReadErrorKind::Malformed);
            let may_be_text = is_slip && (!literal.contains('\n') || part.is("moves"));
            Part { value: if may_be_text { Node::text(literal) } else { Node::Null }, error, ..part }
        }
    }
}
