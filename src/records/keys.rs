//! Our keys, each with the format that brought it in and the records in which it is read.
//!
//! To add a key, give it a row here under the next format that is not yet released, `take` it in decode.rs and
//! `put` it in encode.rs. The rest follows from the row: a record of an earlier format leaves that name to the
//! user, writing the key raises the record's format, and a user's key in its way is renamed.

use super::yaml::Node;
use crate::puzzle::Kind;

/// The number of a record format.
pub(super) type Format = u64;

/// The format of a record that names none.
pub(super) const FIRST_FORMAT: Format = 1;
pub(super) const LATEST_FORMAT: Format = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordKind {
    Puzzle(Kind),
    Position,
    Game,
}

#[derive(Clone, Copy)]
enum Scope {
    All,
    Puzzles,
    Solitaires,
    Games,
}

const KEYS: [(&str, Format, Scope); 25] = [
    ("format", 1, Scope::All),
    ("kind", 1, Scope::All),
    ("id", 1, Scope::Puzzles),
    ("rules", 1, Scope::All),
    ("difficulty", 1, Scope::Puzzles),
    ("rating", 1, Scope::Puzzles),
    ("themes", 1, Scope::Puzzles),
    ("turns", 1, Scope::Solitaires),
    ("seed", 1, Scope::All),
    ("moves", 1, Scope::All),
    ("side", 1, Scope::All),
    ("score", 1, Scope::All),
    ("board", 1, Scope::All),
    ("fen", 1, Scope::All),
    ("points", 1, Scope::Puzzles),
    ("solution", 1, Scope::Puzzles),
    ("engine", 1, Scope::Games),
    ("white", 1, Scope::Games),
    ("black", 1, Scope::Games),
    ("result", 1, Scope::Games),
    ("termination", 1, Scope::Games),
    ("level", 2, Scope::Puzzles),
    ("tries", 2, Scope::Puzzles),
    ("variations", 2, Scope::Games),
    ("comments", 2, Scope::Games),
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

fn names(format: Format) -> impl Iterator<Item = &'static str> {
    KEYS.iter().filter(move |&&(_, since, _)| since <= format).map(|&(name, ..)| name)
}

/// Our spelling of `key`, if it is one of this format's in any letter case.
pub(super) fn ours(key: &str, format: Format) -> Option<&'static str> {
    names(format).find(|ours| ours.eq_ignore_ascii_case(key))
}

/// The format that brought in one of our keys.
pub(super) fn since(key: &str) -> Format {
    KEYS.iter().find(|&&(name, ..)| name == key).map_or(FIRST_FORMAT, |&(_, since, _)| since)
}

/// Whether one of our keys means anything in a record of this kind. Elsewhere it is kept as a user's key is.
pub(super) fn applies(key: &str, kind: RecordKind) -> bool {
    KEYS.iter().find(|&&(name, ..)| name == key).is_some_and(|&(.., scope)| match scope {
        Scope::All => true,
        Scope::Puzzles => matches!(kind, RecordKind::Puzzle(_)),
        Scope::Solitaires => kind == RecordKind::Puzzle(Kind::Solitaire),
        Scope::Games => kind == RecordKind::Game,
    })
}

/// The key of ours that `key` would be read as, in a record of this format and kind.
pub(super) fn read_as(key: &Node, format: Format, kind: RecordKind) -> Option<&'static str> {
    ours(key.scalar()?, format).filter(|key| applies(key, kind))
}

pub(super) fn is_named(key: &Node, name: &str) -> bool {
    key.scalar().is_some_and(|key| key.eq_ignore_ascii_case(name))
}

/// The keys of a format that `key` may stand for: synonyms, and those one edit away, or two if they are long.
pub(super) fn near(key: &str, format: Format) -> impl Iterator<Item = &'static str> + use<> {
    let key = key.to_lowercase();
    names(format).filter(move |ours| {
        let edits = if ours.len() < 8 { 1 } else { 2 };
        let is_synonym = SYNONYMS.iter().any(|(meant, words)| meant == ours && words.contains(&key.as_str()));
        is_synonym || (key.len().abs_diff(ours.len()) <= edits && strsim::osa_distance(&key, ours) <= edits)
    })
}

/// Whether a record with this key needs no diagram.
pub(super) fn gives_board(key: &str) -> bool {
    matches!(ours(key, FIRST_FORMAT), Some("board" | "fen" | "seed"))
}

/// The key, unquoted, and the value of a `key: value` line. Our own keys need no space after the colon.
pub(super) fn split_key(line: &str) -> Option<(&str, &str)> {
    let unquoted = |at: usize| line[..at].trim().trim_matches(['"', '\'']);
    let ends_key = |&at: &usize| line[at + 1..].chars().next().is_none_or(char::is_whitespace);
    let first = line.find(':').filter(|at| ends_key(at) || ours(unquoted(*at), FIRST_FORMAT).is_some());
    let at = first.or_else(|| line.match_indices(':').map(|(at, _)| at).find(ends_key))?;
    let is_in_comment = unquoted(at).contains(" #") && !line.trim_start().starts_with(['"', '\'']);
    (!is_in_comment).then(|| (unquoted(at), line[at + 1..].trim()))
}
