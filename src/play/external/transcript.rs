//! The last lines to and from an engine, in bounded memory, and the log of all of them.

use std::collections::VecDeque;
use std::fmt;

use crate::text::{counted, excerpt};

const LINES: usize = 14;
/// Of the lines that an engine writes in a row, only the last are kept, so that a flood hides no question.
const LINES_IN_A_ROW: usize = 6;
/// Enough for a traceback.
const STDERR_LINES: usize = 20;
/// A FEN of the standard board fits.
const LINE_CHARS: usize = 240;

/// Which way a line went. It displays as the mark that logs and reports put before the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pipe {
    Stdin,
    Stdout,
    Stderr,
}

impl fmt::Display for Pipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str([">", "<", "!"][*self as usize])
    }
}

#[derive(Default)]
pub(super) struct Transcript {
    exchange: VecDeque<ExchangedLine>,
    stderr: VecDeque<String>,
}

struct ExchangedLine {
    pipe: Pipe,
    text: String,
    /// How many lines were dropped just before this one.
    dropped: u64,
}

impl Transcript {
    pub(super) fn add(&mut self, pipe: Pipe, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        // The indentation of a traceback is part of its meaning.
        let indent = line.bytes().take_while(|&byte| byte == b' ').take(16).count();
        let text = " ".repeat(indent) + &excerpt(line, LINE_CHARS);
        if pipe == Pipe::Stderr {
            return push_within(&mut self.stderr, text, STDERR_LINES);
        }
        push_within(&mut self.exchange, ExchangedLine { pipe, text, dropped: 0 }, LINES);
        let in_a_row = self.exchange.iter().rev().take_while(|entry| entry.pipe == Pipe::Stdout).count();
        if in_a_row > LINES_IN_A_ROW {
            let first = self.exchange.len() - in_a_row;
            self.exchange[first + 1].dropped = self.exchange[first].dropped + 1;
            self.exchange.remove(first);
        }
    }

    #[cfg(feature = "gui")]
    pub(super) fn stderr(&self) -> String {
        self.stderr.iter().flat_map(|line| ["\n", line]).collect()
    }
}

/// Each line starts with a line break, so that it can follow the sentence that it is evidence for.
impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("\n  the last lines to it (>) and from it (<):")?;
        for ExchangedLine { pipe, text, dropped } in &self.exchange {
            if *dropped > 0 {
                write!(f, "\n    ({} left out)", counted(*dropped, "line"))?;
            }
            write!(f, "\n    {pipe} {text}")?;
        }
        if !self.stderr.is_empty() {
            f.write_str("\n  the end of its stderr:")?;
        }
        self.stderr.iter().try_for_each(|line| write!(f, "\n    {} {line}", Pipe::Stderr))
    }
}

fn push_within<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    if items.len() == limit {
        items.pop_front();
    }
    items.push_back(item);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_hides_neither_the_question_nor_its_own_size() {
        let mut transcript = Transcript::default();
        transcript.add(Pipe::Stdin, "go");
        for number in 1..=1000 {
            transcript.add(Pipe::Stdout, &format!("info {number}"));
            transcript.add(Pipe::Stderr, &format!("  grumble {number}"));
        }
        let text = transcript.to_string();
        assert!(text.contains("> go\n    (994 lines left out)\n    < info 995\n"), "{text}");
        assert!(text.ends_with("!   grumble 1000") && !text.contains("grumble 980"), "{text}");
    }
}
