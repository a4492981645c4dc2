//! `froglet match`.

use super::args::{OutputArg, RulesArg, SeedArg, ThreadsArg, numbers};
use super::error::{Error, Result};
use super::{parallel, report};
use crate::play::{Match, Opening, PlayError, Played, Player, Summary};
use crate::stop::Never;

const PLAYERS: &str = "A player P is random, greedy, or settings joined by commas:
  nodes=N  depth=N  movetime=MS  tc=SECONDS+INCREMENT   limits on a search (with none, nodes=20000)
  skill=0..20  threads=N  hash=MB                       the engine's options
  engine=COMMAND                                        any UGI program in place of this one
  timeout=SECONDS                                       how long to wait for that program

Examples:
  froglet match --seed 1 --count 10 --white depth=4 --black greedy -o games.yaml
  froglet match --seed 1 --count 50 --swap --white 'engine=python3 bot.py,tc=1+0.01' --black skill=5";

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
#[command(mut_arg("threads", |threads| threads.help(
    "How many games to play at once [default: one a core, or 1 if a player is timed or has threads]"
)))]
pub(super) struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// How many deals to play: those of seeds S, S+1, ...
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The first player, whose results the summary gives
    #[arg(long, value_name = "P", default_value = "nodes=20000")]
    white: Player,
    /// The second player
    #[arg(long, value_name = "P", default_value = "nodes=20000")]
    black: Player,
    /// Play each deal twice, the second time with the sides exchanged
    #[arg(long)]
    swap: bool,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let (first_seed, count) = (args.seed.pick(), args.count);
    let seeds = numbers("--seed", first_seed, count)?;
    let contest = Match::new(args.white, args.black).with_swap(args.swap);
    let games_a_deal = contest.games_an_opening() as u64;
    let mut output = args.output.open()?;
    output.resume_with(move |games| {
        let deals = games / games_a_deal;
        format!("--seed {} --count {}", first_seed.saturating_add(deals), count - deals)
    });
    let mut summary = Summary::new(&contest);
    let play_deal = |seed| contest.play(&Opening::deal(args.rules.rules, seed), &Never);
    let record_deal = |deal: std::result::Result<Vec<Played>, PlayError>| {
        let deal = deal.map_err(Error::refused)?;
        summary.add(&deal);
        deal.iter().filter_map(|played| played.forfeit.as_ref()).for_each(report::note);
        // In one piece, so that an interrupted match goes on from a whole deal.
        output.records(&Vec::from_iter(deal.into_iter().map(|played| played.game.into())))
    };
    let alone = contest.needs_the_machine() && args.threads.threads.is_none();
    let games_at_once = if alone { 1 } else { args.threads.get() };
    parallel::ordered(games_at_once, Some(count), seeds, || play_deal, record_deal)?;
    output.finish()?;
    report::note(summary);
    Ok(())
}
