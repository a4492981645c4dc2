//! `froglet generate positions`.

use clap::ValueEnum;

use super::args::{OutputArg, RulesArg, SeedArg, numbers};
use super::error::Result;
use super::progress::Progress;
use crate::game::{Dice, Frozen, Position, Rules};
use crate::records::{Body, Snapshot};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet generate positions --seed 42
  froglet generate positions --seed 1 --count 500 --plies 4 --format fen -o book.txt")]
pub(super) struct Args {
    #[command(flatten)]
    seed: SeedArg,
    /// How many: the deals of seeds S, S+1 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Play this many moves of the player `random` on each deal, or until the game ends
    #[arg(long, value_name = "K", default_value_t = 0)]
    plies: usize,
    /// How to write them
    #[arg(long, value_enum, default_value_t = Format::Yaml, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Records, with the seed and the moves
    Yaml,
    /// A FEN a line: an opening book
    Fen,
}

pub(super) fn run(args: Args) -> Result {
    let (first, count) = (args.seed.pick(), args.count);
    let seeds = numbers("--seed", first, count)?;
    let mut output = args.output.open()?;
    output.resume_with(move |done| format!("--seed {} --count {}", first.wrapping_add(done), count - done));
    let progress = Progress::new(Some(count));
    for seed in seeds {
        let snapshot = opening(args.rules.rules, seed, args.plies);
        match args.format {
            Format::Yaml => output.record(&Body::Position(snapshot).into())?,
            Format::Fen => output.record_text(&(snapshot.position.fen() + "\n"))?,
        }
        progress.advance();
    }
    output.finish()
}

fn opening(rules: Rules, seed: u64, plies: usize) -> Snapshot {
    let mut dice = Dice::new(seed);
    let mut position = Position::deal_with(rules, &mut dice);
    let play = || {
        let chosen = Frozen::Random.choose(&position, &mut dice)?;
        position.play(&chosen).ok().map(|_| chosen)
    };
    let moves = std::iter::from_fn(play).take(plies).collect();
    Snapshot { seed: Some(seed), moves, position }
}
