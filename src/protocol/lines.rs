//! Reading lines from a peer that may send anything.

use std::io::{self, BufRead, Read};

/// The longest line, in bytes and without its ending.
pub(crate) const LINE_LIMIT: usize = 1 << 20;

/// A line without its ending or byte-order mark. Bytes that are not UTF-8 have become U+FFFD.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Whole(String),
    /// The start of a line past [`LINE_LIMIT`], whose rest was skipped.
    Overlong(String),
}

/// The next line, or `None` at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take((LINE_LIMIT + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let ended = bytes.pop_if(|last| *last == b'\n').is_some();
    bytes.pop_if(|last| *last == b'\r');
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
    if bytes.len() <= LINE_LIMIT {
        return Ok(Some(Line::Whole(text)));
    }
    if !ended {
        input.skip_until(b'\n')?;
    }
    Ok(Some(Line::Overlong(text)))
}

/// A peer's `text` made fit to quote: on one line, free of terminal escapes, and with its middle
/// left out if it is longer than `limit` characters.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let shown = || text.trim().chars().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
    let length = shown().count();
    if length <= limit {
        return shown().collect();
    }
    shown().take(limit / 2).chain("...".chars()).chain(shown().skip(length - limit / 2)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(mut bytes: &[u8]) -> Vec<Line> {
        std::iter::from_fn(|| read_line(&mut bytes).unwrap()).collect()
    }

    #[test]
    fn endings_marks_and_stray_bytes_are_tolerated() {
        let expected = ["uci", "", "a\u{fffd}", "last"].map(|text| Line::Whole(text.into()));
        assert_eq!(lines(b"\xef\xbb\xbfuci\r\n\na\xff\nlast"), expected);
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_survives() {
        for ending in ["\n", "\r\n"] {
            for extra in 0..4 {
                let read = lines(format!("{}{ending}next\n", "x".repeat(LINE_LIMIT + extra)).as_bytes());
                assert_eq!(matches!(read[0], Line::Whole(_)), extra == 0);
                assert_eq!(read[1..], [Line::Whole("next".into())]);
            }
        }
    }

    #[test]
    fn an_excerpt_is_short_and_plain() {
        assert_eq!(excerpt(" a\x1b[2J\rb ", 10), "a [2J b");
        assert_eq!(excerpt("abcdefghij", 4), "ab...ij");
    }
}
