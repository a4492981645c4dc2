//! Tells a misspelling of one of our keys from a key of the user's own.

use super::keys::{self, Format, RecordKind};
use super::values;
use super::yaml::Node;
use crate::game::Rules;
use crate::puzzle::{Difficulty, Kind};

/// A larger `turn` is more likely the number of a move.
const USUAL_TURNS: u32 = 4;

/// The first key that is spelt like one which the record lacks and has a value to suit it, and that one.
pub(super) fn find(
    pairs: &[(Node, Node)],
    format: Format,
    has_diagram: bool,
) -> Option<(&str, &'static str)> {
    let named = || pairs.iter().filter_map(|(key, value)| Some((key.scalar()?, value)));
    let mut given = Vec::from_iter(named().filter_map(|(key, _)| keys::ours(key, format)));
    given.extend(has_diagram.then_some("board"));
    let kind = named().find(|(key, _)| keys::ours(key, format) == Some("kind"));
    let kind = kind.and_then(|(_, kind)| values::record_kind(kind).ok());
    named().filter(|(key, _)| keys::ours(key, format).is_none()).find_map(|(key, value)| {
        Some((key, keys::near(key, format).find(|ours| is_wanted(ours, &given, kind) && suits(ours, value))?))
    })
}

/// Writing leaves out keys such as `side: white`, which can make a user's `turn: black` look like a misspelling. An empty
/// key of ours before it keeps the record readable.
pub(super) fn forestall(pairs: &mut Vec<(Node, Node)>, format: Format) {
    while let Some((key, meant)) = find(pairs, format, false) {
        let place = pairs.iter().position(|(name, _)| name.scalar() == Some(key)).unwrap_or_default();
        pairs.insert(place, (Node::text(meant), Node::Null));
    }
}

/// Whether our `key` would mean something in a record of this kind, with these keys given.
fn is_wanted(key: &str, given: &[&str], kind: Option<RecordKind>) -> bool {
    let has = |key| given.contains(&key);
    let has_board = has("board") || has("fen");
    match key {
        _ if has(key) => false,
        "board" | "fen" => !has_board,
        "seed" => !has_board || (has("moves") && kind != Some(RecordKind::Game)),
        "moves" => has("seed") || !has("solution"),
        "turns" => kind.is_none_or(|kind| kind == RecordKind::Puzzle(Kind::Solitaire)),
        _ => true,
    }
}

/// Whether `value` would do for our `key`. A user's own `size: 12` is no misspelling of `side`.
pub(super) fn suits(key: &str, value: &Node) -> bool {
    match key {
        "board" | "fen" => true,
        "format" | "points" | "seed" => values::number::<i128>(value).is_ok(),
        "turns" => values::turns(value).is_ok_and(|turns| turns <= USUAL_TURNS),
        "kind" => values::record_kind(value).is_ok(),
        "rules" => values::parsed::<Rules>(value).is_ok(),
        "difficulty" => values::parsed::<Difficulty>(value).is_ok(),
        "level" => values::level(value).is_ok(),
        "side" => values::side(value).is_ok(),
        "score" => values::score(value).is_ok(),
        "moves" | "solution" => values::moves(value).is_ok_and(|moves| !moves.is_empty()),
        "result" => values::ending(value).is_ok(),
        "termination" => values::termination(value).is_ok(),
        _ => false,
    }
}
