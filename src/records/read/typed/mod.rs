//! The importer of text that is not valid as it stands: diagrams with their headings, and YAML as people type it.
//!
//! Each line beside a diagram is a key, or is a title that `prose` has found to say nothing of the position.

mod mend;
mod rows;

use std::io::Read;

pub(super) use self::mend::parse_mended;
use super::lines::{Line, Text};
use super::shape::{Outline, Shape, without_comment};
use super::{Extent, Found, Reader, found};
use crate::game::notation::diagram::DiagramLine;
use crate::game::{Position, Rules};
use crate::records::error::{Limit, RECORD_BYTES, ReadError};
use crate::records::fields::Fields;
use crate::records::keys::{self, FIRST_FORMAT, split_key};
use crate::records::yaml::{self, Node};
use crate::records::{Note, decode, prose, values};
use crate::text::quoted;

/// More prose than this beside a diagram is more likely a board that we cannot read.
const TITLE_LINES: usize = 3;
/// How many lines of prose one refusal covers.
const PROSE_LINES: usize = 1000;

#[derive(Default)]
pub(super) struct State {
    /// The end of the lines that have been found not to be one YAML document.
    pub(super) last_line: u64,
    /// A line since the last record that is nothing to YAML, but may be to a diagram: a heading of Markdown's, or a
    /// row of empty cells.
    heading: Option<Line>,
    /// The line of a `rules` that stood apart from the last diagram, as if it were meant for all of them.
    loose_rules: Option<u64>,
}

impl State {
    pub(super) fn remember_heading(&mut self, gap: Line) {
        self.heading =
            Some(gap).filter(|gap| says_something(gap) || rows::is_empty_row(gap)).or(self.heading.take());
    }

    pub(super) fn forget_heading(&mut self) {
        self.heading = None;
    }
}

/// A FEN in quotes, with a comment or a word processor's signs, or as the protocol's `d` prints it.
pub(super) fn fen(line: &Line, rules: Rules) -> Result<Position, ReadError> {
    let typed = line.as_typed();
    let bare = without_comment(&typed).trim_start_matches("fen ").trim_matches(['"', '\'']);
    Position::from_fen(rules, bare).map_err(|error| ReadError::at(line.number, error))
}

/// Whether an item is a key in a list of Markdown's, and no record by itself.
pub(super) fn is_bullet(item: &Line) -> bool {
    prose::pair(&item.text).is_some_and(|(key, _)| !keys::gives_board(&key))
}

/// As the protocol's `d` prints it.
fn is_fen_key(line: &Line) -> bool {
    line.text.trim_start().starts_with("fen ")
}

fn says_something(comment: &Line) -> bool {
    comment.text.starts_with("##")
        && (prose::pair(&comment.text).is_some() || prose::side_in(&comment.text) != Ok(None))
}

/// Prose that gives no key. An empty row of a spreadsheet is not even that.
fn is_title(line: &Line) -> bool {
    line.shape == Shape::Prose && !prose::is_empty(&line.text) && prose::pair(&line.text).is_none()
}

impl<R: Read> Reader<R> {
    /// Reads a diagram with the lines that belong to it, or else YAML that needs mending.
    pub(super) fn typed_text(&mut self, first: Line) -> Found {
        self.lines.put_back([first]);
        let (mut above, has_diagram) = self.heading();
        if has_diagram {
            above.splice(..0, self.typed.heading.take());
            return self.diagram(above);
        }
        let keys =
            above.split_off(above.iter().position(|line| line.shape == Shape::Key).unwrap_or(above.len()));
        if above.is_empty() && !keys.is_empty() {
            // What is left of a record that is too large is skipped.
            let text = Text::of_yaml(&keys)?;
            if keys.iter().map(|line| line.text.len() + 1).sum::<usize>() > RECORD_BYTES {
                return Err(ReadError::past(text.line, Limit::Record));
            }
            self.lines.unfinished = None;
            return self.decode(parse_mended(&text, yaml::parse_document), &text);
        }
        self.lines.unfinished = None;
        self.lines.put_back(keys);
        let has_header = self.lines.peek().is_some_and(|line| line.shape == Shape::Header);
        let is_idle = |line: &&Line| match line.shape {
            Shape::Prose if prose::is_empty(&line.text) => true,
            Shape::Prose => {
                has_header && is_title(line) && prose::doubt(&line.text, &|_| false, self.rules).is_none()
            }
            shape => shape != Shape::Item,
        };
        above.iter().find(|line| !is_idle(line)).map_or(Ok(None), |line| {
            let found = quoted(line.text.trim());
            let cause =
                format!("expected a FEN, a diagram or a record, found {found}; a comment starts with #");
            Err(if line.is_too_long() {
                ReadError::past(line.number, Limit::Line)
            } else {
                ReadError::at(line.number, cause)
            })
        })
    }

