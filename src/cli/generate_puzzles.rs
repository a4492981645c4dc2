//! `froglet generate puzzles`.

use std::collections::HashSet;
use std::ops::RangeBounds;
use std::str::FromStr;

use super::args::{SeedArg, Span, ThreadsArg, numbers, one_of, span};
use super::error::{Error, Result};
use super::output::OutputArg;
use super::watch::Watch;
use super::{parallel, report};
use crate::game::{ParseError, Rules, Size};
use crate::puzzle::{Composer, Difficulty, Id, Kind, Level, Puzzle, Recipe, Source, Theme};
use crate::records::Record;

/// The puzzles that a later one is compared with. Repeats come early if they come at all, and memory stays flat.
const REMEMBERED: usize = 25_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet generate puzzles --seed 1 --count 6 --level 1..10 -o ladder.yaml
  froglet generate puzzles --seed 1 --count 10 --level 5 --rules sphere --theme edge,twin
  froglet generate puzzles --seed 1 --count 10 --level 3 --kind endgame
  froglet generate puzzles --seed 1 --count 100 --difficulty hard -o hard.yaml
  froglet generate puzzles --id v2-capture-level4-froglet+7x7-1-37")]
pub(super) struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// How many puzzles, of each level
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The number of the first; a seed's puzzles are numbered from 0, and each depends on no other
    #[arg(long, value_name = "I", default_value_t = 0)]
    first: u64,
    /// How much thought they need, from 1 to 10, or a range such as 3..7. The boards are lean and small
    #[arg(long, value_name = "L", value_parser = span::<Level>, conflicts_with = "difficulty")]
    level: Option<Span<Level>>,
    /// In place of a level, a grade: a long answer to be found on a crowded board
    #[arg(long, value_name = "D", default_value = "medium", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name, Difficulty::meaning))]
    difficulty: Difficulty,
    /// The question asked
    #[arg(long, value_name = "K", default_value = "capture", ignore_case = true)]
    #[arg(value_parser = one_of(Kind::ALL, Kind::name, Kind::meaning))]
    kind: Kind,
    /// The turns of a solitaire: 2 to 5 with a level, 2 to 4 with a grade [default: more as they get harder]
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
    /// The rules: froglet, murray, anti or sphere, then switches. With a level, the board suits it unless a size is
    /// spelt, as in froglet+12x12
    #[arg(long, value_name = "RULES", default_value = "froglet")]
    rules: TypedRules,
    /// The generator's version, which fixes what a seed gives [default: 2 with --level, else 1]
    #[arg(long, value_name = "V")]
    generator: Option<u32>,
    /// Make again the one puzzle that has this id
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["seed", "count", "first", "level", "difficulty", "kind", "turns", "theme", "source", "rules", "generator"])]
    id: Option<Id>,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone)]
struct TypedRules {
    rules: Rules,
    spells_size: bool,
}

impl FromStr for TypedRules {
    type Err = ParseError;

    fn from_str(text: &str) -> std::result::Result<Self, ParseError> {
        let rules: Rules = text.parse()?;
        let is_size = |word: &str| word.trim().starts_with(|first: char| first.is_ascii_digit());
        Ok(Self { rules, spells_size: rules.size() != Size::STANDARD || text.split('+').any(is_size) })
    }
}

impl Args {
    fn recipes(&self) -> Vec<Recipe> {
        let TypedRules { rules, spells_size } = self.rules;
        let levels =
            (1..).map_while(Level::new).filter(|level| self.level.is_some_and(|span| span.contains(level)));
        let by_level = levels.map(|level| Recipe::at_level(self.kind, level, rules));
        let by_grade = self.level.is_none().then(|| Recipe::new(self.kind, self.difficulty, rules));
        let complete = |recipe: Recipe| Recipe {
            generator: self.generator.unwrap_or(recipe.generator),
            turns: self.turns,
            source: self.source,
            themes: self.theme.iter().copied().collect(),
            ..if spells_size { recipe } else { recipe.on_suitable_board() }
        };
        by_level.chain(by_grade).map(complete).collect()
    }
}

pub(super) fn run(args: Args) -> Result {
    let advice = "such puzzles are slow to find, and Ctrl-C stops the run";
    let watch = Watch::new(None, advice);
    watch.run(&"generate puzzles", |_| generate(&args, &watch))
}

fn generate(args: &Args, watch: &Watch) -> Result {
    let (recipes, first, count) = match &args.id {
        Some(id) => (vec![id.recipe.clone()], id.number, 1),
        None => (args.recipes(), args.first, args.count),
    };
    let numbers = numbers("--first", first, count)?;
    let composers = composers(recipes, args.threads.get())?;
    let seed = args.id.as_ref().map_or_else(|| args.seed.pick(), |id| id.seed);

    let mut output = args.output.open()?;
    let jobs = composers.iter().flat_map(|composer| numbers.clone().map(move |number| (composer, number)));
    // The YAML is made on the workers too: for the quickest puzzles it is a good part of the work.
    let finish = |puzzle: Puzzle| (puzzle.key() as u64, puzzle.id.clone(), Record::from(puzzle).to_yaml());
    let compose = |(composer, number): (&Composer, u64)| composer.compose(seed, number).map(finish);
    let (mut seen, mut repeats, mut first_repeat) = (HashSet::new(), 0u64, None);
    let total = count.saturating_mul(composers.len() as u64);
    parallel::ordered(
        args.threads.get(),
        Some(total),
        jobs,
        || compose,
        |made| {
            let (key, id, text) = made.map_err(Error::refused)?;
            watch.restart();
            if seen.contains(&key) {
                repeats += 1;
                first_repeat = first_repeat.take().or(id);
            } else if seen.len() < REMEMBERED {
                seen.insert(key);
            }
            output.record_text(&text)
        },
    )?;
    output.finish()?;
    if let Some(id) = first_repeat {
        let repeat = if repeats == 1 { "repeats" } else { "repeat" };
        report::note(format_args!(
            "{repeats} of {total} puzzles {repeat} an earlier one, perhaps turned or mirrored, from {id} on; \
             merge drops repeats, and a larger board has fewer"
        ));
    }
    Ok(())
}

/// A composer for each recipe, unless one of them fails its trial.
fn composers(recipes: Vec<Recipe>, threads: usize) -> Result<Vec<Composer>> {
    let (threads, mut composers) = (threads.min(recipes.len()), Vec::new());
    let keep = |tried: std::result::Result<_, _>| {
        composers.insert(0, tried.map_err(Error::refused)?);
        Ok(())
    };
    // From the top level down, as that is the likeliest to be refused.
    parallel::ordered(threads, None, recipes.into_iter().rev(), || Composer::new, keep)?;
    Ok(composers)
}
