//! Diagrams: the rows on lines of their own, with or without spaces and coordinates.

use std::fmt::{self, Write};
use std::str::FromStr;

use nom::bytes::complete::take_while;
use nom::character::complete::{digit1, one_of};
use nom::combinator::opt;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::blanks::check_gaps;
use super::marks::{content, is_spacing, is_square};
use super::{ParseError, Rows, cell, cell_letter};
use crate::game::{Board, Size, Square};
use crate::text::quoted;

/// The part that a line could play in a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiagramLine {
    Row {
        rank: Option<u8>,
    },
    /// Too much like a row to be passed over, though it is not a good one.
    Doubtful,
    /// The letters of the files, `a b c d` and so on.
    Files,
    /// A line drawn across, such as `+---------+`.
    Border,
}

/// What `line` would be in a diagram, or none if it is prose.
pub(crate) fn classify(line: &str) -> Option<DiagramLine> {
    if is_plain_row(line) {
        return Some(DiagramLine::Row { rank: None });
    }
    let (rest, label) = rank_label(content(line)).ok()?;
    let rest = label.and_then(|label| rest.strip_suffix(label)).unwrap_or(rest);
    let marks = || rest.chars().filter(|&mark| !is_spacing(mark));
    let (all, squares) = (marks().count(), marks().filter(|&mark| is_square(mark)).count());
    // Signs, `o` and `x` are what people write for empty squares. Such a row is refused, not taken for a title.
    let is_foreign = |&mark: &char| mark.is_alphabetic() && !is_square(mark) && !"oOxX".contains(mark);
    let foreign = marks().filter(is_foreign).count();
    if all > 1 && are_files(marks()) {
        Some(DiagramLine::Files)
    } else if all >= usize::from(Size::MIN_SIDE) && are_files(marks().rev()) {
        // A board seen from the other side.
        Some(DiagramLine::Doubtful)
    } else if label.is_none() && all > 0 && marks().all(is_stroke) {
        Some(DiagramLine::Border)
    } else if squares == all && all >= usize::from(Size::MIN_SIDE) {
        Some(DiagramLine::Row { rank: label.and_then(|label| label.parse().ok()) })
    } else {
        let is_numbering = label.is_some() && all <= 1;
        let is_name = foreign > 0 && rest.split_whitespace().any(is_capitalised);
        (squares > 0 && 4 * foreign <= all && !is_numbering && !is_name).then_some(DiagramLine::Doubtful)
    }
}

/// A row as our own records have it. They are read by the million, so this is asked first.
pub(crate) fn is_plain_row(line: &str) -> bool {
    let row = line.trim_ascii();
    row.len() >= usize::from(Size::MIN_SIDE)
        && row.bytes().all(|byte| matches!(byte, b'g' | b'y' | b'r' | b'b' | b'.'))
}

fn are_files(marks: impl Iterator<Item = char>) -> bool {
    marks.zip('a'..).all(|(letter, file)| letter.to_ascii_lowercase() == file)
}

/// The number of squares in a row.
pub(crate) fn width(line: &str) -> usize {
    content(line).chars().filter(|&mark| !is_spacing(mark) && !mark.is_ascii_digit()).count()
}

/// How many squares a line starts with, after any rank label.
pub(crate) fn leading_squares(line: &str) -> usize {
    let rest = rank_label(content(line)).map_or(line, |(rest, _)| rest);
    rest.chars().filter(|&mark| !is_spacing(mark)).take_while(|&mark| is_square(mark)).count()
}

fn is_stroke(mark: char) -> bool {
    matches!(mark, '-' | '+' | '=' | ':' | '\u{2500}'..='\u{257f}')
}

/// Tells `Berry` from a row with a slip in it.
fn is_capitalised(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_uppercase) && word.len() > 1 && letters.all(char::is_lowercase)
}

fn spacing(input: &str) -> IResult<&str, &str, ()> {
    take_while(is_spacing).parse(input)
}

fn rank_label(input: &str) -> IResult<&str, Option<&str>, ()> {
    opt(terminated(digit1, preceded(opt(one_of(":)")), spacing))).parse(input)
}

/// Reads one line into `rows` and returns its rank label, if it has one on either side.
fn row<'a>(line: &'a str, rows: &mut Rows) -> Result<Option<&'a str>, ParseError> {
    let (mut input, mut label) = rank_label(line).unwrap_or((line, None));
    while let Ok((rest, cell)) = terminated(cell, spacing).parse(input) {
        rows.push(cell);
        input = rest;
    }
    let stands_apart = line[..line.len() - input.len()].ends_with(is_spacing);
    if label.is_none() && stands_apart && input.bytes().all(|byte| byte.is_ascii_digit()) {
        label = Some(input);
    }
    if !input.is_empty() && Some(input) != label {
        return Err(rows.unexpected(input));
    }
    rows.end_row().map(|()| label)
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        let is_trimming = |line| matches!(classify(line), Some(DiagramLine::Files | DiagramLine::Border));
        let lines =
            Vec::from_iter(text.lines().filter(|&line| !content(line).is_empty() && !is_trimming(line)));
        let board = board(&lines);
        let has_squares_only = matches!(board, Ok(_) | Err(ParseError::Ragged(..) | ParseError::Size(_)));
        // Our own records have no spacing, and are read by the million.
        if has_squares_only && text.contains(|mark| mark != '\n' && is_spacing(mark)) {
            check_gaps(&lines)?;
        }
        board
    }
}

fn board(lines: &[&str]) -> Result<Board, ParseError> {
    let mut rows = Rows::default();
    let labels = lines.iter().map(|line| row(content(line), &mut rows)).collect::<Result<Vec<_>, _>>()?;
    for (index, label) in labels.iter().enumerate() {
        let rank = labels.len() - index;
        if let Some(label) = label.filter(|label| label.parse() != Ok(rank)) {
            return Err(ParseError::RankLabel(index + 1, quoted(label), rank));
        }
    }
    rows.board()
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
