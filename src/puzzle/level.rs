//! The ten levels, and the four bands that they fall in.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::text::quoted;

/// How much thought a puzzle needs, from 1 to 10: the weakest of ten model solvers that finds its answer.
/// It follows from the board and the question alone, and is not calibrated on people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Level(u8);

/// Something that is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 10, not {0}")]
pub struct LevelError(String);

impl Level {
    /// A first lesson.
    pub const MIN: Self = Self(1);
    /// What no weaker solver finds.
    pub const MAX: Self = Self(10);

    /// The level with this number, if there is one.
    pub const fn new(number: u32) -> Option<Self> {
        if number >= Self::MIN.get() && number <= Self::MAX.get() { Some(Self(number as u8)) } else { None }
    }

    /// Its number.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// All ten, from the lowest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// The band that it lies in.
    pub const fn difficulty(self) -> Difficulty {
        match self.0 {
            ..=3 => Difficulty::Easy,
            4..=5 => Difficulty::Medium,
            6..=7 => Difficulty::Hard,
            8.. => Difficulty::Expert,
        }
    }

    /// The first level, counting from `first`, whose limit the work does not pass.
    pub(super) fn for_work(work: u32, first: u32, limits: &[u32]) -> Self {
        Self::nearest(first + limits.partition_point(|&limit| limit < work) as u32)
    }

    /// The work for which [`Level::for_work`] gives this level. The top one is held to twice its least, or a
    /// puzzle might never end.
    pub(super) fn work_range(self, first: u32, limits: &[u32]) -> RangeInclusive<u32> {
        let index = (self.get() - first) as usize;
        let least = index.checked_sub(1).map_or(0, |below| limits[below] + 1);
        least..=limits.get(index).copied().unwrap_or(2 * least)
    }

    /// The level nearest to a number.
    pub(super) fn nearest(number: u32) -> Self {
        Self(number.clamp(Self::MIN.get(), Self::MAX.get()) as u8)
    }

    /// This level's entry in a table of all ten.
    pub(super) fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[usize::from(self.0 - 1)]
    }
}

impl Difficulty {
    /// The levels of this band, from the lowest.
    pub fn levels(self) -> Vec<Level> {
        Level::all().filter(|level| level.difficulty() == self).collect()
    }

    /// The level of the puzzle with this number in a collection of this difficulty.
    pub fn level(self, number: u64) -> Level {
        let levels = self.levels();
        levels[(number % levels.len() as u64) as usize]
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> u32 {
        level.get()
    }
}

impl TryFrom<u32> for Level {
    type Error = LevelError;

    fn try_from(number: u32) -> Result<Self, LevelError> {
        Self::new(number).ok_or_else(|| LevelError(number.to_string()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| LevelError(quoted(text)))
    }
}
