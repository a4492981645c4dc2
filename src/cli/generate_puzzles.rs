//! `froglet generate puzzles`.

use std::collections::HashSet;
use std::ops::RangeBounds;

use super::args::{Span, ThreadsArg, numbers, one_of, span};
use super::error::{Error, Result};
use super::output::{Run, RunArgs};
use super::watch::Watch;
use super::{parallel, report};
use crate::game::{ParseError, Rules};
use crate::puzzle::{Composer, Difficulty, Id, Kind, Level, Puzzle, Recipe, Source, Theme};
use crate::records::Record;
use crate::stop::Stop;

/// The puzzles that a later one is compared with. Repeats come early if they come at all, and memory stays flat.
const REMEMBERED: usize = 25_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet generate puzzles --seed 1 --count 6 --level 1..10 -o ladder.yaml
  froglet generate puzzles --seed 1 --count 10 --level 5 --rules sphere --theme edge,twin
  froglet generate puzzles --seed 1 --count 4 --difficulty easy --kind capture,endgame
  froglet generate puzzles --id v2-capture-level4-froglet+7x7-1-37")]
pub(super) struct Args {
    /// How many puzzles: of each kind, and of each level of --level
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The number of the first; a seed's puzzles are numbered from 0, and each depends on no other
    #[arg(long, value_name = "I", default_value_t = 0)]
    first: u64,
    /// How much thought they need, from 1 to 10, or a range such as 3..7
    #[arg(long, value_name = "L", value_parser = span::<Level>, conflicts_with = "difficulty")]
    level: Option<Span<Level>>,
    /// A band of levels, which the puzzles take in turn [default: medium, or easy with --source played]
    #[arg(long, value_name = "D", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name, Difficulty::meaning))]
    difficulty: Option<Difficulty>,
    /// The question asked, or several joined with commas
    #[arg(long, value_name = "K", default_value = "capture", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Kind::ALL, Kind::name, Kind::meaning))]
    kind: Vec<Kind>,
    /// The turns of a solitaire, from 2 to 5 [default: more at higher levels]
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
    /// The rules: froglet, murray, anti or sphere, then switches. A composed board suits its level unless a size is
    /// given, as in froglet+12x12
    #[arg(long, value_name = "RULES", default_value = "froglet", value_parser = rules_text)]
    rules: String,
    /// The version of the composer. Only 2 exists
    #[arg(long, value_name = "V", hide = true)]
    generator: Option<u32>,
    /// Make again the one puzzle that has this id
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["seed", "count", "first", "level", "difficulty", "kind", "turns", "theme", "source", "rules", "generator", "resume"])]
    id: Option<Id>,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    run: RunArgs,
}

/// The text is kept, as it matters whether it spells a size.
fn rules_text(text: &str) -> std::result::Result<String, ParseError> {
    text.parse::<Rules>().map(|_| text.to_owned())
}

impl Args {
    /// The recipes of each series of `--count` puzzles. Those of one series take turns.
    fn series(&self) -> Vec<Vec<Recipe>> {
        let usual = if self.source == Source::Played { Difficulty::Easy } else { Difficulty::Medium };
        let bands = match self.level {
            Some(span) => {
                Level::all().filter(|level| span.contains(level)).map(|level| vec![level]).collect()
            }
            None => vec![self.difficulty.unwrap_or(usual).levels()],
        };
        let mut series = Vec::new();
        for &kind in &self.kind {
            for band in &bands {
                let recipes = Vec::from_iter(band.iter().map(|&level| self.recipe(kind, level)));
                if !series.contains(&recipes) {
                    series.push(recipes);
                }
            }
        }
        series
    }

    fn recipe(&self, kind: Kind, level: Level) -> Recipe {
        // In a mixed run, the turns are for the solitaires.
        let takes_turns = kind == Kind::Solitaire || !self.kind.contains(&Kind::Solitaire);
        let recipe = Recipe {
            turns: self.turns.filter(|_| takes_turns),
            source: self.source,
            themes: self.theme.iter().copied().collect(),
            ..Recipe::at_level(kind, level, Rules::default())
        };
        recipe.with_rules(&self.rules).expect("the rules were parsed before")
    }
}

