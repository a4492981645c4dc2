//! `froglet improve`.

use super::args::{QuestionArgs, SeedArg, TimeLimitArg};
use super::error::{Error, Result};
use super::grade::graded;
use super::input::{InputArgs, Item};
use super::output::OutputArg;
use super::report;
use crate::puzzle::{Edit, Id, IdError, Level, Puzzle, Question, Solver};
use crate::records::{Body, Note, Record};
use crate::stop::Stop;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet improve --seed 1 --level 2
  froglet improve --seed 1 boards.txt -o puzzles.yaml

The edits are listed on stderr. Another seed gives another puzzle. A board near which none is found is left out, and \
the exit code is then 2, or 3 if only the time limit was to blame.")]
pub(super) struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// The level to reach, from 1 to 10 [default: the board's own]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    #[command(flatten)]
    question: QuestionArgs,
    #[command(flatten)]
    time_limit: TimeLimitArg,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    args.question.check()?;
    let items = args.input.items()?;
    let mut output = args.output.open()?;
    let seed = args.seed.pick();
    let watch = args.time_limit.watch();
    let mut solver = Solver::new();
    let mut written = 0;
    let mut refused = 0;
    let mut stopped = 0;
    for item in items {
        let item = item?;
        let question = item.question(args.question.kind, args.question.turns)?;
        let position = item.position()?;
        match watch.run(&item.place, |stop| solver.improve(question, &position, args.level, seed, stop)) {
            Ok(puzzle) => {
                report::note(item.about(account(&Edit::between(&position, &puzzle.position), &puzzle)));
                let place = item.place.clone();
                output.record(
                    &watch.run(&place, |stop| carried_over(item, question, puzzle, &mut solver, stop))?,
                )?;
                written += 1;
            }
            Err(refusal) if refusal.is_stopped() => {
                report::note(item.about("the time limit ran out before a puzzle was found"));
                stopped += 1;
            }
            Err(refusal) => {
                report::note(item.about(refusal));
                refused += 1;
            }
        }
    }
    let message = format!("{} could not be improved", counted(refused + stopped, "board"));
    if written > 0 || refused + stopped == 0 {
        output.finish()?;
    }
    match (refused, stopped) {
        (0, 0) => Ok(()),
        (0, _) => Err(Error::Unproven(message)),
        _ => Err(Error::Refused(message)),
    }
}

fn account(edits: &[Edit], puzzle: &Puzzle) -> String {
    let level = puzzle.level.map_or(0, Level::get);
    match edits {
        [] => format!("no edit: it is unique, lean and of level {level} already"),
        _ => {
            let list = Vec::from_iter(edits.iter().map(Edit::to_string)).join(", ");
            format!("level {level} after {}: {list}", counted(edits.len() as u64, "edit"))
        }
    }
}

/// The puzzle with the item's own keys, and with those of its labels that are still true.
fn carried_over(
    mut item: Item,
    question: Question,
    puzzle: Puzzle,
    solver: &mut Solver,
    stop: &dyn Stop,
) -> Result<Record> {
    if item.position()? != puzzle.position {
        let mut revised = item.record.clone().with_body(puzzle);
        // Such an id cannot be made again to compare, but it names the board as it was.
        let is_retired = |id: &mut String| id.parse::<Id>() == Err(IdError::Retired);
        if let Body::Puzzle(puzzle) = &mut *revised.record.body
            && puzzle.id.take_if(is_retired).is_some()
        {
            revised.notes.push(Note::Dropped("id"));
        }
        item.record = item.noted(revised);
    }
    graded(&item, question, solver, stop).map(|(record, _)| record)
}
