//! Cuts a stream into one piece a record without parsing it, so that a file may be any size and a bad record
//! costs only itself.

mod diagram;
mod flow;
mod lines;
mod shape;

use std::io::Read;

use self::lines::{Line, Lines};
pub(super) use self::shape::split_key;
use self::shape::{Shape, without_comment};
use super::error::{Limit, RECORD_BYTES, ReadError};
use super::keys;
use crate::game::notation::diagram::DiagramLine;
use crate::game::{Board, Size};
use crate::text::quoted;

/// More prose than this above a diagram is more likely a board that we cannot read.
const TITLE_LINES: usize = 3;
/// How many lines of prose one refusal covers.
const PROSE_LINES: usize = 1000;

pub(super) enum Piece {
    Fen(Text),
    /// A YAML document.
    Document(Text),
    /// One item of a top-level block list, with its dash.
    Item(Text),
    /// A JSON value, or YAML in brackets.
    Flow(Text),
    /// A diagram, with the `key: value` lines that touch it.
    Diagram {
        board: Box<Board>,
        keys: Text,
    },
}

/// Lines of the input, and the number of the first.
#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    pub(super) line: u64,
    pub(super) text: String,
}

impl Text {
    fn starting_at(line: u64) -> Self {
        Self { line, text: String::new() }
    }

    /// Whether a line gives one of our keys.
    pub(super) fn has_our_keys(&self) -> bool {
        self.text.lines().filter_map(split_key).any(|(key, _)| keys::ours(key, keys::FIRST_FORMAT).is_some())
    }

    /// Whether lines beside a diagram are keys. One line such as `Puzzle 3: the loop` is only a title.
    pub(super) fn has_keys(&self) -> bool {
        let is_key = |&(key, value): &(&str, &str)| {
            let is_usual = ["title", "author"].iter().any(|usual| key.eq_ignore_ascii_case(usual));
            !value.is_empty() && (is_usual || key.chars().all(|c| c.is_lowercase() || c == '_'))
        };
        let pairs = || self.text.lines().filter(|line| Shape::of(line) == Shape::Key).filter_map(split_key);
        self.has_our_keys() || pairs().count() > 1 || pairs().any(|pair| is_key(&pair))
    }

    fn push(&mut self, text: &str) -> Result<(), ReadError> {
        if self.text.len() + text.len() > RECORD_BYTES {
            return Err(ReadError::past(self.line, Limit::Record));
        }
        self.text.extend([text, "\n"]);
        Ok(())
    }

    /// Adds a line of YAML, and lets a diagram be pasted under `board:` as it is. YAML would join its rows for
    /// want of a `|`, and take its indent from the letters of the files.
    fn push_yaml(&mut self, line: &Line) -> Result<(), ReadError> {
        line.check()?;
        let Shape::Diagram(part) = line.shape else { return self.push(&line.text) };
        let above = self.text.lines().next_back().and_then(split_key);
        let Some((_, value)) =
            above.filter(|(key, _)| key.trim_start_matches("- ").eq_ignore_ascii_case("board"))
        else {
            return self.push(&line.text);
        };
        if matches!(value, "" | ">" | ">-") {
            self.text.truncate(self.text.trim_end().len() - value.len());
            self.text += " |\n";
        }
        self.push(if part == DiagramLine::Files { "" } else { &line.text })
    }
}

/// How far a record reaches, given the indent of its first line.
#[derive(Clone, Copy)]
enum Extent {
    Document(usize),
    Item(usize),
    Flow(usize),
    Paragraph,
}

impl Extent {
    fn includes(self, line: &Line) -> bool {
        match self {
            Self::Document(indent) => line.shape != Shape::Divider || line.indent() > indent,
            Self::Item(indent) => line.shape.is_gap() || line.indent() > indent,
            Self::Flow(indent) => {
                line.indent() > indent || !(line.shape == Shape::Divider || line.text.starts_with('{'))
            }
            Self::Paragraph => !matches!(line.shape, Shape::Blank | Shape::Divider | Shape::Fen),
        }
    }
}

pub(super) struct Splitter<R> {
    lines: Lines<R>,
    /// The size in the default rules, which says when a diagram with blank lines in it is complete.
    expected_size: Size,
    /// Set while a record is read. After a refusal the rest is skipped, but only if reading goes on.
    unfinished: Option<Extent>,
    flow: flow::State,
    read_ahead: Option<Split>,
    /// The line below the last diagram and the diagram's width, if no row can be missing from it.
    below_whole_board: Option<(u64, usize)>,
}

type Split = Result<Piece, ReadError>;

impl<R: Read> Splitter<R> {
    pub(super) fn new(source: R, expected_size: Size) -> Self {
        Self {
            lines: Lines::new(source),
            expected_size,
            unfinished: None,
            flow: flow::State::default(),
            read_ahead: None,
            below_whole_board: None,
        }
    }

    fn next_piece(&mut self) -> Option<Split> {
        if let Some(extent) = self.unfinished.take() {
            while self.lines.next_if(|line| extent.includes(line)).is_some() {}
        }
        loop {
            if let Some(piece) = self.continue_flow() {
                return Some(piece);
            }
            let line = self.lines.next()?;
            match line.shape {
                Shape::Key => return Some(self.document(line)),
                Shape::Item => return Some(self.item(line)),
                _ if line.is_too_long() => return Some(Err(ReadError::past(line.number, Limit::Line))),
                Shape::Fen => return Some(Ok(fen(line))),
                Shape::Flow => self.flow.begin(line),
                Shape::Divider if line.text.trim_start().starts_with("---") => self.after_dashes(&line),
                Shape::Blank | Shape::Comment | Shape::Divider => {}
                Shape::Diagram(DiagramLine::Border | DiagramLine::Files) => {}
                Shape::Diagram(_) => {
                    let keys = Text::starting_at(line.number);
                    return Some(self.diagram(line, keys, None));
                }
                Shape::Prose if line.text.starts_with("fen ") => {
                    return Some(Ok(fen(line.after("fen".len()))));
                }
                Shape::Prose => {
                    if let Some(piece) = self.titled(line).transpose() {
                        return Some(piece);
                    }
                }
            }
        }
    }

