//! `froglet train`: remakes the evaluation's weights.

use std::fs;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::error::{Error, Result};
use super::report;
use crate::search::train::{Recipe, Round};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet train src/search/eval/weights
  froglet train --only standard --percent 10 trial")]
pub(super) struct Args {
    /// The folder for the weight files
    folder: PathBuf,
    /// Make only this file
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Recipe::ALL.map(|recipe| recipe.name)))]
    only: Option<String>,
    /// The share of the usual number of games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(..=10_000))]
    percent: u64,
}

pub(super) fn run(args: Args) -> Result {
    let cannot_write = |error| Error::refused(format!("cannot write to {}: {error}", args.folder.display()));
    fs::create_dir_all(&args.folder).map_err(cannot_write)?;
    for recipe in
        Recipe::ALL.iter().filter(|recipe| args.only.as_ref().is_none_or(|only| only == recipe.name))
    {
        let on_round = |Round { games, samples, error }| {
            report::note(format_args!(
                "{}: {games} games, {samples} positions, error {error:.3} points",
                recipe.name
            ));
        };
        let weights = recipe.train(args.percent, on_round).map_err(Error::refused)?;
        fs::write(args.folder.join(format!("{}.bin", recipe.name)), weights).map_err(cannot_write)?;
    }
    Ok(())
}
