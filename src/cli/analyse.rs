//! `froglet analyse`.

use clap::{ValueEnum, value_parser};

use super::args::{ThreadsArg, named};
use super::error::{Error, Result};
use super::input::{InputArgs, Item};
use super::output::{Encoding, OutputArg};
use super::parallel;
use crate::play::{Analyst, Game};
use crate::render::catalogue::LANGUAGES;
use crate::render::coach::Analysis;
use crate::render::{Catalogue, Language};
use crate::stop::Never;

#[derive(clap::Args)]
#[command(
    after_help = "For a position, margin is the final margin that the side to move can expect. For a game, eval is \
White's after the move, and lost is what the best move would have gained over it. Rows marked exact are proven.

Examples:
  echo '1g2/y1r1/gb2/4' | froglet analyse
  froglet analyse --nodes 20000 --format yaml games.yaml -o annotated.yaml
  froglet analyse --format tsv games.yaml"
)]
pub(super) struct Args {
    /// The effort spent on finding each best move
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    nodes: u64,
    /// How many of a position's best moves to give
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u8).range(1..))]
    lines: u8,
    /// What to write [default: text, or records for -o FILE.jsonl]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// The language of the comments; eo and de are model-written
    #[arg(long, ignore_case = true, default_value = "en", value_parser = named(&LANGUAGES))]
    lang: Language,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A table for each game or position
    Text,
    /// A row for each move
    Tsv,
    /// The game, with a comment and a variation at each mistake
    Yaml,
}

pub(super) fn run(args: Args) -> Result {
    let encoding = if args.format.is_some() { Encoding::Yaml } else { args.output.encoding()? };
    let format = args.format.unwrap_or(if encoding == Encoding::Yaml { Format::Text } else { Format::Yaml });
    let items = args.input.items()?;
    let mut output = args.output.open_as(encoding)?;
    let catalogue = Catalogue::new(args.lang);
    let mut number = 0;
    let mut columns = None;
    let write = |analysed: Result<(Item, Game, Analysis)>| {
        let (item, mut game, analysis) = analysed?;
        number += 1;
        let text = match format {
            Format::Text if number == 1 => analysis.table(number, &game),
            Format::Text => format!("\n{}", analysis.table(number, &game)),
            Format::Tsv => {
                let (header, rows) = analysis.rows(number, &game);
                match columns.replace(header) {
                    None => header.to_owned() + &rows,
                    Some(earlier) if earlier == header => rows,
                    Some(_) => {
                        return Err(
                            item.refuse("games and positions have different columns; analyse them apart")
                        );
                    }
                }
            }
            Format::Yaml => {
                analysis.annotate(&mut game, &catalogue);
                encoding.encode(&item.noted(item.record.clone().with_body(game)))
            }
        };
        output.record_text(&text)
    };
    parallel::ordered(args.threads.get(), None, items, |item: Result<Item>| args.analyse(item?), write)?;
    output.finish()
}

impl Args {
    fn analyse(&self, item: Item) -> Result<(Item, Game, Analysis)> {
        let position = item.position()?;
        let game = item.record.to_game().unwrap_or_else(|| Game::starting_at(position.clone()));
        let analyst = Analyst::new(self.nodes, &Never).map_err(Error::refused)?;
        let analysis = if game.moves.is_empty() {
            Analysis::Choices(analyst.best_moves(&position, self.lines.into()).map_err(Error::refused)?)
        } else {
            Analysis::Moves(analyst.review(&game).map_err(Error::refused)?)
        };
        Ok((item, game, analysis))
    }
}
