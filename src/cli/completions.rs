//! `froglet completions`.

use std::io::Write;

use clap_complete::Shell;

use super::error::Result;
use super::output::OutputArg;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet completions bash -o froglet.bash
  froglet completions fish -o froglet.fish

Load the script from your shell's start-up file, or put it in the shell's folder of completions.")]
pub(super) struct Args {
    /// The shell to write the script for
    #[arg(ignore_case = true)]
    shell: Shell,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args, mut command: clap::Command) -> Result {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "froglet", &mut script);
    let mut output = args.output.open_text()?;
    output.write_all(&script)?;
    output.finish()
}
