//! Making the puzzle of an id.
//!
//! An id names its puzzle for ever. So nothing here, in `played.rs`, in `anneal/` or in a kind's `compose.rs` may
//! change what it draws or decides, and tests/frozen/generator-2.tsv holds them to that.

use super::anneal::{Effort, Sketch, Strictness, anneal};
use super::{Id, Puzzle, Recipe, Refusal, Source, Theme, kinds, played};
use crate::game::Rng;
use crate::stop::{Never, Stop};

/// A recipe is accepted if it yields this many puzzles for one trial's effort.
const TRIAL_PUZZLES: u32 = 2;
/// The effort allowed for one puzzle, in trials. It is so far above what passed the trial that no run will meet it.
const TRIALS_PER_PUZZLE: u64 = 1000;
/// The boards begun for one objective. Fewer would favour the random demands that are easy to meet.
const RESTARTS: u32 = 8;
/// The objectives after which a board is taken to have no room for random demands.
const VARIED_OBJECTIVES: u32 = 3;
/// Themes that come after this one are not written into generated records.
const LAST_THEME: Theme = Theme::Parry;

/// Makes the puzzles of one recipe. Each depends on its id alone.
pub struct Composer {
    recipe: Recipe,
}

impl Composer {
    /// A composer for the recipe, or the reason why it cannot be met. Where that is in doubt, a trial on seeds of
    /// its own settles it first, so that a long run does not fail halfway.
    pub fn new(recipe: Recipe) -> Result<Self, Refusal> {
        let composer = Self::untried(recipe)?;
        composer.trial(&Never)?;
        Ok(composer)
    }

    /// The puzzle with this number in the collection of this seed, proven as [`Puzzle::verify_until`] would prove
    /// it. [`Id::compose`] gives the same puzzle, and can be stopped.
    pub fn compose(&self, seed: u64, number: u64) -> Result<Puzzle, Refusal> {
        self.compose_within(seed, number, TRIALS_PER_PUZZLE, &Never)
    }

    pub(crate) fn id(&self, seed: u64, number: u64) -> Id {
        Id::new(self.recipe.clone(), seed, number)
    }

    fn untried(mut recipe: Recipe) -> Result<Self, Refusal> {
        recipe.check()?;
        // One puzzle, one id.
        if recipe.turns == recipe.usual_turns() {
            recipe.turns = None;
        }
        Ok(Self { recipe })
    }

    /// Refuses a recipe whose puzzles are too rare.
    fn trial(&self, stop: &dyn Stop) -> Result<(), Refusal> {
        if self.recipe.is_plain() {
            return Ok(());
        }
        let mut rng = Rng::new(0);
        let mut effort = self.effort(1, stop);
        for _ in 0..TRIAL_PUZZLES {
            self.search(&mut rng, &mut effort)?;
        }
        Ok(())
    }

    fn compose_within(
        &self,
        seed: u64,
        number: u64,
        trials: u64,
        stop: &dyn Stop,
    ) -> Result<Puzzle, Refusal> {
        let id = self.id(seed, number).to_string();
        let hash = id.bytes().fold(0, |hash, byte| Rng::scramble(hash ^ u64::from(byte)));
        let mut puzzle = self.search(&mut Rng::new(hash), &mut self.effort(trials, stop))?;
        puzzle.themes.retain(|&theme| theme <= LAST_THEME);
        Ok(Puzzle { id: Some(id), ..puzzle })
    }

    fn effort<'a>(&self, trials: u64, stop: &'a dyn Stop) -> Effort<'a> {
        let boards = match self.recipe.source {
            Source::Composed => kinds::of(self.recipe.kind).method().trial_effort,
            Source::Played => played::TRIAL_EFFORT,
        };
        Effort { boards: trials * boards, stop }
    }

    fn search(&self, rng: &mut Rng, effort: &mut Effort) -> Result<Puzzle, Refusal> {
        let stop = effort.stop;
        let suits = |puzzle: &Puzzle| {
            puzzle.level == Some(self.recipe.level)
                && self.recipe.themes.iter().all(|theme| puzzle.themes.contains(theme))
                && puzzle.verify_until(stop).is_ok()
        };
        let found = match self.recipe.source {
            Source::Composed => self.anneal_until_suited(&suits, rng, effort),
            Source::Played => played::search(&self.recipe.constraints(), &suits, rng, effort),
        };
        // A stop can spoil a judgement, and what is found after that is not the id's puzzle.
        if stop.is_due() {
            return Err(Refusal::stopped());
        }
        found.ok_or_else(|| self.recipe.too_rare())
    }

    fn anneal_until_suited(
        &self,
        suits: &dyn Fn(&Puzzle) -> bool,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Option<Puzzle> {
        let method = kinds::of(self.recipe.kind).method();
        for round in 0.. {
            let mut constraints = self.recipe.constraints();
            constraints.strictness =
                if round < VARIED_OBJECTIVES { Strictness::Varied } else { Strictness::Polished };
            let mut objective = (method.objective)(constraints, rng, effort.stop);
            for _ in 0..RESTARTS {
                let mut sketch = Sketch::empty(self.recipe.rules);
                objective.lay_out(&mut sketch, rng);
                let draft = anneal(&mut *objective, sketch, None, rng, effort);
                let puzzle = draft.and_then(|draft| objective.puzzle(&draft)?.graded(effort.stop).ok());
                if let Some(puzzle) = puzzle.filter(suits) {
                    return Some(puzzle);
                }
                if effort.is_spent() {
                    return None;
                }
            }
        }
        unreachable!("every board costs effort")
    }
}

impl Id {
    /// Makes the puzzle that has this id.
    pub fn compose(&self, stop: &dyn Stop) -> Result<Puzzle, Refusal> {
        let composer = Composer::untried(self.recipe.clone())?;
        if !composer.recipe.is_plain() {
            // Nearly every puzzle takes less than the trial, which can then be spared.
            if let Ok(puzzle) = composer.compose_within(self.seed, self.number, 1, stop) {
                return Ok(puzzle);
            }
            composer.trial(stop)?;
        }
        composer.compose_within(self.seed, self.number, TRIALS_PER_PUZZLE, stop)
    }
}
