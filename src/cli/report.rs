//! Everything that goes to stderr: notes and the progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressStyle};

use super::{lock, output};

static SHOWN_BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Writes a line to stderr, after the results that came before it. A closed stderr is no reason to stop.
pub(super) fn note(text: impl Display) {
    let line = format!("{}\n", printable(&text.to_string()));
    output::flush_stream();
    above_the_bar(|| io::stderr().write_all(line.as_bytes())).ok();
}

/// Messages quote input, which must not be able to steer the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && !matches!(c, '\n' | '\t') { '\u{fffd}' } else { c }).collect()
}

/// Runs something that prints, with the progress bar out of its way.
pub(super) fn above_the_bar<T>(print: impl FnOnce() -> T) -> T {
    let bar = lock(&SHOWN_BAR).clone();
    match bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Takes the progress bar off the screen for good.
pub(super) fn clear_bar() {
    if let Some(bar) = lock(&SHOWN_BAR).take() {
        bar.finish_and_clear();
    }
}

/// A bar with the time left, drawn only when stderr is a terminal.
pub(super) struct Progress(Option<ProgressBar>);

impl Progress {
    pub(super) fn new(total: Option<u64>) -> Self {
        let bar = total.filter(|&total| total > 1 && io::stderr().is_terminal()).map(|total| {
            let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
            ProgressBar::new(total).with_style(style.expect("the template is valid"))
        });
        lock(&SHOWN_BAR).clone_from(&bar);
        Self(bar)
    }

    pub(super) fn advance(&self) {
        if let Some(bar) = &self.0 {
            bar.inc(1);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear_bar();
    }
}
