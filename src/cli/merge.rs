//! `froglet merge`.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::args::OutputArg;
use super::error::Result;
use super::input::ManyInputsArgs;
use super::report;
use crate::puzzle::{Kind, Puzzle};
use crate::records::{Body, Record, Snapshot};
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
    let (mut seen, mut kept, mut dropped) = (HashMap::new(), 0, 0);
    for items in args.input.files() {
        for item in items? {
            let item = item?;
            let own_keys = own_keys(&item.record);
            match identity(&item.record.body).map(|identity| seen.entry(identity)) {
                Some(Entry::Occupied(first)) => {
                    if own_keys.is_some() && own_keys != *first.get() {
                        report::note(item.about(
                            "this duplicate is dropped with keys of yours that the first lacks; \
                            name its file first to keep them",
                        ));
                    }
                    dropped += 1;
                    continue;
                }
                Some(Entry::Vacant(place)) => _ = place.insert(own_keys),
                None => {}
            }
            output.record(&item.record)?;
            kept += 1;
        }
    }
    output.finish()?;
    report::note(format_args!("{} kept, {} dropped", counted(kept, "record"), counted(dropped, "duplicate")));
    Ok(())
}

/// A hash of the keys that the user has added, if there are any.
fn own_keys(record: &Record) -> Option<u32> {
    let mut keys = Vec::from_iter(record.user_keys());
    keys.sort_unstable();
    (!keys.is_empty()).then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(keys) as u32)
}

/// A puzzle with its answer is never dropped in favour of one without.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Answered([u8; 16]),
    Unanswered([u8; 16]),
    Board([u8; 16]),
}

fn identity(body: &Body) -> Option<Identity> {
    match body {
        Body::Puzzle(puzzle) => Some(Identity::Answered(puzzle.key().to_le_bytes())),
        Body::Question(puzzle) => Some(Identity::Unanswered(puzzle.key().to_le_bytes())),
        // As an endgame, because there the score counts too.
        Body::Position(Snapshot { seed: None, position, .. }) => Some(Identity::Board(
            Puzzle::new(Kind::Endgame, position.clone(), 0, Vec::new()).key().to_le_bytes(),
        )),
        Body::Position(_) | Body::Game(_) => None,
    }
}
