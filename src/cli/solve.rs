//! `froglet solve`.

use std::fmt::Write;

use clap::{ValueEnum, value_parser};

use super::args::{OutputArg, TimeLimitArg, one_of};
use super::error::{Error, Result};
use super::input::InputArgs;
use super::report;
use crate::capture::Proof;
use crate::game::{Move, Size};
use crate::puzzle::{Answer, Kind, Solver};
use crate::records::proof_word;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet solve --unique
  froglet solve --kind solitaire --turns 3 boards.txt
  froglet solve --kind endgame --time-limit 10 --format yaml endings.txt -o solved.yaml

Each line is the points, a tab and the moves. A third field says 'unproven' or, with --unique, 'unique' or 'tied'.")]
pub(super) struct Args {
    /// The question [default: a puzzle record's own, else capture]
    #[arg(long, value_name = "K", ignore_case = true, value_parser = one_of(Kind::ALL, Kind::name, Kind::meaning))]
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
    let (mut solver, mut unproven, mut is_lossless) = (Solver::new().unique(args.unique), 0, true);
    for item in items {
        let item = item?;
        let (question, position) = (item.question(args.kind, args.turns)?, item.position()?);
        let text = watch.run(&item.place, |stop| {
            let answer = solver.solve(question, &position, stop);
            if answer.proof == Proof::Unproven {
                report::note(item.about("the answer is unproven: it is only the best found so far"));
                unproven += 1;
            }
            match args.format {
                Format::Tsv => Ok(line(&answer)),
                Format::Yaml => item.with_answer(question, answer, stop).map(|solved| {
                    is_lossless &= solved.supersedes(&item.record);
                    solved.to_yaml()
                }),
            }
        })?;
        output.record_text(&text)?;
    }
    output.supersede_input(is_lossless && matches!(args.format, Format::Yaml));
    output.finish()?;
    if unproven > 0 {
        return Err(Error::Unproven(format!("{} unproven", counted(unproven, "answer"))));
    }
    Ok(())
}

fn line(answer: &Answer) -> String {
    let mut line = String::with_capacity(64);
    let _ = write!(line, "{}\t", answer.points);
    for (index, played) in answer.moves.iter().enumerate() {
        let _ = write!(line, "{}{played}", if index == 0 { "" } else { " " });
    }
    line.extend(answer.moves.is_empty().then_some(Move::NONE_TEXT));
    line.extend(proof_word(answer.proof).into_iter().flat_map(|remark| ["\t", remark]));
    line + "\n"
}
