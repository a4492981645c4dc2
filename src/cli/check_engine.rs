//! `froglet check-engine`.

use std::io::{self, Write};
use std::time::Duration;

use clap::{ValueHint, value_parser};

use super::error::{Error, Result};
use crate::play::{self, EngineCommand, Severity};
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Exit codes: 0 it can play; 1 it cannot.

Examples:
  froglet check-engine froglet")]
pub(super) struct Args {
    /// The program and its arguments, as one text like that of engine=COMMAND, or as several words
    #[arg(required = true, value_hint = ValueHint::CommandName)]
    command: Vec<String>,
    /// How long to wait for an answer that no clock governs
    #[arg(long, value_name = "SECONDS", default_value_t = play::PATIENCE.as_secs())]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    timeout: u64,
}

pub(super) fn run(args: Args) -> Result {
    let text = if let [whole] = &args.command[..] { whole.clone() } else { shell_words::join(&args.command) };
    let command: EngineCommand = text.parse().map_err(Error::Refused)?;
    let mut failures = 0;
    let mut written = Ok(());
    play::check_engine(&command, Duration::from_secs(args.timeout), &mut |finding| {
        failures += u32::from(finding.severity == Severity::Failed);
        written = writeln!(io::stdout(), "{finding}");
    });
    if failures > 0 {
        return Err(Error::Wrong(format!("{command} failed {}", counted(failures, "check"))));
    }
    Ok(written.and_then(|()| writeln!(io::stdout(), "{command} can play"))?)
}
