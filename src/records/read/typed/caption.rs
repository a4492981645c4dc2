//! Turns the lines above and below a diagram into keys, and accounts for each that gives none.

use crate::game::Rules;
use crate::game::notation::diagram::DiagramLine;
use crate::records::error::ReadError;
use crate::records::keys::{self, FIRST_FORMAT, split_key};
use crate::records::read::lines::{Line, Text};
use crate::records::read::shape::{Outline, Shape};
use crate::records::yaml::{self, Node};
use crate::records::{prose, values};
use crate::text::quoted;

/// Rows leave a gap in the line numbers of a caption. A longer one is not worth its blank lines.
const LONGEST_GAP: u64 = 100;

/// What a line says, judged by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Says {
    /// A comment, a border or the like.
    Nothing,
    /// One of the keys that [`prose::pair`] knows, and its value.
    Known(String, String),
    /// Some other `key: value`, which may also be a title with a colon.
    OtherKey,
    Side,
    Title,
    /// It is part of a value, or else out of place.
    Unknown,
}

impl Says {
    pub(super) fn of(line: &Line) -> Self {
        let text = if prose::has_cells(&line.text) { line.in_any_encoding() } else { &line.text };
        let is_heading = line.shape == Shape::Comment && text.starts_with("##");
        match (line.shape, prose::pair(text)) {
            (Shape::Comment, _) if !is_heading => Self::Nothing,
            (Shape::Blank | Shape::Divider | Shape::Fence | Shape::Diagram(DiagramLine::Border), _) => {
                Self::Nothing
            }
            (_, Some((key, value))) => Self::Known(key, value),
            (Shape::Key, None) => Self::OtherKey,
            (Shape::Prose | Shape::Comment, None) if prose::side_in(text) != Ok(None) => Self::Side,
            _ if is_heading || prose::is_empty(text) => Self::Nothing,
            (Shape::Prose | Shape::Diagram(DiagramLine::Doubtful), None) => Self::Title,
            _ => Self::Unknown,
        }
    }
}

/// Whether the lines give keys. One line with a colon, such as `Puzzle 3: the loop`, may be only a title.
pub(super) fn has_keys(lines: &[Line]) -> bool {
    let is_lower_case =
        |(key, value): (&str, &str)| !value.is_empty() && key.chars().all(|c| c.is_lowercase() || c == '_');
    let weight = |line: &Line| match Says::of(line) {
        Says::Known(..) | Says::Side => 2,
        Says::OtherKey if split_key(&line.text).is_some_and(is_lower_case) => 2,
        Says::OtherKey | Says::Unknown => 1,
        Says::Nothing | Says::Title => 0,
    };
    lines.iter().map(weight).sum::<usize>() > 1
}

pub(super) struct Caption<'a> {
    /// The keys as YAML, each on its own line number.
    pub(super) text: Text,
    pub(super) pairs: Vec<(Node, Node)>,
    /// The lines that are words for people: titles, and keys of several words.
    titles: Vec<&'a Line>,
}

impl<'a> Caption<'a> {
    /// `start` is the record's first line.
    pub(super) fn of(lines: &'a [Line], start: u64) -> Result<Self, ReadError> {
        let has_keys = has_keys(lines);
        let mut text = Text::starting_at(lines.first().map_or(start, |line| line.number));
        let (mut literal, mut titles, mut outline, mut next_number) =
            (String::new(), Vec::new(), None::<Outline>, text.line);
        for line in lines {
            let gap = line.number.saturating_sub(std::mem::replace(&mut next_number, line.number + 1));
            outline.take_if(|_| gap > 0);
            let holder = outline.as_ref().filter(|outline| has_keys && outline.holds(line));
            let yaml = match (holder, Says::of(line)) {
                (Some(outline), _) => outline.unindented(line).to_owned(),
                (_, Says::Known(key, value)) => format!("{key}: {value}"),
                (_, Says::OtherKey) if has_keys => prose::without_empty_cells(&line.text).to_owned(),
                (_, Says::Nothing) => String::new(),
                (_, Says::Unknown) => {
                    let cause = format!(
                        "{} is neither a key nor a title of the diagram beside it; put --- between",
                        quoted(line.text.trim())
                    );
                    return Err(ReadError::at(line.number, cause));
                }
                (_, Says::OtherKey | Says::Side | Says::Title) => {
                    titles.push(line);
                    String::new()
                }
            };
            let pair = split_key(&yaml).filter(|_| holder.is_none());
            titles.extend(pair.filter(|(key, _)| key.contains(' ')).map(|_| line));
            if holder.is_none() && line.shape == Shape::Key {
                outline = Some(Outline::new(line));
            }
            outline.iter_mut().for_each(|outline| outline.add(line));
            let gap = "\n".repeat(gap.min(LONGEST_GAP) as usize);
            literal += &format!("{gap}{}\n", pair.and_then(in_quotes).as_ref().unwrap_or(&yaml));
            text.push(line, &(gap + &yaml))?;
        }
        let tree = super::parse_mended(&text, yaml::parse_document);
        let tree = tree.or_else(|error| yaml::parse_document(&literal, text.line).map_err(|_| error))?;
        text.check_encoding(&tree)?;
        let pairs = match tree {
            Node::Map(pairs) => pairs,
            Node::Null => Vec::new(),
            _ => {
                return Err(ReadError::at(
                    start,
                    "expected 'key: value' lines or a title beside this diagram",
                ));
            }
        };
        Self { text, pairs, titles }.with_side()
    }

    fn value(&self, name: &str) -> Option<&Node> {
        self.pairs.iter().find(|(key, _)| keys::is_named(key, name)).map(|(_, value)| value)
    }

    /// Adds the side to move, if the titles tell it in words.
    fn with_side(mut self) -> Result<Self, ReadError> {
        // `show` prints a puzzle's title and kind, and leaves its side unsaid if that is White.
        let is_open = ["side", "fen", "kind"].into_iter().all(|key| self.value(key).is_none());
        let own_title = self.value("title").and_then(Node::scalar).filter(|_| is_open);
        let words = Vec::from_iter(self.titles.iter().map(|line| &*line.text).chain(own_title)).join(".");
        let line = self.titles.last().map_or(self.text.line, |title| title.number);
        match (prose::side_in(&words), self.value("side").map(|side| values::side(&side.as_typed()))) {
            (Ok(Some(side)), None) => self.pairs.push((Node::text("side"), Node::text(side))),
            (Ok(Some(told)), Some(Ok(given))) if told != given => {
                return Err(ReadError::at(line, prose::TWO_SIDES));
            }
            (Err(cause), None) => return Err(ReadError::at(line, cause)),
            _ => {}
        }
        Ok(self)
    }

    /// The question to ask, if a title seems to give a key that the caption lacks.
    pub(super) fn doubt(&self, rules: Rules) -> Option<ReadError> {
        let is_given = |key: &str| self.value(key).is_some();
        self.titles
            .iter()
            .find_map(|line| Some(ReadError::at(line.number, prose::doubt(&line.text, &is_given, rules)?)))
    }
}

/// Nobody thinks of YAML when typing `title: Week 1: loops` above a diagram.
fn in_quotes((key, value): (&str, &str)) -> Option<String> {
    let is_users = keys::ours(key, FIRST_FORMAT).is_none() && !value.is_empty();
    is_users.then(|| format!("'{}': '{}'", key.replace('\'', "''"), value.replace('\'', "''")))
}
