//! Finds where a diagram's rows begin and end.

use super::grammar::{Token, token};
use crate::game::notation::diagram::{self, DiagramLine};
use crate::game::{Board, ParseError, Size};
use crate::records::error::ReadError;
use crate::text::{Input, Line, as_typed, quoted};

const MIN_ROWS: usize = Size::MIN_SIDE as usize;
const MAX_ROWS: usize = Size::MAX_SIDE as usize;

#[derive(Clone, Default)]
pub(super) struct Rows {
    numbers: Vec<u64>,
    texts: Vec<String>,
    /// Whether the letters of the files below them show that no more follow.
    is_closed: bool,
}

fn is_row(line: Line<'_>) -> bool {
    matches!(token(line.text), Token::Diagram(DiagramLine::Row | DiagramLine::Doubtful))
}

fn is_gap(line: Line<'_>) -> bool {
    token(line.text) == Token::Gap
}

/// Whether a diagram is next.
pub(super) fn are_next(lines: &mut Input<'_>) -> bool {
    let mark = lines.mark;
    take_top_edge(lines);
    let first = lines.take_if(is_row).map(|line| as_typed(line.text).into_owned());
    let are_next = first.is_some_and(|first| !is_title(&first, lines));
    lines.mark = mark;
    are_next
}

/// `FROG 1` looks like a bad row, but not above good ones of another width; nor does `1234` above letters.
fn is_title(text: &str, lines: &mut Input<'_>) -> bool {
    let is_number =
        !text.contains(|c: char| c == '.' || c.is_alphabetic()) && text.contains(char::is_numeric);
    if !is_number && !diagram::has_foreign_letters(text) {
        return false;
    }
    while lines.take_if(is_gap).is_some() {}
    take_top_edge(lines);
    let Some(next) = lines.peek().filter(|next| token(next.text) == Token::Diagram(DiagramLine::Row)) else {
        return false;
    };
    if is_number {
        diagram::has_frog_letters(next.text)
    } else {
        diagram::width(next.text) != diagram::width(text)
    }
}

/// Takes the letters of the files and a border, in either order.
fn take_top_edge(lines: &mut Input<'_>) {
    for _ in 0..2 {
        lines.take_if(|line| {
            matches!(token(line.text), Token::Diagram(DiagramLine::Files | DiagramLine::Border))
        });
    }
}

impl Rows {
    /// Blank lines separate diagrams, unless the rows are double-spaced or make one whole board across them.
    pub(super) fn read(lines: &mut Input<'_>) -> Result<Self, ReadError> {
        take_top_edge(lines);
        let mut rows = Self::default();
        let mut heights = vec![rows.add_adjacent(lines)];
        let mut best = (rows.clone(), lines.mark);
        while rows.texts.len() <= MAX_ROWS && !rows.is_closed && !rows.is_ranked() {
            let is_double_spaced = heights.iter().all(|&height| height == 1);
            if !is_double_spaced
                && rows.board().is_ok_and(|board| board.size().height() >= board.size().width())
            {
                break;
            }
            while lines.take_if(is_gap).is_some() {}
            let is_in_step = |next: Line<'_>| match rows.numbers[..] {
                [.., before, last] if is_double_spaced && rows.is_whole() => {
                    next.number - last == last - before
                }
                _ => true,
            };
            let Some(next) = lines.peek().filter(|&next| is_row(next) && is_in_step(next)) else { break };
            let number = next.number;
            heights.push(rows.add_adjacent(lines));
            if rows.is_whole() && !rows.is_ranked() && heights.iter().all(|&height| height >= MIN_ROWS) {
                let cause =
                    "is this one diagram or several? Remove the blank line, or write --- in its place";
                return Err(ReadError::at(number - 1, cause));
            }
            if rows.is_whole() || heights.iter().all(|&height| height == 1) {
                best = (rows.clone(), lines.mark);
            }
        }
        lines.mark = best.1;
        Ok(best.0)
    }

    /// Takes rows with nothing between them but borders, and returns how many.
    fn add_adjacent(&mut self, lines: &mut Input<'_>) -> usize {
        let before = self.texts.len();
        while !self.is_closed && self.texts.len() <= 4 * MAX_ROWS {
            let Some(line) = lines.peek() else { break };
            match token(line.text) {
                Token::Diagram(DiagramLine::Border) => {}
                Token::Diagram(DiagramLine::Files) => self.is_closed = true,
                // Three dots here are a short row, not the end of a YAML document.
                token
                    if (matches!(token, Token::Diagram(_)) || line.text.trim() == "...")
                        && !self.is_ranked() =>
                {
                    self.numbers.push(line.number);
                    self.texts.push(as_typed(line.text).into_owned());
                }
                _ => break,
            }
            lines.take();
        }
        self.texts.len() - before
    }

    fn is_ranked(&self) -> bool {
        diagram::is_ranked(&self.texts)
    }

    /// Whether its shape or its rank numbers show that no row is missing.
    fn is_whole(&self) -> bool {
        self.is_ranked() || self.board().is_ok_and(|board| board.size().width() == board.size().height())
    }

    /// Refuses a line that touches these rows, if it may be one of them and not a title or a remark.
    pub(super) fn check_neighbour(&self, number: u64, text: &str) -> Result<(), ReadError> {
        let width = diagram::width(&self.texts[0]);
        let lacks_one = self.texts.len() + 1 == width;
        if self.is_whole() || !diagram::resembles_row(&as_typed(text), width, lacks_one) {
            return Ok(());
        }
        let text = quoted(text.trim());
        Err(ReadError::at(
            number,
            format!("is {text} a title or a damaged row? Put # before it, or correct it"),
        ))
    }

    /// The board, unless it may be several square ones that touch. A board of the `stated` size is one.
    pub(super) fn single_board(&self, stated: Size) -> Result<Board, ReadError> {
        let board = self.board()?;
        let size = board.size();
        let width = board.size().width();
        let height = board.size().height();
        if height == width || height % width != 0 || size == stated || self.is_ranked() {
            return Ok(board);
        }
        let cause = format!(
            "is this one board of {size}, or {} diagrams that touch? Put a blank line between them, or \
             'rules: froglet+{size}' above",
            height / width
        );
        Err(ReadError::at(self.numbers[0], cause))
    }

    fn board(&self) -> Result<Board, ReadError> {
        self.texts.join("\n").parse().map_err(|error| {
            let row = match error {
                ParseError::Cell(row, _)
                | ParseError::Blank(row)
                | ParseError::Ragged(row, ..)
                | ParseError::RankLabel(row, ..) => row,
                _ => 1,
            };
            let advice = if self.texts.len() > MAX_ROWS {
                "; if diagrams touch, put a blank line between them"
            } else {
                ""
            };
            ReadError::at(self.numbers[row.min(self.numbers.len()) - 1], format_args!("{error}{advice}"))
        })
    }
}
