//! Who plays, as `--white` and `--black` describe it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use nom::branch::alt;
use nom::bytes::complete::{is_not, take_till};
use nom::character::complete::{alpha1, anychar, char, space0};
use nom::combinator::{all_consuming, not, recognize};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::error::PlayerError;
use super::external::EngineCommand;
use crate::game::{Frozen, Rules};
use crate::protocol::{Setting, within};
use crate::search::{Clock, Limits, Settings};

const KEYS: &str = "nodes, depth, movetime, tc, skill, threads, hash, engine or timeout";
const DEFAULT_NODES: u64 = 20_000;
const LONGEST_SECONDS: f64 = 1e6;

/// A player, parsed from the description that `froglet match` takes: `random`, `greedy`, or settings such as
/// `depth=6,skill=10` or `engine=python3 bot.py,tc=1+0.01`. It displays as its name.
#[derive(Clone, Debug)]
pub struct Player {
    /// The description as it was typed, which is what records call the player.
    name: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Frozen(Frozen),
    Searching(Box<Searcher>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Searcher {
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u32>,
    pub(super) movetime: Option<Duration>,
    pub(super) time_control: Option<TimeControl>,
    pub(super) skill: Option<u8>,
    pub(super) threads: Option<usize>,
    pub(super) hash: Option<usize>,
    /// Without one, the search runs inside this process.
    pub(super) engine: Option<EngineCommand>,
    pub(super) timeout: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimeControl {
    pub(super) time: Duration,
    pub(super) increment: Duration,
}

impl Player {
    pub(super) fn searcher(&self) -> Option<&Searcher> {
        match &self.kind {
            Kind::Frozen(_) => None,
            Kind::Searching(searcher) => Some(searcher),
        }
    }

    /// Whether other games running beside this player's would weaken it.
    pub(super) fn needs_the_machine(&self) -> bool {
        self.searcher()
            .is_some_and(|s| s.movetime.is_some() || s.time_control.is_some() || s.threads > Some(1))
    }
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Self, PlayerError> {
        let name = text.trim();
        let kind = match name.to_ascii_lowercase().as_str() {
            "random" => Kind::Frozen(Frozen::Random),
            "greedy" => Kind::Frozen(Frozen::Greedy),
            _ => Kind::Searching(Box::new(name.parse().map_err(PlayerError)?)),
        };
        Ok(Self { name: name.to_owned(), kind })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl FromStr for Searcher {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (_, settings) = all_consuming(separated_list1(char(','), (key, value))).parse(text).map_err(
            |_| "a player is random, greedy, or settings such as nodes=20000,skill=5 or engine=COMMAND",
        )?;
        let mut searcher = Self::default();
        for (key, value) in settings {
            searcher.set(key, value.trim()).map_err(|cause| format!("{key}={value}: {cause}"))?;
        }
        if searcher.timeout.is_some() && searcher.engine.is_none() {
            return Err("timeout applies only to a player with engine=COMMAND".into());
        }
        if searcher.depth.is_none() && searcher.movetime.is_none() && searcher.time_control.is_none() {
            searcher.nodes.get_or_insert(DEFAULT_NODES);
        }
        Ok(searcher)
    }
}

impl Searcher {
    /// The options for a game. Defaults are left unsaid, as a simple bot knows no options at all.
    pub(super) fn options(&self, rules: Rules, seed: u64) -> Vec<Setting> {
        let options = [
            (rules != Rules::default()).then_some(Setting::Rules(rules)),
            self.hash.map(Setting::Hash),
            self.threads.map(Setting::Threads),
            self.skill.map(Setting::Skill),
            self.skill.map(|_| Setting::Seed(seed)),
        ];
        options.into_iter().flatten().collect()
    }

    pub(super) fn limits(&self, clock: Option<TimeControl>) -> Limits {
        let clock =
            clock.map(|own| Clock { remaining: own.time, increment: own.increment, moves_to_go: None });
        Limits { depth: self.depth, nodes: self.nodes, movetime: self.movetime, clock, ..Limits::default() }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key.to_ascii_lowercase().as_str() {
            "nodes" => once(&mut self.nodes, within(value, 0..=u64::MAX)?),
            "depth" => once(&mut self.depth, within(value, 0..=u32::MAX)?),
            "movetime" => once(&mut self.movetime, time(value, "milliseconds", 1e-3)?),
            "tc" => once(&mut self.time_control, value.parse()?),
            "skill" => once(&mut self.skill, within(value, Settings::SKILL)?),
            "threads" => once(&mut self.threads, within(value, Settings::THREADS)?),
            "hash" => once(&mut self.hash, within(value, Settings::HASH_MB)?),
            "engine" => once(&mut self.engine, value.parse()?),
            "timeout" => once(&mut self.timeout, time(value, "seconds", 1.0)?),
            _ => Err(format!("unknown setting; expected {KEYS}")),
        }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (time(base, "seconds", 1.0), time(increment, "seconds", 1.0)) {
            (Ok(base), Ok(increment)) if !base.is_zero() => Ok(Self { time: base, increment }),
            _ => {
                Err("expected seconds for the game, above 0, and then +seconds a move, as in tc=1+0.01"
                    .into())
            }
        }
    }
}

fn key(input: &str) -> IResult<&str, &str> {
    terminated(delimited(space0, alpha1, space0), char('=')).parse(input)
}

/// Runs to the next `,key=` outside quotes, so that an engine's command may hold commas.
fn value(input: &str) -> IResult<&str, &str> {
    let quoted = |quote| recognize((char(quote), take_till(move |c| c == quote), char(quote)));
    let other = recognize(preceded(not((char(','), key)), anychar));
    recognize(many0_count(alt((is_not(",'\""), quoted('\''), quoted('"'), other)))).parse(input)
}

fn once<T>(field: &mut Option<T>, value: T) -> Result<(), String> {
    field.replace(value).map_or(Ok(()), |_| Err("this setting is given twice".into()))
}

fn time(text: &str, unit: &str, seconds_each: f64) -> Result<Duration, String> {
    let seconds = text.trim().parse().map(|number: f64| number * seconds_each).ok();
    let usable = seconds.filter(|seconds| (0.0..=LONGEST_SECONDS).contains(seconds));
    let refusal = || format!("expected {unit} from 0 to {}", LONGEST_SECONDS / seconds_each);
    usable.map(Duration::from_secs_f64).ok_or_else(refusal)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn searcher(text: &str) -> Searcher {
        text.parse().unwrap()
    }

    #[test]
    fn the_node_limit_is_a_default_only_without_another_limit() {
        assert_eq!(searcher("skill=3").nodes, Some(20_000));
        assert_eq!(searcher("Depth=3, skill=3").nodes, None);
        let increment = Duration::from_millis(10);
        let time_control = Some(TimeControl { time: Duration::from_secs(1), increment });
        assert_eq!(searcher("tc=1+0.01"), Searcher { time_control, ..Searcher::default() });
    }

    #[test]
    fn a_command_keeps_its_own_commas() {
        let found = searcher("engine=bot --weights 1,2 'a,depth=3',depth=2");
        assert_eq!(found.engine, "bot --weights 1,2 a,depth=3".parse().ok());
        assert_eq!(found.depth, Some(2));
    }
}
