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
    /// The one idea by which a puzzle is introduced, and the square on which it shows. Nothing that nearly all puzzles of
    /// a kind have is among them. Those that are named after a [`Theme`] mean the same.
    Idea, "idea" {
        Sweep "sweep" "The frog on the square takes all that is in its reach",
        Fork "fork" "No loop is in reach, and the way first forks on the square",
        Junction "junction" "The frog on the square is the cheapest at a junction of three, and stays",
        Sacrifice "sacrifice" "The frog on the square is the richest at a junction of three, and stays",
        Bait "bait" "The blue frog on the square is passed up",
        Short "short" "The frog on the square beats a chain with more jumps",
        Detour "detour" "The frog runs a loop before it leaves the square for good",
        Switchback "switchback" "The frog comes back through the square on which it began",
        Bridge "bridge" "A jump from the square, with no way back, joins two loops",
        Block "block" "The frog on the square would take more, but the right one is in its way",
        Decoy "decoy" "The frog on the square has more in reach than the right one",
        Twin "twin" "The frog on the square nearly does it by jumping the same frogs crosswise",
        Aside "aside" "The frog on the square moves off, and a later move lands there",
        Double "double" "The move from the square both brings a frog to be taken and empties a square to land on",
        Finale "finale" "The last move, from the square, takes more than all the others together",
        Ferry "ferry" "The blue frog on the square jumps, and is taken later",
        Relay "relay" "The frog on the square makes two moves",
        Return "return" "A move starts and ends on the square",
        Stop "stop" "A frog stops on the square although it could jump on",
        Quiet "quiet" "The key, from the square, opens no new jump",
        Parry "parry" "The key spoils the richest capture, which is that of the frog on the square",
        Squeeze "squeeze" "The key, from the square, leaves only one reply",
        Zugzwang "zugzwang" "After the key, from the square, the opponent would rather pass",
        Gambit "gambit" "The key opens a richer capture than any before it for the frog on the square",
        Gift "gift" "Where fewer points win, the key from the square raises the least that a move takes",
        Narrow "narrow" "Where fewer points win, the key from the square leaves at most half as many moves",
        Grab "grab" "Where fewer points win, the key from the square takes more than any other move",
    }
}

impl Idea {
    /// The theme of the same name.
    pub(super) fn theme(self) -> Option<Theme> {
        self.name().parse().ok()
    }
}

vocabulary! {
    /// Where the boards of generated puzzles come from.
    Source, "source" {
        Composed "composed" "Made by the composer for their level",
        Played "played" "Found unaltered in a seeded game",
    }
}
