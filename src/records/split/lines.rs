//! Numbered lines of bounded length, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use super::shape::Shape;
use crate::records::error::{Limit, ReadError, ReadErrorKind};
use crate::text::{LINE_BYTES, Utf8Reader, as_typed};

const BUFFER_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
    pub(super) shape: Shape,
    flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    TooLong,
    NotUtf8,
}

impl Line {
    pub(super) fn new(number: u64, bytes: Vec<u8>) -> Self {
        let too_long = bytes.len() > LINE_BYTES;
        let (mut text, flaw) = match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => (String::from_utf8_lossy(error.as_bytes()).into_owned(), Some(Flaw::NotUtf8)),
        };
        // Files joined by `cat` keep their byte-order marks.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Self {
            number,
            shape: Shape::of(&text),
            text,
            flaw: if too_long { Some(Flaw::TooLong) } else { flaw },
        }
    }

    /// What follows the first `bytes`, as a line of its own.
    pub(super) fn after(&self, bytes: usize) -> Self {
        let text = self.text[bytes..].trim_start().to_owned();
        Self { shape: Shape::of(&text), text, ..*self }
    }

    /// The line as notation.
    pub(super) fn as_typed(&self) -> Cow<'_, str> {
        as_typed(&self.text)
    }

    pub(super) fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// Refuses a line that cannot be trusted. The encoding of what is never read does not matter.
    pub(super) fn check(&self) -> Result<(), ReadError> {
        let is_read = |text: &str| text.split(" #").next().is_some_and(|text| text.contains('\u{fffd}'));
        match self.flaw {
            Some(Flaw::TooLong) => Err(ReadError::past(self.number, Limit::Line)),
            Some(Flaw::NotUtf8) if self.shape != Shape::Comment && is_read(&self.text) => Err(ReadError::at(
                self.number,
                "the text is neither UTF-8 nor UTF-16; save the file as UTF-8",
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.flaw == Some(Flaw::TooLong)
    }
}

pub(super) struct Lines<R> {
    source: BufReader<Utf8Reader<R>>,
    number: u64,
    /// Lines that were put back, the next one last.
    returned: Vec<Line>,
    /// A line feed may follow, but waiting to see would hold up an interactive user.
    after_carriage_return: bool,
    /// An overlong line is reported before its rest is skipped, which may take for ever.
    inside_overlong_line: bool,
    ended: bool,
    failure: Option<ReadError>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(BUFFER_BYTES, Utf8Reader::new(source)),
            number: 0,
            returned: Vec::new(),
            after_carriage_return: false,
            inside_overlong_line: false,
            ended: false,
            failure: None,
        }
    }

    pub(super) fn next(&mut self) -> Option<Line> {
        self.returned.pop().or_else(|| {
            self.read_line().unwrap_or_else(|error| {
                (self.ended, self.failure) =
                    (true, Some(ReadError::at(self.number + 1, error).of_kind(ReadErrorKind::Io)));
                None
            })
        })
    }

    pub(super) fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        let line = self.next()?;
        if wanted(&line) {
            return Some(line);
        }
        self.put_back([line]);
        None
    }

    pub(super) fn peek(&mut self) -> Option<&Line> {
        let line = self.next()?;
        self.put_back([line]);
        self.returned.last()
    }

    /// The number of the next line, without waiting for it.
    pub(super) fn next_number(&self) -> u64 {
        self.returned.last().map_or(self.number + 1, |line| line.number)
    }

    /// Makes these the next lines, in this order.
    pub(super) fn put_back(&mut self, lines: impl IntoIterator<Item = Line, IntoIter: DoubleEndedIterator>) {
        self.returned.extend(lines.into_iter().rev());
    }

    /// What ended the input early, if anything did.
    pub(super) fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        while self.inside_overlong_line {
            self.read_bytes()?;
        }
        let Some(bytes) = self.read_bytes()? else { return Ok(None) };
        if memchr::memchr(0, &bytes).is_some() {
            return Err(io::Error::other("this is not text in UTF-8 or UTF-16: it holds a zero byte"));
        }
        self.number += 1;
        Ok(Some(Line::new(self.number, bytes)))
    }

    /// Reads through the next line end, or to a little past the limit.
    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        self.inside_overlong_line = false;
        while !self.ended && !self.inside_overlong_line {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.after_carriage_return) && buffer.first() == Some(&b'\n') {
                self.source.consume(1);
            } else if let Some(end) = memchr::memchr2(b'\n', b'\r', buffer) {
                bytes.extend_from_slice(&buffer[..end]);
                self.after_carriage_return = buffer[end] == b'\r';
                self.source.consume(end + 1);
                return Ok(Some(bytes));
            } else {
                let count = buffer.len();
                bytes.extend_from_slice(buffer);
                self.source.consume(count);
                (self.ended, self.inside_overlong_line) = (count == 0, bytes.len() > LINE_BYTES);
            }
        }
        Ok((!bytes.is_empty()).then_some(bytes))
    }
}
