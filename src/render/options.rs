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
    /// The user's keys to show beside `title` and `author`. CSV and JSON lines keep all, unless answers are withheld.
    pub keys: Vec<String>,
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
    /// The days from one daily puzzle to the next. Without it, one.
    pub every: Option<NonZero<u16>>,
    /// The number of moves after which a picture shows a game. Without it, all.
    pub ply: Option<usize>,
    /// Whether CSV starts with a byte order mark, by which Excel knows UTF-8.
    pub bom: bool,
}

impl Options {
    /// Whether one of the user's keys is public. A game's `id` is among those keys.
    pub(crate) fn shows(&self, key: &str) -> bool {
        let mut shown = ["title", "author", "id"].into_iter().chain(self.keys.iter().map(String::as_str));
        shown.any(|name| name.eq_ignore_ascii_case(key))
    }
}

/// Whether solutions are published. A puzzle's points always are: they are the solver's goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Answers {
    /// With hints and explanations.
    #[default]
    Shown,
    /// They are nowhere in the output, nor are the tries and the themes.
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
    /// Their main idea, which is part of the answer: with answers withheld, none has one.
    Theme,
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
        let mut numbers = text.splitn(3, '-').map(|number| number.parse().unwrap_or(0));
        let [year, month, day] = [(); 3].map(|()| numbers.next().unwrap_or(0));
        let date = Self { year, month, day };
        if date.is_real() && date.to_string() == text { Ok(date) } else { Err(DateError(quoted(text))) }
    }
}

impl Date {
    fn is_real(self) -> bool {
        let is_leap = self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 });
        let days = match self.month {
            2 if is_leap => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (1000..=9999).contains(&self.year) && (1..=12).contains(&self.month) && (1..=days).contains(&self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
