//! The composer, version 1.
//!
//! An id names its puzzle for ever, so **nothing in this directory may change what it draws or
//! decides**: a better composer is a new version beside it. It rests only on the frozen dice and
//! players, integer arithmetic and exact answers, never on how a solver reached them. The grades,
//! and the order in which a pond lists squares and jumps, are frozen with it.

mod capture;
mod choose;
mod endgame;
mod played;
mod refusal;
mod sketch;
mod solitaire;
mod survey;

use std::sync::atomic::AtomicBool;

pub use refusal::Refusal;

use super::pond::{Grid, Pond};
use super::proof::Examiner;
use super::{Id, Kind, Puzzle, Recipe, Source};
use crate::game::{Dice, Frozen, Move, Position};

/// A recipe is accepted if it yields this many puzzles for [`TRIAL_EFFORT`].
const TRIAL_PUZZLES: u32 = 2;
const TRIAL_EFFORT: u64 = 3_000_000;
/// The bound on one puzzle. It is so far above what passed the trial that no run will meet it.
const PUZZLE_EFFORT: u64 = 1000 * TRIAL_EFFORT;

/// For the solvers, which are never interrupted here.
static NEVER: AtomicBool = AtomicBool::new(false);

/// Makes the puzzles of one recipe. Each depends on its id alone.
pub struct Composer(Workshop);

impl Composer {
    /// A composer for the recipe, or the reason why it cannot be met. A short trial on seeds of
    /// its own settles that at once, so that a long run does not fail halfway.
    pub fn new(mut recipe: Recipe) -> Result<Self, Refusal> {
        refusal::screen(&recipe)?;
        // One puzzle, one id.
        recipe.turns.take_if(|turns| *turns == recipe.difficulty.solitaire().usual_turns);
        let shop = Workshop { grid: Grid::new(recipe.rules), recipe };
        let (mut dice, mut effort) = (Dice::new(0), Effort(TRIAL_EFFORT));
        for _ in 0..TRIAL_PUZZLES {
            shop.search(&mut dice, &mut effort)?;
        }
        Ok(Self(shop))
    }

    /// The puzzle with this number in the collection of this seed, proven as
    /// [`Puzzle::verify`] would prove it.
    pub fn compose(&self, seed: u64, number: u64) -> Result<Puzzle, Refusal> {
        let id = Id { recipe: self.0.recipe.clone(), seed, number }.to_string();
        let mut dice = Dice::new(id.bytes().fold(0, |hash, byte| Dice::scramble(hash ^ u64::from(byte))));
        let puzzle = self.0.search(&mut dice, &mut Effort(PUZZLE_EFFORT))?;
        Ok(Puzzle { id: Some(id), ..puzzle })
    }
}

/// The work left to a search. A unit is roughly a microsecond, but it is reckoned from the boards
/// and never from a clock, so that every machine gives up at the same point.
struct Effort(u64);

impl Effort {
    fn spend(&mut self, units: impl Into<u64>) {
        self.0 = self.0.saturating_sub(units.into());
    }
}

/// What all attempts at one recipe share.
struct Workshop {
    recipe: Recipe,
    grid: Grid,
}

impl Workshop {
    fn search(&self, dice: &mut Dice, effort: &mut Effort) -> Result<Puzzle, Refusal> {
        while effort.0 > 0 {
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
        Err(Refusal::too_rare(&self.recipe))
    }

    /// The draft with its grade, rating and themes, if it passes the proof and suits the recipe.
    fn prove(&self, mut draft: Puzzle) -> Option<Puzzle> {
        draft.difficulty = Some(self.recipe.difficulty);
        let examiner = Examiner::new(&draft, &self.grid, &NEVER).ok()?;
        let (rating, themes) = (examiner.prove().ok()?, examiner.themes().ok()?);
        let suits = self.recipe.themes.iter().all(|theme| themes.contains(theme));
        suits.then_some(Puzzle { rating, themes, ..draft })
    }

    /// Whether the board has room for more than the grade demands.
    fn is_roomy(&self) -> bool {
        let size = self.recipe.rules.size();
        size.width().min(size.height()) >= 6
    }

    fn position(&self, pond: &Pond) -> Position {
        Position::new(self.recipe.rules, pond.board()).expect("the grid has the rules' own size")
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
