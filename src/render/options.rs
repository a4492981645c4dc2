//! What a publisher may choose.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use serde::Serialize;

use super::Catalogue;
use crate::text::quoted;

/// What to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One offline page on which to play puzzles and replay games; printed, a book.
    Html,
    /// One picture of each board and its numbered solution.
    Svg,
    /// A row for each puzzle.
    Csv,
    /// A line of JSON for each record.
    Jsonl,
    /// A tab-separated row for each move of each game: training data.
    Positions,
}

/// The choices of an export. A format ignores those that are not for it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether solutions are published.
    pub answers: Answers,
    /// The words of a page or a picture.
    pub catalogue: Catalogue,
    /// The title of the page and the book.
    pub title: Option<String>,
    /// The name on the book's cover.
    pub author: Option<String>,
    /// What the book's puzzles are grouped by. Within a chapter they keep their order.
    pub chapters: Option<Chapters>,
    /// The most puzzles on a page of the book. Without it, their size decides.
    pub per_page: Option<NonZero<u8>>,
    /// The size of the book's pages.
    pub paper: Paper,
    /// The day of the first puzzle of a page that gives out one a day.
    pub daily: Option<Date>,
    /// The number of moves after which a picture shows a game. Without it, all.
    pub ply: Option<usize>,
    /// Whether CSV starts with a byte order mark, by which Excel knows UTF-8.
    pub bom: bool,
}

/// Whether solutions are published. A puzzle's points always are: they are the solver's goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Answers {
    /// With hints and explanations.
    #[default]
    Shown,
    /// They are nowhere in the output, nor are the tries.
    Withheld,
}

/// What the puzzles of a chapter share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chapters {
    /// Their level.
    Level,
    /// Their difficulty.
    Difficulty,
    /// Their kind.
    Kind,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// A day of the Gregorian calendar. It parses from `YYYY-MM-DD`, and displays so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u16,
    day: u16,
}

/// Text that names no day.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a day of the calendar, written as YYYY-MM-DD")]
pub struct DateError(String);

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let parsed = || {
            let mut numbers = text.splitn(3, '-').map(|number| number.parse().ok());
            let date = Self { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? };
            let is_leap = date.year.is_multiple_of(if date.year.is_multiple_of(100) { 400 } else { 4 });
            let months = [31, 28 + u16::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
            let days = *months.get(usize::from(date.month.checked_sub(1)?))?;
            let is_real = (1000..=9999).contains(&date.year) && (1..=days).contains(&date.day);
            (is_real && date.to_string() == text).then_some(date)
        };
        parsed().ok_or_else(|| DateError(quoted(text)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
