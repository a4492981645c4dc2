//! Diagrams: the rows on lines of their own, with or without spaces and coordinates, and with letters or digits for frogs.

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
use crate::game::{Board, Frog, Size, Square};
use crate::text::quoted;

const MIN_SIDE: usize = Size::MIN_SIDE as usize;

/// The part that a line could play in a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiagramLine {
    Row,
    /// Too much like a row to be passed over, though it is not a good one.
    Doubtful,
    /// The letters of the files, `a b c d` and so on.
    Files,
    /// A line drawn across, such as `+---------+`.
    Border,
}

/// What `line` would be in a diagram, or none if it is prose.
pub(crate) fn classify(line: &str) -> Option<DiagramLine> {
    if is_plain_row(line) || is_row_of_digits(line) {
        return Some(DiagramLine::Row);
    }
    let (rest, label) = rank_label(content(line)).ok()?;
    let rest = label.and_then(|label| rest.strip_suffix(label)).unwrap_or(rest);
    let marks = || rest.chars().filter(|&mark| !is_spacing(mark));
    let (all, squares) = (marks().count(), marks().filter(|&mark| is_square(mark)).count());
    let digits = marks().filter(char::is_ascii_digit).count();
    // Signs, `o` and `x` are what people write for empty squares. Such a row is refused, not taken for a title.
    let foreign = marks().filter(|&mark| is_foreign(mark) && !"oOxX".contains(mark)).count();
    if all > 1 && are_files(marks()) {
        Some(DiagramLine::Files)
    } else if all >= MIN_SIDE && are_files(marks().rev()) {
        // A board seen from the other side.
        Some(DiagramLine::Doubtful)
    } else if label.is_none() && all > 0 && marks().all(is_stroke) {
        Some(DiagramLine::Border)
    } else if squares == all && all >= MIN_SIDE {
        Some(DiagramLine::Row)
    } else {
        let is_numbering = label.is_some() && all <= 1;
        let is_name = foreign > 0 && rest.split_whitespace().any(is_capitalised);
        let is_spaced_digits = digits >= MIN_SIDE && rest.split(is_spacing).all(|cell| cell.len() <= 1);
        ((squares > 0 || is_spaced_digits) && 4 * foreign <= all && !is_numbering && !is_name)
            .then_some(DiagramLine::Doubtful)
    }
}

/// A row as our own records have it. They are read by the million, so this is asked first.
fn is_plain_row(line: &str) -> bool {
    let row = line.trim_ascii();
    row.len() >= MIN_SIDE && row.bytes().all(|byte| matches!(byte, b'g' | b'y' | b'r' | b'b' | b'.'))
}

fn are_files(marks: impl Iterator<Item = char>) -> bool {
    marks.zip('a'..).all(|(letter, file)| letter.to_ascii_lowercase() == file)
}

/// A row with its frogs as the digits 1 to 4, and perhaps a higher rank number at either end.
fn is_row_of_digits(line: &str) -> bool {
    let is_rank = |cell: &&str| cell.parse().is_ok_and(|rank: u8| (5..=Size::MAX_SIDE).contains(&rank));
    let are_squares = |text: &str| {
        let mut marks = text.chars().filter(|&mark| !is_spacing(mark));
        marks.clone().count() >= MIN_SIDE && marks.all(|mark| ".1234".contains(mark))
    };
    let row = content(line);
    let rest = row.split_once(is_spacing).filter(|(first, _)| is_rank(first)).map_or(row, |(_, rest)| rest);
    let rest = rest.rsplit_once(is_spacing).filter(|(_, last)| is_rank(last)).map_or(rest, |(rest, _)| rest);
    are_squares(row) || are_squares(rest)
}

fn is_foreign(mark: char) -> bool {
    mark.is_alphabetic() && !is_square(mark)
}

pub(crate) fn has_foreign_letters(line: &str) -> bool {
    content(line).contains(is_foreign)
}

pub(crate) fn has_frog_letters(row: &str) -> bool {
    content(row).contains(|mark| Frog::from_letter(mark).is_some())
}

/// The number of squares in a row. Beside letters, digits are its rank.
pub(crate) fn width(line: &str) -> usize {
    let has_letters = content(line).contains(char::is_alphabetic);
    let is_rank = |mark: char| has_letters && mark.is_ascii_digit();
    content(line).chars().filter(|&mark| !is_spacing(mark) && !is_rank(mark)).count()
}

/// Whether a line may be a damaged row of a board so wide: one with words beside it or, where the board `lacks_one`
/// to be square, one of empty cells or with slips in it.
pub(crate) fn resembles_row(line: &str, columns: usize, lacks_one: bool) -> bool {
    let rest = rank_label(content(line)).map_or(line, |(rest, _)| rest);
    let leading = rest.chars().filter(|&mark| !is_spacing(mark)).take_while(|&mark| is_square(mark)).count();
    let has_slips = width(line) == columns && 2 * line.matches(is_foreign).count() <= columns;
    leading >= columns.max(MIN_SIDE)
        || classify(line) == Some(DiagramLine::Doubtful)
        || (lacks_one && (content(line).is_empty() || has_slips))
}

/// Whether the rows start with these numbers, and whether they end with them.
fn are_numbered(rows: &[impl AsRef<str>], numbers: impl Iterator<Item = usize> + Clone) -> [bool; 2] {
    let is_not_digit = |mark: char| !mark.is_ascii_digit();
    let numbered =
        || rows.iter().map(|row| content(row.as_ref())).zip(numbers.clone().map(|rank| rank.to_string()));
    [
        numbered().all(|(row, rank)| row.split(is_not_digit).next() == Some(&rank)),
        numbered().all(|(row, rank)| row.rsplit(is_not_digit).next() == Some(&rank)),
    ]
}

/// Whether the rows are numbered down to 1, by digits that cannot be frogs.
pub(crate) fn is_ranked(rows: &[String]) -> bool {
    let is_sure =
        rows.len() > MIN_SIDE || (rows.len() == MIN_SIDE && rows.iter().any(|row| has_frog_letters(row)));
    is_sure && are_numbered(rows, (1..=rows.len()).rev()).contains(&true)
}

/// The rows with letters for frogs that are digits. A column that counts the ranks stays, if a board is left without it.
fn in_letters(rows: &[&str]) -> Vec<String> {
    let columns = rows.first().map_or(0, |row| width(row));
    let [left, right] = are_numbered(rows, (1..=rows.len()).rev()).map(|counts| counts && columns > MIN_SIDE);
    // Ranks that count upwards are refused, not taken for frogs.
    let left = left || (are_numbered(rows, 1..=rows.len())[0] && columns == rows.len() + 1);
    let letter = |mark: char| "1234".find(mark).map_or(mark, |index| char::from(b"gyrb"[index]));
    let lettered = |row: &&str| {
        let squares = content(row).trim_start_matches(|mark: char| left && mark.is_ascii_digit());
        let squares = squares.trim_end_matches(|mark: char| right && mark.is_ascii_digit());
        row.replacen(squares, &String::from_iter(squares.chars().map(letter)), 1)
    };
    rows.iter().map(lettered).collect()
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
        let has_digits = !lines.iter().any(|row| has_frog_letters(row));
        let lettered = if has_digits { in_letters(&lines) } else { Vec::new() };
        let lines = if has_digits { lettered.iter().map(String::as_str).collect() } else { lines };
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
