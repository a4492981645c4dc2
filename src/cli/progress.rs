//! The progress bar on stderr.

use std::io::{self, IsTerminal};
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressStyle};

use super::sync::lock;

static SHOWN_BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Runs something that prints, with the progress bar out of its way.
pub(super) fn above_the_bar<T>(print: impl FnOnce() -> T) -> T {
    let bar = lock(&SHOWN_BAR).clone();
    match bar {
        Some(bar) => bar.suspend(print),
        None => print(),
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
        if let Some(bar) = lock(&SHOWN_BAR).take() {
            bar.finish_and_clear();
        }
    }
}
