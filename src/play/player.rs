//! Who plays, as `--white` and `--black` describe it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use super::description::{Apostrophe, bot_name, public_settings, settings, unquoted};
use super::error::PlayerError;
use super::external::EngineCommand;
use crate::game::{Move, Position, SimplePlayer};
use crate::search::{Clock, Limits, Settings};
use crate::text::quoted;
use crate::ugi::options::{Setting, within};

const KEYS: &str = "nodes, depth, movetime, tc, skill, threads, hash, option.NAME, engine, timeout or name";
const TWICE: &str = "this setting is given twice";
const DEFAULT_NODES: u64 = 20_000;
const LONGEST_SECONDS: f64 = 1e6;

/// A player, parsed from the description that `froglet match` takes: `random`, `greedy`, or settings such as
/// `depth=6,skill=10` or `engine=python3 bot.py,tc=1+0.01`. It displays as its name.
#[derive(Clone, Debug)]
pub struct Player {
    /// What records call the player: its `name=`, or else its description without any command.
    pub(super) name: String,
    /// The description that a name hides.
    pub(super) settings: Option<String>,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    SimplePlayer(SimplePlayer),
    Searching(Box<Searcher>),
    Function(MoveFunction),
}

type ChooseMove = dyn Fn(&Position) -> Result<Move, String> + Send + Sync;

#[derive(Clone)]
pub(super) struct MoveFunction(pub(super) Arc<ChooseMove>);

impl fmt::Debug for MoveFunction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("MoveFunction")
    }
}

#[derive(Clone, Debug, Default)]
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
    /// Each `option.NAME=VALUE`.
    pub(super) options: Vec<(String, String)>,
    /// The same, as the built-in engine reads them.
    own_options: Vec<Setting>,
    name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimeControl {
    pub(super) time: Duration,
    pub(super) increment: Duration,
}

