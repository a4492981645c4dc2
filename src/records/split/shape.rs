//! What a line looks like, judged by itself.

use crate::game::notation::diagram::{self, DiagramLine};
use crate::records::keys;
use crate::text::as_typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    Comment,
    /// `---` and the like, a YAML directive or a Markdown fence.
    Divider,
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
            _ if word("---") || text.starts_with("```") || text.starts_with("%YAML") => Self::Divider,
            _ if without_comment(text) == "..." => Self::Divider,
            _ if word("-") => Self::Item,
            _ if word("fen") => Self::Prose,
            [b'{', ..] => Self::Flow,
            [b'[', ..] if opens_list(&text[1..]) => Self::Flow,
            _ if word("?") || text.starts_with(['&', '!']) || split_key(text).is_some() => Self::Key,
            _ if text.split_whitespace().next().is_some_and(is_mistyped_fen) => Self::Fen,
            _ => diagram::classify(text).map_or(Self::Prose, Self::Diagram),
        }
    }

    pub(super) fn is_gap(self) -> bool {
        matches!(self, Self::Blank | Self::Comment)
    }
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

/// The key, unquoted, and the value of a `key: value` line. Our own keys need no space after the colon.
pub(in crate::records) fn split_key(line: &str) -> Option<(&str, &str)> {
    let unquoted = |at: usize| line[..at].trim().trim_matches(['"', '\'']);
    let ends_key = |&at: &usize| line[at + 1..].chars().next().is_none_or(char::is_whitespace);
    let ours = line.find(':').filter(|&at| keys::ours(unquoted(at), keys::FIRST_FORMAT).is_some());
    let at = ours.or_else(|| line.match_indices(':').map(|(at, _)| at).find(ends_key))?;
    let is_in_comment = unquoted(at).contains(" #") && !line.trim_start().starts_with(['"', '\'']);
    (!is_in_comment).then(|| (unquoted(at), line[at + 1..].trim()))
}
