//! The words that describe a puzzle, as they are spelt in records, ids and flags.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::quoted;

/// A word that is none of those allowed in its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} {quoted}; expected {expected}")]
pub struct UnknownWord {
    what: &'static str,
    quoted: String,
    expected: String,
}

/// Declares an enum with one word and one sentence for each variant.
macro_rules! vocabulary {
    ($(#[$about:meta])* $type:ident, $what:literal { $($variant:ident $name:literal $meaning:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $meaning] $variant,)+
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word for it in records, ids and flags.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// What it means, in a line.
            pub const fn meaning(self) -> &'static str {
                match self { $(Self::$variant => $meaning,)+ }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }

        impl FromStr for $type {
            type Err = UnknownWord;

            fn from_str(word: &str) -> Result<Self, UnknownWord> {
                let named = |value: &Self| value.name().eq_ignore_ascii_case(word.trim());
                Self::ALL.iter().copied().find(named).ok_or_else(|| UnknownWord {
                    what: $what,
                    quoted: quoted(word),
                    expected: [$($name),+].join(", "),
                })
            }
        }
    };
}

vocabulary! {
    /// The question that a puzzle asks.
    Kind, "kind" {
        Capture "capture" "Find the one move that scores most",
        Solitaire "solitaire" "Score the most in a few moves in a row, with no opponent",
        Endgame "endgame" "Find the only move that wins against perfect play",
    }
}

vocabulary! {
    /// A band of levels.
    Difficulty, "difficulty" {
        Easy "easy" "Levels 1 to 3",
        Medium "medium" "Levels 4 and 5",
        Hard "hard" "Levels 6 and 7",
        Expert "expert" "Levels 8 to 10",
    }
}

vocabulary! {
    /// Something worth noticing in a solution. It holds for every route to the same outcome.
    Theme, "theme" {
        Loop "loop" "The frog lands where it has already stood",
        Return "return" "The frog ends on the square it started from",
        Crossing "crossing" "The path meets itself, taking all four frogs around one square",
        Edge "edge" "A jump crosses the edge of the board",
        Bait "bait" "A blue frog comes within reach and must be passed up",
        Short "short" "A chain with more jumps scores less",
        Stop "stop" "A frog stops although it could jump on",
        Patience "patience" "The best gain in sight must be passed up",
        Detour "detour" "The frog runs a loop before it leaves a square for good",
        Bridge "bridge" "Two loops are joined by a jump with no way back, so this side is cleared first",
        Switchback "switchback" "The frog comes back through the square that it left, and goes on",
        Junction "junction" "Of three frogs around a square one must stay, and it is the cheapest",
        Sacrifice "sacrifice" "Of three frogs around a square one must stay, and it is the most valuable",
        Block "block" "Another frog would take more, but the right one stands in its way",
        Twin "twin" "Another frog nearly does it by jumping the same frogs crosswise",
        Decoy "decoy" "Another frog has more in reach, but cannot take it",
        Clearance "clearance" "One move empties a square for a later one to land on",
        Feed "feed" "One move puts a frog where a later one takes it",
        Zugzwang "zugzwang" "After the key the opponent would rather pass",
        Gambit "gambit" "The key opens a richer capture than any before it",
        Parry "parry" "The key spoils the richest capture instead of making it",
    }
}

impl Theme {
    /// The record format that brought in this word.
    pub(crate) fn format(self) -> u64 {
        if self <= Self::Stop { 1 } else { 2 }
    }
}

vocabulary! {
    /// Where the boards of generated puzzles come from.
    Source, "source" {
        Composed "composed" "Made by the composer for their level",
        Played "played" "Found unaltered in a seeded game",
    }
}
