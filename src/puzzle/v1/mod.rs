//! Generator 1, which composes puzzles by grade, with the grades, ratings and themes that it defined.
//!
//! An id names its puzzle for ever, so **nothing in this folder may change what it draws or decides**, and
//! tests/frozen/generator-1.tsv holds it to that. From outside it takes only what is as fixed: the dice, the
//! deal, the players `random` and `greedy`, the sorted order of moves, and exact answers.

mod capture;
mod choices;
mod choose;
mod endgame;
mod grade;
mod luck;
mod mailbox;
mod name;
mod played;
mod rating;
mod refusal;
mod rivals;
mod sketch;
mod solitaire;
#[cfg(test)]
mod tests;
mod theme;

pub(super) use mailbox::Grid;
use mailbox::Mailbox;
pub(super) use name::{name, spell};
pub(super) use rating::rate;
pub(super) use theme::{THEMES, find_theme};

use super::verifier::Verifier;
use super::{Id, Kind, Puzzle, Recipe, Refusal, Source};
use crate::game::{Dice, Frozen, Move, Position};
use crate::stop::{Never, Stop};

/// A recipe is accepted if it yields this many puzzles for [`TRIAL_EFFORT`].
const TRIAL_PUZZLES: u32 = 2;
const TRIAL_EFFORT: u64 = 3_000_000;

/// The work left to a search. A unit is roughly a microsecond, but it is reckoned from the boards
/// and never from a clock, so that every machine gives up at the same point.
struct Effort(u64);

impl Effort {
    fn spend(&mut self, units: impl Into<u64>) {
        self.0 = self.0.saturating_sub(units.into());
    }
}

/// What all attempts at one recipe share.
pub(super) struct Composer {
    recipe: Recipe,
    grid: Grid,
}

impl Composer {
    /// Refuses a recipe that is impossible on its face.
    pub fn new(mut recipe: Recipe) -> Result<Self, Refusal> {
        refusal::screen(&recipe)?;
        // One puzzle, one id.
        recipe.turns.take_if(|turns| *turns == recipe.difficulty.solitaire().usual_turns);
        Ok(Self { grid: Grid::new(recipe.rules), recipe })
    }

    /// Refuses a recipe whose puzzles are too rare.
    pub fn try_out(&self, stop: &dyn Stop) -> Result<(), Refusal> {
        let (mut dice, mut effort) = (Dice::new(0), Effort(TRIAL_EFFORT));
        (0..TRIAL_PUZZLES).try_for_each(|_| self.search(&mut dice, &mut effort, stop).map(drop))
    }

    /// One puzzle, for at most the work of some `trials`.
    pub fn compose(&self, seed: u64, number: u64, trials: u64, stop: &dyn Stop) -> Result<Puzzle, Refusal> {
        let id = name(&Id { recipe: self.recipe.clone(), seed, number });
        let mut dice = Dice::new(id.bytes().fold(0, |hash, byte| Dice::scramble(hash ^ u64::from(byte))));
        let puzzle = self.search(&mut dice, &mut Effort(trials * TRIAL_EFFORT), stop)?;
        Ok(Puzzle { id: Some(id), ..puzzle })
    }

    fn search(&self, dice: &mut Dice, effort: &mut Effort, stop: &dyn Stop) -> Result<Puzzle, Refusal> {
        while effort.0 > 0 {
            if stop.is_due() {
                return Err(Refusal::stopped());
            }
            let found = match (self.recipe.kind, self.recipe.source) {
                (Kind::Capture, Source::Composed) => {
                    capture::attempt(self, dice, effort).and_then(|draft| self.prove(draft))
                }
                (Kind::Capture, Source::Played) => played::attempt(self, dice, effort),
                (Kind::Solitaire, _) => {
                    solitaire::attempt(self, dice, effort).and_then(|draft| self.prove(draft))
                }
                (Kind::Endgame, _) => endgame::attempt(self, dice, effort),
            };
            if let Some(puzzle) = found {
                return Ok(puzzle);
            }
        }
        Err(refusal::too_rare(&self.recipe))
    }

    /// The draft with its grade, rating and themes, if it passes the proof and suits the recipe.
    fn prove(&self, mut draft: Puzzle) -> Option<Puzzle> {
        draft.difficulty = Some(self.recipe.difficulty);
        let mut verifier = Verifier::new(&draft, &Never).ok()?;
        let evidence = verifier.prove().ok()?;
        let rating = rate(&mut verifier, evidence).ok()?;
        let shows = |&theme: &_| matches!(find_theme(theme, &verifier), Ok(Some(_)));
        let themes = Vec::from_iter(THEMES.into_iter().filter(shows));
        let suits = self.recipe.themes.iter().all(|theme| themes.contains(theme));
        suits.then_some(Puzzle { rating, themes, ..draft })
    }

    /// Whether the board has room for more than the grade demands.
    fn is_roomy(&self) -> bool {
        let size = self.recipe.rules.size();
        size.width().min(size.height()) >= 6
    }

    fn position(&self, board: &Mailbox) -> Position {
        Position::new(self.recipe.rules, board.board()).expect("the grid has the rules' own size")
    }

    /// The positions of a game in which a move is still to be made, the last first.
    fn game_backwards(
        &self,
        player: Frozen,
        dice: &mut Dice,
        effort: &mut Effort,
    ) -> impl Iterator<Item = Position> + use<> {
        effort.spend(3 * self.grid.area());
        let mut position = Position::deal_with(self.recipe.rules, dice);
        let game = std::iter::from_fn(|| advance(&mut position, player, dice).map(|_| position.clone()));
        game.collect::<Vec<_>>().into_iter().rev().skip(1)
    }
}

/// Plays a frozen player's move, unless the game is over.
fn advance(position: &mut Position, player: Frozen, dice: &mut Dice) -> Option<Move> {
    player.choose(position, dice).filter(|chosen| position.play(chosen).is_ok())
}
