//! The pieces that messages are made of.

use std::fmt::Display;

/// Users' text for an error message: in quotes, on one line, and cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown = String::from('\'');
    for letter in text.chars().take(SHOWN) {
        match letter {
            '\'' | '"' | '\\' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    if text.chars().nth(SHOWN).is_some() {
        shown.push_str("...");
    }
    shown + "'"
}

/// The text with spaces for whatever could end a line or steer a terminal.
pub(crate) fn on_one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}

/// [`on_one_line`], with the middle left out of more than `limit` characters.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let line = on_one_line(text.trim());
    let length = line.chars().count();
    if length <= limit {
        return line;
    }
    line.chars().take(limit / 2).chain("...".chars()).chain(line.chars().skip(length - limit / 2)).collect()
}

/// `1 record`, `2 records`.
pub(crate) fn counted(count: impl Into<i128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items with a space between each two.
pub(crate) fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_plain() {
        assert_eq!(excerpt(" a\x1b[2J\rb ", 10), "a [2J b");
        assert_eq!(excerpt("abcdefghij", 4), "ab...ij");
    }
}
