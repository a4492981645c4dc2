//! `froglet ratings`.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use super::args::OutputArg;
use super::error::{Error, Result};
use super::input::ManyInputsArgs;
use super::report;
use crate::play::Ratings;
use crate::records::Body;
use crate::text::{counted, excerpt, spaced};

#[derive(clap::Args)]
#[command(
    after_help = "Elo is counted from the mean of the players, and ± is its 95% error margin. The numbered \
columns give the points and games against the player of that rank.

Examples:
  froglet match --seed 1 --count 10 --swap --white greedy --black random | froglet ratings"
)]
#[command(mut_arg("files", |files| files.help("Game records; - or nothing for stdin")))]
pub(super) struct Args {
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let mut ratings = Ratings::default();
    let (mut unrated, mut rule_sets) = (BTreeMap::<_, u64>::new(), BTreeSet::new());
    let (hasher, mut seen, mut repeats) = (RandomState::new(), HashSet::new(), 0u64);
    for items in args.input.files() {
        for item in items? {
            let item = item?;
            let Body::Game(game) = &item.record.body else {
                return Err(item.refuse("this is not a game; ratings reads what match and tournament write"));
            };
            if let Err(why) = ratings.add(game) {
                *unrated.entry(why).or_default() += 1;
                continue;
            }
            if ratings.player_count() > Ratings::MAX_PLAYERS {
                return Err(
                    item.refuse(format_args!("a table holds at most {} players", Ratings::MAX_PLAYERS))
                );
            }
            rule_sets.insert(game.start.rules().to_string());
            repeats += u64::from(!seen.insert(hasher.hash_one((
                &game.start,
                &game.white,
                &game.black,
                &game.moves,
            ))));
        }
    }
    for (why, count) in unrated {
        report::note(format_args!("left out: {} {why}", counted(count, "game")));
    }
    if repeats > 0 {
        let games = counted(repeats, "repeated game");
        report::note(format_args!(
            "warning: {games} counted, so the margins are too small; do the seeds overlap?"
        ));
    }
    if rule_sets.len() > 1 {
        report::note(format_args!(
            "warning: the games have different rules: {}",
            excerpt(&spaced(rule_sets), 200)
        ));
    }
    if ratings.player_count() == 0 {
        return Err(Error::refused("there is no game to rate"));
    }
    let mut output = args.output.open()?;
    writeln!(output, "{ratings}")?;
    output.finish()
}
