//! `froglet ratings`.

use std::collections::BTreeSet;
use std::io::Write;

use super::error::{Error, Result};
use super::input::ManyInputsArgs;
use super::output::OutputArg;
use super::report;
use crate::play::Ratings;
use crate::records::Body;
use crate::text::{excerpt, spaced};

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
    let mut rule_sets = BTreeSet::new();
    for items in args.input.files() {
        for item in items? {
            let item = item?;
            let Body::Game(game) = item.record.body() else {
                return Err(item.refuse("this is not a game; ratings reads what match and tournament write"));
            };
            ratings.add(game);
            if ratings.player_count() > Ratings::MAX_PLAYERS {
                return Err(
                    item.refuse(format_args!("a table holds at most {} players", Ratings::MAX_PLAYERS))
                );
            }
            rule_sets.insert(game.start.rules().to_string());
        }
    }
    ratings.left_out().for_each(report::note);
    if rule_sets.len() > 1 {
        report::note(format_args!(
            "warning: the games have different rules: {}",
            excerpt(&spaced(rule_sets), 200)
        ));
    }
    if ratings.player_count() == 0 {
        return Err(Error::refused("there is no game to rate"));
    }
    let mut output = args.output.open_text()?;
    writeln!(output, "{ratings}")?;
    output.finish()
}
