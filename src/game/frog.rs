//! The four colours and what they are worth.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A frog. It belongs to neither player; its colour is its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Frog {
    /// One point.
    Green = 1,
    /// Two points.
    Yellow = 2,
    /// Three points.
    Red = 3,
    /// Four points.
    Blue = 4,
}

impl Frog {
    /// Every colour, cheapest first.
    pub const ALL: [Frog; 4] = [Frog::Green, Frog::Yellow, Frog::Red, Frog::Blue];

    /// What jumping this frog scores.
    pub const fn points(self) -> u32 {
        self as u32
    }

    /// Its letter in a FEN or diagram.
    pub const fn letter(self) -> char {
        ['g', 'y', 'r', 'b'][self.index()]
    }

    /// Its place in [`Frog::ALL`].
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }

    /// The frog that a letter of either case stands for.
    pub(crate) const fn from_letter(letter: char) -> Option<Frog> {
        // A table, because a branch on random colours is mispredicted half the time.
        const BY_LETTER: &[Option<Frog>; 128] = &{
            let mut frogs = [None; 128];
            let mut index = 0;
            while index < Frog::ALL.len() {
                let frog = Frog::ALL[index];
                frogs[frog.letter() as usize] = Some(frog);
                frogs[frog.letter().to_ascii_uppercase() as usize] = Some(frog);
                index += 1;
            }
            frogs
        };
        if letter.is_ascii() { BY_LETTER[letter as usize] } else { None }
    }
}

impl fmt::Display for Frog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["green", "yellow", "red", "blue"][self.index()])
    }
}
