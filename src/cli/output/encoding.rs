//! The forms in which froglet writes a series of records, and how to take up one that was cut short.

use std::io::{self, BufRead, BufReader, Read};
use std::iter;

use crate::game::Rules;
use crate::records::{Reader, Record};

/// The text of a record.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cli) enum Encoding {
    Yaml,
    JsonLines,
    /// Only its position, with the switches of a variant.
    Fen,
}

impl Encoding {
    pub fn encode(self, record: &Record) -> String {
        match self {
            Self::Yaml => record.to_yaml(),
            Self::JsonLines => record.to_json() + "\n",
            Self::Fen => {
                record.position().map(|position| position.fen_with_switches() + "\n").unwrap_or_default()
            }
        }
    }

    /// The record of which this is exactly the text.
    pub fn decode(self, text: &[u8]) -> Option<Record> {
        let record = Reader::new(text, Rules::default()).next()?.ok()?.record;
        (self.encode(&record).as_bytes() == text).then_some(record)
    }

    /// The text of each record: a line, or a YAML document.
    pub fn split(self, source: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
        let mut reader = BufReader::new(source);
        let next_line = move || {
            let mut line = Vec::new();
            reader.read_until(b'\n', &mut line).map(|length| (length > 0).then_some(line)).transpose()
        };
        let mut lines = iter::from_fn(next_line).peekable();
        let goes_on = move |line: &io::Result<Vec<u8>>| {
            self == Self::Yaml && line.as_ref().is_ok_and(|line| line != b"---\n")
        };
        iter::from_fn(move || {
            Some(lines.next()?.map(|mut text| {
                while let Some(Ok(line)) = lines.next_if(goes_on) {
                    text.extend(line);
                }
                text
            }))
        })
    }

    /// Whether a text that is no whole record may be the start of one.
    pub fn can_start(self, text: &[u8]) -> bool {
        let agrees_with = |opening: &[u8]| text.iter().zip(opening).all(|(own, usual)| own == usual);
        match self {
            Self::Yaml => agrees_with(b"---\nformat: "),
            Self::JsonLines => agrees_with(b"{\"format\":") && !text.ends_with(b"\n"),
            Self::Fen => !text.ends_with(b"\n"),
        }
    }
}
