//! Numbered lines of bounded length, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use super::shape::Shape;
use crate::records::error::{Limit, RECORD_BYTES, ReadError, ReadErrorKind};
use crate::records::yaml::Node;
use crate::text::{LINE_BYTES, Utf8Reader, as_typed, windows_1252};

const BUFFER_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
    pub(super) shape: Shape,
    /// A line that is not UTF-8, read as Windows-1252. In `text`, such bytes are U+FFFD.
    foreign: Option<Box<str>>,
}

impl Line {
    fn new(number: u64, bytes: Vec<u8>) -> Self {
        let (mut text, foreign) = match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => (
                String::from_utf8_lossy(error.as_bytes()).into_owned(),
                Some(windows_1252(error.as_bytes()).into()),
            ),
        };
        // Files joined by `cat` keep their byte-order marks.
        if text.len() <= LINE_BYTES {
            text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        }
        Self { number, shape: Shape::of(&text), text, foreign }
    }

    /// What follows the first `bytes`, as a line of its own.
    pub(super) fn after(&self, bytes: usize) -> Self {
        let text = self.text[bytes..].trim_start().to_owned();
        Self { number: self.number, shape: Shape::of(&text), text, foreign: self.foreign.clone() }
    }

    /// For the cells of a spreadsheet, which Excel saves in Windows-1252 unless it is told otherwise.
    pub(super) fn in_any_encoding(&self) -> &str {
        self.foreign.as_deref().unwrap_or(&self.text)
    }

    /// The line as notation.
    pub(super) fn as_typed(&self) -> Cow<'_, str> {
        as_typed(&self.text)
    }

    pub(super) fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.text.len() > LINE_BYTES
    }
}

/// Some lines of the input, and the number of the first.
#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    pub(super) line: u64,
    pub(super) text: String,
    /// The last of them that is not UTF-8.
    pub(super) foreign_line: Option<u64>,
}

impl Text {
    pub(super) fn starting_at(line: u64) -> Self {
        Self { line, ..Self::default() }
    }

    /// Adds what stands for a line.
    pub(super) fn push(&mut self, line: &Line, text: &str) -> Result<(), ReadError> {
        if line.is_too_long() {
            return Err(ReadError::past(line.number, Limit::Line));
        }
        if self.text.len() + text.len() > RECORD_BYTES {
            return Err(ReadError::past(self.line, Limit::Record));
        }
        self.foreign_line = line.foreign.as_ref().map(|_| line.number).or(self.foreign_line);
        self.text.extend([text, "\n"]);
        Ok(())
    }

    /// Refuses what was read from these lines, if it holds bytes of another encoding. In a comment they do no harm.
    pub(super) fn check_encoding(&self, read: &Node) -> Result<(), ReadError> {
        let line = self.foreign_line.filter(|_| read.to_json().contains(char::REPLACEMENT_CHARACTER));
        line.map_or(Ok(()), |line| {
            Err(ReadError::at(line, "the text is neither UTF-8 nor UTF-16; save the file as UTF-8"))
        })
    }
}

/// How far a record reaches, given the indent of its first line.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    Document(usize),
    Item(usize),
    Flow(usize),
    Paragraph,
}

impl Extent {
    pub(super) fn includes(self, line: &Line) -> bool {
        match self {
            Self::Document(indent) => !line.shape.divides() || line.indent() > indent,
            Self::Item(indent) => line.shape.is_gap() || line.indent() > indent,
            Self::Flow(indent) => {
                line.indent() > indent || !(line.shape.divides() || line.text.starts_with('{'))
            }
            Self::Paragraph => !(line.shape.divides() || matches!(line.shape, Shape::Blank | Shape::Fen)),
        }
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
    /// Set while a record is read. After a refusal the rest is skipped, but only if reading goes on.
    pub(super) unfinished: Option<Extent>,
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
            unfinished: None,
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

    /// All the lines of a record, or enough of them to pass the limit on its size.
    pub(super) fn gather(&mut self, extent: Extent, first: Line) -> Vec<Line> {
        let (mut bytes, mut lines) = (first.text.len(), vec![first]);
        while bytes <= RECORD_BYTES
            && let Some(line) = self.next_if(|line| extent.includes(line))
        {
            bytes += line.text.len() + 1;
            lines.push(line);
        }
        self.unfinished = (bytes > RECORD_BYTES).then_some(extent);
        lines
    }

    pub(super) fn skip_unfinished(&mut self) {
        if let Some(extent) = self.unfinished.take() {
            while self.next_if(|line| extent.includes(line)).is_some() {}
        }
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
