//! `froglet gui`.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;

use super::args::RulesArg;
use super::error::{Error, Result, doing};
use super::input::Items;
use super::output::Output;
use super::{report, signals};
use crate::gui::calls::Listing;
use crate::gui::document::Launch;
use crate::gui::server::{Server, Store};
use crate::play::EngineCommand;
use crate::render::catalogue::LANGUAGES;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet gui
  froglet gui games.yaml
  froglet gui --engine './bot --ugi' --no-open")]
pub(super) struct Args {
    /// Games, positions or puzzles to choose from; - for stdin [default: the last game, or a new one]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Another engine to play against, with its arguments
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    engine: Option<EngineCommand>,
    /// The folder in which games are kept [default: froglet/games in your data folder]
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    data: Option<PathBuf>,
    /// The page's language; eo and de are model-written [default: the last chosen, or the browser's]
    #[arg(long, value_parser = LANGUAGES.map(|(tag, _)| tag))]
    lang: Option<String>,
    /// Print the index.html of the static board, for src/gui/site
    #[arg(long, hide = true, conflicts_with_all = ["engine", "data", "port"])]
    static_page: bool,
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
    let port = args.port.unwrap_or(0);
    let listing = args.file.map(|path| read_listing(Items::open(&path, &args.rules)?)).transpose()?;
    let listing = listing.map(|listing| listing.to_json());
    let launch = Launch {
        served: !args.static_page,
        rules: args.rules.given,
        language: args.lang,
        bot: args.engine.is_some(),
        listing,
    };
    if args.static_page {
        let mut output = Output::open(None)?;
        launch.write_page(&mut output)?;
        return output.finish();
    }
    let server = Server::bind(port).map_err(|error| doing(format_args!("listen on port {port}"), error))?;
    let store = open_store(args.data);
    // The server must outlive a signal for long enough to end its engines.
    let stop = signals::as_request()?;
    announce(&server, !args.no_open)?;
    Ok(server.run(&launch, args.engine, store, &stop)?)
}

fn read_listing(items: Items) -> Result<Listing> {
    let file = items.file();
    let mut listing = Listing::default();
    for item in items {
        let item = item?;
        if listing.add(item.record.clone()).map_err(|error| Error::Wrong(item.about(error)))?.is_break() {
            break;
        }
    }
    if listing.records.is_empty() {
        Err(Error::Refused(format!("{file} holds no record")))
    } else {
        Ok(listing)
    }
}

/// A folder that cannot be written is no reason not to play.
fn open_store(folder: Option<PathBuf>) -> Store {
    let usual = || dirs::data_dir().unwrap_or_default().join("froglet").join("games");
    let folder = folder.unwrap_or_else(usual);
    let store = Store::new(folder.clone());
    match store.check() {
        Ok(()) => report::note(format_args!("Games are kept in {}.", folder.display())),
        Err(error) => report::note(format_args!(
            "warning: games will not be kept, as {} cannot be written ({}); --data names another folder",
            folder.display(),
            error.kind()
        )),
    }
    store
}

fn announce(server: &Server, open_browser: bool) -> Result {
    let mut output = Output::open(None)?;
    writeln!(output, "{}", server.address())?;
    output.finish()?;
    let opened = open_browser && open::that_detached(server.one_time_address()).is_ok();
    let advice = if opened { "If no browser shows the board, open" } else { "Open" };
    report::note(format_args!("{advice} that address. Press Ctrl-C to stop."));
    Ok(())
}
