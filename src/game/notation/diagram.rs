//! Diagrams: the rows on lines of their own, with or without spaces and coordinates.

use std::fmt::{self, Write};
use std::str::FromStr;

use nom::character::complete::{digit1, space0};
use nom::combinator::opt;
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::{ParseError, Rows, cell, cell_letter, quoted};
use crate::game::{Board, Square};

fn rank_label(input: &str) -> IResult<&str, Option<&str>, ()> {
    opt(terminated(digit1, space0)).parse(input)
}

/// Whether a line is the letters of the files, `a b c d` and so on.
fn is_file_labels(line: &str) -> bool {
    let letters = || line.chars().filter(|letter| !letter.is_whitespace());
    letters().count() > 1 && letters().zip('a'..).all(|(letter, file)| letter.to_ascii_lowercase() == file)
}

/// Reads one line into `rows` and returns its rank label, if it has one.
fn row<'a>(line: &'a str, rows: &mut Rows) -> Result<Option<&'a str>, ParseError> {
    let (mut input, label) = rank_label(line).unwrap_or((line, None));
    while let Ok((rest, cell)) = terminated(cell, space0).parse(input) {
        rows.push(cell);
        input = rest;
    }
    if !input.is_empty() && Some(input) != label {
        return Err(rows.unexpected(input));
    }
    rows.end_row().map(|()| label)
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        let mut rows = Rows::default();
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_file_labels(line));
        let labels = lines.map(|line| row(line, &mut rows)).collect::<Result<Vec<_>, _>>()?;
        for (index, label) in labels.iter().enumerate() {
            let rank = labels.len() - index;
            if let Some(label) = label.filter(|label| label.parse() != Ok(rank)) {
                return Err(ParseError::RankLabel(index + 1, quoted(label), rank));
            }
        }
        rows.board()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().rows().try_for_each(|mut row| {
            row.try_for_each(|square| f.write_char(cell_letter(self.get(square))))?;
            f.write_char('\n')
        })
    }
}

impl Board {
    /// The diagram with spaces between squares, ranks on the left and files below.
    pub(crate) fn labelled(&self) -> String {
        self.labelled_with(|square| cell_letter(self.get(square)))
    }

    /// [`Board::labelled`] with each square drawn by `draw`, one column wide.
    pub(crate) fn labelled_with<T: fmt::Display>(&self, draw: impl Fn(Square) -> T) -> String {
        let mut text = String::new();
        for (row, rank) in self.size().rows().zip((1..=self.size().height()).rev()) {
            text += &format!("{rank:>2}");
            text.extend(row.map(|square| format!(" {}", draw(square))));
            text.push('\n');
        }
        text += "  ";
        text.extend((0..self.size().width()).flat_map(|file| [' ', Square::at(file, 0).file_letter()]));
        text + "\n"
    }
}
