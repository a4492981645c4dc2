//! The keys of format 1, and the words that come near them.

use super::yaml::Node;

const KEYS: [&str; 21] = [
    "format",
    "kind",
    "id",
    "rules",
    "difficulty",
    "rating",
    "themes",
    "turns",
    "seed",
    "moves",
    "side",
    "score",
    "board",
    "fen",
    "points",
    "solution",
    "engine",
    "white",
    "black",
    "result",
    "termination",
];

/// What people call things that we call otherwise.
const SYNONYMS: [(&str, &[&str]); 6] = [
    ("board", &["diagram", "grid", "position", "rows"]),
    ("kind", &["type"]),
    ("points", &["pts"]),
    ("rules", &["ruleset", "variant"]),
    ("side", &["mover", "side to move", "side_to_move", "to move", "to_move", "turn"]),
    ("solution", &["answer"]),
];

/// Our spelling of `key`, if it is one of ours in any letter case.
pub(super) fn ours(key: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|ours| ours.eq_ignore_ascii_case(key))
}

pub(super) fn is_named(key: &Node, name: &str) -> bool {
    key.scalar().is_some_and(|key| key.eq_ignore_ascii_case(name))
}

/// Our keys that `key` may stand for: synonyms, and those one edit away, or two if they are long.
pub(super) fn near(key: &str) -> impl Iterator<Item = &'static str> {
    let key = key.to_lowercase();
    KEYS.into_iter().filter(move |ours| {
        let edits = if ours.len() < 8 { 1 } else { 2 };
        let is_synonym = SYNONYMS.iter().any(|(meant, words)| meant == ours && words.contains(&key.as_str()));
        is_synonym || (key.len().abs_diff(ours.len()) <= edits && strsim::osa_distance(&key, ours) <= edits)
    })
}
