//! Someone's UGI engine as a player. It is trusted with nothing, and asked for as little as can be:
//! it never has to play a list of moves or answer a query.

use std::thread;
use std::time::{Duration, Instant};

use super::process::{EngineCommand, Process, Replies, Silence};
use crate::game::{Move, Position, Side};
use crate::play::clock::Clocks;
use crate::play::error::{Interruption, PlayError};
use crate::play::game::Termination;
use crate::play::player::Searcher;
use crate::protocol::Setting;
use crate::stop::Stop;
use crate::text::quoted;

/// How long to wait for an answer that no clock governs, unless `timeout` says otherwise.
const PATIENCE: Duration = Duration::from_secs(10);
/// By how much `movetime` may be overrun, unless `timeout` says otherwise.
const GRACE: Duration = Duration::from_secs(1);
/// Ctrl-C reaches the engine too. This lets it end the match before a forfeit is recorded for it.
const CRASH_PAUSE: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_millis(20);

pub(in crate::play) struct Bot<'a> {
    searcher: &'a Searcher,
    process: Process,
    replies: Replies,
    stop: &'a dyn Stop,
    /// The options still to be sent, until the engine has been greeted.
    setup: Option<Vec<Setting>>,
}

impl<'a> Bot<'a> {
    pub(in crate::play) fn start(
        command: &EngineCommand,
        searcher: &'a Searcher,
        setup: Vec<Setting>,
        stop: &'a dyn Stop,
    ) -> Result<Self, PlayError> {
        let (process, replies) = Process::spawn(command).map_err(PlayError::CannotStart)?;
        Ok(Self { searcher, process, replies, stop, setup: Some(setup) })
    }

    /// Greets the engine before its first move, so that whoever forfeits is always the side to move.
    pub(in crate::play) fn get_ready(&mut self) -> Result<(), Interruption> {
        let Some(setup) = self.setup.take() else { return Ok(()) };
        self.ask("ugi", "ugiok", self.patience())?;
        for setting in setup {
            self.process.send(format_args!("setoption {setting}"));
        }
        self.ask("isready", "readyok", self.patience())?;
        self.ask("uginewgame\nisready", "readyok", self.patience()).map(drop)
    }

    pub(in crate::play) fn choose(&self, position: &Position, clocks: &Clocks) -> Result<Move, Interruption> {
        let request = format!("position fen {}\ngo{}", position.fen(), self.limits(position.side(), clocks));
        let text = self.ask(&request, "bestmove", self.time_allowed(position.side(), clocks))?;
        text.parse().map_err(|cause| {
            Interruption::Forfeit(Termination::Illegal, format!("{}: {cause}", quoted(&text)))
        })
    }

    fn limits(&self, side: Side, clocks: &Clocks) -> String {
        let milliseconds = |time: Duration| time.as_millis().to_string();
        let mut limits = vec![
            ("depth", self.searcher.depth.map(|depth| depth.to_string())),
            ("nodes", self.searcher.nodes.map(|nodes| nodes.to_string())),
            ("movetime", self.searcher.movetime.map(milliseconds)),
        ];
        if let Some(own) = clocks.of(side) {
            // Engines expect both clocks, even when the opponent plays without one.
            let [white, black] = [Side::White, Side::Black].map(|side| clocks.of(side).unwrap_or(own));
            let times =
                [white.time, black.time, white.increment, black.increment].map(milliseconds).map(Some);
            limits.extend(["p1time", "p2time", "p1inc", "p2inc"].into_iter().zip(times));
        }
        limits.into_iter().filter_map(|(name, value)| Some(format!(" {name} {}", value?))).collect()
    }

    fn time_allowed(&self, side: Side, clocks: &Clocks) -> Duration {
        let by_clock = clocks.of(side).map(|clock| clock.time);
        let by_movetime = self.searcher.movetime.map(|time| time + self.searcher.timeout.unwrap_or(GRACE));
        by_clock.into_iter().chain(by_movetime).min().unwrap_or_else(|| self.patience())
    }

    fn patience(&self) -> Duration {
        self.searcher.timeout.unwrap_or(PATIENCE)
    }

    /// Sends lines, waits for one that starts with `closing`, and gives its second word.
    fn ask(&self, lines: &str, closing: &str, allowed: Duration) -> Result<String, Interruption> {
        let deadline = Instant::now() + allowed;
        // If this is not delivered, the silence that follows says why.
        self.process.send(lines);
        loop {
            let line = match self.replies.next(Some(deadline.min(Instant::now() + POLL))) {
                _ if self.stop.is_due() => return Err(PlayError::Stopped.into()),
                Err(Silence::TimedOut) if Instant::now() < deadline => continue,
                heard => heard.map_err(|why| self.forfeit(why, closing, allowed))?,
            };
            let mut words = line.split_whitespace();
            if words.next() == Some(closing) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }

    fn forfeit(&self, silence: Silence, awaited: &str, allowed: Duration) -> Interruption {
        match silence {
            Silence::TimedOut => {
                let hint = if awaited == "ugiok" { "; does it flush each line?" } else { "" };
                Interruption::Forfeit(
                    Termination::Time,
                    format!("no {awaited} within {} ms{hint}", allowed.as_millis()),
                )
            }
            Silence::Ended => {
                thread::sleep(CRASH_PAUSE);
                let last_words = self.replies.last_words().map(|line| format!("; it said: {line}"));
                let cause = format!("the engine ended before {awaited}{}", last_words.unwrap_or_default());
                Interruption::Forfeit(Termination::Crash, cause)
            }
        }
    }
}