    /// A record may begin on the line of its `---`. PyYAML writes an empty document as `--- null`.
    fn after_dashes(&mut self, line: &Line) {
        let rest = line.after(line.indent() + "---".len());
        if !matches!(without_comment(&rest.text), "null" | "~") && rest.shape != Shape::Divider {
            self.lines.put_back([rest]);
        }
    }

    fn item(&mut self, first: Line) -> Split {
        let extent = Extent::Item(first.indent());
        let mut text = Text::starting_at(first.number);
        self.unfinished = Some(extent);
        let mut next = Some(first);
        while let Some(line) = next {
            text.push_yaml(&line)?;
            next = self.lines.next_if(|line| extent.includes(line));
        }
        self.unfinished = None;
        Ok(Piece::Item(text))
    }

    /// A YAML document, unless its lines turn out to be the heading of a diagram.
    fn document(&mut self, first: Line) -> Split {
        let indent = first.indent();
        let extent = Extent::Document(indent);
        let mut text = Text::starting_at(first.number);
        self.unfinished = Some(extent);
        let (mut next, mut in_value) = (Some(first), false);
        while let Some(line) = next {
            let outdented = line.indent() <= indent;
            match line.shape {
                Shape::Diagram(part) if starts_diagram(part, outdented, in_value) => {
                    let (keys, title) = diagram::heading(text, indent)?;
                    return self.diagram(line, keys, title);
                }
                Shape::Key if outdented => in_value = split_key(&line.text).is_none_or(value_may_go_on),
                Shape::Key | Shape::Item => in_value = true,
                _ => {}
            }
            text.push_yaml(&line)?;
            next = self.lines.next_if(|line| extent.includes(line));
        }
        self.unfinished = None;
        Ok(Piece::Document(text))
    }

    /// Prose is passed over only as the title of a diagram, or as a remark directly below one, which gives none.
    /// Anywhere else it may be a damaged position.
    fn titled(&mut self, first: Line) -> Result<Option<Piece>, ReadError> {
        let mut keys = Text::starting_at(first.number);
        let is_heading = |line: &Line| {
            let is_rule = matches!(line.shape, Shape::Divider | Shape::Diagram(DiagramLine::Border));
            !line.is_too_long() && (line.shape == Shape::Prose || line.shape.is_gap() || is_rule)
        };
        let (mut next, mut titles, mut last_title) = (Some(first.clone()), 0, None);
        while let Some(line) = next {
            if line.shape == Shape::Prose {
                titles += 1;
                if let Some(key) = diagram::as_key_line(&line).filter(|_| titles <= TITLE_LINES) {
                    keys.push(&key)?;
                }
                last_title = Some(line);
            }
            // Prose with no end must not keep its refusal waiting.
            next = self.lines.next_if(|line| titles <= PROSE_LINES && is_heading(line));
        }
        let below = self
            .lines
            .next_if(|line| titles <= TITLE_LINES && matches!(line.shape, Shape::Diagram(_) | Shape::Key));
        let is_remark = titles == 1 && self.is_remark(&first);
        match below {
            Some(line) if line.shape == Shape::Key => match self.document(line) {
                Ok(Piece::Diagram { board, keys: mut all }) => {
                    if !keys.text.is_empty() {
                        all.push(&keys.text)?;
                    }
                    return Ok(Some(Piece::Diagram { board, keys: all }));
                }
                other => self.read_ahead = Some(other),
            },
            Some(row) => return self.diagram(row, keys, last_title).map(Some),
            None => {}
        }
        if is_remark {
            return self.read_ahead.take().transpose();
        }
        first.check()?;
        let found = quoted(first.text.trim());
        let cause = format!("expected a FEN, a diagram or a record, found {found}; a comment starts with #");
        Err(ReadError::at(first.number, cause))
    }
}

impl<R: Read> Iterator for Splitter<R> {
    type Item = Split;

    fn next(&mut self) -> Option<Split> {
        let piece = self.read_ahead.take().or_else(|| self.next_piece());
        // A piece that was cut short by a failed read must not pass for whole.
        self.lines.take_failure().map(Err).or(piece)
    }
}

fn fen(line: Line) -> Piece {
    let typed = line.as_typed();
    let bare = without_comment(&typed).trim_matches(['"', '\'']);
    let text = if bare == line.text { line.text } else { bare.to_owned() };
    Piece::Fen(Text { line: line.number, text })
}

/// Whether a line among `key: value` lines cannot be part of a YAML value.
fn starts_diagram(part: DiagramLine, outdented: bool, in_value: bool) -> bool {
    match part {
        DiagramLine::Border => false,
        DiagramLine::Doubtful => outdented,
        DiagramLine::Files | DiagramLine::Row { .. } => outdented || !in_value,
    }
}

/// Whether the indented lines below `key: value` belong to it.
fn value_may_go_on((key, value): (&str, &str)) -> bool {
    let is_open = |(open, close)| value.strip_prefix(open).is_some_and(|rest| !rest.ends_with(close));
    keys::ours(key, keys::FIRST_FORMAT).is_some_and(|key| value.is_empty() || key == "board")
        || value.starts_with(['|', '>', '&', '!'])
        || [('"', '"'), ('\'', '\''), ('[', ']'), ('{', '}')].into_iter().any(is_open)
}
