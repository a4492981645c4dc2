//! The pieces that commands are made of. Each parser skips the space before its word.

use std::time::Duration;

use nom::branch::alt;
use nom::bytes::complete::{take_till1, take_while};
use nom::character::complete::digit1;
use nom::combinator::{all_consuming, eof, map_opt, not, recognize, verify};
use nom::error::{ErrorKind, ParseError};
use nom::multi::many0_count;
use nom::number::complete::double;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::protocol::command::Words;
use crate::text::quoted;

/// A longer time is taken as this, so that adding it to the clock cannot overflow.
const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// The sentence for the client. It is empty while a parser has merely not matched.
#[derive(Debug, Default)]
pub(super) struct SyntaxError(pub(super) String);

impl ParseError<&str> for SyntaxError {
    fn from_error_kind(_: &str, _: ErrorKind) -> Self {
        Self::default()
    }

    fn append(_: &str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(super) type Parsed<'a, T> = IResult<&'a str, T, SyntaxError>;

pub(super) trait Part<'a, T>: Parser<&'a str, Output = T, Error = SyntaxError> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = SyntaxError>> Part<'a, T> for P {}

pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    preceded(take_while(char::is_whitespace), take_till1(char::is_whitespace)).parse(input)
}

pub(super) fn keyword<'a>(name: &'static str) -> impl Part<'a, &'a str> {
    verify(word, move |found: &str| found.eq_ignore_ascii_case(name))
}

/// The words up to the first that `end` matches, or to the end of the line.
pub(super) fn words_until<'a, T>(end: impl Part<'a, T>) -> impl Part<'a, Words> {
    recognize(many0_count(preceded(not(end), word))).map(|text: &str| Words(text.trim().to_owned()))
}

pub(super) fn remaining_words(input: &str) -> Parsed<'_, Words> {
    Ok(("", Words(input.trim().to_owned())))
}

pub(super) fn end_of_line(input: &str) -> Parsed<'_, &str> {
    preceded(take_while(char::is_whitespace), eof).parse(input)
}

/// A word that `parser` matches whole.
pub(super) fn whole<'a, T>(parser: impl Part<'a, T>) -> impl Part<'a, T> {
    word.and_then(all_consuming(parser))
}

/// A whole number. One too large to reach means the same as the largest.
pub(super) fn count(input: &str) -> Parsed<'_, u64> {
    whole(digit1).map(|digits: &str| digits.parse().unwrap_or(u64::MAX)).parse(input)
}

pub(super) fn small_count(input: &str) -> Parsed<'_, u32> {
    count.map(|number| number.try_into().unwrap_or(u32::MAX)).parse(input)
}

/// Milliseconds, which may be fractional. A negative time is no time.
pub(super) fn time(input: &str) -> Parsed<'_, Duration> {
    map_opt(whole(double), |milliseconds: f64| {
        let seconds = (milliseconds / 1000.0).clamp(0.0, LONGEST_TIME.as_secs_f64());
        Duration::try_from_secs_f64(seconds.abs()).ok()
    })
    .parse(input)
}

/// `parser`, or else a failure that says what was expected and what stands there instead.
pub(super) fn expect<'a, T>(wanted: &'static str, parser: impl Part<'a, T>) -> impl Part<'a, T> {
    alt((parser, move |input| refuse(format!("expected {wanted}, found {}", next_word(input)))))
}

pub(super) fn refuse<'a, T>(cause: String) -> Parsed<'a, T> {
    Err(nom::Err::Failure(SyntaxError(cause)))
}

/// The next word as a message shows it.
pub(super) fn next_word(input: &str) -> String {
    word(input).map_or_else(|_| "nothing".into(), |(_, found)| quoted(found))
}
