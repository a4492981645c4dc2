//! The ten levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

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

    /// The level nearest to a number.
    pub(super) fn nearest(number: u32) -> Self {
        Self(number.clamp(Self::MIN.get(), Self::MAX.get()) as u8)
    }

    /// This level's entry in a table of all ten.
    pub(super) fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[usize::from(self.0 - 1)]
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
