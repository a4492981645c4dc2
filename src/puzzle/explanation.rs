//! Why the answer works and the tries do not, as data that a page can word in any language.

use serde::Serialize;

use super::verifier::Verifier;
use super::{Mistake, Puzzle, Theme, kinds};
use crate::game::{Move, Square};
use crate::stop::Stop;

/// The ideas, the rarest first as it tells most about a puzzle, and then the mere shapes.
const TELLING: [Theme; 21] = {
    use Theme::*;
    [
        Bridge, Short, Bait, Switchback, Twin, Sacrifice, Block, Detour, Junction, Decoy, Gambit, Zugzwang,
        Stop, Parry, Feed, Clearance, Edge, Patience, Crossing, Return, Loop,
    ]
};
const MAX_IDEAS: usize = 2;

/// A short account of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The most telling of its themes, the main one first: at most two.
    pub ideas: Vec<Idea>,
    /// Its tries, the most tempting first.
    pub misses: Vec<Miss>,
}

/// A theme, and where to look for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Idea {
    /// The theme.
    pub theme: Theme,
    /// | For | It is |
    /// |---|---|
    /// | `loop`, `crossing`, `detour` | The square that the frog comes back to |
    /// | `return`, `switchback`, `short`, `zugzwang` | Where the right frog starts |
    /// | `edge`, `bridge` | The square from which it makes that jump |
    /// | `stop` | Where it stops |
    /// | `bait`, `junction`, `sacrifice` | The frog that is left |
    /// | `patience` | The frog that greed would take first |
    /// | `block`, `twin`, `decoy` | The other frog |
    /// | `clearance`, `feed` | The square that is emptied, or filled |
    /// | `gambit`, `parry` | The frog that has the rich capture |
    pub square: Square,
}

/// A try, and where it goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Miss {
    /// Its moves.
    pub moves: Vec<Move>,
    /// What it scores; in an endgame, the final margin.
    pub points: i32,
    /// Where it parts from the solution.
    pub mistake: Mistake,
}

impl Puzzle {
    /// Explains the puzzle from the themes and tries that it lists. Placing a theme can take a short search, and
    /// one that does not hold, or is not placed before `stop`, is left out.
    pub fn explain(&self, stop: &dyn Stop) -> Explanation {
        let kind = kinds::of(self.kind);
        let Ok(verifier) = Verifier::new(self, stop) else { return Explanation::default() };
        let misses = self.tries.iter().filter_map(|wrong| {
            let mistake = kind.mistake(self, &wrong.moves)?;
            Some(Miss { moves: wrong.moves.clone(), points: wrong.points, mistake })
        });
        let misses = misses.collect();
        let listed = TELLING.into_iter().filter(|theme| self.themes.contains(theme));
        let ideas =
            listed.filter_map(|theme| Some(Idea { theme, square: kind.find_theme(theme, &verifier).ok()?? }));
        Explanation { ideas: ideas.take(MAX_IDEAS).collect(), misses }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_its_place() {
        let mut themes = TELLING;
        themes.sort();
        assert_eq!(themes, Theme::ALL);
    }
}
