//! `froglet gui`.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;

use super::args::RulesArg;
use super::error::{Error, Result, doing};
use super::input::Items;
use super::output::Output;
use super::{report, signals};
use crate::gui::{Listing, Server};
use crate::play::EngineCommand;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet gui
  froglet gui games.yaml
  froglet gui --engine './bot --ugi' --no-open")]
pub(super) struct Args {
    /// Games, positions or puzzles to choose from; - for stdin [default: a new game]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// The engine to run, with its arguments [default: this program]
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    engine: Option<EngineCommand>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// The port to listen on, on loopback only [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    rules: RulesArg,
}

pub(super) fn run(args: Args) -> Result {
    let (rules, port) = (args.rules.rules, args.port.unwrap_or(0));
    let listing = match &args.file {
        Some(path) => read_listing(Items::open(path, rules)?)?,
        None => Listing::default(),
    };
    let engine = args.engine.map_or_else(EngineCommand::this_program, Ok)?;
    let server = Server::bind(port).map_err(|error| doing(format_args!("listen on port {port}"), error))?;
    // The server must outlive a signal for long enough to end its engines.
    let stop = signals::as_request()?;
    announce(&server.address(), !args.no_open)?;
    Ok(server.run(engine, rules, &listing, &stop)?)
}

fn read_listing(items: Items) -> Result<Listing> {
    let (file, mut listing) = (items.file(), Listing::default());
    for item in items {
        let item = item?;
        if listing.add(&item.record).map_err(|error| Error::Wrong(item.about(error)))?.is_break() {
            break;
        }
    }
    if listing.is_empty() { Err(Error::Refused(format!("{file} holds no record"))) } else { Ok(listing) }
}

fn announce(address: &str, open_browser: bool) -> Result {
    let mut output = Output::open(None)?;
    writeln!(output, "{address}")?;
    output.finish()?;
    let opened = open_browser && open::that_detached(address).is_ok();
    let advice = if opened { "If no browser shows the board, open" } else { "Open" };
    report::note(format_args!("{advice} that address. Press Ctrl-C to stop."));
    Ok(())
}
