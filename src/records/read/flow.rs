//! Cuts out records written in brackets: JSON Lines, indented JSON, and the items of a top-level `[...]` list.

use std::io::Read;

use super::lines::{Line, Text};
use super::{Extent, Reader};
use crate::records::error::{Limit, ReadError};
use crate::text::quoted;

/// Several records may share a line, and a list goes on from line to line.
#[derive(Default)]
pub(super) struct State {
    /// The line being read, and how many of its bytes are used up.
    rest: Option<(Line, usize)>,
    /// The line on which the open top-level list began.
    list: Option<u64>,
}

impl State {
    pub(super) fn begin(&mut self, line: Line) {
        self.rest = Some((line, 0));
    }
}

impl<R: Read> Reader<R> {
    /// The next record, if the input is in the middle of a line or a list of them.
    pub(super) fn next_in_brackets(&mut self) -> Option<Result<Text, ReadError>> {
        loop {
            let (line, used) = match self.flow.rest.take() {
                Some(rest) => rest,
                None => {
                    let opened = self.flow.list?;
                    let Some(line) = self.lines.next_if(|line| !line.shape.divides()) else {
                        self.flow.list = None;
                        return Some(Err(ReadError::at(
                            opened,
                            "the list that starts here has no closing ']'",
                        )));
                    };
                    (line, 0)
                }
            };
            if line.is_too_long() {
                return Some(Err(ReadError::past(line.number, Limit::Line)));
            }
            let rest = line.text[used..].trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let rest = rest.strip_prefix("!!seq ").unwrap_or(rest);
            let start = line.text.len() - rest.len();
            match (rest.chars().next(), self.flow.list) {
                (None | Some('#' | '/'), _) => continue,
                (Some('['), None) => self.flow.list = Some(line.number),
                (Some(']'), Some(_)) => self.flow.list = None,
                (Some('{' | '[' | '"' | '\'' | '&' | '!'), _) => return Some(self.flow_value(line, start)),
                _ => {
                    return Some(Err(ReadError::at(
                        line.number,
                        format!("expected '{{', found {}", quoted(rest)),
                    )));
                }
            }
            self.flow.rest = Some((line, start + 1));
        }
    }

    fn flow_value(&mut self, mut line: Line, mut start: usize) -> Result<Text, ReadError> {
        let extent = Extent::Flow(line.indent());
        let mut text = Text::starting_at(line.number);
        let mut brackets = Brackets::default();
        let list = self.flow.list.take();
        self.lines.unfinished = Some(extent);
        loop {
            let end = brackets.close_in(&line.text[start..]).map(|length| start + length);
            text.push(&line, &line.text[start..end.unwrap_or(line.text.len())])?;
            if let Some(end) = end {
                (self.flow.rest, self.flow.list) = (Some((line, end)), list);
                break;
            }
            // If the value is never closed, its parser will say so.
            let awaits_value = line.text.trim_end().ends_with([',', '[', ':']) && brackets.quote.is_none();
            let goes_on =
                |next: &Line| extent.includes(next) || (awaits_value && next.text.trim_end() == "{");
            let Some(next) = self.lines.next_if(goes_on) else { break };
            (line, start) = (next, 0);
        }
        self.lines.unfinished = None;
        Ok(text)
    }
}

/// Follows brackets and quotes to the end of a value.
#[derive(Default)]
struct Brackets {
    depth: usize,
    quote: Option<u8>,
    /// A quote in the middle of bare text, as in `it's`, opens nothing.
    in_bare_text: bool,
}

impl Brackets {
    /// The length of the part of `line` that ends the value, if it ends there.
    fn close_in(&mut self, line: &str) -> Option<usize> {
        let mut bytes = line.bytes().enumerate().peekable();
        while let Some((at, byte)) = bytes.next() {
            match (self.quote, byte) {
                (Some(b'"'), b'\\') => drop(bytes.next()),
                (Some(quote), _) if byte == quote => self.quote = None,
                (Some(_), _) | (None, b' ' | b'\t') => continue,
                (None, b'#') if at == 0 || line.as_bytes()[at - 1] == b' ' => return None,
                (None, b'"' | b'\'') if !self.in_bare_text => self.quote = Some(byte),
                (None, b'{' | b'[') => (self.depth, self.in_bare_text) = (self.depth + 1, false),
                (None, b'}' | b']') => self.depth = self.depth.saturating_sub(1),
                // A tag or an anchor comes before the value, and any quote of it.
                (None, b'!' | b'&' | b'?') if !self.in_bare_text => {
                    while bytes.next_if(|(_, next)| !b" ,[]{}".contains(next)).is_some() {}
                    continue;
                }
                (None, _) => {
                    let ends_key = byte == b':'
                        && (!self.in_bare_text || bytes.peek().is_none_or(|&(_, next)| next == b' '));
                    self.in_bare_text = byte != b',' && !ends_key;
                    continue;
                }
            }
            if self.depth == 0 && self.quote.is_none() {
                return Some(at + 1);
            }
        }
        None
    }
}
