//! The rules string: a preset, then switches joined by `+`, later words winning.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{char, usize as number};
use nom::combinator::all_consuming;
use nom::sequence::separated_pair;

use super::ParseError;
use crate::game::{Rules, Size, Switch};
use crate::text::quoted;

fn preset(word: &str) -> Option<Rules> {
    Rules::PRESETS.into_iter().find(|(name, _)| *name == word).map(|(_, rules)| rules)
}

fn switch(word: &str) -> Option<&'static Switch> {
    Switch::ALL.iter().find(|switch| switch.name == word || switch.opposite == Some(word))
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
            if let Some(switch) = switch(word) {
                switch.set(&mut rules, word == switch.name);
            } else {
                let (width, height) = size(word).ok_or_else(|| ParseError::Switch(quoted(word)))?;
                rules.size = Size::new(width, height)?;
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
        self.switches().try_for_each(|name| write!(f, "+{name}"))
    }
}
