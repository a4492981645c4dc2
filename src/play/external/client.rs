//! Our side of UGI. The engine is trusted with nothing, and asked for as little as can be: it never has to play a
//! list of moves or answer a query.

use std::io;
use std::time::{Duration, Instant};

use super::command::EngineCommand;
use super::error::EngineError;
use super::greeting::{Greeting, is_error};
use super::process::{POLL, Process, Replies, Silence};
use super::setup::Setup;
use crate::game::{Move, Position};
use crate::play::Log;
use crate::stop::Stop;
use crate::text::{excerpt, quoted};

/// How long to wait for an answer that no clock governs.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
/// How long an engine that has closed its stdout has to give an exit status.
const LAST_BREATH: Duration = Duration::from_millis(100);

/// A conversation with an engine, which ends with `quit` when this is dropped.
pub(crate) struct Client<'a> {
    pub(super) process: Process,
    pub(super) replies: Replies,
    stop: &'a dyn Stop,
}

impl<'a> Client<'a> {
    /// `log` comes with what this engine is called there.
    pub(crate) fn start(
        command: &EngineCommand,
        log: Option<(Log, String)>,
        stop: &'a dyn Stop,
    ) -> io::Result<Self> {
        let (process, replies) = Process::spawn_logged(command, log)?;
        Ok(Self { process, replies, stop })
    }

    pub(crate) fn greet(&self, patience: Duration) -> Result<Greeting, EngineError> {
        let mut greeting = Greeting::default();
        self.ask(&["ugi"], "ugiok", patience, |line| greeting.hear(line))?;
        Ok(greeting)
    }

    /// Sets the options and starts a game. It gives warnings about what the engine may not have understood.
    pub(crate) fn set_up(&self, mut setup: Setup, patience: Duration) -> Result<Vec<String>, EngineError> {
        // An engine need not take options after its first `isready`, so they all go before it.
        for command in setup.commands() {
            self.process.send(command);
        }
        self.ask(&["isready"], "readyok", patience, |line| setup.hear(line))?;
        self.ask(&["uginewgame", "isready"], "readyok", patience, |line| setup.hear_later(line))?;
        setup.outcome()
    }

    /// The engine's move, once it is known to be legal. `limits` is what follows `go`.
    pub(crate) fn best_move(
        &self,
        position: &Position,
        limits: &str,
        allowed: Duration,
        hear: impl FnMut(&str),
    ) -> Result<Move, EngineError> {
        let request = [format!("position fen {}", position.fen()), format!("go {limits}")];
        let text = self.ask(&request, "bestmove", allowed, hear)?;
        let illegal =
            |cause: &dyn std::fmt::Display| EngineError::Illegal(format!("{}: {cause}", quoted(&text)));
        let chosen: Move = text.parse().map_err(|cause| illegal(&cause))?;
        position.trace_move(&chosen).map_err(|cause| illegal(&cause))?;
        Ok(chosen)
    }

    /// Sends lines, waits for one that starts with `closing`, and gives its second word. `hear` gets those before it.
    pub(crate) fn ask(
        &self,
        lines: &[impl AsRef<str>],
        closing: &str,
        allowed: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String, EngineError> {
        let deadline = Instant::now() + allowed;
        for line in lines {
            // If this is not delivered, the silence that follows says why.
            self.process.send(line.as_ref());
        }
        let (mut clue, mut has_spoken) = (None, false);
        let silence = loop {
            let line = match self.replies.next(Some(deadline.min(Instant::now() + POLL))) {
                _ if self.stop.is_due() => return Err(EngineError::Stopped),
                Err(Silence::TimedOut) if Instant::now() < deadline => continue,
                Err(silence) => break silence,
                Ok(line) => line,
            };
            let mut words = line.split_whitespace();
            if words.next() == Some(closing) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
            hear(&line);
            has_spoken = true;
            clue = clue.or_else(|| clue_in(&line, closing));
        };
        let ending = self.process.wait(if silence == Silence::Ended { LAST_BREATH } else { Duration::ZERO });
        let unflushed = (closing == "ugiok" && !has_spoken).then(|| "; does it flush each line?".to_owned());
        Err(match (ending, silence) {
            (None, Silence::TimedOut) => {
                let clue = clue.or(unflushed).unwrap_or_default();
                EngineError::Late(format!("no {closing} within {} ms{clue}", allowed.as_millis()))
            }
            (None, Silence::Ended) => {
                EngineError::Ended(format!("the engine closed its stdout before {closing}"))
            }
            (Some(status), _) => EngineError::Ended(format!(
                "the engine ended before {closing} ({status}){}",
                clue.unwrap_or_default()
            )),
        })
    }

    /// The last lines exchanged and the end of the engine's stderr, to follow a sentence about a fault.
    pub(crate) fn evidence(&self) -> String {
        self.process.evidence()
    }

    /// The end of the engine's stderr alone.
    #[cfg(feature = "gui")]
    pub(crate) fn stderr(&self) -> String {
        self.replies.stderr()
    }
}

/// What a line tells of why `closing` does not come: it may be that word mistyped, or an error.
fn clue_in(line: &str, closing: &str) -> Option<String> {
    let start = line.trim().chars().take(40).collect::<String>().to_lowercase();
    let first = start.split_whitespace().next()?;
    let is_mistyped = strsim::damerau_levenshtein(first, closing) <= 2
        || start.replace([' ', '_', '-'], "").starts_with(closing)
        || (closing == "bestmove" && (first == "move" || start.parse::<Move>().is_ok()));
    if is_mistyped {
        return Some(format!("; it said {}, but the line must start with the word {closing}", quoted(line)));
    }
    (first != "info" || start.contains("string"))
        .then(|| excerpt(line, 200))
        .filter(|line| is_error(line))
        .map(|line| format!("; it said: {line}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_answer_is_recognised() {
        for line in ["bestmvoe a1", "best move a1", "Bestmove a1", "bestmove:a1a3", "a1a3", "move a1"] {
            assert!(clue_in(line, "bestmove").is_some_and(|clue| clue.contains("must start")), "{line}");
        }
        assert!(clue_in("uciok", "ugiok").is_some());
        for line in ["", "info depth 3 pv a1a3", "thinking"] {
            assert_eq!(clue_in(line, "bestmove"), None);
        }
    }
}
