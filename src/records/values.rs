//! The typed value of a key, however it was spelt.

use std::fmt::Display;
use std::str::FromStr;

use super::keys::{self, RecordKind};
use super::side_to_move;
use super::yaml::Node;
use crate::game::notation::diagram;
use crate::game::{Board, Move, ParseError, Position, Rules, Side, Square};
use crate::play::{GameResult, Termination};
use crate::puzzle::{Kind, Level, Theme, Try};
use crate::text::quoted;

/// A value, or what is the matter with it.
pub(super) type Value<T> = Result<T, String>;

fn scalar(node: &Node) -> Value<&str> {
    node.scalar().map(str::trim).ok_or_else(|| "expected a single value".to_owned())
}

pub(super) fn text(node: &Node) -> Value<String> {
    scalar(node).map(str::to_owned)
}

pub(super) fn parsed<T: FromStr<Err: Display>>(node: &Node) -> Value<T> {
    scalar(node)?.parse().map_err(|error: T::Err| error.to_string())
}

pub(super) fn number<T: TryFrom<i128>>(node: &Node) -> Value<T> {
    whole(scalar(node)?)
}

pub(super) fn turns(node: &Node) -> Value<u32> {
    Some(number(node)?).filter(|&turns| turns > 0).ok_or_else(|| "a solitaire has at least one".to_owned())
}

/// Data frames write `12` as `12.0`. From 2^53 on, such a number may have lost digits.
fn whole<T: TryFrom<i128>>(text: &str) -> Value<T> {
    let from_float = || text.strip_suffix(".0")?.parse().ok().filter(|number: &i128| number.abs() < 1 << 53);
    let number = text.parse().ok().or_else(from_float);
    let number = number.ok_or_else(|| format!("expected a whole number, found {}", quoted(text)))?;
    number.try_into().map_err(|_| format!("{number} is out of range"))
}

/// The words of a list, or of one string.
fn words(node: &Node) -> Value<Vec<&str>> {
    let items = match node {
        Node::List(items) => items,
        single => std::slice::from_ref(single),
    };
    let texts: Vec<_> =
        items.iter().map(Node::scalar).collect::<Option<_>>().ok_or("expected a list of words")?;
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    Ok(texts.into_iter().flat_map(|text| text.split(is_separator)).filter(|word| !word.is_empty()).collect())
}

pub(super) fn themes(node: &Node) -> Value<Vec<Theme>> {
    let mut themes = Vec::new();
    for word in words(node)? {
        let theme = word.parse::<Theme>().map_err(|error| error.to_string())?;
        themes.extend((!themes.contains(&theme)).then_some(theme));
    }
    Ok(themes)
}

pub(super) fn level(node: &Node) -> Value<Level> {
    Level::try_from(number::<u32>(node)?).map_err(|error| error.to_string())
}

pub(super) fn tries(node: &Node) -> Value<Vec<Try>> {
    const FORM: &str = "expected a list of {moves: [...], points: N}, with no other keys";
    let read = |wrong: &Node| {
        let Node::Map(pairs) = wrong else { return Err(FORM.to_owned()) };
        let value =
            |name| pairs.iter().find(|(key, _)| pairs.len() == 2 && keys::is_named(key, name)).ok_or(FORM);
        Ok(Try::new(moves(&value("moves")?.1.as_typed())?, number(&value("points")?.1)?))
    };
    let Node::List(items) = node else { return Err(FORM.to_owned()) };
    items.iter().map(read).collect()
}

pub(super) fn moves(node: &Node) -> Value<Vec<Move>> {
    let words = words(node)?;
    // PyYAML reads a bare `0000` as a number, and writes it back as `0`.
    if matches!(words[..], [Move::NONE_TEXT | "0"]) {
        return Ok(Vec::new());
    }
    // A game has one removal at most, so squares that all stand alone are one move.
    let squares = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<Square>>>();
    if let Some(spaced_out) = squares.and_then(Move::new) {
        return Ok(vec![spaced_out]);
    }
    let read = |(number, word): (usize, &str)| {
        word.parse().map_err(|error| format!("move {number} {}: {error}", quoted(word)))
    };
    (1..).zip(words).map(read).collect()
}

