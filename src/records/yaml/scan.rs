//! Looks over a record before serde_yaml does. Its time grows with the square of the nesting and its memory with
//! the aliases, and it tells neither how a scalar was spelt nor that it dropped a tag.
//!
//! This follows YAML's tokens just far enough that a bracket, star or digit inside text is not taken for one.

use std::ops::Range;

use super::looks_typed;
use crate::records::error::{ALIASES, Limit, NESTING};

/// The tags that say nothing which a record does not keep.
const HARMLESS_TAGS: [&str; 6] = ["!!str", "!!null", "!!seq", "!!map", "!!python/tuple", "!!python/unicode"];
/// The tags that a scalar can do without, once it is out of its quotes.
const TYPE_TAGS: [&str; 4] = ["!!int", "!!float", "!!bool", "!!timestamp"];

/// `wrappers` is how many levels enclose the record without being part of it.
pub(in crate::records) fn check(text: &str, wrappers: usize) -> Result<Scan, Limit> {
    let mut found = scan(text, wrappers)?;
    found.defined.sort_unstable();
    // Once a name is used again, serde_yaml gives aliases the values of other anchors.
    let repeats = found.aliases > 0 && found.defined.windows(2).any(|pair| pair[0] == pair[1]);
    if repeats { Err(Limit::AnchorName) } else { Ok(found) }
}

