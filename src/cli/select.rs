//! `froglet select`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeBounds;

use clap::ValueEnum;

use super::args::{Span, one_of, span};
use super::error::Result;
use super::input::ManyInputsArgs;
use super::output::OutputArg;
use super::report;
use crate::game::Dice;
use crate::puzzle::{Difficulty, Kind, Level, Puzzle, Theme};
use crate::records::Record;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet select --kind capture --level 3..7 --sort level puzzles.yaml -o book.yaml
  froglet select --shuffle 1 --limit 365 monday.yaml tuesday.yaml -o year.yaml

It filters, then sorts or shuffles, then limits. A record must pass every filter, and one that lacks what a filter \
asks about does not. Records go out as they come in, unless they are sorted or shuffled.")]
pub(super) struct Args {
    #[command(flatten)]
    filter: Filter,
    /// Put the easiest first; equal records keep their order, and those without the key come last
    #[arg(long, value_name = "KEY", ignore_case = true)]
    sort: Option<SortKey>,
    /// Put them in an order that this seed gives for ever
    #[arg(long, value_name = "SEED", conflicts_with = "sort")]
    shuffle: Option<u64>,
    /// Keep only the first N
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(clap::Args)]
struct Filter {
    /// Keep puzzles of this kind, or of any in a list with commas
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = one_of(Kind::ALL, Kind::name, Kind::meaning))]
    kind: Vec<Kind>,
    /// Keep these levels, both ends included: 3, 3..7, 3.. or ..7
    #[arg(long, value_name = "A..B", value_parser = span::<Level>)]
    level: Option<Span<Level>>,
    /// Keep puzzles of this difficulty, or of any in a list with commas. It goes by the level, or else by the label
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name, Difficulty::meaning))]
    difficulty: Vec<Difficulty>,
    /// Keep these ratings, both ends included: 200..400, 200.. or ..400
    #[arg(long, value_name = "A..B", value_parser = span::<u32>)]
    rating: Option<Span<u32>>,
    /// Keep puzzles that list this theme, or all in a list with commas
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = one_of(Theme::ALL, Theme::name, Theme::meaning))]
    theme: Vec<Theme>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SortKey {
    Level,
    Rating,
}

/// What one filter asks about, and what it makes of a record.
struct Test {
    key: &'static str,
    passes: bool,
    /// The record's own values.
    values: Vec<String>,
}

impl Filter {
    /// One test for each filter that is given.
    fn tests(&self, record: &Record) -> Vec<Test> {
        fn test<T: ToString>(key: &'static str, values: &[T], passes: impl Fn(&T) -> bool) -> Test {
            Test { key, passes: values.iter().any(passes), values: values.iter().map(T::to_string).collect() }
        }
        let puzzle = record.body.any_puzzle();
        let mut tests = Vec::new();
        if !self.kind.is_empty() {
            tests.push(test("kind", puzzle.map(|p| p.kind).as_slice(), |kind| self.kind.contains(kind)));
        }
        if !self.difficulty.is_empty() {
            let band = puzzle.and_then(Puzzle::band);
            tests.push(test("difficulty", band.as_slice(), |band| self.difficulty.contains(band)));
        }
        if let Some(span) = &self.level {
            tests.push(test("level", puzzle.and_then(|p| p.level).as_slice(), |level| span.contains(level)));
        }
        if let Some(span) = &self.rating {
            tests.push(test("rating", puzzle.and_then(|p| p.rating).as_slice(), |rating| {
                span.contains(rating)
            }));
        }
        if !self.theme.is_empty() {
            let themes = puzzle.map_or(&[][..], |p| &p.themes);
            tests.push(test("theme", themes, |_| self.theme.iter().all(|theme| themes.contains(theme))));
        }
        tests
    }
}

/// For each filter, whether any record has passed it, and some of the values that it met.
#[derive(Default)]
struct Misses(BTreeMap<&'static str, (bool, BTreeSet<(usize, String)>)>);

impl Misses {
    const LISTED: usize = 20;

    fn add(&mut self, tests: Vec<Test>) {
        for Test { key, passes, values } in tests {
            let (has_passed, met) = self.0.entry(key).or_default();
            *has_passed |= passes;
            if met.len() <= Self::LISTED {
                // The length puts numbers in their order.
                met.extend(values.into_iter().map(|value| (value.len(), value)));
            }
        }
    }

    /// Why nothing matched.
    fn cause(&self) -> String {
        match self.0.iter().find(|(_, (has_passed, _))| !has_passed) {
            None => "each filter passes some records, but none passes them all".to_owned(),
            Some((&"kind", (_, met))) if met.is_empty() => {
                "none is a puzzle; solve --format yaml makes one of a board".to_owned()
            }
            Some((&"rating", (_, met))) if met.is_empty() => {
                "none has a rating; select by --level".to_owned()
            }
            Some((key, (_, met))) if met.is_empty() => format!("none has a {key}; froglet grade adds that"),
            Some((key, (_, met))) => {
                let values = Vec::from_iter(met.iter().map(|(_, value)| value.as_str())).join(", ");
                let more = if met.len() > Self::LISTED { " and others" } else { "" };
                format!("none passes --{key}; the input has {values}{more}")
            }
        }
    }
}

impl SortKey {
    fn of(self, record: &Record) -> Option<u32> {
        match self {
            Self::Level => record.body.any_puzzle()?.level.map(Level::get),
            Self::Rating => record.body.any_puzzle()?.rating,
        }
    }
}

pub(super) fn run(args: Args) -> Result {
    let mut output = args.output.open()?;
    let limit = args.limit.unwrap_or(usize::MAX);
    let is_stream = args.sort.is_none() && args.shuffle.is_none();
    let mut items = args.input.items()?;
    let mut misses = Misses::default();
    let mut held = Vec::new();
    let mut read = 0u64;
    let mut written = 0;
    // The limit is looked at before each read, as the input may be endless or slow.
    while written < limit
        && let Some(item) = items.next()
    {
        let record = item?.record;
        read += 1;
        let tests = args.filter.tests(&record);
        if tests.iter().any(|test| !test.passes) {
            misses.add(tests);
        } else if is_stream {
            output.record(&record)?;
            written += 1;
        } else {
            held.push(record);
        }
    }
    if let Some(key) = args.sort {
        held.sort_by_key(|record| key.of(record).map_or(u64::MAX, u64::from));
    }
    if let Some(seed) = args.shuffle {
        Dice::new(seed).shuffle(&mut held);
    }
    held.truncate(limit);
    held.iter().try_for_each(|record| output.record(record))?;
    output.finish()?;
    let selected = written + held.len();
    let cause =
        if selected == 0 && read > 0 && limit > 0 { format!(": {}", misses.cause()) } else { String::new() };
    report::note(format_args!("selected {selected} of {} read{cause}", counted(read, "record")));
    Ok(())
}