pub(super) fn score(node: &Node) -> Value<[u32; 2]> {
    let mut words = words(node).unwrap_or_default();
    if let [pair] = words[..] {
        words = pair.split(['-', ':']).collect();
    }
    let [white, black] = words[..] else {
        return Err("expected White's points and Black's, as in [90, 88]".to_owned());
    };
    let score = [whole(white)?, whole(black)?];
    match score.iter().find(|&&points| points > Position::MAX_POINTS) {
        Some(points) => Err(format!("{points} is out of range")),
        None => Ok(score),
    }
}

fn one_of<T: Copy>(node: &Node, choices: &[(&str, T)]) -> Value<T> {
    let word = scalar(node)?;
    choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, choice)| choice).ok_or_else(
        || {
            let names = Vec::from_iter(choices.iter().map(|&(name, _)| name));
            format!("expected one of {}; found {}", names.join(", "), quoted(word))
        },
    )
}

pub(super) fn side(node: &Node) -> Value<Side> {
    one_of(node, &[("white", Side::White), ("w", Side::White), ("black", Side::Black), ("b", Side::Black)])
}

pub(super) fn result(node: &Node) -> Value<GameResult> {
    one_of(node, &GameResult::ALL.map(|result| (result.name(), result)))
}

pub(super) fn termination(node: &Node) -> Value<Termination> {
    one_of(node, &Termination::ALL.map(|termination| (termination.name(), termination)))
}

pub(super) fn record_kind(node: &Node) -> Value<RecordKind> {
    let puzzles = Kind::ALL.iter().map(|&kind| (kind.name(), RecordKind::Puzzle(kind)));
    one_of(
        node,
        &Vec::from_iter(puzzles.chain([("position", RecordKind::Position), ("game", RecordKind::Game)])),
    )
}

/// A board as a diagram, a FEN, or a list of rows in the notation of either.
pub(super) fn position(node: &Node, rules: Rules) -> Value<Position> {
    if let Node::List(rows) = node {
        let rows = rows.iter().map(|row| words(row).map(|words| words.join(" ")));
        return untitled_position(rows.collect::<Value<Vec<_>>>()?.join("\n"), rules);
    }
    let (title, rows) = titled(node.scalar().ok_or("expected a diagram, a list of rows or a FEN")?.trim());
    let position = untitled_position(rows.to_owned(), rules)?;
    let (side, score) = (side_to_move::named_in(title).unwrap_or(position.side()), position.score());
    Ok(position.with_state(side, score))
}

fn untitled_position(text: String, rules: Rules) -> Value<Position> {
    if text.lines().next().is_some_and(|line| line.contains('/') && !line.starts_with('#')) {
        return Position::from_fen(rules, &text).map_err(|error| error.to_string());
    }
    // Without a `|`, YAML joins the rows with spaces.
    let rows = if text.contains('\n') { text } else { Vec::from_iter(text.split_whitespace()).join("\n") };
    let as_fen_rows =
        || Position::from_fen(rules, &rows.replace('\n', "/")).ok().filter(|_| !rows.contains(' '));
    let drawn = rows.parse().and_then(|board: Board| Position::new(rules, board).map_err(ParseError::from));
    drawn.or_else(|error| as_fen_rows().filter(|_| !rows.contains('.')).ok_or_else(|| error.to_string()))
}

/// The title line, if any, and the rest. A line with a colon may be a key that was indented by mistake, so it stays.
fn titled(text: &str) -> (&str, &str) {
    let is_title = |line: &str| {
        line.contains(char::is_alphabetic) && !line.contains([':', '/']) && diagram::classify(line).is_none()
    };
    text.split_once('\n').filter(|(first, _)| is_title(first)).unwrap_or(("", text))
}
