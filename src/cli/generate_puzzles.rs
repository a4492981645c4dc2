//! `froglet generate puzzles`.

use super::args::{OutputArg, RulesArg, SeedArg, ThreadsArg, numbers, one_of};
use super::error::{Error, Result};
use super::parallel;
use crate::puzzle::{Composer, Difficulty, Id, Kind, Recipe, Source, Theme};
use crate::records::Record;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet generate puzzles --seed 1 --count 100 --difficulty hard -o hard.yaml
  froglet generate puzzles --seed 1 --count 10 --rules sphere --theme edge,loop
  froglet generate puzzles --seed 1 --count 10 --kind endgame --difficulty easy
  froglet generate puzzles --id v1-capture-hard-froglet-1-37")]
pub(super) struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The number of the first; a seed's puzzles are numbered from 0, and each depends on no other
    #[arg(long, value_name = "I", default_value_t = 0)]
    first: u64,
    /// The grade
    #[arg(long, value_name = "D", default_value = "medium", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name, Difficulty::meaning))]
    difficulty: Difficulty,
    /// The question asked
    #[arg(long, value_name = "K", default_value = "capture", ignore_case = true)]
    #[arg(value_parser = one_of(Kind::ALL, Kind::name, Kind::meaning))]
    kind: Kind,
    /// The turns of a solitaire, 2 to 4 [default: 2 for easy, 3 for medium and hard, 4 for expert]
    #[arg(long, value_name = "N")]
    turns: Option<u32>,
    /// A theme that every puzzle must have; repeat it, or join several with commas
    #[arg(long, value_name = "THEME", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Theme::ALL, Theme::name, Theme::meaning))]
    theme: Vec<Theme>,
    /// Where the boards come from
    #[arg(long, value_name = "SOURCE", default_value = "composed", ignore_case = true)]
    #[arg(value_parser = one_of(Source::ALL, Source::name, Source::meaning))]
    source: Source,
    #[command(flatten)]
    rules: RulesArg,
    /// The composer's version, which fixes what a seed gives; by default the newest
    #[arg(long, value_name = "V", default_value_t = Recipe::NEWEST_GENERATOR)]
    generator: u32,
    /// Make again the one puzzle that has this id
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["seed", "count", "first", "difficulty", "kind", "turns", "theme", "source", "rules", "generator"])]
    id: Option<Id>,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

impl Args {
    fn recipe(&self) -> Recipe {
        Recipe {
            generator: self.generator,
            turns: self.turns,
            source: self.source,
            themes: self.theme.iter().copied().collect(),
            ..Recipe::new(self.kind, self.difficulty, self.rules.rules)
        }
    }
}

pub(super) fn run(args: Args) -> Result {
    let (recipe, first) = match &args.id {
        Some(id) => (id.recipe.clone(), id.number),
        None => (args.recipe(), args.first),
    };
    let (numbers, count) = (numbers("--first", first, args.count)?, args.count);
    let composer = Composer::new(recipe).map_err(Error::refused)?;
    let seed = args.id.as_ref().map_or_else(|| args.seed.pick(), |id| id.seed);

    let mut output = args.output.open()?;
    if args.id.is_none() {
        output.resume_with(move |done| {
            format!("--seed {seed} --first {} --count {}", first.wrapping_add(done), count - done)
        });
    }
    // The YAML is made on the workers too: for the quickest puzzles it is a good part of the work.
    let compose = |number| composer.compose(seed, number).map(|puzzle| Record::from(puzzle).to_yaml());
    parallel::ordered(
        args.threads.get(),
        Some(count),
        numbers,
        || compose,
        |text| output.record_text(&text.map_err(Error::refused)?),
    )?;
    output.finish()
}
