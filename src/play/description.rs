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

/// What records say of a player: its settings without its name. A bot's command and options may hold paths and
/// secrets, so they are left out, and `bot` stands for them.
pub(super) fn public_settings(settings: &[(&str, &str)], bot: Option<&str>) -> String {
    let is_public = |key: &str| !key.eq_ignore_ascii_case("name") && (bot.is_none() || is_limit(key));
    let public = settings.iter().filter(|(key, _)| is_public(key));
    let parts =
        bot.map(String::from).into_iter().chain(public.map(|(key, value)| format!("{key}={}", value.trim())));
    Vec::from_iter(parts).join(",")
}

/// A name that tells a bot from those with another command or other options: `bot-3fa2`.
pub(super) fn bot_name(settings: &[(&str, &str)]) -> String {
    let mut checksum = crc32fast::Hasher::new();
    for (key, value) in
        settings.iter().filter(|(key, _)| !is_limit(key) && !key.eq_ignore_ascii_case("timeout"))
    {
        checksum.update(format!("{}={},", key.to_ascii_lowercase(), value.trim()).as_bytes());
    }
    format!("bot-{:04x}", checksum.finalize() as u16)
}

fn is_limit(key: &str) -> bool {
    const LIMITS: [&str; 7] = ["nodes", "depth", "movetime", "tc", "skill", "threads", "hash"];
    LIMITS.iter().any(|limit| limit.eq_ignore_ascii_case(key))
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
