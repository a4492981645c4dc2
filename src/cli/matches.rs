//! `froglet match`.

use std::ops::ControlFlow;

use super::contest::{ContestArgs, Length, PLAYERS, THREADS};
use super::error::Result;
use super::report;
use crate::play::{Match, Player, Sprt, Summary};
use crate::text::counted;

const EXAMPLES: &str = "Examples:
  froglet match --seed 1 --count 10 --white depth=4 --black greedy -o games.yaml
  froglet match --seed 1 --sprt 0,100 --white depth=3,name=deep --black depth=1 -o test.yaml
  froglet match --seed 1 --count 50 --swap --white 'engine=python3 bot.py,tc=1+0.01' --black skill=5";

/// A test has no known end for a progress bar, so it tells where it stands this often.
const PAIRS_A_NOTE: u64 = 200;

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\n{EXAMPLES}"))]
#[command(mut_arg("threads", |threads| threads.help(THREADS)))]
pub(super) struct Args {
    /// The first player, whose results the summary gives
    #[arg(long, value_name = "P", default_value = "nodes=20000")]
    white: Player,
    /// The second player
    #[arg(long, value_name = "P", default_value = "nodes=20000")]
    black: Player,
    /// Play each deal twice, the second time with the sides exchanged; without this there is no Elo
    #[arg(long)]
    swap: bool,
    /// Play pairs until it is clear whether the first player is ELO0 or ELO1 stronger, or until --count
    #[arg(long, value_name = "ELO0,ELO1", value_parser = hypotheses, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    contest: ContestArgs,
}

pub(super) fn run(args: Args) -> Result {
    let contest = Match::new(args.white, args.black).with_swap(args.swap || args.sprt.is_some());
    let mut summary = Summary::new(&contest);
    let length = if args.sprt.is_some() { Length::UntilDecided } else { Length::OneDeal };
    let games_an_opening = contest.seatings().count();
    let mut games = Vec::new();
    let mut pairs_played = 0u64;
    args.contest.play(&[contest], length, |game| {
        games.push(game);
        if games.len() < games_an_opening {
            return ControlFlow::Continue(());
        }
        summary.add_games(&std::mem::take(&mut games));
        pairs_played += 1;
        match args.sprt {
            Some(sprt) if sprt.decide(summary.pairs()).is_some() => return ControlFlow::Break(()),
            Some(sprt) if pairs_played.is_multiple_of(PAIRS_A_NOTE) => {
                report::note(sprt.standing(summary.pairs()))
            }
            _ => {}
        }
        ControlFlow::Continue(())
    })?;
    report::note(&summary);
    if let Some(sprt) = args.sprt {
        let decision =
            sprt.decide(summary.pairs()).map_or("undecided".into(), |claim| format!("{claim} accepted"));
        let pairs = counted(summary.pairs().iter().sum::<u64>(), "pair");
        report::note(format_args!(
            "SPRT         {decision} after {pairs}: {}",
            sprt.standing(summary.pairs())
        ));
    }
    Ok(())
}

fn hypotheses(text: &str) -> std::result::Result<Sprt, &'static str> {
    let sprt = text
        .split_once(',')
        .and_then(|(low, high)| Sprt::new(low.trim().parse().ok()?, high.trim().parse().ok()?));
    sprt.ok_or("expected two Elo differences from -2000 to 2000, the lower first, as in 0,10")
}
