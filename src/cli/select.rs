//! `froglet select`.

use std::ops::RangeBounds;

use clap::ValueEnum;

use super::args::{Span, one_of, span};
use super::error::Result;
use super::input::ManyInputsArgs;
use super::output::OutputArg;
use super::report;
use crate::game::Dice;
use crate::puzzle::{Difficulty, Kind, Level, Puzzle, Theme};
use crate::records::{Body, Record};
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

#[derive(clap::Args, Default, PartialEq)]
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

fn puzzle_in(record: &Record) -> Option<&Puzzle> {
    match &record.body {
        Body::Puzzle(puzzle) | Body::Unsolved(puzzle) => Some(puzzle),
        _ => None,
    }
}

impl Filter {
    fn passes(&self, record: &Record) -> bool {
        fn within<T: PartialOrd>(span: &Option<Span<T>>, value: Option<T>) -> bool {
            span.as_ref().is_none_or(|span| value.is_some_and(|value| span.contains(&value)))
        }
        fn among<T: PartialEq>(list: &[T], value: Option<T>) -> bool {
            list.is_empty() || value.is_some_and(|value| list.contains(&value))
        }
        let Some(puzzle) = puzzle_in(record) else { return *self == Self::default() };
        among(&self.kind, Some(puzzle.kind))
            && among(&self.difficulty, puzzle.band())
            && within(&self.level, puzzle.level)
            && within(&self.rating, puzzle.rating)
            && self.theme.iter().all(|theme| puzzle.themes.contains(theme))
    }
}

impl SortKey {
    fn of(self, record: &Record) -> Option<u32> {
        match self {
            Self::Level => puzzle_in(record)?.level.map(Level::get),
            Self::Rating => puzzle_in(record)?.rating,
        }
    }
}

pub(super) fn run(args: Args) -> Result {
    let mut output = args.output.open()?;
    let (limit, is_stream) =
        (args.limit.unwrap_or(usize::MAX), args.sort.is_none() && args.shuffle.is_none());
    let (mut held, mut read, mut written) = (Vec::new(), 0u64, 0);
    'files: for items in args.input.files() {
        let mut items = items?;
        // The limit is looked at before each read, as the input may be endless or slow.
        while let Some(item) = if written < limit { items.next() } else { break 'files } {
            let record = item?.record;
            read += 1;
            match args.filter.passes(&record) {
                false => {}
                true if is_stream => {
                    output.record(&record)?;
                    written += 1;
                }
                true => held.push(record),
            }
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
    report::note(format_args!("selected {} of {} read", written + held.len(), counted(read, "record")));
    Ok(())
}
