//! `froglet show`.

use console::Style;

use super::error::{Error, Result};
use super::input::ManyInputsArgs;
use super::output::OutputArg;
use crate::game::Frog;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet show puzzles.yaml
  froglet generate positions --seed 42 --plies 20 | froglet show
  froglet match --seed 1 --rules froglet+6x6 --white greedy --black random | froglet show --ply all

A game is shown as it ends, unless --ply says otherwise. What is shown can be read again by any command.")]
pub(super) struct Args {
    /// Show each game after its first N moves, or after each of them; other records are shown as they are
    #[arg(long, value_name = "N|all", value_parser = ply)]
    ply: Option<Ply>,
    #[command(flatten)]
    input: ManyInputsArgs,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy)]
enum Ply {
    After(usize),
    All,
}

fn ply(text: &str) -> std::result::Result<Ply, &'static str> {
    let all = text.eq_ignore_ascii_case("all").then_some(Ply::All);
    all.or(text.parse().ok().map(Ply::After)).ok_or("expected a number of moves from 0, or all")
}

pub(super) fn run(args: Args) -> Result {
    let items = args.input.items()?;
    let mut output = args.output.open_text()?;
    let in_colour = output.wants_colour();
    for item in items {
        let item = item?;
        let length = args.ply.and_then(|_| item.record.to_game()).map(|game| game.moves.len());
        let plies = match args.ply.zip(length) {
            None => vec![None],
            Some((Ply::All, length)) => (0..=length).map(Some).collect(),
            Some((Ply::After(ply), length)) if ply <= length => vec![Some(ply)],
            Some((Ply::After(ply), length)) => {
                return Err(item.refuse(format_args!(
                    "the game has {}, so there is no --ply {ply}",
                    counted(length as u64, "move")
                )));
            }
        };
        for ply in plies {
            let picture = item.record.to_picture(ply, |frog| square(frog, in_colour));
            output.record_text(&(picture.map_err(|error| Error::Wrong(item.about(error)))? + "\n"))?;
        }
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
