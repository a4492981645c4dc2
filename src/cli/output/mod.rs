//! The one way out: stdout, or a file that is replaced only once its successor is complete.

mod replacement;

use std::fmt;
use std::fs::{self, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, is_separator};

use self::replacement::Replacement;
use super::error::{Result, doing};
use super::stream::Stream;
use crate::records::Record;

/// Where a command's results go. Call [`Output::finish`] once all is written; without it no file is replaced.
pub(super) struct Output {
    sink: Sink,
    name: String,
    is_terminal: bool,
    /// Formatted text is gathered here, so that it reaches the sink in one piece.
    scratch: String,
}

enum Sink {
    Stream(Stream),
    File(Replacement),
}

impl Output {
    /// Opens `path`, or stdout for `-` or no path.
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let (sink, name, is_terminal) = match path.filter(|&path| !names_stdout(path)) {
            None => {
                let is_terminal = io::stdout().is_terminal();
                (Sink::Stream(Stream::new(io::stdout(), is_terminal)), "the output".to_owned(), is_terminal)
            }
            Some(path) => {
                let name = path.display().to_string();
                (Sink::open(path).map_err(|error| cannot_write(&name, error))?, name, false)
            }
        };
        Ok(Self { sink, name, is_terminal, scratch: String::new() })
    }

    pub(super) fn wants_colour(&self) -> bool {
        self.is_terminal && console::colors_enabled() && !no_colour()
    }

    /// Says which flags continue the run after a number of finished records, should it be cut short.
    pub(super) fn resume_with(&mut self, flags: impl Fn(u64) -> String + Send + 'static) {
        if let Sink::File(file) = &self.sink {
            file.resume_with(Box::new(flags));
        }
    }

    /// Says whether the output has all that is of worth in the input. Unless it has, an input that it replaces is
    /// kept beside it.
    pub(super) fn supersede_input(&mut self, supersedes: bool) {
        if let Sink::File(file) = &mut self.sink {
            file.supersedes_input = supersedes;
        }
    }

    pub(super) fn is_file(&self) -> bool {
        matches!(self.sink, Sink::File(_))
    }

    pub(super) fn record(&mut self, record: &Record) -> Result {
        self.record_text(&record.to_yaml())
    }

    /// Writes records that count as finished all together.
    pub(super) fn records(&mut self, records: &[Record]) -> Result {
        Ok(self
            .put(String::from_iter(records.iter().map(Record::to_yaml)).as_bytes(), records.len() as u64)?)
    }

    /// Writes one whole record, which counts as finished.
    pub(super) fn record_text(&mut self, text: &str) -> Result {
        Ok(self.put(text.as_bytes(), 1)?)
    }

    pub(super) fn finish(self) -> Result {
        let finished = match self.sink {
            Sink::Stream(stream) => stream.flush(),
            Sink::File(file) => file.commit(),
        };
        Ok(finished.map_err(|error| cannot_write(&self.name, error))?)
    }

    fn put(&self, bytes: &[u8], records: u64) -> io::Result<()> {
        let written = match &self.sink {
            Sink::Stream(stream) => stream.write(bytes),
            Sink::File(file) => file.write(bytes, records),
        };
        written.map_err(|error| cannot_write(&self.name, error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes, 0).map(|()| bytes.len())
    }

    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.scratch.clear();
        fmt::write(&mut self.scratch, text).map_err(io::Error::other)?;
        self.put(self.scratch.as_bytes(), 0)
    }

    /// Streams flush themselves, and nobody reads a file before it is finished.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let stream = || Ok(Self::Stream(Stream::new(OpenOptions::new().append(true).open(path)?, false)));
        match fs::metadata(path) {
            _ if path.is_dir() || path.to_string_lossy().ends_with(is_separator) => {
                Err(io::Error::other("it is a folder"))
            }
            // A device, a named pipe or a file that the shell has opened is written to, not replaced.
            Ok(found)
                if !found.is_file() || path == Path::new("/dev/stderr") || path.starts_with("/dev/fd") =>
            {
                stream()
            }
            _ => Replacement::begin(path).map(Self::File),
        }
    }
}

pub(super) fn no_colour() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// `/dev/stdout` may lead to a file that the shell opened for appending, which must not be replaced.
fn names_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path == Path::new(name))
}

fn cannot_write(name: &str, error: io::Error) -> io::Error {
    doing(format_args!("write {name}"), error)
}
