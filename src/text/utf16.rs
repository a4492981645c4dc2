//! Turns UTF-16, which PowerShell's `>` writes, into UTF-8 as it is read.

use std::io::{self, Read};

const CHUNK_BYTES: usize = 16 * 1024;
/// Stands in for half a character. It is never valid UTF-8, so the line that holds it is reported.
const DAMAGE: u8 = 0xff;

type UnitOrder = fn([u8; 2]) -> u16;

/// Passes any other encoding through untouched.
pub(crate) struct Utf8Reader<R> {
    source: R,
    state: State,
    undecoded: Vec<u8>,
    decoded: io::Cursor<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum State {
    Unknown,
    /// Taken for UTF-8 unless the first read leaves no doubt.
    Unlikely,
    Bytes,
    Utf16(UnitOrder),
}

impl<R: Read> Utf8Reader<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, state: State::Unknown, undecoded: Vec::new(), decoded: io::Cursor::default() }
    }

    /// For a live peer, whose stray bytes must not garble the rest: UTF-16 must open with its mark and an ASCII
    /// character, in one read.
    pub(crate) fn cautious(source: R) -> Self {
        Self { state: State::Unlikely, ..Self::new(source) }
    }

    /// Reads once from the source and decodes what it can. False at the end of input.
    fn refill(&mut self) -> io::Result<bool> {
        let mut chunk = [0; CHUNK_BYTES];
        let count = self.source.read(&mut chunk)?;
        self.undecoded.extend(&chunk[..count]);
        self.state = match (self.state, &self.undecoded[..]) {
            (State::Unknown, [_]) if count > 0 => return Ok(true),
            (State::Unknown, [0xff, 0xfe, ..] | [1..0x80, 0, ..])
            | (State::Unlikely, [0xff, 0xfe, 1..0x80, 0, ..]) => State::Utf16(u16::from_le_bytes),
            (State::Unknown, [0xfe, 0xff, ..] | [0, 1..0x80, ..])
            | (State::Unlikely, [0xfe, 0xff, 0, 1..0x80, ..]) => State::Utf16(u16::from_be_bytes),
            (State::Unknown | State::Unlikely, _) => State::Bytes,
            (known, _) => known,
        };
        self.decoded = io::Cursor::new(match self.state {
            State::Utf16(order) => decode(&mut self.undecoded, order, count == 0),
            _ => std::mem::take(&mut self.undecoded),
        });
        Ok(count > 0)
    }
}

/// Takes the whole characters from `bytes`, and at the end of input whatever is left.
fn decode(bytes: &mut Vec<u8>, order: UnitOrder, at_end: bool) -> Vec<u8> {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|pair| order([pair[0], pair[1]])).collect();
    units.pop_if(|last| (0xd800..0xdc00).contains(last));
    bytes.drain(..2 * units.len());
    let mut text = Vec::with_capacity(units.len());
    for letter in char::decode_utf16(units) {
        match letter {
            Ok(letter) => text.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
            Err(_) => text.push(DAMAGE),
        }
    }
    if at_end && !std::mem::take(bytes).is_empty() {
        text.push(DAMAGE);
    }
    text
}

impl<R: Read> Read for Utf8Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match (self.decoded.read(buffer)?, self.state) {
                (0, State::Bytes) => return self.source.read(buffer),
                (0, _) if self.refill()? => {}
                (0, _) => return self.decoded.read(buffer),
                (count, _) => return Ok(count),
            }
        }
    }
}
