//! What a line of prose beside a board says: a key in another dress, whose move it is, or something that might
//! change the question and must not be passed over.

use super::keys::{self, FIRST_FORMAT};
use super::misspelling::suits;
use super::yaml::Node;
use crate::game::{Move, Rules, Side};
use crate::text::{as_typed, quoted};

pub(super) const TWO_SIDES: &str = "this gives the move to both White and Black; say who has it with 'side:'";

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const EMPHASIS: [char; 3] = ['*', '_', '`'];

fn is_margin(mark: char) -> bool {
    DELIMITERS.contains(&mark) || mark.is_whitespace()
}

/// Whether it is an empty row of a spreadsheet, or the line with which Excel is told its delimiter.
pub(super) fn is_empty(line: &str) -> bool {
    line.trim_start_matches("sep=").chars().all(|mark| is_margin(mark) || mark == '"')
}

/// Whether it is a row of a spreadsheet or a table, with cells to spare or a frame around them.
pub(super) fn has_cells(line: &str) -> bool {
    let line = line.trim_matches(' ');
    line.starts_with([',', ';', '|'])
        || line[line.trim_end_matches(is_margin).len()..].matches([',', ';', '\t']).count() > 1
}

pub(super) fn without_empty_cells(line: &str) -> &str {
    if has_cells(line) { line.trim_matches(is_margin) } else { line.trim() }
}

/// The key and the value of `rules: anti`, however it is dressed: in cells or Markdown, with `=` or with nothing
/// between. Only our own keys, `title` and `author` are known so, and what looks like a misspelling of ours.
pub(super) fn pair(line: &str) -> Option<(String, String)> {
    let mut text = without_empty_cells(line);
    while let Some((_, rest)) = text.split_once(' ').filter(|(sign, _)| {
        ["-", "*", "+", ">", "•"].contains(sign) || (sign.len() > 1 && sign.bytes().all(|byte| byte == b'#'))
    }) {
        text = rest.trim_start();
    }
    let is_dress = |mark: char| EMPHASIS.contains(&mark) || "\"'[".contains(mark);
    let bare = text.trim_start_matches(is_dress);
    let (key, rest) = bare.split_at(bare.find(|mark: char| !mark.is_ascii_alphabetic())?);
    let is_dressed = bare.len() < text.len();
    let rest = rest.trim_start_matches(|mark| is_dressed && is_dress(mark));
    let (has_colon, value) =
        rest.trim_start().strip_prefix([':', '=']).map_or((false, rest), |value| (true, value));
    let in_cells = has_cells(line) || (!has_colon && value.starts_with(DELIMITERS));
    if !has_colon && !value.starts_with(is_margin) {
        return None;
    }
    let ours = keys::ours(key, FIRST_FORMAT);
    let is_notation = ours.is_some_and(|key| !["id", "board", "engine", "white", "black"].contains(&key));
    let mut value = value.trim_start_matches(|mark| is_dressed && EMPHASIS.contains(&mark)).trim().to_owned();
    if in_cells || (is_dressed && !has_colon) {
        value = value.trim_matches(|mark| is_margin(mark) || mark == '"').replace("\"\"", "\"");
    }
    if is_notation {
        let is_dress = |mark| EMPHASIS.contains(&mark) || (text.starts_with('[') && "\"]".contains(mark));
        value = value.trim_matches(is_dress).replace(|mark| in_cells && ";\t|\"".contains(mark), " ");
    }
    let fits = |key| match key {
        "board" | "format" => false,
        "fen" => value.contains('/'),
        _ => suits(key, &Node::text(&value).as_typed()),
    };
    let is_known = ours.is_some() || ["title", "author"].iter().any(|usual| key.eq_ignore_ascii_case(usual));
    let is_pair = (is_known && (has_colon || (has_cells(line) && !value.is_empty())))
        || ours.is_some_and(fits)
        || (ours.is_none() && (has_colon || in_cells) && keys::near(key, FIRST_FORMAT).any(fits));
    is_pair.then(|| (key.to_owned(), value))
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn side(word: &str) -> Option<Side> {
    [("white", Side::White), ("black", Side::Black)]
        .into_iter()
        .find(|(name, _)| *name == word)
        .map(|(_, side)| side)
}

/// The side in `Black to play`, or else in a clause that is only `Black starts` or the like, or else in `Black to win`.
pub(super) fn side_in(title: &str) -> Result<Option<Side>, &'static str> {
    let title = title.to_lowercase();
    let all = words(&title);
    let to = |verbs: &[&str]| {
        let named = all.windows(3).filter(|three| three[1] == "to" && verbs.contains(&three[2]));
        Vec::from_iter(named.filter_map(|three| side(three[0])))
    };
    let clauses =
        title.split([':', ',', ';', '.', '(', ')', '-']).filter_map(|clause| match words(clause)[..] {
            [name, "s", "move" | "turn"]
            | [name, "moves" | "plays" | "starts"]
            | [name, "moves" | "plays", "first"] => side(name),
            _ => None,
        });
    match [to(&["move", "play", "start"]), clauses.collect(), to(&["win", "draw"])]
        .iter()
        .find(|named| !named.is_empty())
    {
        Some(named) if named.iter().any(|&side| side != named[0]) => Err(TWO_SIDES),
        named => Ok(named.map(|named| named[0])),
    }
}

