//! `froglet select`.

use clap::ValueEnum;

use super::args::{Span, one_of, span};
use super::error::Result;
use super::filter::{Filter, Misses};
use super::input::ManyInputsArgs;
use super::output::OutputArg;
use super::report;
use crate::game::Rng;
use crate::puzzle::{Difficulty, Kind, Level, Theme};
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
    filter: FilterArgs,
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
struct FilterArgs {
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
    let FilterArgs { kind, level, difficulty, rating, theme } = args.filter;
    let filter = Filter { kind, level, difficulty, rating, theme };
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
        if !filter.passes(&record, &mut misses) {
            continue;
        }
        if is_stream {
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
        Rng::new(seed).shuffle(&mut held);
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