impl Player {
    /// A player whose moves a function chooses. An error, like an illegal move, forfeits the game.
    pub fn from_fn(
        name: impl Into<String>,
        choose: impl Fn(&Position) -> Result<Move, String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            settings: Some("function".into()),
            kind: Kind::Function(MoveFunction(Arc::new(choose))),
        }
    }

    pub(super) fn searcher(&self) -> Option<&Searcher> {
        match &self.kind {
            Kind::SimplePlayer(_) | Kind::Function(_) => None,
            Kind::Searching(searcher) => Some(searcher),
        }
    }

    pub(super) fn is_bot(&self) -> bool {
        self.searcher().is_some_and(|searcher| searcher.engine.is_some())
    }

    pub(crate) fn is_unnamed_bot(&self) -> bool {
        self.is_bot() && self.settings.is_none()
    }

    /// Whether it leaves any choice to chance.
    pub(super) fn uses_seed(&self) -> bool {
        let has_skill = |searcher: &Searcher| searcher.settings(0).skill < *Settings::SKILL.end();
        matches!(self.kind, Kind::SimplePlayer(_)) || self.searcher().is_some_and(has_skill)
    }

    fn searching(text: &str, apostrophe: Apostrophe) -> Result<Self, String> {
        let typed = settings(text, apostrophe)
            .ok_or("a player is random, greedy, or settings such as nodes=20000,skill=5 or engine=COMMAND")?;
        let searcher = Searcher::new(&typed)?;
        let is_bot = searcher.engine.is_some();
        let (name, settings) = match &searcher.name {
            Some(name) if typed.len() == 1 => (name.clone(), Some(format!("nodes={DEFAULT_NODES}"))),
            Some(name) => (name.clone(), Some(public_settings(&typed, is_bot.then_some("bot")))),
            None if is_bot => (public_settings(&typed, Some(&bot_name(&typed))), None),
            None => (text.to_owned(), None),
        };
        Ok(Self { name, settings, kind: Kind::Searching(Box::new(searcher)) })
    }

    /// Whether other games running beside this player's would weaken it.
    pub(super) fn needs_the_machine(&self) -> bool {
        self.searcher().is_some_and(|s| s.movetime.is_some() || s.time_control.is_some() || s.has_threads())
    }
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Self, PlayerError> {
        let text = text.trim();
        let (first, rest) = text.split_once(',').unwrap_or((text, ""));
        let simple = match first.trim_end().to_ascii_lowercase().as_str() {
            "random" => SimplePlayer::Random,
            "greedy" => SimplePlayer::Greedy,
            _ => {
                let player = Self::searching(text, Apostrophe::Letter)
                    .or_else(|cause| Self::searching(text, Apostrophe::Quote).map_err(|_| cause));
                return player.map_err(PlayerError);
            }
        };
        let name = match settings(rest, Apostrophe::Letter).as_deref() {
            _ if first == text => Ok(text.to_owned()),
            Some([(key, value)]) if key.eq_ignore_ascii_case("name") => name(value.trim()),
            _ => Err(format!("{first} takes no setting but name=")),
        };
        let settings = (first != text).then(|| first.trim_end().to_owned());
        Ok(Self { name: name.map_err(PlayerError)?, settings, kind: Kind::SimplePlayer(simple) })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Searcher {
    fn new(settings: &[(&str, &str)]) -> Result<Self, String> {
        let mut searcher = Self::default();
        for &(key, value) in settings {
            searcher.set(key, value.trim()).map_err(|cause| format!("{key}={value}: {cause}"))?;
        }
        if searcher.engine.is_none() {
            if searcher.timeout.is_some() {
                return Err("timeout applies only to a player with engine=COMMAND".into());
            }
            for (name, value) in &searcher.options {
                let option = match Setting::exists(name) {
                    true => Setting::new(name, value),
                    false => Err(format!("unknown option {}", quoted(name))),
                };
                searcher.own_options.push(option.map_err(|cause| format!("option.{name}={value}: {cause}"))?);
            }
        }
        if searcher.depth.is_none() && searcher.movetime.is_none() && searcher.time_control.is_none() {
            searcher.nodes.get_or_insert(DEFAULT_NODES);
        }
        Ok(searcher)
    }

    /// For the built-in engine, in a game of this seed.
    pub(super) fn settings(&self, seed: u64) -> Settings {
        let named = [
            self.hash.map(Setting::Hash),
            self.threads.map(Setting::Threads),
            self.skill.map(Setting::Skill),
        ];
        let options = named.into_iter().flatten().chain(self.own_options.iter().cloned());
        options.fold(Settings { seed, ..Settings::default() }, |settings, option| option.applied_to(settings))
    }

    fn has_threads(&self) -> bool {
        let is_threads =
            |(name, value): &(String, String)| name.eq_ignore_ascii_case("Threads") && value != "1";
        self.threads > Some(1) || self.options.iter().any(is_threads)
    }

    pub(super) fn limits(&self, clock: Option<TimeControl>) -> Limits {
        let clock =
            clock.map(|own| Clock { remaining: own.time, increment: own.increment, moves_to_go: None });
        Limits { depth: self.depth, nodes: self.nodes, movetime: self.movetime, clock, ..Limits::default() }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        if let Some(name) = option_name(key) {
            return self.set_option(one_line(name)?, one_line(value)?);
        }
        match key.to_ascii_lowercase().as_str() {
            "name" => once(&mut self.name, name(value)?),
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

    fn set_option(&mut self, name: String, value: String) -> Result<(), String> {
        if name.is_empty() {
            return Err("expected the option's name, as in option.MoveOverhead=30".into());
        }
        if name.eq_ignore_ascii_case("Rules") {
            return Err("the rules are the same for both players, and are set by --rules".into());
        }
        if self.options.iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(&name)) {
            return Err(TWICE.into());
        }
        self.options.push((name, value));
        Ok(())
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

/// What follows `option.` in a key.
fn option_name(key: &str) -> Option<&str> {
    key.split_once('.').map(|(_, name)| name.trim())
}

/// A name or value, which goes on one line of the protocol or of a table.
fn one_line(text: &str) -> Result<String, String> {
    if text.contains(char::is_control) {
        Err("expected text on one line".into())
    } else {
        Ok(unquoted(text).into())
    }
}

fn name(text: &str) -> Result<String, String> {
    Some(one_line(text)?).filter(|name| !name.trim().is_empty()).ok_or_else(|| "expected a name".into())
}

fn once<T>(field: &mut Option<T>, value: T) -> Result<(), String> {
    field.replace(value).map_or(Ok(()), |_| Err(TWICE.into()))
}

fn time(text: &str, unit: &str, seconds_each: f64) -> Result<Duration, String> {
    let seconds = text.trim().parse().map(|number: f64| number * seconds_each).ok();
    let usable = seconds.filter(|seconds| (0.0..=LONGEST_SECONDS).contains(seconds));
    let refusal = || format!("expected {unit} from 0 to {}", LONGEST_SECONDS / seconds_each);
    usable.map(Duration::from_secs_f64).ok_or_else(refusal)
}
