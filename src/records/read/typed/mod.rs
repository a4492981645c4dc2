//! The importer of text that is not valid as it stands: diagrams with their headings, and YAML as people type it.
//!
//! Each line beside a diagram is a key, or is a title that `prose` has found to say nothing of the position.

mod caption;
mod mend;
mod rows;

use std::io::Read;

use self::caption::{Caption, Says, has_keys};
pub(super) use self::mend::parse_mended;
use super::lines::{Line, Text};
use super::shape::{Outline, Shape, without_comment};
use super::{Entry, Extent, Found, Reader};
use crate::game::notation::diagram::DiagramLine;
use crate::game::{Position, Rules};
use crate::records::error::{Limit, RECORD_BYTES, ReadError};
use crate::records::fields::Fields;
use crate::records::{Note, decode, keys, prose, yaml};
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
        self.heading = Some(gap)
            .filter(|gap| Says::of(gap) != Says::Nothing || rows::is_empty_row(gap))
            .or(self.heading.take());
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
    matches!(Says::of(item), Says::Known(key, _) if !keys::gives_board(&key))
}

/// Whether a line is a title that can be passed over, whatever record it belongs to.
fn is_innocent(line: &Line, rules: Rules) -> bool {
    line.shape == Shape::Prose
        && Says::of(line) == Says::Title
        && prose::doubt(&line.text, &|_| false, rules).is_none()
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
        let is_idle = |line: &&Line| {
            Says::of(line) == Says::Nothing
                || line.shape == Shape::Comment
                || (has_header && is_innocent(line, self.rules))
        };
        above.iter().find(|line| line.is_too_long() || !is_idle(line)).map_or(Ok(None), |line| {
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
                (Shape::Fen, None) => Says::of(&line) != Says::Unknown,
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
            let is_top = outline.as_ref().is_none_or(|outline| outline.is_top(&line));
            titles += usize::from(
                is_top && line.shape == Shape::Prose && matches!(Says::of(&line), Says::Title | Says::Side),
            );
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
        let below = self.below(&beside, &rows)?;
        self.lines.unfinished = None;
        beside.extend(below);
        let caption = Caption::of(&beside, start)?;
        let (doubt, Caption { text, pairs, .. }) = (caption.doubt(self.rules), caption);
        let fields = Fields::new(pairs, &text.text, text.line);
        let rules_line = fields.has("rules").then(|| fields.line_of("rules"));
        let record = decode::record(fields, Some(rows.board), self.rules)?;
        doubt.map_or(Ok(()), Err)?;
        let is_usual = |own: Rules| self.rules.with_size(own.size()) == Ok(own);
        let loose_rules =
            rules_line.filter(|_| is_apart && !record.position().is_ok_and(|at| is_usual(at.rules())));
        if let (Some(line), None) = (std::mem::replace(&mut self.typed.loose_rules, loose_rules), rules_line)
        {
            let cause = format!(
                "do the rules of line {line} hold here too? Give each diagram its own, or use --rules"
            );
            return Err(ReadError::at(start, cause));
        }
        let is_guessed = text.foreign_line.is_some() && !text.text.is_ascii();
        Ok(Some(Entry {
            line: start,
            record,
            notes: Vec::from_iter(is_guessed.then_some(Note::Windows1252)),
        }))
    }

    /// The lines directly below a diagram, unless they head the next one.
    fn below(&mut self, above: &[Line], rows: &rows::Rows) -> Result<Vec<Line>, ReadError> {
        let (mut lines, mut bytes, rules) = (Vec::<Line>::new(), 0, self.rules);
        let belongs = |line: &Line, last: Option<&Line>| match (line.shape, Says::of(line)) {
            (Shape::Comment | Shape::Diagram(_), _) | (_, Says::Nothing | Says::Unknown) => false,
            (Shape::Item, _) => is_bullet(line),
            // Unless it is the wrapped text of a key.
            _ if is_innocent(line, rules) => {
                line.indent() > 0 && last.is_some_and(|last| last.shape == Shape::Key || last.indent() > 0)
            }
            _ => true,
        };
        while bytes <= RECORD_BYTES
            && let Some(line) = self.lines.next_if(|line| belongs(line, lines.last()))
        {
            bytes += line.text.len() + 1;
            lines.push(line);
        }
        // What follows a remark is the next record's. One that may be a damaged row is left to be refused.
        let is_remark = |line: &Line| rows.is_whole && is_innocent(line, rules) && !rows.resemble(line);
        let remarks = (0..TITLE_LINES).map_while(|_| self.lines.next_if(is_remark)).count();
        if remarks > 0
            || lines.is_empty()
            || !self.lines.peek().is_some_and(|line| matches!(line.shape, Shape::Diagram(_)))
        {
            return Ok(lines);
        }
        let says = |lines: &[Line]| {
            has_keys(lines) || lines.iter().any(|line| prose::side_in(&line.text) != Ok(None))
        };
        if says(&lines) && !says(above) {
            return Err(ReadError::at(
                lines[0].number,
                "this line touches two diagrams; part it from one by a blank line",
            ));
        }
        self.lines.put_back(lines);
        Ok(Vec::new())
    }
}
