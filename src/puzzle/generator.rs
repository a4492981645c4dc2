//! The one place that chooses a generator by its version.

use super::verifier::{Evidence, Verifier};
use super::{Flaw, Id, Puzzle, Recipe, Source, v1, v2};
use crate::stop::{Never, Stop};

/// The work allowed for one puzzle, as a multiple of the trial's. It is so far above what passed the trial that no
/// run will meet it.
const TRIALS_A_PUZZLE: u64 = 1000;

/// Why the composer cannot make the puzzles asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.as_deref().unwrap_or("composing was stopped"))]
pub struct Refusal(Option<String>);

impl Refusal {
    pub(super) fn because(reason: impl Into<String>) -> Self {
        Self(Some(reason.into()))
    }

    /// `wanted` names the puzzles, and `other` is what to ask for in their place.
    pub(super) fn too_rare(recipe: &Recipe, mut wanted: String, other: &str) -> Self {
        let mut remedies = format!("a larger board or {other}");
        if let Some(turns) = recipe.turns {
            wanted += &format!(" of {turns} turns");
        }
        if !recipe.themes.is_empty() {
            let names: Vec<_> = recipe.themes.iter().map(|theme| format!("'{theme}'")).collect();
            wanted += &format!(" with the theme {}", names.join(" and "));
            remedies.insert_str(0, "fewer themes, ");
        }
        if recipe.source == Source::Played {
            wanted += " in played games";
            remedies.insert_str(0, "composed puzzles, ");
        }
        Self::because(format!(
            "{wanted} are too rare to find under {}, if there are any; try {remedies}",
            recipe.rules
        ))
    }

    pub(super) fn stopped() -> Self {
        Self(None)
    }

    /// Whether the work was only stopped, so that the request may yet be met.
    pub fn is_stopped(&self) -> bool {
        self.0.is_none()
    }
}

/// Makes the puzzles of one recipe. Each depends on its id alone.
pub struct Composer(Generator);

impl Composer {
    /// A composer for the recipe, or the reason why it cannot be met. A trial on seeds of its own
    /// settles that first, so that a long run does not fail halfway.
    pub fn new(recipe: Recipe) -> Result<Self, Refusal> {
        Self::new_until(recipe, &Never)
    }

    /// [`Composer::new`], with a way to stop the trial.
    pub fn new_until(recipe: Recipe, stop: &dyn Stop) -> Result<Self, Refusal> {
        let generator = Generator::new(recipe)?;
        generator.try_out(stop).map(|()| Self(generator))
    }

    /// The puzzle with this number in the collection of this seed, proven as
    /// [`Puzzle::verify`] would prove it.
    pub fn compose(&self, seed: u64, number: u64) -> Result<Puzzle, Refusal> {
        self.compose_until(seed, number, &Never)
    }

    /// [`Composer::compose`], with a way to stop.
    pub fn compose_until(&self, seed: u64, number: u64, stop: &dyn Stop) -> Result<Puzzle, Refusal> {
        self.0.compose(seed, number, TRIALS_A_PUZZLE, stop)
    }
}

enum Generator {
    V1(Box<v1::Composer>),
    V2(v2::Composer),
}

impl Generator {
    fn new(recipe: Recipe) -> Result<Self, Refusal> {
        match recipe.generator {
            1 => v1::Composer::new(recipe).map(Box::new).map(Self::V1),
            2 => v2::Composer::new(recipe).map(Self::V2),
            other => Err(Refusal::because(format!(
                "there is no generator {other}: the newest in this version is 2"
            ))),
        }
    }

    fn try_out(&self, stop: &dyn Stop) -> Result<(), Refusal> {
        match self {
            Self::V1(composer) => composer.try_out(stop),
            Self::V2(composer) => composer.try_out(stop),
        }
    }

    fn compose(&self, seed: u64, number: u64, trials: u64, stop: &dyn Stop) -> Result<Puzzle, Refusal> {
        match self {
            Self::V1(composer) => composer.compose(seed, number, trials, stop),
            Self::V2(composer) => composer.compose(seed, number, trials, stop),
        }
    }
}

/// How an id is spelt.
pub(super) fn name(id: &Id) -> String {
    id.recipe.level.map_or_else(|| v1::name(id), |level| v2::name(id, level))
}

/// The puzzle of an id, unless it has none that this version can make in time.
pub(super) fn remake(Id { recipe, seed, number }: Id, stop: &dyn Stop) -> Option<Puzzle> {
    let generator = Generator::new(recipe).ok()?;
    // Nearly every puzzle takes less than the trial, which can then be spared.
    let in_full =
        |_| generator.try_out(stop).and_then(|()| generator.compose(seed, number, TRIALS_A_PUZZLE, stop));
    generator.compose(seed, number, 1, stop).or_else(in_full).ok()
}

/// Grades and ratings are generator 1's: it checks any grade, and gives the rating.
pub(super) fn rate(verifier: &mut Verifier, evidence: Evidence) -> Result<Option<u32>, Flaw> {
    v1::rate(verifier, evidence)
}

/// What it means that a rating is not generator 1's. Another generator's puzzle is not held to that scale.
pub(super) fn misrated(puzzle: &Puzzle, claimed: u32, actual: Option<u32>) -> Flaw {
    match puzzle.id.as_deref().and_then(|id| id.parse::<Id>().ok()).map(|id| id.recipe.generator) {
        None | Some(1) => Flaw::Rating { claimed, actual },
        Some(other) => Flaw::UnknownScale(other),
    }
}
