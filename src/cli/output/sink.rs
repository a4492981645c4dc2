//! `-o`, and what a command writes its results to.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf, is_separator};

use clap::{Args, ValueHint};

use super::Encoding;
use super::partial::{Partial, back_up};
use crate::cli::error::{Error, Result, doing};
use crate::cli::stream::Stream;
use crate::records::Record;

/// The extensions that choose a format.
const EXTENSIONS: [&str; 5] = ["jsonl", "csv", "html", "svg", "pdf"];

#[derive(Args)]
pub(in crate::cli) struct OutputArg {
    /// Write to FILE.partial, and rename it to FILE once it is complete [default: stdout]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(in crate::cli) output: Option<PathBuf>,
}

impl OutputArg {
    /// The format that the file's name asks for, in lower case.
    pub(in crate::cli) fn extension(&self) -> Option<&'static str> {
        let extension = self.output.as_ref()?.extension()?;
        EXTENSIONS.into_iter().find(|known| extension.eq_ignore_ascii_case(known))
    }

    /// How records are written where no `--format` says.
    pub(in crate::cli) fn encoding(&self) -> Result<Encoding> {
        match self.extension() {
            None => Ok(Encoding::Yaml),
            Some("jsonl") => Ok(Encoding::JsonLines),
            Some(other) => Err(Error::Refused(format!(
                "this command cannot write .{other}; name a .yaml or .jsonl file, which export can turn into one"
            ))),
        }
    }

    /// For records.
    pub(in crate::cli) fn open(&self) -> Result<Output> {
        self.open_as(self.encoding()?)
    }

    /// For plain text.
    pub(in crate::cli) fn open_text(&self) -> Result<Output> {
        match self.extension() {
            None => self.open_as(Encoding::Yaml),
            Some(other) => Err(Error::Refused(format!("this command writes plain text, not .{other}"))),
        }
    }

    /// For a `--format` that was given, whatever the file's name.
    pub(in crate::cli) fn open_as(&self, encoding: Encoding) -> Result<Output> {
        Ok(Output { encoding, ..Output::open(self.output.as_deref())? })
    }
}

/// Where a command's results go. Call [`Output::finish`] once all is written; without it no file is replaced.
pub(in crate::cli) struct Output {
    pub(super) sink: Sink,
    pub(super) name: String,
    pub(super) encoding: Encoding,
}

pub(super) enum Sink {
    Stream(Stream),
    File(Partial),
}

impl Output {
    /// Opens `path`, or stdout for `-` or no path.
    pub(in crate::cli) fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|&path| !names_stdout(path));
        let name = path.map_or("the output".to_owned(), |path| path.display().to_string());
        let sink = match path {
            None => Ok(Sink::Stream(Stream::new(io::stdout(), io::stdout().is_terminal()))),
            Some(path) if path.is_dir() || name.ends_with(is_separator) => {
                Err(io::Error::other("it is a folder"))
            }
            Some(path) if is_stream(path) => {
                OpenOptions::new().append(true).open(path).map(|file| Sink::Stream(Stream::new(file, false)))
            }
            Some(path) => Partial::create(path).map(Sink::File),
        };
        Ok(Self { sink: sink.map_err(|error| cannot_write(&name, error))?, name, encoding: Encoding::Yaml })
    }

    pub(in crate::cli) fn wants_colour(&self) -> bool {
        matches!(&self.sink, Sink::Stream(stream) if stream.is_terminal)
            && console::colors_enabled()
            && !no_colour()
    }

    pub(in crate::cli) fn is_file(&self) -> bool {
        matches!(self.sink, Sink::File(_))
    }

    pub(in crate::cli) fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub(in crate::cli) fn record(&mut self, record: &Record) -> Result {
        self.record_text(&self.encoding.encode(record))
    }

    pub(in crate::cli) fn record_text(&mut self, text: &str) -> Result {
        Ok(self.write_all(text.as_bytes())?)
    }

    pub(in crate::cli) fn finish(self) -> Result {
        let finished = match self.sink {
            Sink::Stream(stream) => stream.flush(),
            Sink::File(partial) => partial.commit(),
        };
        Ok(finished.map_err(|error| cannot_write(&self.name, error))?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match &mut self.sink {
            Sink::Stream(stream) => stream.write(bytes),
            Sink::File(partial) => partial.file.write_all(bytes),
        };
        written.map(|()| bytes.len()).map_err(|error| cannot_write(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = match &mut self.sink {
            Sink::Stream(stream) => stream.flush(),
            Sink::File(partial) => partial.file.flush(),
        };
        flushed.map_err(|error| cannot_write(&self.name, error))
    }
}

/// An empty file that is written in place. What it held is kept as `FILE.bak`.
pub(in crate::cli) fn create_log(path: &Path) -> io::Result<File> {
    if is_stream(path) {
        return OpenOptions::new().append(true).create(true).open(path);
    }
    if fs::metadata(path).is_ok_and(|old| old.len() > 0) {
        back_up(path)?;
    }
    File::create(path)
}

pub(in crate::cli) fn no_colour() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// `/dev/stdout` may lead to a file that the shell opened for appending, which must not be replaced.
fn names_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path == Path::new(name))
}

/// A device, a named pipe or a file that the shell has opened is written to, not replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    names_stdout(path)
        || fs::metadata(path).is_ok_and(|found| {
            !found.is_file() || path == Path::new("/dev/stderr") || path.starts_with("/dev/fd")
        })
}

fn cannot_write(name: &str, error: io::Error) -> io::Error {
    doing(format_args!("write {name}"), error)
}
