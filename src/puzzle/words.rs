//! The words that describe a puzzle, as they are spelt in records, ids and flags.

use std::fmt;
use std::str::FromStr;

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
    /// A grade. Each kind of puzzle has its own conditions for each grade.
    Difficulty, "difficulty" {
        Easy "easy" "A short answer among few choices",
        Medium "medium" "A longer answer that the obvious try misses",
        Hard "hard" "A long answer among many wrong turns",
        Expert "expert" "The longest answers",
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
    }
}

vocabulary! {
    /// Where the boards of generated puzzles come from.
    Source, "source" {
        Composed "composed" "Made by the composer to meet the grade",
        Played "played" "Found unaltered in a seeded game",
    }
}
