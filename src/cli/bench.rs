//! `froglet bench`: a fixed search, whose node count shows whether a change alters play.

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::args::OutputArg;
use super::error::{Error, Result};
use crate::game::{Dice, Frozen, Position, Rules};
use crate::search::{Engine, Limits, Settings};

/// The rules, seed and number of `greedy` moves that give each position.
const POSITIONS: [(&str, u64, usize); 9] = [
    ("froglet", 1, 0),
    ("froglet", 2, 10),
    ("froglet", 3, 25),
    ("froglet", 4, 40),
    ("froglet", 5, 55),
    ("froglet", 6, 65),
    ("anti", 7, 40),
    ("sphere", 8, 30),
    ("murray", 9, 60),
];

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  froglet bench\n  froglet bench --depth 8")]
pub(super) struct Args {
    /// The depth to which each position is searched
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
    #[command(flatten)]
    output: OutputArg,
}

fn position(rules: Rules, seed: u64, plies: usize) -> Result<Position> {
    let mut dice = Dice::new(seed);
    let mut position = Position::deal_with(rules, &mut dice);
    for _ in 0..plies {
        let Some(mv) = Frozen::Greedy.choose(&position, &mut dice) else { break };
        position.play(&mv).map_err(Error::refused)?;
    }
    Ok(position)
}

pub(super) fn run(args: Args) -> Result {
    let mut out = args.output.open()?;
    let mut engine = Engine::new(Settings::default()).map_err(Error::refused)?;
    let limits = Limits { depth: Some(args.depth), ..Limits::default() };
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for (rules, seed, plies) in POSITIONS {
        engine.clear();
        let position = position(rules.parse().map_err(Error::refused)?, seed, plies)?;
        let report = engine.search(&position, &limits, &AtomicBool::new(false), |_| {});
        writeln!(out, "{rules} seed {seed} ply {plies}: {} nodes", report.nodes)?;
        (nodes, time) = (nodes + report.nodes, time + report.time);
    }
    writeln!(out, "{nodes} nodes {} nps", u128::from(nodes) * 1_000_000 / time.as_micros().max(1))?;
    out.finish()
}
