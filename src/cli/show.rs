//! `froglet show`.

use console::Style;

use super::args::OutputArg;
use super::error::{Error, Result};
use super::input::InputArgs;
use crate::game::Frog;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet show puzzles.yaml
  froglet generate positions --seed 42 --plies 20 | froglet show

A game is shown as it ends. What is shown can be read again by any command.")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArg,
}

pub(super) fn run(args: Args) -> Result {
    let items = args.input.items()?;
    let mut output = args.output.open()?;
    let in_colour = output.wants_colour();
    for item in items {
        let item = item?;
        let picture = item.record.to_picture(|frog| square(frog, in_colour));
        output.record_text(&(picture.map_err(|error| Error::Wrong(item.about(error)))? + "\n"))?;
    }
    output.finish()
}

fn square(frog: Option<Frog>, in_colour: bool) -> String {
    let style = match frog {
        None => Style::new().dim(),
        Some(Frog::Green) => Style::new().green(),
        Some(Frog::Yellow) => Style::new().yellow().bright().bold(),
        Some(Frog::Red) => Style::new().red().bright().bold(),
        Some(Frog::Blue) => Style::new().blue().bright().bold(),
    };
    style.force_styling(in_colour).apply_to(frog.map_or('.', Frog::letter)).to_string()
}
