//! `froglet generate positions`.

use clap::ValueEnum;

use super::args::{RulesArg, numbers};
use super::error::Result;
use super::output::{Encoding, Run, RunArgs};
use super::progress::Progress;
use crate::game::{Position, Rng, Rules, SimplePlayer};
use crate::records::{Body, Record, Snapshot};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet generate positions --seed 42
  froglet generate positions --seed 1 --count 500 --plies 4 --format fen -o book.txt")]
pub(super) struct Args {
    /// How many: the deals of seeds S, S+1 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Play this many moves of the player `random` on each deal, or until the game ends
    #[arg(long, value_name = "K", default_value_t = 0)]
    plies: usize,
    /// How to write them [default: yaml, or JSON lines for -o FILE.jsonl]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Records, with the seed and the moves
    Yaml,
    /// A FEN a line, with the switches of a variant: an opening book
    Fen,
}

pub(super) fn run(args: Args) -> Result {
    let encoding = match args.format {
        Some(Format::Yaml) => Encoding::Yaml,
        Some(Format::Fen) => Encoding::Fen,
        None => args.run.output.encoding()?,
    };
    let text = |seed| encoding.encode(&Body::Position(opening(args.rules.get(), seed, args.plies)).into());
    let is_expected = |first: u64, index, record: &Record| {
        index < args.count && encoding.encode(record) == text(first.wrapping_add(index))
    };
    let Run { mut output, seed, done } = args.run.start(encoding, &is_expected, &mut |_| Ok(()))?;
    let progress = Progress::new(Some(args.count - done));
    for seed in numbers("--seed", seed, args.count)?.skip(done as usize) {
        output.record_text(&text(seed))?;
        progress.advance();
    }
    output.finish()
}

fn opening(rules: Rules, seed: u64, plies: usize) -> Snapshot {
    let mut rng = Rng::new(seed);
    let mut position = Position::deal_with(rules, &mut rng);
    let play = || {
        let chosen = SimplePlayer::Random.choose(&position, &mut rng)?;
        position.play(&chosen).ok().map(|_| chosen)
    };
    let moves = std::iter::from_fn(play).take(plies).collect();
    Snapshot { seed: Some(seed), moves, position }
}
