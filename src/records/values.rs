//! The typed value of a key, however it was spelt.

use std::fmt::Display;
use std::str::FromStr;

use super::body::RecordKind;
use super::node::Node;
use crate::game::{Board, Move, ParseError, Position, Rules, Side};
use crate::play::{Ending, Game, Movetext, Place, Termination};
use crate::puzzle::{Kind, Level, Theme, Try};
use crate::text::{as_typed, quoted};

/// A value, or what is the matter with it.
pub(super) type Value<T> = Result<T, String>;

/// A user's own words, which keep their typography.
pub(super) fn name(node: &Node) -> Value<String> {
    Ok(node.scalar().ok_or("expected a single value")?.trim().to_owned())
}

/// Without a word processor's signs, the quotes that it curled, or Markdown's emphasis.
fn notation(text: &str) -> String {
    as_typed(text).trim().trim_matches(['"', '\'', '*', '_', '`']).to_owned()
}

pub(super) fn parsed<T: FromStr<Err: Display>>(node: &Node) -> Value<T> {
    notation(&name(node)?).parse().map_err(|error: T::Err| error.to_string())
}

pub(super) fn number<T: TryFrom<i128>>(node: &Node) -> Value<T> {
    whole(&notation(&name(node)?))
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

/// One string, or the items of a list with spaces between them.
fn joined(node: &Node) -> Value<String> {
    let items = if let Node::List(items) = node { items } else { std::slice::from_ref(node) };
    Ok(items
        .iter()
        .map(Node::scalar)
        .collect::<Option<Vec<_>>>()
        .ok_or("expected a list of words")?
        .join(" "))
}

fn words(node: &Node) -> Value<Vec<String>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    Ok(joined(node)?.split(is_separator).map(notation).filter(|word| !word.is_empty()).collect())
}

pub(super) fn themes(node: &Node) -> Value<Vec<Theme>> {
    let mut themes = Vec::new();
    for word in words(node)? {
        let theme = word.parse::<Theme>().map_err(|error| error.to_string())?;
        if !themes.contains(&theme) {
            themes.push(theme);
        }
    }
    Ok(themes)
}

pub(super) fn level(node: &Node) -> Value<Level> {
    Level::try_from(number::<u32>(node)?).map_err(|error| error.to_string())
}

pub(super) fn movetext(node: &Node) -> Value<Movetext> {
    Movetext::read(joined(node)?.trim_matches(['“', '”', '`']))
}

pub(super) fn moves(node: &Node) -> Value<Vec<Move>> {
    let read = Some(movetext(node)?).filter(Movetext::is_plain);
    Ok(read.ok_or("only the moves of a game have a result, comments or variations")?.moves)
}

/// Reads each mapping of a list from its values for these keys. It may have no others, and one that it lacks is null.
fn mappings<T, const N: usize>(
    node: &Node,
    keys: [&str; N],
    read: impl Fn([&Node; N]) -> Value<T>,
) -> Value<Vec<T>> {
    let item = |item: &Node| match item {
        Node::Map(pairs) if pairs.iter().all(|(key, _)| keys.iter().any(|name| key.is_named(name))) => {
            read(keys.map(|name| {
                pairs.iter().find(|(key, _)| key.is_named(name)).map_or(&Node::Null, |pair| &pair.1)
            }))
        }
        _ => Err(format!("expected only the keys {}", keys.join(", "))),
    };
    let Node::List(items) = node else { return Err("expected a list".to_owned()) };
    (1..)
        .zip(items)
        .map(|(number, node)| item(node).map_err(|cause| format!("item {number}: {cause}")))
        .collect()
}

/// A list of mappings, unless it is empty. Null values are left out.
fn write_mappings<T, const N: usize>(
    items: &[T],
    keys: [&str; N],
    write: impl Fn(&T) -> [Node; N],
) -> Option<Node> {
    let item =
        |item| keys.map(Node::text).into_iter().zip(write(item)).filter(|(_, value)| *value != Node::Null);
    (!items.is_empty())
        .then(|| Node::List(items.iter().map(|each| Node::Map(item(each).collect())).collect()))
}

const TRY: [&str; 2] = ["moves", "points"];
const VARIATION: [&str; 3] = ["in_variation", "after", "moves"];
const COMMENT: [&str; 3] = ["in_variation", "after", "text"];

pub(super) fn tries(node: &Node) -> Value<Vec<Try>> {
    mappings(node, TRY, |[line, points]| Ok(Try::new(moves(line)?, number(points)?)))
}

pub(super) fn write_tries(tries: &[Try]) -> Option<Node> {
    write_mappings(tries, TRY, |wrong| [Node::texts(&wrong.moves), Node::bare(wrong.points)])
}

pub(super) fn variations(node: &Node) -> Value<Vec<(Place, Vec<Move>)>> {
    mappings(node, VARIATION, |[variation, after, line]| {
        Ok((
            place(variation, after)?,
            Some(moves(line)?).filter(|moves| !moves.is_empty()).ok_or("it has no move")?,
        ))
    })
}

