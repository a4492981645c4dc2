//! What a line looks like, judged by itself.

use super::lines::Line;
use crate::game::notation::diagram::{self, DiagramLine};
use crate::game::{Move, Size};
use crate::records::keys::{self, FIRST_FORMAT, split_key};
use crate::records::prose;
use crate::text::as_typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    Comment,
    /// `---` and the like, or a YAML directive.
    Divider,
    /// The backticks around a block of Markdown.
    Fence,
    /// The names of a table's columns.
    Header,
    Fen,
    Diagram(DiagramLine),
    /// `key: value`, or other YAML that opens a mapping.
    Key,
    /// `- item`.
    Item,
    /// JSON, or YAML in brackets.
    Flow,
    /// Perhaps a title.
    Prose,
}

impl Shape {
    pub(super) fn of(line: &str) -> Self {
        if diagram::is_plain_row(line) {
            return Self::Diagram(DiagramLine::Row { rank: None });
        }
        // Typography is undone for boards alone: YAML is given a line as it stands.
        let retyped = (!line.is_ascii()).then(|| Self::of_exactly(&as_typed(line)));
        let board = retyped.filter(|shape| matches!(shape, Self::Blank | Self::Fen | Self::Diagram(_)));
        board.unwrap_or_else(|| Self::of_exactly(line))
    }

    fn of_exactly(line: &str) -> Self {
        let text = line.trim();
        let word = |word| {
            text.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))
        };
        match text.as_bytes() {
            [] | [0x1a] => Self::Blank,
            _ if starts_as_fen(text) => Self::Fen,
            [b'#', ..] | [b'/', b'/', ..] => Self::Comment,
            _ if word("---") || text.starts_with("%YAML") => Self::Divider,
            _ if text.starts_with("```") || text.starts_with("~~~") => Self::Fence,
            _ if without_comment(text) == "..." => Self::Divider,
            _ if word("-") => Self::Item,
            _ if text.strip_prefix("fen ").is_some_and(|rest| starts_as_fen(rest.trim_start())) => Self::Fen,
            [b'{', ..] => Self::Flow,
            [b'[', ..] if opens_list(&text[1..]) => Self::Flow,
            _ if text.starts_with("!!seq [") => Self::Flow,
            _ if word("?") || text.starts_with(['&', '!']) || split_key(text).is_some() => Self::Key,
            _ if text.split_whitespace().next().is_some_and(is_mistyped_fen) => Self::Fen,
            _ if is_numbered_move(text) => Self::Prose,
            _ => match diagram::classify(text) {
                Some(part) => Self::Diagram(part),
                None if header_delimiter(text).is_some() => Self::Header,
                None => Self::Prose,
            },
        }
    }

    pub(super) fn divides(self) -> bool {
        matches!(self, Self::Divider | Self::Fence)
    }

    pub(super) fn is_gap(self) -> bool {
        matches!(self, Self::Blank | Self::Comment)
    }
}

/// Follows `key: value` lines just far enough to tell a row of a diagram from a part of a value.
pub(super) struct Outline {
    indent: usize,
    /// Whether the last key has opened a value to which indented lines belong, whatever they look like.
    in_value: bool,
    /// Whether it is a user's, in a record that has its board: what is indented below is then that key's text, wrapped.
    may_wrap: bool,
    /// Whether the last key has nothing after its colon.
    awaits_value: bool,
    pub(super) has_board: bool,
}

impl Outline {
    pub(super) fn new(first_key: &Line) -> Self {
        Self {
            indent: first_key.indent(),
            in_value: false,
            may_wrap: false,
            awaits_value: false,
            has_board: false,
        }
    }

    pub(super) fn is_top(&self, line: &Line) -> bool {
        line.indent() <= self.indent
    }

    /// Whether a line is part of the last key's value.
    pub(super) fn holds(&self, line: &Line) -> bool {
        match line.shape {
            Shape::Item => self.in_value || self.awaits_value,
            Shape::Prose if !self.in_value => {
                !self.is_top(line)
                    && prose::pair(&line.text).is_none()
                    && prose::side_in(&line.text) == Ok(None)
            }
            Shape::Key => !self.is_top(line) && (self.in_value || self.awaits_value),
            _ => !self.is_top(line) && (self.in_value || self.may_wrap),
        }
    }

