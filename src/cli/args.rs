//! The flags that several commands share.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::Bound;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};

use super::error::{Error, Result};
use super::report;
use super::watch::Watch;
use crate::game::{Rules, Size};
use crate::puzzle::{Kind, UnknownWord};

const MAX_THREADS: i64 = 1024;

#[derive(Args)]
pub(super) struct RulesArg {
    /// The rules, where a record brings none: froglet, murray, anti or sphere, then switches, as in anti+8x8
    /// [default: froglet]
    #[arg(id = "rules", long = "rules", value_name = "RULES")]
    pub(super) given: Option<Rules>,
}

impl RulesArg {
    pub(super) fn get(&self) -> Rules {
        self.given.unwrap_or_default()
    }
}

#[derive(Args)]
pub(super) struct SeedArg {
    /// The seed, from 0 to 2^64-1 [default: a random one, reported on stderr]
    #[arg(long, value_name = "S", value_parser = seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
}

impl SeedArg {
    /// The seed given, or a new one that is reported so that the run can be repeated.
    pub(super) fn pick(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // OpenSpiel takes no larger number.
            let seed = rand::random::<u32>() >> 1;
            report::note(format_args!("using --seed {seed}"));
            seed.into()
        })
    }
}

fn seed(text: &str) -> std::result::Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// `count` numbers from `first`, the value of `flag`. A run past 2^64-1 is refused.
pub(super) fn numbers(
    flag: &str,
    first: u64,
    count: u64,
) -> Result<impl Iterator<Item = u64> + Clone + Send + use<>> {
    match first.checked_add(count.saturating_sub(1)) {
        Some(_) => Ok((0..count).map(move |offset| first + offset)),
        None => Err(Error::Refused(format!("{flag} {first} with --count {count} runs past 2^64-1"))),
    }
}

#[derive(Args)]
pub(super) struct ThreadsArg {
    /// How many threads to use; the output is the same for any number [default: one a core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    pub(super) threads: Option<u16>,
}

impl ThreadsArg {
    pub(super) fn get(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

#[derive(Args)]
pub(super) struct TimeLimitArg {
    /// Give up the proof of any one position after this long: seconds, or with a unit as in 500ms, 2m, 1h
    #[arg(long, value_name = "SECONDS", value_parser = duration, allow_negative_numbers = true)]
    pub(super) time_limit: Option<Duration>,
}

impl TimeLimitArg {
    pub(super) fn watch(&self) -> Watch {
        let advice = match self.time_limit {
            Some(_) => "the time limit will end it",
            None => "--time-limit SECONDS would bound the wait",
        };
        Watch::new(self.time_limit, advice)
    }
}

fn duration(text: &str) -> std::result::Result<Duration, &'static str> {
    const UNITS: [(&str, f64); 5] = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let text = text.to_ascii_lowercase();
    UNITS
        .iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds))
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|limit| !limit.is_zero())
        .ok_or("expected a time above zero, such as 30, 0.5, 500ms, 2m or 1h")
}

pub(super) type Span<T> = (Bound<T>, Bound<T>);

/// A number or a range with both ends included.
pub(super) fn span<T: FromStr<Err: Display> + Ord>(text: &str) -> std::result::Result<Span<T>, String> {
    let end = |end: &str| match end.trim() {
        "" if text.contains("..") => Ok(Bound::Unbounded),
        end => {
            end.parse().map(Bound::Included).map_err(|cause| format!("{cause}; expected N, A..B, A.. or ..B"))
        }
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (end(first)?, end(last)?) {
        (Bound::Included(first), Bound::Included(last)) if first > last => {
            Err("the lower end comes first".into())
        }
        span => Ok(span),
    }
}

#[derive(Args)]
pub(super) struct QuestionArgs {
    /// The question [default: a puzzle record's own, else capture]
    #[arg(long, value_name = "K", ignore_case = true, value_parser = one_of(Kind::ALL, Kind::name, Kind::meaning))]
    pub(super) kind: Option<Kind>,
    /// The moves in a row of a solitaire [default: the record's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Size::MAX_SQUARES as i64))]
    pub(super) turns: Option<u32>,
}

impl QuestionArgs {
    pub(super) fn check(&self) -> Result {
        match (self.kind, self.turns) {
            (Some(kind), Some(_)) if kind != Kind::Solitaire => {
                Err(Error::Refused(format!("--turns is for --kind solitaire, not {kind}")))
            }
            _ => Ok(()),
        }
    }
}

/// A parser that lists its words, with their meanings, in the help and in shell completions.
pub(super) fn one_of<T: FromStr<Err = UnknownWord> + Copy + Send + Sync + 'static>(
    all: &[T],
    name: fn(T) -> &'static str,
    meaning: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let words = all.iter().map(|&value| PossibleValue::new(name(value)).help(meaning(value)));
    PossibleValuesParser::new(words).try_map(|word| word.parse())
}

/// A parser of these words, in any case.
pub(super) fn named<T: Copy + Send + Sync>(names: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let value = |word: String| {
        names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)).map(|&(_, value)| value)
    };
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name))
        .try_map(move |word| value(word).ok_or("unknown"))
}
