//! What stays the same from one search to the next.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

/// An engine's options. Start from `Settings::default()`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The size of the transposition table in MB.
    pub hash_mb: usize,
    /// The number of threads. With more than one, a search does not repeat itself.
    pub threads: usize,
    /// How many of the best moves get a line in each report.
    pub multi_pv: usize,
    /// From 0, a beginner, to 20, full strength.
    pub skill: u8,
    /// Decides the mistakes of a lower skill.
    pub seed: u64,
    /// The time that each move loses outside the engine, which is kept back from a clock.
    pub move_overhead: Duration,
    /// A weight file to use in every rule set, in place of the built-in weights.
    pub eval_file: Option<PathBuf>,
}

/// Why some settings cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The setting, its value and its range.
    #[error("{0} must be from {min} to {max}, not {1}", min = .2.start(), max = .2.end())]
    OutOfRange(&'static str, usize, RangeInclusive<usize>),
    /// The machine refused a transposition table of this many MB.
    #[error("there is no memory for a hash table of {0} MB")]
    NoMemory(usize),
    /// The machine refused this many threads.
    #[error("cannot start {0} threads")]
    NoThreads(usize),
    /// A weight file, and what is wrong with it.
    #[error("cannot use the weights in {0:?}: {1}")]
    EvalFile(PathBuf, String),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            hash_mb: 16,
            threads: 1,
            multi_pv: 1,
            skill: *Settings::SKILL.end(),
            seed: 0,
            move_overhead: Duration::from_millis(10),
            eval_file: None,
        }
    }
}

impl Settings {
    pub(crate) const HASH_MB: RangeInclusive<usize> = 1..=16_384;
    pub(crate) const THREADS: RangeInclusive<usize> = 1..=64;
    pub(crate) const MULTI_PV: RangeInclusive<usize> = 1..=256;
    pub(crate) const SKILL: RangeInclusive<u8> = 0..=20;

    pub(super) fn check(&self) -> Result<(), SettingsError> {
        let skills = usize::from(*Settings::SKILL.start())..=usize::from(*Settings::SKILL.end());
        let ranges = [
            ("hash_mb", self.hash_mb, Settings::HASH_MB),
            ("threads", self.threads, Settings::THREADS),
            ("multi_pv", self.multi_pv, Settings::MULTI_PV),
            ("skill", self.skill.into(), skills),
        ];
        let wrong = ranges.into_iter().find(|(_, value, range)| !range.contains(value));
        wrong.map_or(Ok(()), |(name, value, range)| Err(SettingsError::OutOfRange(name, value, range)))
    }
}
