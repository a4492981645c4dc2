//! The ids that name one puzzle of a recipe for ever.

use std::fmt;
use std::str::FromStr;

use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{alpha1, char, u32, u64};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::{LevelError, Recipe, Source, UnknownWord};
use crate::game::ParseError;

/// The version of the composer, with which every id starts.
const GENERATOR: u32 = 2;

/// One generated puzzle, written as a token such as `v2-capture-level5-froglet+8x8-loop-42-0`:
/// the generator, kind, level, rules, any source and themes, the seed and the number.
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

impl Id {
    /// The puzzle with this number in the collection of this seed.
    pub fn new(recipe: Recipe, seed: u64, number: u64) -> Self {
        Self { recipe, seed, number }
    }

    /// Refuses any version of the composer but this one's.
    pub(crate) fn check_generator(version: u32) -> Result<(), IdError> {
        match version {
            GENERATOR => Ok(()),
            1 => Err(IdError::Retired),
            _ => Err(IdError::Generator(version)),
        }
    }
}

/// A puzzle's random draws are seeded from this text, so its spelling may never change.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Recipe { kind, turns, level, rules, source, themes } = &self.recipe;
        write!(f, "v{GENERATOR}-{kind}")?;
        if let Some(turns) = turns {
            write!(f, "{turns}")?;
        }
        write!(f, "-level{level}-{rules}")?;
        if *source != Source::Composed {
            write!(f, "-{source}")?;
        }
        for theme in themes {
            write!(f, "-{theme}")?;
        }
        write!(f, "-{}-{}", self.seed, self.number)
    }
}

/// Why a text names no puzzle that this version can make.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// It does not have an id's fields.
    #[error(
        "not a puzzle id: expected v2-KIND-levelL-RULES-SEED-NUMBER, as in v2-capture-level4-froglet+7x7-42-0"
    )]
    Syntax,
    /// It is of generator 1.
    #[error("generator 1 was last in froglet 0.2.0; install that version to make its puzzles again")]
    Retired,
    /// It is of a generator that this version does not know.
    #[error("there is no generator {0}: this version has generator {GENERATOR}")]
    Generator(u32),
    /// Its kind or a theme is unknown.
    #[error("not a puzzle id: {0}")]
    Word(#[from] UnknownWord),
    /// Its level does not exist.
    #[error("not a puzzle id: {0}")]
    Level(#[from] LevelError),
    /// Its rules cannot be read.
    #[error("not a puzzle id: {0}")]
    Rules(#[from] ParseError),
}

/// The next field of an id.
fn field<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = ()>,
) -> impl Parser<&'a str, Output = T, Error = ()> {
    preceded(char('-'), parser)
}

impl FromStr for Id {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let text = text.trim().to_ascii_lowercase();
        let head: IResult<_, _, ()> =
            (preceded(char('v'), u32), field((alpha1, opt(u32)))).parse(text.as_str());
        let (rest, (generator, (kind, turns))) = head.map_err(|_| IdError::Syntax)?;
        let kind = kind.parse()?;
        Self::check_generator(generator)?;
        let mut tail = all_consuming((
            field(preceded(tag("level"), u32)),
            field(is_not("-")),
            many0(field(alpha1)),
            field(u64),
            field(u64),
        ));
        let (_, (level, rules, words, seed, number)) = tail.parse(rest).map_err(|_| IdError::Syntax)?;
        let mut recipe = Recipe { turns, ..Recipe::at_level(kind, level.try_into()?, rules.parse()?) };
        for word in words {
            if let Ok(source) = word.parse() {
                recipe.source = source;
            } else {
                recipe.themes.insert(word.parse()?);
            }
        }
        Ok(Self { recipe, seed, number })
    }
}
