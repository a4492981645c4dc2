//! Numbered lines, of which a record takes some on trial and then keeps them or gives them back.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use super::encoding::{Decoded, NOT_UTF8};

/// The longest line of a file or of the protocol, in bytes and without its ending.
pub(crate) const LINE_BYTES: usize = 1 << 20;
/// The most that a record may take.
pub(crate) const RECORD_BYTES: usize = 256 << 10;

/// Why no record may hold a line.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("{0}")]
    Failed(String),
    #[error("it holds a zero byte, so {NOT_UTF8}")]
    Binary,
    #[error("{NOT_UTF8}")]
    Encoding,
    #[error("the line is longer than the limit of {} MiB", LINE_BYTES >> 20)]
    TooLong,
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) text: &'a str,
}

impl Line<'_> {
    pub(crate) fn indent(self) -> usize {
        self.text.len() - self.text.trim_ascii_start().len()
    }
}

/// How far the current record has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mark {
    line: usize,
    column: usize,
    bytes: usize,
}

struct Buffered {
    number: u64,
    text: String,
    error: Option<LineError>,
}

pub(crate) struct Lines<R: ?Sized> {
    /// The lines that were read, from the first of the current record.
    window: VecDeque<Buffered>,
    start: Mark,
    pub(crate) mark: Mark,
    count: u64,
    /// A line feed may follow, but waiting to see would hold up a pipe.
    after_carriage_return: bool,
    /// An overlong line is reported before its rest is skipped, which may take for ever.
    in_overlong_line: bool,
    has_ended: bool,
    source: Decoded<R>,
}

/// The lines of any source.
pub(crate) type Input<'a> = Lines<dyn Read + 'a>;

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            window: VecDeque::new(),
            start: Mark::default(),
            mark: Mark::default(),
            count: 0,
            after_carriage_return: false,
            in_overlong_line: false,
            has_ended: false,
            source: Decoded::new(source),
        }
    }
}

impl Input<'_> {
    /// What is left of the next line. A record that is past the limit gets no more.
    pub(crate) fn peek(&mut self) -> Option<Line<'_>> {
        if self.is_past_limit() {
            return None;
        }
        if self.mark.line == self.window.len() {
            let line = self.read_line()?;
            self.window.push_back(line);
        }
        let line = &self.window[self.mark.line];
        Some(Line { number: line.number, text: line.text.get(self.mark.column..).unwrap_or_default() })
    }

    pub(crate) fn take(&mut self) -> Option<Line<'_>> {
        self.take_if(|_| true)
    }

    pub(crate) fn take_if(&mut self, wanted: impl FnOnce(Line<'_>) -> bool) -> Option<Line<'_>> {
        let length = self.peek().filter(|&line| wanted(line))?.text.len();
        let line = &self.window[self.mark.line];
        self.mark = Mark { line: self.mark.line + 1, column: 0, bytes: self.mark.bytes + length + 1 };
        Some(Line { number: line.number, text: &line.text[line.text.len() - length..] })
    }

    /// Takes the start of the next line.
    pub(crate) fn take_bytes(&mut self, count: usize) {
        self.mark.column += count;
        self.mark.bytes += count;
    }

    pub(crate) fn has_taken(&self) -> bool {
        self.mark != self.start
    }

    pub(crate) fn is_past_limit(&self) -> bool {
        self.mark.bytes > RECORD_BYTES
    }

    /// Whether the next line might have to wait for whoever writes to a pipe.
    pub(crate) fn may_block(&self) -> bool {
        self.mark.line == self.window.len() && self.source.may_block()
    }

    /// Gives back all that the record has taken.
    pub(crate) fn rewind(&mut self) {
        self.mark = self.start;
    }

    /// Ends the record. It is refused if it has a bad line, or may have been cut short by a failed read.
    pub(crate) fn commit(&mut self) -> Result<(), (u64, LineError)> {
        if let Some(Buffered { error: Some(LineError::Failed(_)), .. }) = self.window.get(self.mark.line) {
            self.mark.line += 1;
        }
        let touched = self.mark.line + usize::from(self.mark.column > 0);
        let error =
            self.window.iter().take(touched).find_map(|line| Some((line.number, line.error.clone()?)));
        self.window.drain(..self.mark.line);
        self.start = Mark { line: 0, column: self.mark.column, bytes: 0 };
        self.rewind();
        error.map_or(Ok(()), Err)
    }

    fn read_line(&mut self) -> Option<Buffered> {
        let (text, error) = match self.read_text().transpose()? {
            Err(error) => (String::new(), Some(LineError::Failed(error.to_string()))),
            Ok(text) if memchr::memchr(0, text.as_bytes()).is_some() => (text, Some(LineError::Binary)),
            Ok(text) if text.len() > LINE_BYTES => (text, Some(LineError::TooLong)),
            Ok(text) if self.source.is_damaged(&text) => (text, Some(LineError::Encoding)),
            // Files joined by `cat` keep their byte-order marks.
            Ok(text) if text.starts_with('\u{feff}') => (text.trim_start_matches('\u{feff}').into(), None),
            Ok(text) => (text, None),
        };
        self.count += 1;
        self.has_ended |= matches!(error, Some(LineError::Failed(_) | LineError::Binary));
        Some(Buffered { number: self.count, text, error })
    }

    /// Reads through the next LF, CRLF or CR, or to a little past the limit.
    fn read_text(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        while !self.has_ended {
            let buffer = self.source.fill_buf()?;
            let skipped = usize::from(self.after_carriage_return && buffer.first() == Some(&b'\n'));
            let end = memchr::memchr2(b'\n', b'\r', &buffer[skipped..]).map(|end| skipped + end);
            let is_crlf = end.is_some_and(|end| buffer[end..].starts_with(b"\r\n"));
            self.has_ended = buffer.is_empty();
            self.after_carriage_return = !is_crlf && end.is_some_and(|end| buffer[end] == b'\r');
            if !self.in_overlong_line {
                bytes.extend_from_slice(&buffer[skipped..end.unwrap_or(buffer.len())]);
            }
            let used = end.map_or(buffer.len(), |end| end + 1 + usize::from(is_crlf));
            self.source.consume(used);
            if end.is_some() && std::mem::take(&mut self.in_overlong_line) {
                continue;
            }
            if end.is_some() || bytes.len() > LINE_BYTES || (self.has_ended && !bytes.is_empty()) {
                self.in_overlong_line = end.is_none();
                return String::from_utf8(bytes).map(Some).map_err(io::Error::other);
            }
        }
        Ok(None)
    }
}

/// For a parser that takes just the bytes that it needs.
impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.peek().is_none() {
            return Ok(0);
        }
        let count = (&self.window[self.mark.line].text.as_bytes()[self.mark.column..]).read(buffer)?;
        self.take_bytes(count);
        if count > 0 {
            return Ok(count);
        }
        self.take();
        (&b"\n"[..]).read(buffer)
    }
}
