//! `froglet merge`.

use std::time::{Duration, Instant};

use super::error::Result;
use super::input::{Item, ManyInputsArgs};
use super::joiner::Joiner;
use super::output::OutputArg;
use super::report;
use crate::text::counted;

/// For finding out which of two margins of one endgame is right.
const DISPUTE_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet merge monday.yaml tuesday.yaml -o week.yaml
  froglet merge all.yaml new.yaml -o all.yaml

Of puzzles that are the same up to rotation and reflection, the first is kept, unless a later one has a better \
answer or a grade. Games and seeded positions are all kept. To prove the result is the job of verify.")]
pub(super) struct Args {
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let mut output = args.output.open()?;
    let mut joiner = Joiner::new(output.encoding());
    let mut add = |item: Item| {
        let notes = joiner.add(&item.record, &mut output, &(Instant::now() + DISPUTE_TIME))?;
        notes.iter().for_each(|note| report::note(item.about(note)));
        Ok(())
    };
    let joined: Result = args.input.files().try_for_each(|items| items?.try_for_each(|item| add(item?)));
    // The records before an error are still good.
    let written = joiner.finish(&mut output);
    joined?;
    written?;
    output.finish()?;
    report::note(format_args!(
        "{} kept, {} dropped",
        counted(joiner.kept, "record"),
        counted(joiner.dropped, "duplicate")
    ));
    Ok(())
}
