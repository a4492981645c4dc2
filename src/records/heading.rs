//! What the lines above and below a diagram say about it.

use super::error::ReadError;
use super::split::{Text, split_key};
use super::yaml::{Node, parse_document};
use super::{keys, side_to_move};

/// The keys that the lines give, with the side to move if a title tells it in words.
pub(super) fn pairs(heading: &Text) -> Result<Vec<(Node, Node)>, ReadError> {
    let mut pairs =
        match parse_document(heading).or_else(|error| parse_document(&literal(heading)).map_err(|_| error)) {
            Ok(Node::Map(pairs)) => pairs,
            Err(error) if heading.has_keys() => return Err(error),
            _ => Vec::new(),
        };
    let has = |name| pairs.iter().any(|(key, _)| keys::is_named(key, name));
    if !has("side") && !has("fen") {
        // `show` prints a puzzle's title and kind, and leaves its side unsaid when that is White.
        let (title_counts, is_lone_title) = (!has("kind"), !heading.has_keys());
        let is_title = |(key, _): (&str, &str)| match key.eq_ignore_ascii_case("title") {
            true => title_counts,
            false => is_lone_title || key.contains(' '),
        };
        let mut titles = heading.text.lines().filter(|line| split_key(line).is_some_and(is_title));
        pairs.extend(
            titles.find_map(side_to_move::named_in).map(|side| (Node::text("side"), Node::text(side))),
        );
    }
    Ok(pairs)
}

/// The lines with the user's values in quotes. Nobody thinks of YAML when typing `title: Week 1: loops` here.
fn literal(heading: &Text) -> Text {
    let quoted = |text: &str| format!("'{}'", text.replace('\'', "''"));
    let line = |line: &str| match split_key(line) {
        Some((key, value)) if keys::ours(key, keys::FIRST_FORMAT).is_none() && !value.is_empty() => {
            format!("{}: {}\n", quoted(key), quoted(value))
        }
        _ => format!("{line}\n"),
    };
    Text { line: heading.line, text: heading.text.lines().map(line).collect() }
}