    /// The lines up to the next diagram, or to where none can belong to them, and whether one is next.
    fn heading(&mut self) -> (Vec<Line>, bool) {
        let (mut lines, mut outline) = (Vec::<Line>::new(), None::<Outline>);
        let (mut titles, mut bytes) = (0, 0);
        // Text with no end must not keep its refusal waiting.
        while titles <= PROSE_LINES
            && bytes <= RECORD_BYTES
            && let Some(line) = self.lines.next()
        {
            let is_row = match (line.shape, &outline) {
                (Shape::Diagram(DiagramLine::Border), _) => false,
                (Shape::Diagram(_), None) => true,
                (Shape::Diagram(_), Some(outline)) => {
                    outline.is_top(&line) || outline.is_sure_row(&line) || outline.is_loose_row(&line)
                }
                _ => false,
            };
            let belongs = match (line.shape, &outline) {
                (shape, Some(outline)) if shape.divides() => {
                    !outline.is_top(&line) || (shape == Shape::Fence && !outline.has_board)
                }
                (Shape::Item, None) => {
                    is_bullet(&line)
                        && self
                            .lines
                            .peek()
                            .is_none_or(|next| next.shape != Shape::Key || next.indent() <= line.indent())
                }
                (Shape::Fen, None) => is_fen_key(&line),
                (Shape::Flow | Shape::Header, None) => false,
                // It may underline a title, but a record may also begin on it.
                (Shape::Divider, None) => line.text.trim().len() == "---".len(),
                (Shape::Key, None) => titles <= TITLE_LINES,
                _ => true,
            };
            if is_row || (!belongs && !lines.is_empty()) {
                self.lines.put_back([line]);
                return (lines, is_row && titles <= TITLE_LINES);
            }
            if line.shape == Shape::Key && outline.is_none() {
                outline = Some(Outline::new(&line));
                self.lines.unfinished = Some(Extent::Document(line.indent()));
            }
            titles +=
                usize::from(is_title(&line) && outline.as_ref().is_none_or(|outline| outline.is_top(&line)));
            outline.iter_mut().for_each(|outline| outline.add(&line));
            bytes += line.text.len() + 1;
            lines.push(line);
        }
        (lines, false)
    }

    fn diagram(&mut self, mut beside: Vec<Line>) -> Found {
        self.lines.unfinished = Some(Extent::Paragraph);
        let is_apart = beside.last().is_some_and(|line| line.shape == Shape::Blank);
        let Some(rows) = self.rows(&mut beside)? else { return Ok(None) };
        let start = beside
            .iter()
            .find(|line| !line.shape.is_gap() && !line.shape.divides())
            .map_or(rows.first_line, |line| line.number);
        let below = self.caption(&beside, &rows)?;
        self.lines.unfinished = None;
        beside.extend(below);
        let Caption { text, mut pairs, titles } = Caption::of(&beside, start)?;
        add_side(&mut pairs, &titles)?;
        let given =
            Vec::from_iter(pairs.iter().filter_map(|(key, _)| keys::ours(key.scalar()?, FIRST_FORMAT)));
        let fields = Fields::new(pairs, &text.text, text.line);
        let (has_rules, rules_line) = (fields.has("rules"), fields.line_of("rules"));
        let record = decode::record(fields, Some(rows.board), self.rules)?;
        for Title { line, .. } in titles.iter().filter(|title| !title.is_named) {
            if let Some(doubt) = prose::doubt(&line.text, &|key| given.contains(&key), self.rules) {
                return Err(ReadError::at(line.number, doubt));
            }
        }
        let is_usual = |own: Rules| self.rules.with_size(own.size()) == Ok(own);
        let is_loose = is_apart && has_rules && !record.position().is_ok_and(|at| is_usual(at.rules()));
        if let Some(line) = std::mem::replace(&mut self.typed.loose_rules, is_loose.then_some(rules_line))
            .filter(|_| !has_rules)
        {
            let cause = format!(
                "do the rules of line {line} hold here too? Give each diagram its own, or use --rules"
            );
            return Err(ReadError::at(start, cause));
        }
        let notes =
            Vec::from_iter(text.foreign_line.filter(|_| !text.text.is_ascii()).map(|_| Note::Windows1252));
        Ok(found(start, record)?.map(|entry| super::Entry { notes, ..entry }))
    }

