//! `froglet grade`.

use super::args::{QuestionArgs, TimeLimitArg};
use super::error::{Error, Result};
use super::input::{InputArgs, Item};
use super::output::OutputArg;
use super::report;
use crate::puzzle::{GradeError, Question, Solver};
use crate::records::Record;
use crate::stop::Stop;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet grade
  froglet grade --kind solitaire --turns 3 boards.txt -o graded.yaml

A board with two best answers is written solved but with no level, and both are named on stderr. The exit code is \
then 1, or 3 if the only trouble was a proof that did not end.")]
pub(super) struct Args {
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
    let watch = args.time_limit.watch();
    let mut solver = Solver::new();
    let mut unsound = 0;
    let mut unproven = 0;
    for item in items {
        let item = item?;
        let question = item.question(args.question.kind, args.question.turns)?;
        let (record, failure) = watch.run(&item.place, |stop| graded(&item, question, &mut solver, stop))?;
        if let Some(failure) = failure {
            report::note(item.about(format_args!("no level: {failure}")));
            match failure {
                GradeError::Unfinished(_) => unproven += 1,
                _ => unsound += 1,
            }
        }
        output.record(&record)?;
    }
    output.finish()?;
    let message = format!("{} got no level", counted(unsound + unproven, "board"));
    match (unsound, unproven) {
        (0, 0) => Ok(()),
        (0, _) => Err(Error::Unproven(message)),
        _ => Err(Error::Wrong(message)),
    }
}

/// The record with its answer, and with its level, themes and tries unless there is a reason why not.
pub(super) fn graded(
    item: &Item,
    question: Question,
    solver: &mut Solver,
    stop: &dyn Stop,
) -> Result<(Record, Option<GradeError>)> {
    let answer = solver.solve(question, &item.position()?, stop);
    let unfinished = answer.unfinished;
    let solved = item.with_answer(question, answer, stop)?;
    let puzzle = solved.puzzle().expect("a record with an answer is a puzzle").clone();
    Ok(match unfinished.map_or_else(|| puzzle.graded(stop), |cause| Err(cause.into())) {
        Ok(puzzle) => (item.noted(solved.with_body(puzzle)), None),
        Err(failure) => (solved, Some(failure)),
    })
}
