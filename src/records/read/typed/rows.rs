//! Finds where a diagram's rows begin and end, and makes sure that none is taken for a title.

use std::io::Read;

use super::caption::Says;
use crate::game::notation::diagram::{self, DiagramLine};
use crate::game::{Board, Frog, ParseError, Size};
use crate::records::error::ReadError;
use crate::records::prose;
use crate::records::read::Reader;
use crate::records::read::lines::{Line, Text};
use crate::records::read::shape::{Shape, without_comment};
use crate::records::yaml::Node;
use crate::text::quoted;

const MIN_ROWS: usize = Size::MIN_SIDE as usize;
const MAX_ROWS: usize = Size::MAX_SIDE as usize;
/// Rows past a full board are kept only for the error message.
const ROWS_KEPT: usize = 4 * MAX_ROWS;
const ONE_OR_SEVERAL: &str =
    "is this one diagram or several? Remove the blank line, or write --- in its place";

pub(super) struct Rows {
    pub(super) board: Board,
    pub(super) first_line: u64,
    /// Whether its size or its rank numbers show that no row is missing.
    pub(super) is_whole: bool,
}

impl Rows {
    pub(super) fn resemble(&self, line: &Line) -> bool {
        let columns = self.board.size().width().into();
        resembles_row(line, columns) || starts_as_row(line, columns)
    }
}

impl<R: Read> Reader<R> {
    /// Reads the rows that come next, unless there are only the letters of the files. `above` is their heading.
    pub(super) fn rows(&mut self, above: &mut Vec<Line>) -> Result<Option<Rows>, ReadError> {
        above.extend(self.title_like_a_row());
        let rows = self.grouped_rows()?;
        let Some((first_line, columns)) = rows.first().map(|row| (row.number, width(row))) else {
            self.lines.unfinished = None;
            let lost =
                above.iter().find(|line| matches!(line.shape, Shape::Key | Shape::Prose | Shape::Item));
            return lost.map_or(Ok(None), |line| Err(ReadError::at(line.number, ParseError::NoBoard)));
        };
        let is_whole = self.is_whole(columns, rows.len()) || rows.last().is_some_and(is_bottom_row);
        // A label on the bottom row says nothing of the top one.
        if !self.is_whole(columns, rows.len()) {
            let lacks_one = self.is_whole(columns, rows.len() + 1);
            let may_be_row = |line: &Line| match line.shape {
                Shape::Diagram(part) => part == DiagramLine::Doubtful,
                Shape::Blank => lacks_one && is_empty_row(line),
                Shape::Prose | Shape::Key => {
                    starts_as_row(line, columns) || (lacks_one && resembles_row(line, columns))
                }
                _ => false,
            };
            let last = above.iter().rfind(|line| {
                matches!(line.shape, Shape::Prose | Shape::Key | Shape::Diagram(DiagramLine::Doubtful))
                    || is_empty_row(line)
            });
            let last =
                last.filter(|line| may_be_row(line) && (!is_whole || starts_as_row(line, columns))).cloned();
            if let Some(line) = last.or_else(|| self.lines.next_if(|line| !is_whole && may_be_row(line))) {
                let cause = format!(
                    "is {} a title or a damaged row? Put # before it, or mend it",
                    quoted(line.text.trim())
                );
                return Err(ReadError::at(line.number, cause));
            }
        }
        Ok(Some(Rows { board: parse(&rows)?, first_line, is_whole }))
    }

    /// Whether a board of this size needs no more rows.
    fn is_whole(&self, width: usize, height: usize) -> bool {
        height == width || Size::new(width, height) == Ok(self.rules.size())
    }

    /// `FROG 1` looks like a bad row, but not above good ones of another width. This skips to the next of them.
    fn title_like_a_row(&mut self) -> Option<Line> {
        let first = self.lines.next_if(|line| {
            line.shape == Shape::Diagram(DiagramLine::Doubtful) && line.text.contains(is_foreign)
        })?;
        let is_trimming =
            |line: &Line| matches!(line.shape, Shape::Diagram(DiagramLine::Border | DiagramLine::Files));
        while self
            .lines
            .next_if(|line| !line.is_too_long() && (line.shape.is_gap() || is_trimming(line)))
            .is_some()
        {}
        if self.lines.peek().is_some_and(|row| {
            matches!(row.shape, Shape::Diagram(DiagramLine::Row { .. })) && width(row) != width(&first)
        }) {
            return Some(first);
        }
        self.lines.put_back([first]);
        None
    }

    /// Blank lines part diagrams, but editors and mail also put them between the rows of one.
    fn grouped_rows(&mut self) -> Result<Vec<Line>, ReadError> {
        let mut groups = vec![self.adjacent_rows()];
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
            let group = self.adjacent_rows();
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
        let usual = usize::from(self.rules.size().height());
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
    fn adjacent_rows(&mut self) -> Vec<Line> {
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
            match line.shape {
                Shape::Diagram(DiagramLine::Files) if !rows.is_empty() => break,
                Shape::Diagram(DiagramLine::Border | DiagramLine::Files) => {}
                _ => rows.push(line),
            }
        }
        rows
    }

    /// Skips blank lines and comments. Returns where they began, if a wanted row is next.
    fn gap_before_row(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<u64> {
        let is_gap = |line: &Line| {
            line.shape.is_gap()
                && !line.is_too_long()
                && !is_empty_row(line)
                && Says::of(line) == Says::Nothing
        };
        let gap = self.lines.next_if(is_gap)?;
        while self.lines.next_if(is_gap).is_some() {}
        let next = self.lines.next()?;
        let is_row = matches!(next.shape, Shape::Diagram(DiagramLine::Row { .. } | DiagramLine::Doubtful))
            && wanted(&next);
        let number = gap.number;
        self.lines.put_back((!is_row).then_some(gap).into_iter().chain([next]));
        is_row.then_some(number)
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

/// A spreadsheet's row with nothing in its cells, which may be one of empty squares.
pub(super) fn is_empty_row(line: &Line) -> bool {
    prose::is_empty(&line.text) && line.text.matches([',', ';', '\t']).count() + 1 >= MIN_ROWS
}

fn resembles_row(line: &Line, columns: usize) -> bool {
    let is_damaged = width(line) == columns && 2 * line.text.matches(is_foreign).count() <= columns;
    is_empty_row(line) || (is_damaged && line.shape == Shape::Prose)
}

/// As a row does that has words beside it.
fn starts_as_row(line: &Line, columns: usize) -> bool {
    diagram::leading_squares(&line.as_typed()) >= columns.max(MIN_ROWS)
}

fn parse(rows: &[Line]) -> Result<Board, ReadError> {
    let mut text = Text::starting_at(rows[0].number);
    rows.iter().try_for_each(|row| text.push(row, &row.as_typed()))?;
    text.check_encoding(&Node::texts(text.text.lines().map(without_comment)))?;
    text.text.parse().map_err(|error| {
        let row = match error {
            ParseError::Cell(row, _)
            | ParseError::Blank(row)
            | ParseError::Ragged(row, ..)
            | ParseError::RankLabel(row, ..) => row,
            _ => 1,
        };
        let advice = if rows.len() > MAX_ROWS { "; a blank line parts two diagrams" } else { "" };
        ReadError::at(rows.get(row - 1).map_or(text.line, |row| row.number), format_args!("{error}{advice}"))
    })
}
