//! `froglet solve`.

use std::fmt::Write;

use clap::ValueEnum;

use super::args::{QuestionArgs, ThreadsArg, TimeLimitArg};
use super::error::{Error, Result};
use super::input::InputArgs;
use super::output::{Encoding, OutputArg};
use super::report;
use crate::capture::Proof;
use crate::game::Move;
use crate::puzzle::{Answer, Solver};
use crate::records::proof_word;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet solve --unique
  froglet solve --kind solitaire --turns 3 boards.txt
  froglet solve --kind endgame --time-limit 10 --format yaml endings.txt -o solved.yaml

Each line is the points, a tab and the moves. A third field says 'unproven' or, with --unique, 'unique' or 'tied'.")]
#[command(mut_arg("threads", |threads| threads.help(
    "How many threads share the proof of an endgame; the output is the same for any number [default: one a core]"
)))]
pub(super) struct Args {
    #[command(flatten)]
    question: QuestionArgs,
    /// Also prove whether the best answer is the only one
    #[arg(long)]
    unique: bool,
    /// What to write for each position [default: tsv, or records for -o FILE.jsonl]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    threads: ThreadsArg,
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
    args.question.check()?;
    let items = args.input.items()?;
    let encoding = if args.format.is_some() { Encoding::Yaml } else { args.output.encoding()? };
    let writes_records = matches!(args.format, Some(Format::Yaml)) || encoding == Encoding::JsonLines;
    let mut output = args.output.open_as(encoding)?;
    let watch = args.time_limit.watch();
    let mut solver = Solver::new().unique(args.unique).threads(args.threads.get());
    let mut unproven = 0;
    for item in items {
        let item = item?;
        let question = item.question(args.question.kind, args.question.turns)?;
        let position = item.position()?;
        let text = watch.run(&item.place, |stop| {
            let answer = solver.solve(question, &position, stop);
            if answer.proof == Proof::Unproven {
                report::note(item.about("the answer is unproven: it is only the best found so far"));
                unproven += 1;
            }
            if writes_records {
                item.with_answer(question, answer, stop).map(|solved| encoding.encode(&solved))
            } else {
                Ok(line(&answer))
            }
        })?;
        output.record_text(&text)?;
    }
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
        line += if index == 0 { "" } else { " " };
        let _ = played.squares().iter().try_for_each(|square| square.write_to(&mut line));
    }
    if answer.moves.is_empty() {
        line.push_str(Move::NONE_TEXT);
    }
    line.extend(proof_word(answer.proof).into_iter().flat_map(|remark| ["\t", remark]));
    line + "\n"
}
