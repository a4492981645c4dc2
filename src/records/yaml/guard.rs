//! Counts nesting and aliases before serde_yaml sees a record: its time grows with the square of the first,
//! and its memory with the second.
//!
//! This follows YAML's tokens just far enough that a bracket or a star inside text is not counted.

use crate::records::error::{ALIASES, Limit, NESTING};

/// Returns the number of aliases. `wrappers` is how many levels enclose the record without being part of it.
pub(in crate::records) fn check(text: &str, wrappers: usize) -> Result<usize, Limit> {
    let Links { mut defined, aliases, .. } = scan(text, wrappers)?;
    defined.sort_unstable();
    // Once a name is used again, serde_yaml gives aliases the values of other anchors.
    let repeats = aliases > 0 && defined.windows(2).any(|pair| pair[0] == pair[1]);
    if repeats { Err(Limit::AnchorName) } else { Ok(aliases) }
}

/// What ties a list's item to others. One that is past a limit has no links, and its parser will refuse it.
pub(in crate::records) fn links(item: &str) -> Links {
    if item.contains(['&', '*']) { scan(item, 1).unwrap_or_default() } else { Links::default() }
}

#[derive(Default)]
pub(in crate::records) struct Links {
    /// The names of the anchors.
    pub(in crate::records) defined: Vec<String>,
    /// The names of the aliases that come before any anchor of theirs.
    pub(in crate::records) borrowed: Vec<String>,
    aliases: usize,
}

fn scan(text: &str, wrappers: usize) -> Result<Links, Limit> {
    // YAML 1.1 has three more line ends.
    let unusual = (!text.is_ascii()).then(|| text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n"));
    let mut scanner = Scanner { text: unusual.as_deref().unwrap_or(text).as_bytes(), ..Scanner::default() };
    while let Some(first) = scanner.next_token() {
        scanner.token(first);
        if scanner.blocks.len() + scanner.brackets > NESTING + wrappers {
            return Err(Limit::Nesting);
        }
        if scanner.links.aliases > ALIASES {
            return Err(Limit::Aliases);
        }
    }
    Ok(scanner.links)
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    line_start: usize,
    /// The columns of the open block lists and mappings.
    blocks: Vec<usize>,
    brackets: usize,
    /// The column of what will be a key if a colon follows on this line.
    key: Option<usize>,
    links: Links,
}

impl Scanner<'_> {
    fn peek(&self, ahead: usize) -> Option<u8> {
        self.text.get(self.at + ahead).copied()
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
                self.links.defined.push(name);
            }
            b'*' => {
                let name = Some(self.name()).filter(|name| !self.links.defined.contains(name));
                self.links.borrowed.extend(name);
                self.links.aliases += 1;
            }
            b'!' => self.skip(|byte| !byte.is_ascii_whitespace() && (in_block || byte != b',')),
            b'"' | b'\'' => self.quoted(first),
            b'|' | b'>' if in_block => self.block_text(),
            _ => self.bare_text(),
        }
    }

    fn name(&mut self) -> String {
        let start = self.at;
        self.skip(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        String::from_utf8_lossy(&self.text[start..self.at]).into_owned()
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
