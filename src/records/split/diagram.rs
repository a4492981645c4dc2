//! Finds where a diagram ends, and which `key: value` lines belong to it.

use std::io::Read;

use super::lines::Line;
use super::shape::Shape;
use super::{Extent, Piece, Split, Splitter, TITLE_LINES, Text};
use crate::game::notation::diagram::{self, DiagramLine};
use crate::game::{Board, Frog, ParseError, Size};
use crate::records::error::ReadError;
use crate::records::{keys, side_to_move};
use crate::text::quoted;

const MIN_ROWS: usize = Size::MIN_SIDE as usize;
const MAX_ROWS: usize = Size::MAX_SIDE as usize;
/// Rows past a full board are kept only for the error message.
const ROWS_KEPT: usize = 4 * MAX_ROWS;
const ONE_OR_SEVERAL: &str =
    "is this one diagram or several? Remove the blank line, or write --- in its place";

impl<R: Read> Splitter<R> {
    /// Reads the diagram that starts with `first`. `keys` are the lines above it, and `title` the last of prose.
    pub(super) fn diagram(&mut self, first: Line, mut keys: Text, mut title: Option<Line>) -> Split {
        self.unfinished = Some(Extent::Paragraph);
        if self.may_be_title(&first) {
            title = Some(first);
        } else {
            self.lines.put_back([first]);
        }
        let rows = self.rows()?;
        let (columns, height) = (rows.first().map_or(0, width), rows.len());
        let is_whole = self.is_whole(columns, height) || rows.last().is_some_and(is_bottom_row);
        if !is_whole {
            self.check_no_row_is_lost(title, columns, height)?;
        }
        let board = Box::new(parse(&rows, keys.line)?);
        self.caption(&mut keys)?;
        self.unfinished = None;
        self.below_whole_board = is_whole.then(|| (self.lines.next_number(), columns));
        Ok(Piece::Diagram { board, keys })
    }

    /// Refuses a line above or below an odd-sized board that may be one of its rows, damaged.
    fn check_no_row_is_lost(
        &mut self,
        title: Option<Line>,
        columns: usize,
        height: usize,
    ) -> Result<(), ReadError> {
        let lacks_one = self.is_whole(columns, height + 1);
        let fits = |line: &Line| line.shape == Shape::Prose && lacks_one && resembles_row(line, columns);
        let above = title.filter(|title| title.shape != Shape::Prose || fits(title));
        above.or_else(|| self.lines.next_if(fits)).map_or(Ok(()), |line| {
            let found = quoted(line.text.trim());
            Err(ReadError::at(
                line.number,
                format!("is {found} a title or a damaged row? Put # before it, or mend it"),
            ))
        })
    }

    /// Whether prose touches the end of a diagram, and is neither a damaged row nor a key without its colon.
    pub(super) fn is_remark(&self, prose: &Line) -> bool {
        let is_below = |(line, columns)| line == prose.number && !resembles_row(prose, columns);
        self.below_whole_board.is_some_and(is_below)
            && prose
                .text
                .split_whitespace()
                .next()
                .and_then(|word| keys::ours(word, keys::FIRST_FORMAT))
                .is_none()
    }

    /// Whether a board of this size needs no more rows.
    fn is_whole(&self, width: usize, height: usize) -> bool {
        height == width || Size::new(width, height) == Ok(self.expected_size)
    }

    /// `FROG 1` looks like a bad row, but not above good ones of another width. This skips to the next of them.
    fn may_be_title(&mut self, first: &Line) -> bool {
        if first.shape != Shape::Diagram(DiagramLine::Doubtful) || !first.text.contains(is_foreign) {
            return false;
        }
        let is_trimming =
            |line: &Line| matches!(line.shape, Shape::Diagram(DiagramLine::Border | DiagramLine::Files));
        while self
            .lines
            .next_if(|line| !line.is_too_long() && (line.shape.is_gap() || is_trimming(line)))
            .is_some()
        {}
        self.lines.peek().is_some_and(|row| {
            matches!(row.shape, Shape::Diagram(DiagramLine::Row { .. })) && width(row) != width(first)
        })
    }

