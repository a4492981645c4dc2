//! `froglet bench`: a fixed search, whose node count shows whether a change alters play.

use std::io::Write;
use std::time::Duration;

use super::error::{Error, Result};
use super::output::OutputArg;
use crate::search::bench;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  froglet bench\n  froglet bench --depth 8")]
pub(super) struct Args {
    /// The depth to which each position is searched
    #[arg(long, default_value_t = bench::DEPTH, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let mut out = args.output.open_text()?;
    let mut nodes = 0;
    let mut time = Duration::ZERO;
    for search in bench::searches(args.depth) {
        let (name, report) = search.map_err(Error::refused)?;
        writeln!(out, "{name}: {} nodes", report.nodes)?;
        nodes += report.nodes;
        time += report.time;
    }
    writeln!(out, "{nodes} nodes {} nps", u128::from(nodes) * 1_000_000 / time.as_micros().max(1))?;
    out.finish()
}