/// What ties a list's item to others. One that is past a limit has no links, and its parser will refuse it.
pub(in crate::records) fn links(item: &str) -> Scan {
    if item.contains(['&', '*']) { scan(item, 1).unwrap_or_default() } else { Scan::default() }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(in crate::records) struct Scan {
    /// The names of the anchors.
    pub(in crate::records) defined: Vec<String>,
    /// The names of the aliases that come before any anchor of theirs.
    pub(in crate::records) borrowed: Vec<String>,
    pub(super) aliases: usize,
    /// Where each scalar starts whose spelling could matter, after the tag that gives its type or an empty range.
    pub(super) bare: Vec<(Range<usize>, usize)>,
    /// Where the first tag stands that would be lost.
    pub(super) tag: Option<Range<usize>>,
}

fn scan(text: &str, wrappers: usize) -> Result<Scan, Limit> {
    // YAML 1.1 has three more line ends. Each is replaced by as many bytes.
    let unusual =
        (!text.is_ascii()).then(|| text.replace('\u{85}', " \n").replace(['\u{2028}', '\u{2029}'], "  \n"));
    let mut scanner = Scanner { text: unusual.as_deref().unwrap_or(text), ..Scanner::default() };
    while let Some(first) = scanner.next_token() {
        scanner.token(first);
        if scanner.blocks.len() + scanner.brackets > NESTING + wrappers {
            return Err(Limit::Nesting);
        }
        if scanner.found.aliases > ALIASES {
            return Err(Limit::Aliases);
        }
    }
    Ok(scanner.found)
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line_start: usize,
    /// The columns of the open block lists and mappings.
    blocks: Vec<usize>,
    brackets: usize,
    /// The column of what will be a key if a colon follows on this line.
    key: Option<usize>,
    is_tagged: bool,
    found: Scan,
}

impl Scanner<'_> {
    fn peek(&self, ahead: usize) -> Option<u8> {
        self.text.as_bytes().get(self.at + ahead).copied()
    }

    fn column(&self) -> usize {
        self.at - self.line_start
    }

    fn stands_alone(&self) -> bool {
        self.peek(1).is_none_or(|next| next.is_ascii_whitespace())
    }

    fn advance(&mut self) {
        if self.peek(0) == Some(b'\n') {
            (self.line_start, self.key) = (self.at + 1, None);
        }
        self.at += 1;
    }

    fn skip(&mut self, wanted: impl Fn(u8) -> bool) {
        while self.peek(0).is_some_and(&wanted) {
            self.advance();
        }
    }

    /// Moves past spaces and comments, and returns the first byte of the next token.
    fn next_token(&mut self) -> Option<u8> {
        self.skip(|byte| byte.is_ascii_whitespace());
        while self.peek(0) == Some(b'#') {
            self.skip(|byte| byte != b'\n');
            self.skip(|byte| byte.is_ascii_whitespace());
        }
        self.peek(0)
    }

    fn token(&mut self, first: u8) {
        let (column, in_block) = (self.column(), self.brackets == 0);
        if in_block {
            self.blocks.retain(|&open| open <= column);
        }
        let start = *self.key.get_or_insert(column);
        let is_indicator = self.stands_alone() || (!in_block && first != b'-');
        let (at, is_tagged) = (self.at, self.is_tagged);
        self.is_tagged = first == b'!' || (first == b'&' && is_tagged);
        self.advance();
        match first {
            b'[' | b'{' => self.brackets += 1,
            b']' | b'}' => self.brackets = self.brackets.saturating_sub(1),
            b',' => {}
            b'-' | b'?' | b':' if is_indicator => {
                if in_block && self.blocks.last().is_none_or(|&open| open < start) {
                    self.blocks.push(start);
                }
                self.key = None;
            }
            b'&' => {
                let name = self.name();
                self.found.defined.push(name);
            }
            b'*' => {
                let name = Some(self.name()).filter(|name| !self.found.defined.contains(name));
                self.found.borrowed.extend(name);
                self.found.aliases += 1;
            }
            b'!' => {
                self.skip(|byte| !byte.is_ascii_whitespace() && (in_block || byte != b','));
                self.tag(at..self.at);
            }
            b'"' | b'\'' => self.quoted(first),
            b'|' | b'>' if in_block => self.block_text(),
            _ => {
                self.bare_text();
                let start = self.text[at..self.at].lines().next().unwrap_or_default().trim_ascii_end();
                let is_null = matches!(start, "~" | "null" | "Null" | "NULL");
                self.found
                    .bare
                    .extend((!is_tagged && !is_null && looks_typed(start)).then_some((at..at, at)));
            }
        }
    }

    fn tag(&mut self, tag: Range<usize>) {
        let name = &self.text[tag.clone()];
        if HARMLESS_TAGS.contains(&name) {
            return;
        }
        let value = self.text[tag.end..].trim_start_matches([' ', '"', '\'']);
        let value =
            value.strip_prefix("|-\n").or(value.strip_prefix(">-\n")).map_or(value, str::trim_ascii_start);
        let word = value.split([' ', '\n', '"', '\'', ',', ']', '}']).next().unwrap_or_default();
        match name {
            // Without its tag, `1` would be no float.
            "!!float" if !word.contains('.') => {}
            _ if TYPE_TAGS.contains(&name) && looks_typed(word) => {
                self.found.bare.push((tag, self.text.len() - value.len()))
            }
            _ => self.found.tag = self.found.tag.take().or(Some(tag)),
        }
    }

    fn name(&mut self) -> String {
        let start = self.at;
        self.skip(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        self.text[start..self.at].to_owned()
    }

    fn quoted(&mut self, quote: u8) {
        while let Some(byte) = self.peek(0) {
            self.advance();
            match byte {
                b'\\' if quote == b'"' => self.advance(),
                _ if byte == quote => break,
                _ => {}
            }
        }
    }

    /// Whether the scanner stands to the right of the innermost block, where a scalar may go on.
    fn is_indented(&self) -> bool {
        self.blocks.last().is_none_or(|&open| self.column() > open)
    }

    fn block_text(&mut self) {
        loop {
            self.skip(|byte| byte != b'\n');
            self.skip(|byte| byte.is_ascii_whitespace());
            if self.peek(0).is_none() || self.column() == 0 || !self.is_indented() {
                break;
            }
        }
    }

    fn bare_text(&mut self) {
        while let Some(byte) = self.peek(0) {
            if byte.is_ascii_whitespace() {
                self.skip(|byte| byte.is_ascii_whitespace());
                if self.peek(0) == Some(b'#') || (self.brackets == 0 && !self.is_indented()) {
                    break;
                }
            } else if (byte == b':' && self.stands_alone()) || (self.brackets > 0 && b",[]{}".contains(&byte))
            {
                break;
            } else {
                self.advance();
            }
        }
    }
}
