//! The options: their names, their ranges, and what each sets.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::game::Rules;
use crate::search::Settings;
use crate::text::quoted;

const MOVE_OVERHEAD_MS: RangeInclusive<u64> = 0..=10_000;

/// How UCI writes a string with nothing in it.
const EMPTY_STRING: &str = "<empty>";

/// An option with a value that it can take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Hash(usize),
    Threads(usize),
    MultiPv(usize),
    Skill(u8),
    MoveOverhead(u64),
    /// With the text that named them.
    Rules(Rules, String),
    Seed(u64),
    /// A path, or [`EMPTY_STRING`] for the built-in weights.
    EvalFile(String),
    Ponder(bool),
}

impl Setting {
    /// Every option at its default, in the order in which they are declared.
    pub(crate) fn defaults() -> [Self; 9] {
        let settings = Settings::default();
        [
            Self::Hash(settings.hash_mb),
            Self::Threads(settings.threads),
            Self::MultiPv(settings.multi_pv),
            Self::Skill(settings.skill),
            Self::MoveOverhead(settings.move_overhead.as_millis() as u64),
            Self::Rules(Rules::default(), Rules::default().to_string()),
            Self::Seed(settings.seed),
            Self::EvalFile(EMPTY_STRING.into()),
            Self::Ponder(false),
        ]
    }

    pub(crate) fn exists(name: &str) -> bool {
        Self::defaults().iter().any(|option| option.is_called(name))
    }

    /// Reads a value for the option of this name, in any case. An empty string option has its default.
    pub(crate) fn new(name: &str, value: &str) -> Result<Self, String> {
        let option = Self::defaults().into_iter().find(|option| option.is_called(name));
        let option = option.ok_or_else(|| format!("unknown option {} is ignored", quoted(name)))?;
        let is_blank = value.is_empty() || value.eq_ignore_ascii_case(EMPTY_STRING);
        match option {
            Self::EvalFile(_) if is_blank => Ok(option),
            Self::Rules(..) | Self::Seed(_) if is_blank && !value.is_empty() => Ok(option),
            _ if is_blank => Err(format!("{} needs a value", option.name())),
            _ => option.with_value(value).map_err(|cause| format!("{}: {cause}", option.name())),
        }
    }

    /// Chess programs send Stockfish's names for two of the options.
    fn is_called(&self, name: &str) -> bool {
        let other_name = match self {
            Self::Skill(_) => Some("Skill Level"),
            Self::MoveOverhead(_) => Some("Move Overhead"),
            _ => None,
        };
        let name = Vec::from_iter(name.split_whitespace()).join(" ");
        other_name.into_iter().chain([self.name()]).any(|known| known.eq_ignore_ascii_case(&name))
    }

    fn with_value(&self, text: &str) -> Result<Self, String> {
        match self {
            Self::Hash(_) => within(text, Settings::HASH_MB).map(Self::Hash),
            Self::Threads(_) => within(text, Settings::THREADS).map(Self::Threads),
            Self::MultiPv(_) => within(text, Settings::MULTI_PV).map(Self::MultiPv),
            Self::Skill(_) => within(text, Settings::SKILL).map(Self::Skill),
            Self::MoveOverhead(_) => within(text, MOVE_OVERHEAD_MS).map(Self::MoveOverhead),
            Self::Rules(..) => {
                let rules = text.parse::<Rules>().map_err(|cause| cause.to_string())?;
                Ok(Self::Rules(rules, text.into()))
            }
            Self::Seed(_) => within(text, 0..=u64::MAX).map(Self::Seed),
            Self::EvalFile(_) => Ok(Self::EvalFile(text.into())),
            Self::Ponder(_) => {
                let truth = text.to_ascii_lowercase().parse();
                truth.map(Self::Ponder).map_err(|_| format!("expected true or false, found {}", quoted(text)))
            }
        }
    }

    /// `settings` with this one changed. The rules are not among them: a position brings its own.
    pub(crate) fn applied_to(self, mut settings: Settings) -> Settings {
        match self {
            Self::Hash(megabytes) => settings.hash_mb = megabytes,
            Self::Threads(threads) => settings.threads = threads,
            Self::MultiPv(lines) => settings.multi_pv = lines,
            Self::Skill(level) => settings.skill = level,
            Self::MoveOverhead(milliseconds) => settings.move_overhead = Duration::from_millis(milliseconds),
            Self::Rules(..) | Self::Ponder(_) => {}
            Self::Seed(seed) => settings.seed = seed,
            Self::EvalFile(path) => settings.eval_file = (path != EMPTY_STRING).then(|| path.into()),
        }
        settings
    }

    /// What follows `option` in the greeting, with this value as the default.
    pub(crate) fn declaration(&self) -> String {
        let (kind, bounds) = match self {
            Self::Hash(_) => spin(Settings::HASH_MB),
            Self::Threads(_) => spin(Settings::THREADS),
            Self::MultiPv(_) => spin(Settings::MULTI_PV),
            Self::Skill(_) => spin(Settings::SKILL),
            Self::MoveOverhead(_) => spin(MOVE_OVERHEAD_MS),
            // A seed does not fit the integers in which GUIs keep a spin.
            Self::Rules(..) | Self::Seed(_) | Self::EvalFile(_) => ("string", String::new()),
            Self::Ponder(_) => ("check", String::new()),
        };
        format!("name {} type {kind} default {}{bounds}", self.name(), self.value())
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Hash(_) => "Hash",
            Self::Threads(_) => "Threads",
            Self::MultiPv(_) => "MultiPV",
            Self::Skill(_) => "Skill",
            Self::MoveOverhead(_) => "MoveOverhead",
            Self::Rules(..) => "Rules",
            Self::Seed(_) => "Seed",
            Self::EvalFile(_) => "EvalFile",
            Self::Ponder(_) => "Ponder",
        }
    }

    pub(crate) fn value(&self) -> &dyn Display {
        match self {
            Self::Hash(number) | Self::Threads(number) | Self::MultiPv(number) => number,
            Self::MoveOverhead(number) | Self::Seed(number) => number,
            Self::Skill(level) => level,
            Self::Rules(rules, _) => rules,
            Self::EvalFile(path) => path,
            Self::Ponder(is_on) => is_on,
        }
    }
}

/// What follows `setoption`.
impl Display for Setting {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "name {} value {}", self.name(), self.value())
    }
}

fn spin(range: RangeInclusive<impl Display>) -> (&'static str, String) {
    ("spin", format!(" min {} max {}", range.start(), range.end()))
}

/// A whole number in a range.
pub(crate) fn within<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let refusal = || {
        format!("expected a whole number from {} to {}, found {}", range.start(), range.end(), quoted(text))
    };
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}
