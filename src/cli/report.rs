//! Notes on stderr.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;

use super::progress::above_the_bar;
use super::stream::flush_stream;
use super::sync::lock;

static POSTSCRIPT: Mutex<Option<String>> = Mutex::new(None);

/// Writes the error that ended the run, and then what became of its output.
pub(super) fn error(error: impl Display) {
    note(format_args!("error: {error}"));
    lock(&POSTSCRIPT).take().iter().for_each(note);
}

pub(super) fn after_the_error(text: String) {
    *lock(&POSTSCRIPT) = Some(text);
}

/// Writes a line to stderr, after the results that came before it. A closed stderr is no reason to stop.
pub(super) fn note(text: impl Display) {
    let line = format!("{}\n", printable(&text.to_string()));
    flush_stream();
    above_the_bar(|| io::stderr().write_all(line.as_bytes())).ok();
}

/// Messages quote input, which must not be able to steer the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && !matches!(c, '\n' | '\t') { '\u{fffd}' } else { c }).collect()
}