    /// The lines directly below a diagram, unless they head the next one.
    fn caption(&mut self, above: &[Line], rows: &rows::Rows) -> Result<Vec<Line>, ReadError> {
        let (mut lines, mut bytes, rules) = (Vec::new(), 0, self.rules);
        let is_innocent = |line: &Line| {
            is_title(line)
                && prose::side_in(&line.text) == Ok(None)
                && prose::doubt(&line.text, &|_| false, rules).is_none()
        };
        let has_say = |line: &Line| match line.shape {
            Shape::Prose => !prose::is_empty(&line.text) && !is_innocent(line),
            Shape::Fen => is_fen_key(line),
            Shape::Item => is_bullet(line),
            shape => shape == Shape::Key,
        };
        let continues = |line: &Line, last: Option<&Line>| {
            line.shape == Shape::Prose
                && last
                    .is_some_and(|last| line.indent() > 0 && (last.shape == Shape::Key || last.indent() > 0))
        };
        while bytes <= RECORD_BYTES
            && let Some(line) = self.lines.next_if(|line| has_say(line) || continues(line, lines.last()))
        {
            bytes += line.text.len() + 1;
            lines.push(line);
        }
        // What follows a remark is the next record's. One that may be a damaged row is left to be refused.
        let is_remark = |line: &Line| rows.is_whole && is_innocent(line) && !rows.resemble(line);
        if (0..TITLE_LINES).map_while(|_| self.lines.next_if(is_remark)).count() > 0 {
            return Ok(lines);
        }
        let Some(first) = lines.first().map(|line| line.number) else { return Ok(lines) };
        if !self.lines.peek().is_some_and(|line| matches!(line.shape, Shape::Diagram(_))) {
            return Ok(lines);
        }
        let says = |lines: &[Line]| {
            has_keys(lines) || lines.iter().any(|line| prose::side_in(&line.text) != Ok(None))
        };
        if says(&lines) && !says(above) {
            return Err(ReadError::at(
                first,
                "this line touches two diagrams; part it from one by a blank line",
            ));
        }
        self.lines.put_back(lines);
        Ok(Vec::new())
    }
}

/// Whether the lines with colons are keys. One alone, such as `Puzzle 3: the loop`, may be only a title.
fn has_keys(lines: &[Line]) -> bool {
    let pairs =
        || lines.iter().filter(|line| line.shape == Shape::Key).filter_map(|line| split_key(&line.text));
    let tells_side = |line: &Line| line.shape == Shape::Prose && prose::side_in(&line.text) != Ok(None);
    let is_lower_case = |key: &str| key.chars().all(|c| c.is_lowercase() || c == '_');
    lines.iter().any(|line| {
        (line.shape != Shape::Comment || says_something(line)) && prose::pair(&line.text).is_some()
    }) || pairs().count() + lines.iter().filter(|line| tells_side(line) || line.shape == Shape::Item).count()
        > 1
        || pairs().any(|(key, value)| !value.is_empty() && is_lower_case(key))
}

/// What the lines beside a diagram say.
struct Caption<'a> {
    /// The keys as YAML, each on its own line number.
    text: Text,
    pairs: Vec<(Node, Node)>,
    titles: Vec<Title<'a>>,
}

struct Title<'a> {
    line: &'a Line,
    /// Whether it is the value of `title`, which the user has said to be only that.
    is_named: bool,
}

