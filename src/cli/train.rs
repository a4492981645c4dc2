//! `froglet train`: remakes the evaluation's weights.

use std::fs;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::error::{Error, Result};
use super::report;
use crate::search::train::{Errors, Recipe};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet train weights
  froglet train --only standard --percent 10 trial
  froglet train --only standard --step fit trial")]
pub(super) struct Args {
    /// The folder for the training data and the weight files. A run goes on from the rounds that are in it
    folder: PathBuf,
    /// Make only this file
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Recipe::ALL.map(|recipe| recipe.name)))]
    only: Option<String>,
    /// The share of the usual number of games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(..=10_000))]
    percent: u64,
    /// Take just one step
    #[arg(long)]
    step: Option<Step>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Step {
    /// Play one more round with the folder's weights, and write its positions
    Play,
    /// Fit new weights to the positions of the latest rounds
    Fit,
}

pub(super) fn run(args: Args) -> Result {
    let Args { folder, only, percent, step } = args;
    let cannot_write = |error| Error::refused(format!("cannot write to {}: {error}", folder.display()));
    fs::create_dir_all(&folder).map_err(cannot_write)?;
    for recipe in Recipe::ALL.iter().filter(|recipe| only.as_ref().is_none_or(|only| only == recipe.name)) {
        let name = recipe.name;
        let played = recipe.rounds_played(&folder);
        let mut steps = Vec::from_iter(step);
        if step.is_none() {
            // A run that was cut short may have left a round unfitted.
            if played > 0 {
                steps.push(Step::Fit);
            }
            steps.extend((played..Recipe::ROUNDS).flat_map(|_| [Step::Play, Step::Fit]));
        }
        for step in steps {
            match step {
                Step::Play => {
                    let games = recipe.play(&folder, percent).map_err(Error::refused)?;
                    report::note(format_args!("{name}: played {games} games"));
                }
                Step::Fit => {
                    let (positions, Errors { value, policy }) =
                        recipe.fit(&folder).map_err(Error::refused)?;
                    report::note(format_args!(
                        "{name}: fitted {positions} positions; the value errs by {value:.3} points and the policy by {policy:.3} nats"
                    ));
                }
            }
        }
    }
    Ok(())
}
