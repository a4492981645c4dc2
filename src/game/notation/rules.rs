//! The rules string: a preset, then switches joined by `+`, later words winning.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{char, usize as number};
use nom::combinator::all_consuming;
use nom::sequence::separated_pair;

use super::ParseError;
use crate::game::{Rules, Size};
use crate::text::quoted;

fn preset(word: &str) -> Option<Rules> {
    let froglet = Rules::default();
    match word {
        "froglet" => Some(froglet),
        "murray" => Some(Rules { size: Size::LARGEST, forced: true, scored: true, mix4321: true, ..froglet }),
        "anti" => Some(Rules { fewest: true, ..froglet }),
        "sphere" => Some(Rules { wrap: true, ..froglet }),
        _ => None,
    }
}

fn size(word: &str) -> Option<(usize, usize)> {
    let mut sides = all_consuming(separated_pair(number::<_, ()>, char('x'), number));
    sides.parse(word).ok().map(|(_, sides)| sides)
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rules, ParseError> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split('+').map(str::trim);
        let first = words.next().unwrap_or_default();
        let mut rules = preset(first).ok_or_else(|| ParseError::Preset(quoted(first)))?;
        for word in words {
            match word {
                "wrap" | "flat" => rules.wrap = word == "wrap",
                "forced" | "free" => rules.forced = word == "forced",
                "fewest" | "most" => rules.fewest = word == "fewest",
                "scored" | "unscored" => rules.scored = word == "scored",
                "mix4321" => rules.mix4321 = true,
                _ => {
                    let (width, height) = size(word).ok_or_else(|| ParseError::Switch(quoted(word)))?;
                    rules.size = Size::new(width, height)?;
                }
            }
        }
        Ok(rules.with_size(rules.size)?)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("froglet")?;
        if self.size != Size::STANDARD {
            write!(f, "+{}", self.size)?;
        }
        let switches = [
            (self.wrap, "wrap"),
            (self.forced, "forced"),
            (self.fewest, "fewest"),
            (self.scored, "scored"),
            (self.mix4321, "mix4321"),
        ];
        switches.iter().filter(|(on, _)| *on).try_for_each(|(_, word)| write!(f, "+{word}"))
    }
}
