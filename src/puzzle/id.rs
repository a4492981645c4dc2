//! Recipes, and the ids that name one puzzle of a recipe for ever.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use nom::bytes::complete::is_not;
use nom::character::complete::{alpha1, char, u32, u64};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::{Difficulty, Kind, Level, Source, Theme, v2};
use crate::game::Rules;

/// All that the composer is given, but for the seed and the puzzle's number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The generator's version.
    pub generator: u32,
    /// The question asked.
    pub kind: Kind,
    /// For a solitaire, the number of turns if not the grade's usual one.
    pub turns: Option<u32>,
    /// The grade, where there is no level.
    pub difficulty: Difficulty,
    /// The rules, with the board's size.
    pub rules: Rules,
    /// Where boards come from.
    pub source: Source,
    /// Themes that every puzzle must have.
    pub themes: BTreeSet<Theme>,
    /// The level, which generator 2 takes in place of a grade.
    pub level: Option<Level>,
}

impl Recipe {
    /// The newest version of the composer that takes a grade.
    pub const NEWEST_GENERATOR: u32 = 1;

    /// Composed puzzles of a grade, with any themes.
    pub fn new(kind: Kind, difficulty: Difficulty, rules: Rules) -> Self {
        Self {
            generator: Self::NEWEST_GENERATOR,
            kind,
            turns: None,
            difficulty,
            rules,
            source: Source::Composed,
            themes: BTreeSet::new(),
            level: None,
        }
    }

    /// Composed puzzles of a level, with any themes, on a board of the rules' size.
    pub fn at_level(kind: Kind, level: Level, rules: Rules) -> Self {
        Self { generator: 2, level: Some(level), ..Self::new(kind, Difficulty::Medium, rules) }
    }

    /// The same recipe on the small board that suits its level, if it has one.
    #[must_use]
    pub fn on_suitable_board(self) -> Self {
        let size = self.level.map(|level| v2::suitable_size(self.kind, level, self.rules.wrap()));
        let rules = size.and_then(|size| self.rules.with_size(size).ok()).unwrap_or(self.rules);
        Self { rules, ..self }
    }
}

/// One generated puzzle, written as a token such as `v1-capture-hard-froglet+8x8-loop-42-0`:
/// the generator, kind, grade or level, rules, any source and themes, the seed and the number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Id {
    /// What sort of puzzle it is.
    pub recipe: Recipe,
    /// The seed of its collection.
    pub seed: u64,
    /// Its place in that collection, from 0.
    pub number: u64,
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&super::generator::name(self))
    }
}

/// Text that is not the id of a generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a puzzle id: {0}")]
pub struct IdError(String);

fn cause(error: impl fmt::Display) -> IdError {
    IdError(error.to_string())
}

/// The next field of an id.
fn field<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
) -> impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>> {
    preceded(char('-'), parser)
}

impl FromStr for Id {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let text = text.trim().to_ascii_lowercase();
        let parsed: IResult<&str, _> = all_consuming((
            preceded(char('v'), u32),
            field((alpha1, opt(u32))),
            field((alpha1, opt(u32))),
            field(is_not("-")),
            many0(field(alpha1)),
            field(u64),
            field(u64),
        ))
        .parse(&text);
        let Ok((_, (generator, (kind, turns), grade, rules, words, seed, number))) = parsed else {
            return Err(cause(
                "expected vGENERATOR-KIND-DIFFICULTY-RULES-SEED-NUMBER, \
                 as in v1-capture-hard-froglet-42-0",
            ));
        };
        let (difficulty, level) = match grade {
            ("level", Some(level)) => (Difficulty::Medium, Some(level.try_into().map_err(cause)?)),
            (word, None) => (word.parse().map_err(cause)?, None),
            (word, Some(number)) => {
                return Err(cause(format_args!("'{word}{number}' is no difficulty or level")));
            }
        };
        let mut recipe = Recipe {
            level,
            generator,
            turns,
            ..Recipe::new(kind.parse().map_err(cause)?, difficulty, rules.parse().map_err(cause)?)
        };
        for word in words {
            match word.parse() {
                Ok(source) => recipe.source = source,
                Err(_) => _ = recipe.themes.insert(word.parse().map_err(cause)?),
            }
        }
        Ok(Self { recipe, seed, number })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_written_as_they_are_read() {
        for text in [
            "v1-capture-hard-froglet-42-0",
            "v1-solitaire3-easy-froglet+8x8+wrap-18446744073709551615-7",
            "v2-endgame-level10-froglet+7x7-stop-parry-3-4",
            "v9-capture-easy-froglet+forced-played-loop-bait-0-12",
        ] {
            assert_eq!(text.parse::<Id>().unwrap().to_string(), text);
            assert_eq!(text.to_uppercase().parse::<Id>(), text.parse());
        }
    }

    #[test]
    fn a_bad_id_names_its_fault() {
        for (text, fault) in [
            ("", "expected vGENERATOR"),
            ("v1-capture-hard-froglet-42", "expected vGENERATOR"),
            ("v1-capture-hard-froglet-18446744073709551616-0", "expected vGENERATOR"),
            ("v1-capture-tough-froglet-42-0", "unknown difficulty 'tough'"),
            ("v1-capture-hard-toadlet-42-0", "toadlet"),
            ("v1-capture-hard-froglet-hoop-42-0", "unknown theme 'hoop'"),
        ] {
            let message = text.parse::<Id>().unwrap_err().to_string();
            assert!(message.contains(fault), "{text}: {message}");
        }
    }
}
