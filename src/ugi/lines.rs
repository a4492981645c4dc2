//! Reading lines from a peer that may send anything.

use std::io::{self, BufRead, Read};

use crate::text::LINE_BYTES;

/// A line without its ending or byte-order mark. Bytes that are not UTF-8 have become U+FFFD.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Whole(String),
    /// The start of a line past [`LINE_BYTES`], whose rest was skipped.
    Overlong(String),
}

impl Line {
    pub(crate) fn text(&self) -> &str {
        let (Line::Whole(text) | Line::Overlong(text)) = self;
        text
    }
}

/// The next line, or `None` at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take((LINE_BYTES + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let ended = bytes.pop_if(|last| *last == b'\n').is_some();
    bytes.pop_if(|last| *last == b'\r');
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
    if bytes.len() <= LINE_BYTES {
        return Ok(Some(Line::Whole(text)));
    }
    if !ended {
        input.skip_until(b'\n')?;
    }
    Ok(Some(Line::Overlong(text)))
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
                let read = lines(format!("{}{ending}next\n", "x".repeat(LINE_BYTES + extra)).as_bytes());
                assert_eq!(matches!(read[0], Line::Whole(_)), extra == 0);
                assert_eq!(read[1..], [Line::Whole("next".into())]);
            }
        }
    }
}
