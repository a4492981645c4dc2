//! `froglet export`.

use std::fs;
use std::io::{Cursor, Read, Seek, Write};
use std::iter;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};

use super::args::{OutputArg, TimeLimitArg};
use super::error::{Error, Result, doing};
use super::input::{InputArgs, Item};
use super::output::Output;
use super::report;
use super::watch::Watch;
use crate::capture::Proof;
use crate::puzzle::{Puzzle, Solver};
use crate::records::{Body, Record, Snapshot};
use crate::render::{Answers, csv, html, svg};
use crate::text::counted;

const LONGEST_NAME: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet export --format html puzzles.yaml -o booklet.html
  froglet export --format svg --answers no --out-dir pictures puzzles.yaml
  froglet export --format csv puzzles.yaml -o puzzles.csv")]
pub(super) struct Args {
    /// What to write
    #[arg(long, ignore_case = true)]
    format: Format,
    /// Whether to include the solutions
    #[arg(long, ignore_case = true, default_value = "yes")]
    answers: Choice,
    /// Write a file for each puzzle into DIR, named by its number and id
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// One offline page to play on; printed, a booklet
    Html,
    /// A picture of each board and its numbered solution
    Svg,
    /// A row for each puzzle
    Csv,
    /// A line of JSON for each record
    Jsonl,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Choice {
    Yes,
    No,
}

pub(super) fn run(args: Args) -> Result {
    let answers = if args.answers == Choice::Yes { Answers::Shown } else { Answers::Withheld };
    let (format, watch) = (args.format, args.time_limit.watch());
    let mut items = args.input.items()?.map(|item| prepared(item?, format, &watch)).peekable();
    if items.peek().is_none()
        && (matches!(format, Format::Html | Format::Svg) || args.output.output.is_some())
    {
        return Err(Error::refused("the input holds no puzzle to export"));
    }
    match &args.out_dir {
        Some(folder) => write_files(folder, format, answers, items),
        None => write(args.output.open()?, format, answers, items, spool_file),
    }
}

/// Solves what has no answer yet, and refuses an answer that cannot be played.
fn prepared(item: Item, format: Format, watch: &Watch) -> Result<Item> {
    match &item.record.body {
        Body::Puzzle(puzzle) => {
            puzzle.check_playable().map_err(|cause| Error::Wrong(item.about(cause)))?;
            if item.record.is_marked_unproven() {
                report::note(item.about("this answer is marked unproven"));
            }
        }
        Body::Game(_) => {}
        Body::Position(Snapshot { seed: Some(_), .. }) if matches!(format, Format::Svg | Format::Jsonl) => {}
        Body::Position(_) | Body::Unsolved(_) => {
            return Ok(Item { record: solved(&item, watch)?, ..item });
        }
    }
    Ok(item)
}

fn solved(item: &Item, watch: &Watch) -> Result<Record> {
    let (question, position) = (item.question(None, None)?, item.position()?);
    watch.run(&item.place, |stop| {
        let answer = Solver::new().solve(question, &position, stop);
        if answer.proof == Proof::Unproven {
            return Err(Error::Unproven(item.about("the puzzle has no answer, and none could be proven")));
        }
        item.with_answer(question, answer, stop)
    })
}

fn write<S: Read + Write + Seek>(
    mut output: Output,
    format: Format,
    answers: Answers,
    mut items: impl Iterator<Item = Result<Item>>,
    spool: impl FnOnce() -> Result<S>,
) -> Result {
    match format {
        Format::Html => {
            let entry = |item: Item| Ok(html::Entry::new(&item.record, puzzle_of(&item)?, answers));
            let entries = items.map(|item| item.and_then(entry)).collect::<Result<Vec<_>>>()?;
            html::write_page(&mut output, &entries)?;
        }
        Format::Svg => {
            let mut sheet = svg::Sheet::new(spool()?);
            items.try_for_each(|item| {
                item.and_then(|item| Ok(sheet.add(&item.record, &item.position()?, answers)?))
            })?;
            sheet.finish(&mut output)?;
        }
        Format::Csv => {
            csv::write_header(&mut output)?;
            for item in items {
                let item = item?;
                csv::write_row(&mut output, &item.record, puzzle_of(&item)?, answers)?;
            }
        }
        Format::Jsonl => items.try_for_each(|item| output.record_text(&json_line(&item?.record, answers)))?,
    }
    output.finish()
}

fn puzzle_of(item: &Item) -> Result<&Puzzle> {
    match &item.record.body {
        Body::Puzzle(puzzle) => Ok(puzzle),
        _ => {
            Err(item.refuse("this is a game, not a puzzle; svg and jsonl can export it, and gui can show it"))
        }
    }
}

fn json_line(record: &Record, answers: Answers) -> String {
    match answers {
        Answers::Shown => record.to_json() + "\n",
        Answers::Withheld => record.to_json_without("solution") + "\n",
    }
}

fn spool_file() -> Result<fs::File> {
    Ok(tempfile::tempfile().map_err(|error| doing("make a temporary file", error))?)
}

fn write_files(
    folder: &Path,
    format: Format,
    answers: Answers,
    items: impl Iterator<Item = Result<Item>>,
) -> Result {
    fs::create_dir_all(folder)
        .map_err(|error| doing(format_args!("make the folder {}", folder.display()), error))?;
    let mut written = 0;
    for item in items {
        let item = item?;
        written += 1;
        let output = Output::open(Some(&folder.join(file_name(written, item.record.id(), format))))?;
        write(output, format, answers, iter::once(Ok(item)), || Ok(Cursor::new(Vec::new())))?;
    }
    report::note(format_args!("wrote {} to {}", counted(written, "file"), folder.display()));
    Ok(())
}

/// The number keeps the input's order and tells equal ids apart, with no need to remember any. It also means that
/// no name is hidden, looks like a flag or is one of Windows's devices.
fn file_name(number: u64, id: Option<&str>, format: Format) -> String {
    let words =
        id.unwrap_or_default().split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.fold(format!("{number:04}"), |name, word| name + "-" + word);
    name.truncate(LONGEST_NAME);
    let extension = format.to_possible_value().expect("no format is hidden");
    format!("{name}.{}", extension.get_name())
}