pub(super) fn read_variations(game: &mut Game, node: &Node) -> Value<()> {
    let among_moves = std::mem::replace(&mut game.annotations.variations, variations(node)?);
    if among_moves.is_empty() {
        Ok(())
    } else {
        Err("the moves have variations too; keep one form".to_owned())
    }
}

pub(super) fn write_variations(game: &Game) -> Option<Node> {
    write_mappings(&game.annotations.variations, VARIATION, |(place, moves)| {
        placed(*place, Node::texts(moves))
    })
}

pub(super) fn comments(node: &Node) -> Value<Vec<(Place, String)>> {
    mappings(node, COMMENT, |[variation, after, text]| {
        Ok((place(variation, after)?, text.scalar().ok_or("expected some text")?.to_owned()))
    })
}

pub(super) fn write_comments(game: &Game) -> Option<Node> {
    write_mappings(&game.annotations.comments, COMMENT, |(place, text)| placed(*place, Node::text(text)))
}

fn place(variation: &Node, after: &Node) -> Value<Place> {
    Ok(Place { variation: if variation.is_blank() { 0 } else { number(variation)? }, after: number(after)? })
}

fn placed(Place { variation, after }: Place, content: Node) -> [Node; 3] {
    [if variation > 0 { Node::bare(variation) } else { Node::Null }, Node::bare(after), content]
}

pub(super) fn score(node: &Node) -> Value<[u32; 2]> {
    let text = words(node).unwrap_or_default().join(" ");
    let parts = text.split(|c| c == ' ' || c == ':' || (c == '-' && !text.contains(' ')));
    let [white, black] = Vec::from_iter(parts)[..] else {
        return Err("expected White's points and Black's, as in [90, 88]".to_owned());
    };
    let score = [whole(white)?, whole(black)?];
    match score.iter().find(|&&points| points > Position::MAX_POINTS) {
        Some(points) => Err(format!("{points} is out of range")),
        None => Ok(score),
    }
}

fn one_of<T: Copy>(node: &Node, choices: &[(&str, T)]) -> Value<T> {
    let word = notation(&name(node)?);
    let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
    let names = || Vec::from_iter(choices.iter().map(|&(name, _)| name)).join(", ");
    Ok(choice.ok_or_else(|| format!("expected one of {}; found {}", names(), quoted(&word)))?.1)
}

pub(super) fn side(node: &Node) -> Value<Side> {
    one_of(node, &[("white", Side::White), ("w", Side::White), ("black", Side::Black), ("b", Side::Black)])
}

pub(super) fn ending(node: &Node) -> Value<Ending> {
    let text = name(node)?;
    let ending = Ending::read(&text).filter(|&ending| ending != Ending::default());
    ending.ok_or_else(|| {
        format!("expected one of white, black, draw, unfinished, 1-0, 0-1, 1/2-1/2; found {}", quoted(&text))
    })
}

/// `White resigns` also tells who won.
pub(super) fn termination(node: &Node) -> Value<(Termination, Ending)> {
    match ending(node) {
        Ok(ending) if ending.is_resignation => Ok((Termination::Resignation, ending)),
        _ => one_of(node, &Termination::ALL.map(|cause| (cause.name(), (cause, Ending::default())))),
    }
}

fn kinds() -> Vec<(&'static str, RecordKind)> {
    let puzzles = Kind::ALL.iter().map(|&kind| (kind.name(), RecordKind::Puzzle(kind)));
    puzzles.chain([("position", RecordKind::Position), ("game", RecordKind::Game)]).collect()
}

pub(super) fn kind(node: &Node) -> Value<RecordKind> {
    one_of(node, &kinds())
}

pub(super) fn write_kind(kind: RecordKind) -> Node {
    Node::text(kinds().into_iter().find(|&(_, own)| own == kind).expect("every kind has a name").0)
}

/// A board as a diagram, a FEN, or a list of rows in the notation of either.
pub(super) fn position(node: &Node, rules: Rules) -> Value<Position> {
    let text = match node {
        Node::List(rows) => {
            rows.iter().map(|row| Ok(words(row)?.join(" "))).collect::<Value<Vec<_>>>()?.join("\n")
        }
        _ => notation(node.scalar().ok_or("expected a diagram, a list of rows or a FEN")?),
    };
    if text.lines().next().is_some_and(|line| line.contains('/') && !line.starts_with('#')) {
        return Position::from_fen(rules, &text).map_err(|error| error.to_string());
    }
    // Without a `|`, YAML joins the rows with spaces.
    let rows = if text.contains('\n') { text } else { Vec::from_iter(text.split_whitespace()).join("\n") };
    let as_fen_rows =
        || Position::from_fen(rules, &rows.replace('\n', "/")).ok().filter(|_| !rows.contains([' ', '.']));
    let drawn = rows.parse().and_then(|board: Board| Position::new(rules, board).map_err(ParseError::from));
    drawn.or_else(|error| as_fen_rows().ok_or_else(|| error.to_string()))
}
