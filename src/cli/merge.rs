//! `froglet merge`.

use std::collections::HashSet;

use super::args::OutputArg;
use super::error::Result;
use super::input::ManyInputsArgs;
use super::report;
use crate::puzzle::{Kind, Puzzle};
use crate::records::{Body, Snapshot};
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet merge monday.yaml tuesday.yaml -o week.yaml
  froglet merge all.yaml new.yaml -o all.yaml

Of puzzles that are the same up to rotation and reflection, the first is kept. Games and seeded positions are
all kept. Nothing is proven: that is the job of verify.")]
pub(super) struct Args {
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let mut output = args.output.open()?;
    let (mut seen, mut kept, mut dropped) = (HashSet::new(), 0, 0);
    for items in args.input.files() {
        for item in items? {
            let record = item?.record;
            if identity(&record.body).is_none_or(|identity| seen.insert(identity)) {
                output.record(&record)?;
                kept += 1;
            } else {
                dropped += 1;
            }
        }
    }
    output.finish()?;
    report::note(format_args!("{} kept, {} dropped", counted(kept, "record"), counted(dropped, "duplicate")));
    Ok(())
}

/// A puzzle with its answer is never dropped in favour of one without.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Answered([u8; 16]),
    Unanswered([u8; 16]),
    Board([u8; 16]),
}

fn identity(body: &Body) -> Option<Identity> {
    let key = |kind, turns, position: &_| {
        Puzzle { turns, ..Puzzle::new(kind, Clone::clone(position), 0, Vec::new()) }.key().to_le_bytes()
    };
    match body {
        Body::Puzzle(puzzle) => Some(Identity::Answered(puzzle.key().to_le_bytes())),
        Body::Question { kind, turns, position } => Some(Identity::Unanswered(key(*kind, *turns, position))),
        // As an endgame, because there the score counts too.
        Body::Position(Snapshot { seed: None, position, .. }) => {
            Some(Identity::Board(key(Kind::Endgame, None, position)))
        }
        Body::Position(_) | Body::Game(_) => None,
    }
}
