//! What the lines above and below a diagram say about it.

use super::error::ReadError;
use super::keys;
use super::split::{Text, side_named, split_key};
use super::yaml::{Node, parse_document};

/// The keys that the lines give, with the side to move if they tell it in words.
pub(super) fn pairs(heading: &Text) -> Result<Vec<(Node, Node)>, ReadError> {
    let mut pairs = match parse_document(heading) {
        Ok(Node::Map(pairs)) => pairs,
        Err(error) if heading.has_keys() => return Err(error),
        _ => Vec::new(),
    };
    let has = |name| pairs.iter().any(|(key, _)| keys::is_named(key, name));
    // `show` prints a puzzle's kind, and its side unless that is White's.
    if !["side", "fen", "kind"].into_iter().any(has) {
        let side = heading.text.lines().filter(|line| split_key(line).is_some()).find_map(side_named);
        pairs.extend(side.map(|side| (Node::text("side"), Node::text(side))));
    }
    Ok(pairs)
}