/// The question to ask of a title that may be meant to give a key which the record lacks. `rules` are in force.
pub(super) fn doubt(title: &str, is_given: &dyn Fn(&str) -> bool, rules: Rules) -> Option<String> {
    let lower_case = as_typed(title).to_lowercase();
    let words = words(&lower_case);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let is_number = |word: &str| word.parse::<u64>().is_ok() || ["two", "three", "four"].contains(&word);
    let (has_side, has_number) = (has(&["white", "black"]), words.iter().any(|word| is_number(word)));
    // As a preset, or as a switch on the largest board, which can take any.
    let applied = |word: &str| {
        word.parse().or_else(|_| format!("{rules}+18x18+{word}").parse()).ok().filter(|_| word != "froglet")
    };
    let changes_rules = |word: &&str| {
        *word == "torus" || applied(word).is_some_and(|changed: Rules| changed.of_play() != rules.of_play())
    };
    let moves = words.iter().filter(|word| word.parse::<Move>().is_ok()).count();
    let has_points = words.windows(2).any(|two| side(two[0]).is_some() && is_number(two[1]));
    let signs = [
        (
            "rules",
            words.iter().any(changes_rules)
                || (words.len() > 1 && keys::near(words[0], FIRST_FORMAT).any(|key| key == "rules")),
        ),
        (
            "side",
            has_side
                && side_in(title) == Ok(None)
                && (words.len() == 1
                    || has(&["side", "turn", "move", "mover", "next", "first", "go", "begins", "starts"])),
        ),
        (
            "score",
            has_points
                || (has_number
                    && (has(&["score", "scores"]) || (has_side && has(&["points", "leads", "ahead"])))),
        ),
        ("turns", has_number && has(&["turns"])),
        ("kind", has(&["kind"]) && has(&["solitaire", "endgame"])),
        ("seed", has_number && has(&["seed"])),
        ("solution", moves > 0 && has(&["solution"])),
        (
            "moves",
            (moves > 0 && has(&["moves"]))
                || (moves > 1
                    && words.first().is_some_and(|word| is_number(word))
                    && lower_case.split_whitespace().count() > 2),
        ),
    ];
    let is_open = |key: &str| !(is_given(key) || (is_given("fen") && matches!(key, "side" | "score")));
    let (key, _) = signs.into_iter().find(|&(key, is_shown)| is_shown && is_open(key))?;
    let title = quoted(without_empty_cells(title));
    Some(format!(
        "does {title} give the '{key}'? If so, write '{key}: ...'; if not, put # before it, or make it the 'title'"
    ))
}