impl<'a> Caption<'a> {
    fn of(lines: &'a [Line], start: u64) -> Result<Self, ReadError> {
        let has_keys = has_keys(lines);
        let (mut text, mut literal, mut titles) =
            (Text::starting_at(lines.first().map_or(start, |line| line.number)), String::new(), Vec::new());
        let (mut outline, mut next_number) = (None::<Outline>, text.line);
        for line in lines {
            // Rows end any value.
            outline.take_if(|_| line.number != next_number);
            let in_value = has_keys && outline.as_ref().is_some_and(|outline| outline.holds(line));
            let said = if prose::has_cells(&line.text) { line.in_any_encoding() } else { &line.text };
            let yaml = match (line.shape, prose::pair(said)) {
                _ if in_value => outline.as_ref().map_or("", |outline| outline.unindented(line)).to_owned(),
                (Shape::Comment, _) if !says_something(line) => String::new(),
                (_, Some((key, value))) => format!("{key}: {value}"),
                (Shape::Key, None) if has_keys => prose::without_empty_cells(said).to_owned(),
                _ => String::new(),
            };
            let pair = split_key(&yaml).filter(|_| !in_value);
            let is_named = pair.is_some_and(|(key, _)| key.eq_ignore_ascii_case("title"));
            let is_prose =
                matches!(line.shape, Shape::Prose | Shape::Key | Shape::Diagram(DiagramLine::Doubtful))
                    || says_something(line);
            if !in_value && is_prose && pair.is_none_or(|(key, _)| is_named || key.contains(' ')) {
                titles.push(Title { line, is_named });
            }
            if line.shape == Shape::Key && !in_value {
                outline = Some(Outline::new(line));
            }
            outline.iter_mut().for_each(|outline| outline.add(line));
            // Rows leave a gap in the numbers. A longer one is not worth its blank lines.
            let gap = "\n".repeat(
                line.number.saturating_sub(std::mem::replace(&mut next_number, line.number + 1)).min(100)
                    as usize,
            );
            // Nobody thinks of YAML when typing `title: Week 1: loops` here.
            literal += &match pair
                .filter(|(key, value)| keys::ours(key, FIRST_FORMAT).is_none() && !value.is_empty())
            {
                Some((key, value)) => {
                    format!("{gap}'{}': '{}'\n", key.replace('\'', "''"), value.replace('\'', "''"))
                }
                None => format!("{gap}{yaml}\n"),
            };
            text.push(line, &(gap + &yaml))?;
        }
        let tree = parse_mended(&text, yaml::parse_document)
            .or_else(|error| yaml::parse_document(&literal, text.line).map_err(|_| error))?;
        text.check_encoding(&tree)?;
        match tree {
            Node::Map(pairs) => Ok(Self { text, pairs, titles }),
            Node::Null => Ok(Self { text, pairs: Vec::new(), titles }),
            _ => Err(ReadError::at(start, "expected 'key: value' lines or a title beside this diagram")),
        }
    }
}

/// Adds the side to move, if the titles tell it in words.
fn add_side(pairs: &mut Vec<(Node, Node)>, titles: &[Title]) -> Result<(), ReadError> {
    let value = |name| pairs.iter().find(|(key, _)| keys::is_named(key, name)).map(|(_, value)| value);
    // A title that is kept gives way to keys. `show` prints a puzzle's kind, and leaves its side unsaid if that is White.
    let counts = |title: &&Title| {
        !title.is_named || ["side", "fen", "kind"].into_iter().all(|key| value(key).is_none())
    };
    let Some(last) = titles.iter().rfind(counts).map(|title| title.line.number) else { return Ok(()) };
    let words = Vec::from_iter(titles.iter().filter(counts).map(|title| &*title.line.text)).join(".");
    match (prose::side_in(&words), value("side").map(|side| values::side(&side.as_typed()))) {
        (Ok(Some(side)), None) => pairs.push((Node::text("side"), Node::text(side))),
        (Ok(Some(told)), Some(Ok(given))) if told != given => {
            return Err(ReadError::at(last, prose::TWO_SIDES));
        }
        (Err(cause), None) => return Err(ReadError::at(last, cause)),
        _ => {}
    }
    Ok(())
}
