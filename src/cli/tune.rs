//! `froglet tune`: finds better constants for the search.

use std::io::Write;
use std::path::PathBuf;

use super::error::{Error, Result};
use super::output::OutputArg;
use super::progress::Progress;
use crate::game::Rules;
use crate::search::train::Tuner;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  froglet tune\n  froglet tune --nodes 5000 --pairs 20000 --eval-file trial/standard.bin"
)]
pub(super) struct Args {
    /// The rule set
    #[arg(long, default_value_t = Rules::default())]
    rules: Rules,
    /// The nodes for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    /// The deals, each played from both sides
    #[arg(long, default_value_t = 2_000)]
    pairs: u64,
    /// The seed of the first deal
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A weight file to use in place of the built-in weights
    #[arg(long, value_name = "FILE")]
    eval_file: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let Args { rules, nodes, pairs, seed, eval_file, output } = args;
    let mut out = output.open_text()?;
    let progress = Progress::new(Some(pairs));
    let constants = Tuner { rules, nodes, pairs, seed, eval_file }.run(|| progress.advance());
    drop(progress);
    for (name, value) in constants.map_err(Error::refused)? {
        writeln!(out, "{name} = {value}")?;
    }
    out.finish()
}
