//! Bytes as text: UTF-8, or UTF-16 with a byte-order mark.

use std::io::{self, BufRead, Read};

/// More than a pipe holds, so that only a file fills it.
const CHUNK_BYTES: usize = 128 << 10;

/// What to say of any other encoding.
pub(crate) const NOT_UTF8: &str =
    "the text is not UTF-8; save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";

/// A source as UTF-8. It never reads ahead, so a live peer's shortest line is passed on at once.
pub(crate) struct Decoded<R: ?Sized> {
    decoder: encoding_rs::Decoder,
    chunk: Vec<u8>,
    /// How much of `chunk` the last read filled.
    filled: Option<usize>,
    text: String,
    used: usize,
    had_errors: bool,
    source: R,
}

impl<R: Read> Decoded<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            decoder: encoding_rs::UTF_8.new_decoder(),
            chunk: vec![0; CHUNK_BYTES],
            filled: None,
            text: String::new(),
            used: 0,
            had_errors: false,
            source,
        }
    }

    /// All the text, which is refused if it is in another encoding.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn into_string(mut self) -> io::Result<String> {
        let text = io::read_to_string(&mut self)?;
        match text.lines().position(|line| self.is_damaged(line)) {
            Some(index) => Err(io::Error::other(format!("line {}: {NOT_UTF8}", index + 1))),
            None => Ok(text),
        }
    }
}

impl<R: Read + ?Sized> Decoded<R> {
    /// Whether some text that was read from here stands for bytes of another encoding.
    pub(crate) fn is_damaged(&self, text: &str) -> bool {
        self.had_errors && text.contains(char::REPLACEMENT_CHARACTER)
    }

    /// Whether reading on might have to wait for whoever writes to a pipe.
    pub(crate) fn may_block(&self) -> bool {
        self.used == self.text.len() && !matches!(self.filled, Some(0 | CHUNK_BYTES))
    }
}

impl<R: Read + ?Sized> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.used == self.text.len() && self.filled != Some(0) {
            let count = match self.source.read(&mut self.chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                count => count?,
            };
            self.filled = Some(count);
            self.used = 0;
            self.text.clear();
            self.text.reserve(self.decoder.max_utf8_buffer_length(count).expect("a chunk is small"));
            let (_, _, had_errors) =
                self.decoder.decode_to_string(&self.chunk[..count], &mut self.text, count == 0);
            self.had_errors |= had_errors;
        }
        Ok(&self.text.as_bytes()[self.used..])
    }

    fn consume(&mut self, bytes: usize) {
        self.used += bytes;
    }
}

impl<R: Read + ?Sized> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
