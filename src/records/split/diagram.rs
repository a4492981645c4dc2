//! Finds where a diagram ends, and which `key: value` lines belong to it.

use std::io::Read;

use super::lines::Line;
use super::shape::Shape;
use super::{Extent, Piece, Split, Splitter, Text};
use crate::game::notation::diagram::{self, DiagramLine};
use crate::game::{Board, ParseError, Size};
use crate::records::error::ReadError;

const MIN_ROWS: usize = Size::MIN_SIDE as usize;
const MAX_ROWS: usize = Size::MAX_SIDE as usize;
/// Rows past a full board are kept only for the error message.
const ROWS_KEPT: usize = 4 * MAX_ROWS;

impl<R: Read> Splitter<R> {
    /// Reads the diagram that starts with `first`. `keys` are the lines above it.
    pub(super) fn diagram(&mut self, first: Line, mut keys: Text) -> Split {
        self.lines.put_back([first]);
        self.unfinished = Some(Extent::Paragraph);
        let rows = self.rows()?;
        let board = Box::new(parse(&rows, keys.line)?);
        let caption = self.caption(&mut keys);
        self.unfinished = None;
        caption.map(|()| Piece::Diagram { board, keys })
    }

    /// Blank lines part diagrams, but editors and mail also put them between the rows of one.
    fn rows(&mut self) -> Result<Vec<Line>, ReadError> {
        let mut groups = vec![self.adjacent_rows()?];
        let width = groups[0].first().map_or(0, |row| diagram::width(&row.text));
        let expected = (usize::from(self.expected_size.width()), usize::from(self.expected_size.height()));
        let is_whole = |height| height == width || (width, height) == expected;
        let mut height = groups[0].len();
        while height < MAX_ROWS && !groups.iter().flatten().any(is_bottom_row) {
            let double_spaced = next_if_double_spaced(&groups);
            if is_whole(height) && double_spaced.is_none() {
                break;
            }
            let goes_on = |row: &Line| {
                let is_as_wide = width == 0 || diagram::width(&row.text) == width;
                is_as_wide && (!is_whole(height) || double_spaced == Some(row.number))
            };
            let Some(gap) = self.gap_before_row(goes_on) else { break };
            let group = self.adjacent_rows()?;
            height += group.len();
            groups.push(group);
            let could_be_boards = groups.iter().all(|group| group.len() >= MIN_ROWS);
            if could_be_boards && is_whole(height) && !groups.iter().flatten().any(is_bottom_row) {
                let cause =
                    "is this one diagram or several? Remove the blank line, or write --- in its place";
                return Err(ReadError::at(gap, cause));
            }
        }
        let is_labelled = groups.last().and_then(|group| group.last()).is_some_and(is_bottom_row);
        if groups[0].len() >= MIN_ROWS && !is_whole(height) && !is_labelled {
            for group in groups.drain(1..).rev() {
                let gap = group[0].after(group[0].text.len());
                self.lines.put_back([gap].into_iter().chain(group));
            }
        }
        Ok(groups.concat())
    }

    /// Rows with nothing between them but borders and the letters of the files.
    fn adjacent_rows(&mut self) -> Result<Vec<Line>, ReadError> {
        let mut rows: Vec<Line> = Vec::new();
        while rows.len() < ROWS_KEPT {
            let finished = rows.len() > 1 && rows.last().is_some_and(is_bottom_row);
            let belongs = |line: &Line| match line.shape {
                Shape::Diagram(DiagramLine::Border | DiagramLine::Files) => true,
                Shape::Diagram(_) => !finished,
                // Not the end of a YAML document, but a row that is a square short.
                _ => !finished && line.text.trim() == "...",
            };
            let Some(line) = self.lines.next_if(belongs) else { break };
            line.check()?;
            match line.shape {
                Shape::Diagram(DiagramLine::Files) if !rows.is_empty() => break,
                Shape::Diagram(DiagramLine::Border | DiagramLine::Files) => {}
                _ => rows.push(line),
            }
        }
        Ok(rows)
    }

    /// Skips blank lines and comments. Returns where they began, if a wanted row is next.
    fn gap_before_row(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<u64> {
        let is_gap = |line: &Line| line.shape.is_gap() && !line.is_too_long();
        let gap = self.lines.next_if(is_gap)?;
        while self.lines.next_if(is_gap).is_some() {}
        let next = self.lines.next()?;
        let is_row = matches!(next.shape, Shape::Diagram(DiagramLine::Row { .. } | DiagramLine::Doubtful))
            && wanted(&next);
        let number = gap.number;
        self.lines.put_back((!is_row).then_some(gap).into_iter().chain([next]));
        is_row.then_some(number)
    }

    /// Adds the `key: value` lines directly below a diagram, unless they head the next one.
    fn caption(&mut self, keys: &mut Text) -> Result<(), ReadError> {
        let mut lines = Vec::new();
        let mut caption = Text::starting_at(keys.line);
        while let Some(line) = self.lines.next_if(|line| as_key_line(line).is_some()) {
            line.check()?;
            caption.push(&as_key_line(&line).unwrap_or_default())?;
            lines.push(line);
        }
        let Some(first) = lines.first().map(|line| line.number) else { return Ok(()) };
        let Some(row) = self.lines.next_if(|line| matches!(line.shape, Shape::Diagram(_))) else {
            return keys.push(&caption.text);
        };
        if caption.has_our_keys() && !keys.has_our_keys() {
            self.lines.put_back([row]);
            return Err(ReadError::at(
                first,
                "this line touches two diagrams; part it from one by a blank line",
            ));
        }
        self.lines.put_back(lines.into_iter().chain([row]));
        Ok(())
    }
}

/// The line on which the next row would stand, if each so far stands alone.
fn next_if_double_spaced(groups: &[Vec<Line>]) -> Option<u64> {
    let [.., before, last] = groups else { return None };
    groups.iter().all(|group| group.len() == 1).then(|| 2 * last[0].number - before[0].number)
}

fn is_bottom_row(line: &Line) -> bool {
    line.shape == Shape::Diagram(DiagramLine::Row { rank: Some(1) })
}

/// A line beside a diagram as YAML, if it may say something about it. The protocol's `d` prints `fen FEN`.
pub(super) fn as_key_line(line: &Line) -> Option<String> {
    let text = line.text.trim();
    let says = |phrase| text.to_ascii_lowercase().contains(phrase);
    match line.shape {
        Shape::Key => Some(text.to_owned()),
        Shape::Prose if text.starts_with("fen ") => Some(text.replacen(' ', ": ", 1)),
        Shape::Prose if says("black to move") || says("black to play") => Some("side: black".to_owned()),
        Shape::Prose if says("white to move") || says("white to play") => Some("side: white".to_owned()),
        _ => None,
    }
}

fn parse(rows: &[Line], first_line: u64) -> Result<Board, ReadError> {
    let text: String = rows.iter().flat_map(|row| [&row.text, "\n"]).collect();
    text.parse().map_err(|error| {
        let row = match error {
            ParseError::Cell(row, _) | ParseError::Ragged(row, ..) | ParseError::RankLabel(row, ..) => row,
            _ => 1,
        };
        ReadError::at(rows.get(row - 1).map_or(first_line, |row| row.number), error)
    })
}
