//! `froglet show`.

use console::Style;

use super::args::{TimeLimitArg, named};
use super::error::{Error, Result};
use super::export::{ANSWERS, USUAL_SEARCH_TIME};
use super::input::{Item, ManyInputsArgs};
use super::output::OutputArg;
use super::report;
use super::watch::Watch;
use crate::game::Frog;
use crate::puzzle::Solver;
use crate::records::Body;
use crate::render::catalogue::LANGUAGES;
use crate::render::{Answers, Catalogue, Language, Options};
use crate::stop::Stop;
use crate::text::counted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  froglet show puzzles.yaml
  froglet show --answers no puzzles.yaml
  froglet generate puzzles --seed 1 | froglet show --explain
  froglet generate positions --seed 42 --plies 20 | froglet show
  froglet match --seed 1 --rules froglet+6x6 --white greedy --black random | froglet show --ply all

A game is shown as it ends, unless --ply says otherwise. Without --explain, any command can read what is shown.")]
pub(super) struct Args {
    /// Show each game after its first N moves, or after each of them; other records are shown as they are
    #[arg(long, value_name = "N|all", value_parser = ply)]
    ply: Option<Ply>,
    /// Follow each puzzle with the steps that lead to its answer; a bare board is solved as a capture puzzle
    #[arg(long)]
    explain: bool,
    /// The language of the steps; eo and de are model-written
    #[arg(long, ignore_case = true, default_value = "en", requires = "explain", value_parser = named(&LANGUAGES))]
    lang: Language,
    /// Whether to show the solutions; no also leaves out themes, tries and your own keys but title and author
    #[arg(long, ignore_case = true, default_value = "yes", value_parser = named(&ANSWERS))]
    answers: Answers,
    #[command(flatten)]
    time_limit: TimeLimitArg,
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
    let is_withheld = args.answers == Answers::Withheld;
    if args.explain && is_withheld {
        return Err(Error::refused("--explain tells the answer, so it cannot go with --answers no"));
    }
    let left_out: &[&str] = if is_withheld { &["solution", "themes", "tries"] } else { &[] };
    let limit = args.time_limit.time_limit.unwrap_or(USUAL_SEARCH_TIME);
    let explainer = args
        .explain
        .then(|| (Catalogue::new(args.lang), Watch::new(Some(limit), "the time limit will end it")));
    let items = args.input.items()?;
    let mut output = args.output.open_text()?;
    let in_colour = output.wants_colour();
    for item in items {
        let mut item = item?;
        if is_withheld {
            item.record.retain_keys(|key| Options::default().shows(key));
        }
        let steps = match &explainer {
            Some((words, watch)) => {
                watch.run(&item.place.clone(), |stop| walkthrough(&mut item, words, stop))?
            }
            None => String::new(),
        };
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
            let picture = item.record.to_picture(ply, left_out, |frog| square(frog, in_colour));
            output
                .record_text(&(picture.map_err(|error| Error::Wrong(item.about(error)))? + &steps + "\n"))?;
        }
    }
    output.finish()
}

/// The main idea and the numbered steps. A record that has no answer gets one, unless it is a game.
fn walkthrough(item: &mut Item, words: &Catalogue, stop: &dyn Stop) -> Result<String> {
    if let Body::Game(_) = item.record.body() {
        report::note(item.about("a game has no walkthrough; analyse explains its moves"));
        return Ok(String::new());
    }
    if item.record.puzzle().is_none() {
        let solved = item.record.solve(&mut Solver::new(), stop).map_err(|fault| item.fault(&fault))?;
        item.record = item.noted(solved);
    }
    let puzzle = item.record.puzzle().expect("the record has been solved");
    let explanation = match puzzle.try_explain(stop) {
        Ok(explanation) => explanation,
        Err(flaw) if flaw.is_unproven() => {
            report::note(item.about("no walkthrough was found in the time, so the answer is only played"));
            puzzle.bare_explanation()
        }
        Err(flaw) => return Err(Error::Wrong(item.about(flaw))),
    };
    Ok(format!("\n{}", words.explanation(&explanation)))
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
