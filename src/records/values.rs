//! The typed value of a key, however it was spelt.

use std::fmt::Display;
use std::str::FromStr;

use super::keys::{self, RecordKind};
use super::movetext::{self, Ending};
use super::prose;
use super::yaml::Node;
use crate::game::notation::diagram;
use crate::game::{Board, Move, ParseError, Position, Rules, Side};
use crate::play::Termination;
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
    let is_exact = |number: &f64| number.fract() == 0.0 && number.abs() < (1u64 << 53) as f64;
    let from_float = || text.parse().ok().filter(is_exact).map(|number| number as i128);
    let in_radix = |(prefix, radix)| i128::from_str_radix(text.strip_prefix(prefix)?, radix).ok();
    let number = text
        .parse()
        .ok()
        .or_else(from_float)
        .or_else(|| [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find_map(in_radix));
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

pub(super) fn movetext(node: &Node) -> Value<(Vec<Move>, Ending)> {
    movetext::read(&words(node)?)
}

pub(super) fn moves(node: &Node) -> Value<Vec<Move>> {
    let (moves, ending) = movetext(node)?;
    if ending == Ending::default() {
        Ok(moves)
    } else {
        Err("only the moves of a game end in a result".to_owned())
    }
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

pub(super) fn ending(node: &Node) -> Value<Ending> {
    let found = quoted(scalar(node)?);
    let ending = Ending::read(&words(node)?).filter(|&ending| ending != Ending::default());
    ending.ok_or_else(|| {
        format!("expected one of white, black, draw, unfinished, 1-0, 0-1, 1/2-1/2; found {found}")
    })
}

/// `White resigns` also tells who won.
pub(super) fn termination(node: &Node) -> Value<(Termination, Ending)> {
    match ending(node) {
        Ok(ending) if ending.is_resignation => Ok((Termination::Resignation, ending)),
        _ => one_of(node, &Termination::ALL.map(|cause| (cause.name(), (cause, Ending::default())))),
    }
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
    if title.is_empty() {
        return Ok(position);
    }
    prose::doubt(title, &|_| false, rules).map_or(Ok(()), Err)?;
    let (side, score) = (prose::side_in(title)?.unwrap_or(position.side()), position.score());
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
