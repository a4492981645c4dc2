//! Someone's UGI engine as a player in a match.

use std::thread;
use std::time::Duration;

use super::client::{Client, PATIENCE};
use super::command::EngineCommand;
use super::error::EngineError;
use super::setup::{Need, Setup};
use crate::game::{Move, Position, Side};
use crate::play::Log;
use crate::play::clock::Clocks;
use crate::play::error::{Interruption, PlayError};
use crate::play::game::Termination;
use crate::play::opening::Opening;
use crate::play::player::Searcher;
use crate::stop::Stop;

/// By how much `movetime` may be overrun, unless `timeout` says otherwise.
pub(super) const GRACE: Duration = Duration::from_secs(1);
/// A job scheduler signals the engine along with us. This lets that end the match before it counts as a crash.
const CRASH_PAUSE: Duration = Duration::from_millis(100);

pub(in crate::play) struct Bot<'a> {
    name: &'a str,
    searcher: &'a Searcher,
    client: Client<'a>,
    is_ready: bool,
}

impl<'a> Bot<'a> {
    pub(in crate::play) fn start(
        name: &'a str,
        command: &EngineCommand,
        searcher: &'a Searcher,
        log: Option<(Log, String)>,
        stop: &'a dyn Stop,
    ) -> Result<Self, PlayError> {
        let client = Client::start(command, log, stop).map_err(PlayError::CannotStart)?;
        Ok(Self { name, searcher, client, is_ready: false })
    }

    /// Greets the engine before its first move, so that whoever forfeits is always the side to move. It gives the
    /// warnings about the engine's options.
    pub(in crate::play) fn get_ready(&mut self, opening: &Opening) -> Result<Vec<String>, Interruption> {
        if std::mem::replace(&mut self.is_ready, true) {
            return Ok(Vec::new());
        }
        let warnings = self.set_up(opening).map_err(|fault| self.blame(fault))?;
        Ok(Vec::from_iter(warnings.iter().map(|warning| format!("{} {warning}", self.name))))
    }

    fn set_up(&self, opening: &Opening) -> Result<Vec<String>, EngineError> {
        let greeting = self.client.greet(self.patience())?;
        let mut setup = Setup::new(&greeting, opening.position.rules())?;
        let Searcher { hash, threads, skill, options, .. } = self.searcher;
        for (name, value) in [("Hash", *hash), ("Threads", *threads), ("Skill", skill.map(usize::from))] {
            if let Some(value) = value {
                setup.set(name, &value.to_string(), Need::Wanted);
            }
        }
        if skill.is_some() {
            setup.set("Seed", &opening.seed.to_string(), Need::Offered);
        }
        options.iter().for_each(|(name, value)| setup.set(name, value, Need::Required));
        self.client.set_up(setup, self.patience())
    }

    pub(in crate::play) fn choose(&self, position: &Position, clocks: &Clocks) -> Result<Move, Interruption> {
        let limits = self.limits(position.side(), clocks);
        let allowed = self.time_allowed(position.side(), clocks);
        self.client.best_move(position, &limits, allowed, |_| {}).map_err(|fault| self.blame(fault))
    }

    /// The lines behind a forfeit, to follow the sentence that tells of it.
    pub(in crate::play) fn evidence(&self) -> String {
        self.client.evidence()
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
        crate::text::spaced(limits.into_iter().filter_map(|(name, value)| Some(format!("{name} {}", value?))))
    }

    fn time_allowed(&self, side: Side, clocks: &Clocks) -> Duration {
        let by_clock = clocks.of(side).map(|clock| clock.time);
        let by_movetime = self.searcher.movetime.map(|time| time + self.searcher.timeout.unwrap_or(GRACE));
        by_clock.into_iter().chain(by_movetime).min().unwrap_or_else(|| self.patience())
    }

    fn patience(&self) -> Duration {
        self.searcher.timeout.unwrap_or(PATIENCE)
    }

    fn blame(&self, fault: EngineError) -> Interruption {
        match fault {
            EngineError::Stopped => PlayError::Stopped.into(),
            EngineError::Refused(cause) => PlayError::Refused(format!("{} {cause}", self.name)).into(),
            EngineError::Late(cause) => Interruption::Forfeit(Termination::Time, cause),
            EngineError::Illegal(cause) => Interruption::Forfeit(Termination::Illegal, cause),
            EngineError::Ended(cause) => {
                thread::sleep(CRASH_PAUSE);
                Interruption::Forfeit(Termination::Crash, cause)
            }
        }
    }
}