pub(super) fn run(args: Args) -> Result {
    if let Some(version) = args.generator {
        Id::check_generator(version).map_err(Error::refused)?;
    }
    let watch = Watch::new(None, "such puzzles are slow to find, and Ctrl-C stops the run");
    watch.run(&"generate puzzles", |stop| match &args.id {
        Some(id) => remake(id, &args, stop),
        None => generate(&args, &watch),
    })
}

fn remake(id: &Id, args: &Args, stop: &dyn Stop) -> Result {
    let puzzle = id.compose(stop).map_err(Error::refused)?;
    let mut output = args.run.output.open()?;
    output.record(&puzzle.into())?;
    output.finish()
}

fn generate(args: &Args, watch: &Watch) -> Result {
    let _ = numbers("--first", args.first, args.count)?;
    let encoding = args.run.output.encoding()?;
    let series = composers(args.series(), args.threads.get())?;
    let total = args.count.saturating_mul(series.len() as u64);
    let job = |index: u64| {
        let composers = &series[(index / args.count) as usize];
        let number = args.first + index % args.count;
        (&composers[(number % composers.len() as u64) as usize], number)
    };
    let is_expected = |seed, index, record: &Record| {
        index < total && {
            let (composer, number) = job(index);
            record.id() == Some(&composer.id(seed, number).to_string())
        }
    };

    let mut repeats = Repeats::default();
    let mut count_kept = |record: Record| {
        if let Some(puzzle) = record.puzzle() {
            repeats.add(puzzle.key(), puzzle.id.clone());
        }
        Ok(())
    };
    let Run { mut output, seed, done } = args.run.start(encoding, &is_expected, &mut count_kept)?;
    // The text is made on the workers too: for the quickest puzzles it is a good part of the work.
    let finish = |puzzle: Puzzle| (puzzle.key(), puzzle.id.clone(), encoding.encode(&puzzle.into()));
    let compose = |(composer, number): (&Composer, u64)| composer.compose(seed, number).map(finish);
    let write = |made: std::result::Result<(_, _, String), _>| {
        let (key, id, text) = made.map_err(Error::refused)?;
        watch.restart();
        repeats.add(key, id);
        output.record_text(&text)
    };
    parallel::ordered(args.threads.get(), Some(total - done), (done..total).map(job), compose, write)?;
    output.finish()?;
    repeats.report(total);
    Ok(())
}

/// A composer for each recipe, unless one of them fails its trial.
fn composers(series: Vec<Vec<Recipe>>, threads: usize) -> Result<Vec<Vec<Composer>>> {
    let threads = threads.min(series.len());
    let mut composers = Vec::new();
    let try_out = |recipes: Vec<Recipe>| recipes.into_iter().map(Composer::new).collect();
    let keep = |tried: std::result::Result<_, _>| {
        composers.insert(0, tried.map_err(Error::refused)?);
        Ok(())
    };
    // From the top level down, as that is the likeliest to be refused.
    parallel::ordered(threads, None, series.into_iter().rev(), try_out, keep)?;
    Ok(composers)
}

/// The puzzles of a run that are an earlier one again.
#[derive(Default)]
struct Repeats {
    seen: HashSet<u128>,
    count: u64,
    first_id: Option<String>,
}

impl Repeats {
    fn add(&mut self, key: u128, id: Option<String>) {
        if self.seen.contains(&key) {
            self.count += 1;
            self.first_id = self.first_id.take().or(id);
        } else if self.seen.len() < REMEMBERED {
            self.seen.insert(key);
        }
    }

    fn report(self, total: u64) {
        let Self { count, first_id: Some(id), .. } = self else { return };
        let repeat = if count == 1 { "repeats" } else { "repeat" };
        report::note(format_args!(
            "{count} of {total} puzzles {repeat} an earlier one, perhaps turned or mirrored, from {id} on; \
             merge drops repeats, and a larger board has fewer"
        ));
    }
}
