//! The syntax of a player's description: settings joined by commas, whose values may hold commas themselves.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_till};
use nom::character::complete::{alpha1, anychar, char, satisfy, space0};
use nom::combinator::{all_consuming, not, recognize, verify};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

/// What an apostrophe between two letters is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Apostrophe {
    /// As in `O'Brien`.
    Letter,
    /// As in `-w'a,b=1'`.
    Quote,
}

/// Each key with its value.
pub(super) fn settings(text: &str, apostrophe: Apostrophe) -> Option<Vec<(&str, &str)>> {
    let setting = (key, |input| value(input, apostrophe));
    all_consuming(separated_list1(char(','), setting)).parse(text).ok().map(|(_, settings)| settings)
}

/// A description as it may be published. A bot's command and options may hold paths and secrets, so a short checksum
/// stands for them and tells bots apart: `bot-3fa2,depth=4`. Any other text is given back as it is.
pub(crate) fn public_name(text: &str) -> String {
    const LIMITS: [&str; 7] = ["nodes", "depth", "movetime", "tc", "skill", "threads", "hash"];
    let settings = settings(text, Apostrophe::Letter).unwrap_or_default();
    if !settings.iter().any(|(key, _)| key.eq_ignore_ascii_case("engine")) {
        return text.to_owned();
    }
    let mut checksum = crc32fast::Hasher::new();
    let mut limits = String::new();
    for (key, value) in settings {
        let (key, value) = (key.to_ascii_lowercase(), value.trim());
        if LIMITS.contains(&key.as_str()) && value.chars().all(|c| c.is_ascii_digit() || ".+".contains(c)) {
            limits += &format!(",{key}={value}");
        } else if key != "timeout" && key != "name" {
            checksum.update(format!("{key}={value},").as_bytes());
        }
    }
    format!("bot-{:04x}{limits}", checksum.finalize() as u16)
}

/// The text inside a pair of quotes, or else all of it.
pub(super) fn unquoted(text: &str) -> &str {
    let inside =
        |quote| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inner: &&str| !inner.contains(quote));
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

fn key(input: &str) -> IResult<&str, &str> {
    let option = recognize((tag_no_case("option."), take_till(|c| c == '=' || c == ',')));
    terminated(delimited(space0, alt((option, alpha1)), space0), char('=')).parse(input)
}

/// Runs to the next `,key=` outside quotes.
fn value(input: &str, apostrophe: Apostrophe) -> IResult<&str, &str> {
    let quoted = |quote| recognize((char(quote), take_till(move |c| c == quote), char(quote)));
    let letter = || satisfy(char::is_alphanumeric);
    let in_a_word =
        verify(recognize((letter(), char('\''), letter())), |_: &str| apostrophe == Apostrophe::Letter);
    let other = recognize(preceded(not((char(','), key)), anychar));
    recognize(many0_count(alt((in_a_word, quoted('\''), quoted('"'), other)))).parse(input)
}
