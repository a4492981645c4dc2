//! `froglet perft`.

use super::error::Result;
use super::input::InputArgs;
use super::output::OutputArg;
use super::watch::Watch;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '1g2/y1r1/gb2/4' | froglet perft 2
  froglet generate positions --seed 42 | froglet perft 5")]
pub(super) struct Args {
    /// The number of moves in a sequence
    depth: u32,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let items = args.input.items()?;
    let mut output = args.output.open_text()?;
    let watch = Watch::new(None, "each ply multiplies the time, and Ctrl-C stops it");
    for item in items {
        let item = item?;
        let position = item.position()?;
        let count = watch.run(&item.place, |stop| position.perft_until(args.depth, stop));
        let count = count.expect("the watch has no time limit");
        output.record_text(&format!("{count}\n"))?;
    }
    output.finish()
}
