//! `froglet merge`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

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

Of puzzles that are the same up to rotation and reflection, the first is kept. Games and seeded positions are \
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
    // Hashes, so that memory does not grow with the length of a user's text.
    let (mut kept_keys, hasher) = (HashSet::new(), RandomState::new());
    for items in args.input.files() {
        for item in items? {
            let item = item?;
            if let Some(identity) = identity(&item.record.body) {
                let mut keys = item.record.user_keys().map(|pair| hasher.hash_one((identity, pair)));
                if !seen.insert(identity) {
                    if keys.any(|key| !kept_keys.contains(&key)) {
                        report::note(
                            item.about("this duplicate is dropped with keys of yours that the first lacks"),
                        );
                    }
                    dropped += 1;
                    continue;
                }
                kept_keys.extend(keys);
            }
            output.record(&item.record)?;
            kept += 1;
        }
    }
    output.finish()?;
    report::note(format_args!("{} kept, {} dropped", counted(kept, "record"), counted(dropped, "duplicate")));
    Ok(())
}

/// A puzzle with its answer is never dropped in favour of one without.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity {
    Answered([u8; 16]),
    Unanswered([u8; 16]),
    Board([u8; 16]),
}

fn identity(body: &Body) -> Option<Identity> {
    match body {
        Body::Puzzle(puzzle) => Some(Identity::Answered(puzzle.key().to_le_bytes())),
        Body::Unsolved(puzzle) => Some(Identity::Unanswered(puzzle.key().to_le_bytes())),
        // As an endgame, because there the score counts too.
        Body::Position(Snapshot { seed: None, position, .. }) => Some(Identity::Board(
            Puzzle::new(Kind::Endgame, position.clone(), 0, Vec::new()).key().to_le_bytes(),
        )),
        Body::Position(_) | Body::Game(_) => None,
    }
}