    /// Blank lines part diagrams, but editors and mail also put them between the rows of one.
    fn rows(&mut self) -> Result<Vec<Line>, ReadError> {
        let mut groups = vec![self.adjacent_rows()?];
        let columns = groups[0].first().map_or(0, width);
        let mut height = groups[0].len();
        while height < MAX_ROWS && !groups.iter().flatten().any(is_bottom_row) {
            let double_spaced = next_if_double_spaced(&groups);
            let is_whole = self.is_whole(columns, height);
            if is_whole && double_spaced.is_none() {
                break;
            }
            let goes_on = |row: &Line| {
                let is_as_wide = columns == 0 || width(row) == columns;
                is_as_wide && (!is_whole || double_spaced == Some(row.number))
            };
            let Some(gap) = self.gap_before_row(goes_on) else { break };
            let group = self.adjacent_rows()?;
            height += group.len();
            groups.push(group);
            let could_be_boards = groups.iter().all(|group| group.len() >= MIN_ROWS);
            if could_be_boards
                && self.is_whole(columns, height)
                && !groups.iter().flatten().any(is_bottom_row)
            {
                return Err(ReadError::at(gap, ONE_OR_SEVERAL));
            }
        }
        let is_labelled = groups.last().and_then(|group| group.last()).is_some_and(is_bottom_row);
        // Double-spaced rows that run on past a board of the rules' own size.
        let usual = usize::from(self.expected_size.height());
        if groups.len() > usual && self.is_whole(columns, usual) && !is_labelled {
            return Err(ReadError::at(groups[usual][0].number, ONE_OR_SEVERAL));
        }
        if groups[0].len() >= MIN_ROWS && !self.is_whole(columns, height) && !is_labelled {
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
        if caption.has_keys() && !keys.has_keys() {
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

fn width(line: &Line) -> usize {
    diagram::width(&line.as_typed())
}

fn is_foreign(mark: char) -> bool {
    mark.is_alphabetic() && Frog::from_letter(mark).is_none()
}

fn resembles_row(prose: &Line, columns: usize) -> bool {
    width(prose) == columns && 2 * prose.text.matches(is_foreign).count() <= columns
}

/// Lines that began as a YAML document, without the borders and titles among them, and the last of those titles.
pub(super) fn heading(document: Text, indent: usize) -> Result<(Text, Option<Line>), ReadError> {
    let (mut keys, mut titles) = (Text::starting_at(document.line), Vec::new());
    for (number, text) in (document.line..).zip(document.text.lines()) {
        let line = Line::new(number, text.into());
        match line.shape {
            // Not an empty line, which would set the keys apart from the diagram.
            Shape::Diagram(DiagramLine::Border) => keys.push("#")?,
            Shape::Prose if line.indent() <= indent && titles.len() < TITLE_LINES => {
                keys.push(&format!("{:indent$}{}", "", as_key_line(&line).unwrap_or("#".to_owned())))?;
                titles.push(line);
            }
            _ => keys.push(text)?,
        }
    }
    Ok((keys, titles.pop()))
}

/// A line beside a diagram as YAML, if it may say something about it. The protocol's `d` prints `fen FEN`.
pub(super) fn as_key_line(line: &Line) -> Option<String> {
    let text = line.text.trim();
    let equation =
        text.split_once('=').filter(|(key, _)| keys::ours(key.trim(), keys::FIRST_FORMAT).is_some());
    match (line.shape, equation) {
        (Shape::Key, _) => Some(text.to_owned()),
        (Shape::Prose, Some((key, value))) => Some(format!("{}: {}", key.trim(), value.trim())),
        (Shape::Prose, _) if text.starts_with("fen ") => Some(text.replacen(' ', ": ", 1)),
        (Shape::Prose, _) => side_to_move::named_in(text).map(|side| format!("side: {side}")),
        _ => None,
    }
}

fn parse(rows: &[Line], first_line: u64) -> Result<Board, ReadError> {
    let text: String = rows.iter().flat_map(|row| [row.as_typed(), "\n".into()]).collect();
    text.parse().map_err(|error| {
        let row = match error {
            ParseError::Cell(row, _)
            | ParseError::Blank(row)
            | ParseError::Ragged(row, ..)
            | ParseError::RankLabel(row, ..) => row,
            _ => 1,
        };
        let advice = if rows.len() > MAX_ROWS { "; a blank line parts two diagrams" } else { "" };
        ReadError::at(rows.get(row - 1).map_or(first_line, |row| row.number), format_args!("{error}{advice}"))
    })
}
