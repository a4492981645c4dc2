//! YAML and JSON text to a tree and back, behind the guards that serde_yaml needs.

mod build;
mod emit;
mod parse;
pub(super) mod scan;

pub(super) use self::build::parse_json;
pub(super) use self::parse::{parse_document, parse_flow, parse_item};
use crate::text::as_typed;

/// A value as it was written, so that it can be written again with the same meaning for every YAML reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Null,
    /// A scalar whose type is the reader's to decide: `12`, `1.10`, `true`, and unquoted `no` or `2024-05-01`.
    Bare(String),
    /// A string for every reader.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(super) fn bare(value: impl ToString) -> Self {
        Self::Bare(value.to_string())
    }

    pub(super) fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Self::text).collect())
    }

    /// The value as notation: without a word processor's signs, and without the quotes that it curled.
    pub(super) fn as_typed(&self) -> Self {
        match self {
            Self::Text(text) if !text.is_ascii() => Self::text(as_typed(text).trim_matches(['"', '\''])),
            Self::List(items) => Self::List(items.iter().map(Self::as_typed).collect()),
            other => other.clone(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::Null || self.scalar().is_some_and(|text| text.trim().is_empty())
    }

    /// Whether the two are the same, but for quotes and for a list around a single value.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(items), Self::Bare(_) | Self::Text(_)) if items.len() == 1 => items[0].is_like(other),
            _ => self.to_plain_text() == other.to_plain_text(),
        }
    }

    pub(super) fn scalar(&self) -> Option<&str> {
        match self {
            Self::Bare(text) | Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// Whether some reader of YAML 1.1 or 1.2 might take this, unquoted, for anything but a string.
fn looks_typed(text: &str) -> bool {
    const WORDS: [&str; 16] = [
        "y", "n", "yes", "no", "on", "off", "true", "false", "null", "~", "=", "<<", ".nan", ".inf", "+.inf",
        "-.inf",
    ];
    let in_number_or_date = |byte: u8| byte.is_ascii_hexdigit() || b"+-._: xXoOtTZ".contains(&byte);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let digits = unsigned.strip_prefix('.').unwrap_or(unsigned);
    // Text that cannot stand bare at all is quoted by serde_yaml.
    let could_be_bare = !text.ends_with([':', ' ']) && !text.contains(": ");
    WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
        || (digits.starts_with(|c: char| c.is_ascii_digit() || c == '_')
            && text.bytes().all(in_number_or_date)
            && could_be_bare)
}
