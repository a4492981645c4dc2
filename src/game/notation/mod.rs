//! The written forms of squares, moves, boards, positions and rule sets, parsed with nom.

mod blanks;
pub(crate) mod diagram;
mod fen;
mod marks;
mod moves;
mod rules;

use super::{Board, Frog, Position, Size, SizeError, Switch};
use crate::text::quoted;

/// Why some text is not a move, FEN, diagram or rules string. Text from the input is held quoted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// What was found in place of a square.
    #[error("expected a square from a1 to r18, found {0}")]
    Square(String),
    /// There are no rows.
    #[error("the board is missing")]
    NoBoard,
    /// A row, counted from 1 at the top, and what was found in it.
    #[error("row {0}: {1} is neither a frog (g, y, r, b) nor an empty square")]
    Cell(usize, String),
    /// A row of a diagram that leaves a square blank.
    #[error("row {0} has a blank where a square should be; write . for an empty square")]
    Blank(usize),
    /// A row of a FEN and its run of empty squares.
    #[error("row {0}: a run of empty squares must be from 1 to 18, not {1}")]
    Run(usize, String),
    /// A row, its length and the length of the first.
    #[error("row {0} has {1} squares, row 1 has {2}")]
    Ragged(usize, usize, usize),
    /// A row of a diagram, its label and the rank that it stands on.
    #[error("row {0} is labelled {1}, but it is rank {2}")]
    RankLabel(usize, String, usize),
    /// No game can be played at this size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// What was found in place of the side to move.
    #[error("the side to move must be w or b, not {0}")]
    Side(String),
    /// Whose points, and what was found in their place.
    #[error("{0}'s points must be a whole number from 0 to {max}, not {1}", max = Position::MAX_POINTS)]
    Points(&'static str, String),
    /// What follows the last field of a FEN.
    #[error("unexpected {0} after Black's points")]
    Trailing(String),
    /// What was found in place of a preset.
    #[error("rules start with froglet, murray, anti or sphere, not {0}; switches follow, as in froglet+8x8")]
    Preset(String),
    /// What was found in place of a switch.
    #[error("unknown rules switch {0}: the switches are WxH, {words}", words = Switch::words())]
    Switch(String),
    /// A gap runs down a diagram, with room for a board on either side.
    #[error("is this one board, or several side by side? Close the gap, or put each below the last")]
    SideBySide,
}

/// A letter that stands for one square, in a FEN or a diagram.
fn cell(input: &str) -> nom::IResult<&str, Option<Frog>, ()> {
    use nom::Parser;
    let meaning = |letter| if letter == '.' { Some(None) } else { Frog::from_letter(letter).map(Some) };
    nom::character::complete::anychar.map_opt(meaning).parse(input)
}

fn cell_letter(cell: Option<Frog>) -> char {
    cell.map_or('.', Frog::letter)
}

const MAX_SIDE: usize = Size::MAX_SIDE as usize;

/// Collects the rows of a board from the top, and checks that they make a rectangle.
#[derive(Default)]
struct Rows {
    /// Squares beyond the largest board are counted for the error message, but not kept.
    cells: [[Option<Frog>; MAX_SIDE]; MAX_SIDE],
    width: usize,
    finished: usize,
    filled: usize,
}

impl Rows {
    /// The number, from 1, of the row being read.
    fn current(&self) -> usize {
        self.finished + 1
    }

    fn push(&mut self, cell: Option<Frog>) {
        self.put(self.filled, cell);
        self.filled += 1;
    }

    /// Sets a square of the row being read.
    #[inline]
    fn put(&mut self, file: usize, cell: Option<Frog>) {
        if let Some(slot) = self.cells.get_mut(self.finished).and_then(|row| row.get_mut(file)) {
            *slot = cell;
        }
    }

    /// The error for a row that goes on with `rest`.
    fn unexpected(&self, rest: &str) -> ParseError {
        let letter = rest.chars().next().map_or(0, char::len_utf8);
        ParseError::Cell(self.current(), quoted(&rest[..letter]))
    }

    fn end_row(&mut self) -> Result<(), ParseError> {
        let squares = std::mem::take(&mut self.filled);
        self.end_row_after(squares)
    }

    fn end_row_after(&mut self, squares: usize) -> Result<(), ParseError> {
        if self.finished > 0 && squares != self.width {
            return Err(ParseError::Ragged(self.current(), squares, self.width));
        }
        self.width = squares;
        self.finished += 1;
        Ok(())
    }

    fn board(&self) -> Result<Board, ParseError> {
        if self.finished == 0 {
            return Err(ParseError::NoBoard);
        }
        Ok(Board::from_rows(Size::new(self.width, self.finished)?, &self.cells))
    }
}