    pub(super) fn unindented<'a>(&self, line: &'a Line) -> &'a str {
        line.text.get(self.indent.min(line.indent())..).unwrap_or(&line.text)
    }

    /// Whether a row stands where no YAML can, or where only `show` puts one: with its rank, one column in.
    pub(super) fn is_sure_row(&self, line: &Line) -> bool {
        let is_shown =
            matches!(line.shape, Shape::Diagram(DiagramLine::Row { rank: Some(Size::MIN_SIDE..) }))
                && line.indent() == self.indent + 1;
        !self.in_value
            && (is_shown
                || (self.is_top(line)
                    && matches!(line.shape, Shape::Diagram(part) if part != DiagramLine::Border)))
    }

    /// Whether a line may be a row, though it may also be the wrapped text of a value.
    pub(super) fn is_loose_row(&self, line: &Line) -> bool {
        matches!(line.shape, Shape::Diagram(DiagramLine::Files | DiagramLine::Row { .. }))
            && !self.in_value
            && !self.may_wrap
    }

    pub(super) fn add(&mut self, line: &Line) {
        if !matches!(line.shape, Shape::Key | Shape::Item) {
            return;
        }
        let own = (line.shape == Shape::Key && self.is_top(line)).then(|| split_key(&line.text)).flatten();
        self.in_value = own.is_none_or(|(key, value)| {
            let ours = keys::ours(key, FIRST_FORMAT);
            self.awaits_value = value.is_empty();
            self.has_board |= matches!(ours, Some("board" | "fen"));
            let is_open = |(open, close)| value.strip_prefix(open).is_some_and(|rest| !rest.ends_with(close));
            self.may_wrap = ours.is_none() && self.has_board;
            ours.is_some_and(|key| value.is_empty() || key == "board")
                || value.starts_with(['|', '>', '&', '!'])
                || [('"', '"'), ('\'', '\''), ('[', ']'), ('{', '}')].into_iter().any(is_open)
        });
    }
}

/// What parts the cells, if one of several is named FEN and none holds one.
pub(super) fn header_delimiter(text: &str) -> Option<char> {
    let is_fen = |cell: &str| cell.trim().trim_matches('"').eq_ignore_ascii_case("fen");
    let parts = |&delimiter: &char| text.contains(delimiter) && text.split(delimiter).any(is_fen);
    [',', ';', '\t'].into_iter().find(parts).filter(|_| text.matches('/').count() < 3)
}

/// As in `12. a4c4`.
pub(super) fn is_numbered_move(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let first = rest.trim_start_matches(['.', ' ']).split([' ', ',', '!', '?']).next();
    rest.len() < text.len() && rest.starts_with('.') && first.is_some_and(|word| word.parse::<Move>().is_ok())
}

/// Looks no further than it must, as files of FENs are read by the million lines.
fn starts_as_fen(text: &str) -> bool {
    let in_row =
        |byte: &u8| matches!(byte.to_ascii_lowercase(), b'g' | b'y' | b'r' | b'b' | b'.' | b'0'..=b'9');
    let (first_row, rest) = text.split_at(text.bytes().take_while(in_row).count());
    rest.starts_with('/') && first_row.len() > 2 && !first_row.bytes().all(|byte| byte.is_ascii_digit())
}

/// A date has two slashes and an address has a colon; neither is a FEN.
fn is_mistyped_fen(word: &str) -> bool {
    word.matches('/').count() >= 3 && !word.contains(':')
}

/// Tells a list from a title in square brackets.
fn opens_list(rest: &str) -> bool {
    let rest = rest.trim_start();
    rest.is_empty() || rest.starts_with(['{', '[', ']', '"', '\'', '#', '&'])
}

pub(super) fn without_comment(text: &str) -> &str {
    memchr::memchr(b'#', text.as_bytes()).map_or(text, |at| &text[..at]).trim()
}
