//! `froglet tournament`.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::contest::{ContestArgs, Length, PLAYERS, THREADS};
use super::error::{Error, Result};
use super::report;
use crate::play::{Match, Player, Ratings};
use crate::text::quoted;

const EXAMPLES: &str = "Examples:
  froglet tournament --seed 1 --count 5 --player random --player greedy --player depth=2";

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\n{EXAMPLES}"))]
#[command(mut_arg("threads", |threads| threads.help(THREADS)))]
pub(super) struct Args {
    /// A player; give two or more
    #[arg(long = "player", value_name = "P", required = true)]
    players: Vec<Player>,
    /// Every deal is played from both sides, with or without this
    #[arg(long, hide = true)]
    swap: bool,
    #[command(flatten)]
    contest: ContestArgs,
}

pub(super) fn run(args: Args) -> Result {
    if !(2..=Ratings::MAX_PLAYERS).contains(&args.players.len()) {
        return Err(Error::Refused(format!("a tournament needs 2 to {} of --player", Ratings::MAX_PLAYERS)));
    }
    let mut names = BTreeSet::new();
    if let Some(name) = args.players.iter().map(Player::to_string).find(|name| !names.insert(name.clone())) {
        return Err(Error::Refused(format!(
            "two players are called {}; tell them apart with name=",
            quoted(&name)
        )));
    }
    for (number, player) in (1..).zip(&args.players).filter(|(_, player)| player.is_unnamed_bot()) {
        report::note(format_args!("player {number} is called {player}, as it has no name="));
    }
    let mut ratings = Ratings::default();
    args.contest.play(&Match::round_robin(&args.players), Length::OneDeal, |game| {
        ratings.add(&game);
        ControlFlow::Continue(())
    })?;
    ratings.left_out().for_each(report::note);
    if ratings.player_count() > 0 {
        report::note(ratings);
    }
    Ok(())
}
