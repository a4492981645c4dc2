//! `froglet solve`.

use std::fmt::Write;

use clap::{ValueEnum, value_parser};

use super::answer::{Answer, Question, Solvers};
use super::args::{OutputArg, TimeLimitArg};
use super::error::{Error, Result};
use super::input::{InputArgs, Item};
use super::report;
use super::watch::Watch;
use crate::capture::Proof;
use crate::game::{Move, Size};
use crate::puzzle::{Kind, Puzzle};
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet solve --unique
  froglet solve --kind solitaire --turns 3 boards.txt
  froglet solve --kind endgame --time-limit 10 --format yaml endings.txt -o solved.yaml

Each line is the points, a tab and the moves. A third field says 'unproven' or, with --unique, 'unique' or 'tied'.")]
pub(super) struct Args {
    /// The question: capture, solitaire or endgame [default: a puzzle record's own, else capture]
    #[arg(long, value_name = "K")]
    kind: Option<Kind>,
    /// The moves in a row of a solitaire [default: the record's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Size::MAX_SQUARES as i64))]
    turns: Option<u32>,
    /// Also prove whether the best answer is the only one
    #[arg(long)]
    unique: bool,
    /// What to write for each position
    #[arg(long, value_enum, default_value = "tsv", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A line
    Tsv,
    /// A puzzle record
    Yaml,
}

pub(super) fn run(args: Args) -> Result {
    if let (Some(kind @ (Kind::Capture | Kind::Endgame)), Some(_)) = (args.kind, args.turns) {
        return Err(Error::Refused(format!("--turns is for --kind solitaire, not {kind}")));
    }
    let items = args.input.items()?;
    let mut output = args.output.open()?;
    let watch = args.time_limit.watch();
    let (mut solvers, mut unproven) = (Solvers::new(args.unique), 0);
    for item in items {
        let item = item?;
        let (question, position) = (Question::about(&item, args.kind, args.turns)?, item.position()?);
        let answer = watch.run(&item.place, |stop| solvers.answer(question, &position, stop))?;
        if answer.proof == Proof::Unproven {
            report::note(item.about("the answer is unproven: it is only the best found so far"));
            unproven += 1;
        }
        match args.format {
            Format::Tsv => output.record_text(&line(&answer))?,
            Format::Yaml => {
                let remark = remark(answer.proof);
                let puzzle = answer.into_puzzle(question, position, &item.record.body);
                let mut record = item.record.with_body(puzzle);
                record.set_text("proof", remark);
                output.record(&record)?;
            }
        }
    }
    output.finish()?;
    if unproven > 0 {
        return Err(Error::Unproven(format!("{} unproven", counted(unproven, "answer"))));
    }
    Ok(())
}

/// Answers a record's own question, for a command that has no use for an unproven answer.
pub(super) fn proven_puzzle(item: &Item, watch: &Watch) -> Result<Puzzle> {
    let (question, position) = (Question::about(item, None, None)?, item.position()?);
    let answer = watch.run(&item.place, |stop| Solvers::new(false).answer(question, &position, stop))?;
    if answer.proof == Proof::Unproven {
        return Err(Error::Unproven(item.about("the puzzle has no answer, and none could be proven")));
    }
    Ok(answer.into_puzzle(question, position, &item.record.body))
}

fn remark(proof: Proof) -> Option<&'static str> {
    match proof {
        Proof::Maximum => None,
        Proof::Unproven => Some("unproven"),
        Proof::Unique => Some("unique"),
        Proof::Tied => Some("tied"),
    }
}

fn line(answer: &Answer) -> String {
    let mut line = String::with_capacity(64);
    let _ = write!(line, "{}\t", answer.points);
    for (index, played) in answer.moves.iter().enumerate() {
        let _ = write!(line, "{}{played}", if index == 0 { "" } else { " " });
    }
    line.extend(answer.moves.is_empty().then_some(Move::NONE_TEXT));
    line.extend(remark(answer.proof).into_iter().flat_map(|remark| ["\t", remark]));
    line + "\n"
}
