//! `froglet analyse`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, value_parser};

use super::args::ThreadsArg;
use super::error::{Error, Result};
use super::input::{InputArgs, Item};
use super::output::{Encoding, OutputArg};
use super::parallel;
use crate::game::{Position, Side};
use crate::play::{Analyst, Game, Judgement, Variation};
use crate::render::catalogue::LANGUAGES;
use crate::render::{Catalogue, Language};
use crate::stop::Never;
use crate::text::{excerpt, spaced};

const GAME_COLUMNS: &str = "game\tply\tside\tmove\teval\tbest\tlost\texact\n";
const POSITION_COLUMNS: &str = "position\trank\tside\tmove\tmargin\texact\tline\n";

#[derive(clap::Args)]
#[command(
    after_help = "For a position, margin is the final margin that the side to move can expect. For a game, eval is \
White's after the move, and lost is what the best move would have gained over it. Rows marked exact are proven.

Examples:
  echo '1g2/y1r1/gb2/4' | froglet analyse
  froglet match --seed 1 --rules froglet+6x6 --white greedy --black skill=10 | froglet analyse --format yaml
  froglet analyse --nodes 1000000 --format tsv games.yaml"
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
    #[arg(long, ignore_case = true, default_value = "en", value_parser = language())]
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

fn language() -> impl TypedValueParser<Value = Language> {
    let find =
        |tag: String| LANGUAGES.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(&tag)).ok_or("unknown");
    PossibleValuesParser::new(LANGUAGES.map(|(tag, _)| tag)).try_map(find).map(|(_, language)| language)
}

enum Analysis {
    Game(Vec<Judgement>),
    Position(Vec<Variation>),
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
            Format::Text => {
                let table = match &analysis {
                    Analysis::Game(moves) => table(number, &game, moves),
                    Analysis::Position(lines) => advice(number, &game.start, lines),
                };
                if number == 1 { table } else { format!("\n{table}") }
            }
            Format::Tsv => {
                let (header, rows) = match &analysis {
                    Analysis::Game(moves) => (GAME_COLUMNS, tsv(number, moves)),
                    Analysis::Position(lines) => {
                        (POSITION_COLUMNS, advice_tsv(number, game.start.side(), lines))
                    }
                };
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
                match &analysis {
                    Analysis::Game(moves) => catalogue.annotate_mistakes(&mut game, moves),
                    Analysis::Position(lines) => catalogue.annotate_choices(&mut game, lines),
                }
                encoding.encode(&item.noted(item.record.clone().with_body(game)))
            }
        };
        output.record_text(&text)
    };
    parallel::ordered(args.threads.get(), None, items, || |item: Result<Item>| args.analyse(item?), write)?;
    output.finish()
}

impl Args {
    fn analyse(&self, item: Item) -> Result<(Item, Game, Analysis)> {
        let position = item.position()?;
        let game = item.record.to_game().unwrap_or_else(|| Game::starting_at(position.clone()));
        let analyst = Analyst::new(self.nodes, &Never).map_err(Error::refused)?;
        let analysis = if game.moves.is_empty() {
            Analysis::Position(analyst.best_moves(&position, self.lines.into()).map_err(Error::refused)?)
        } else {
            Analysis::Game(analyst.review(&game).map_err(Error::refused)?)
        };
        Ok((item, game, analysis))
    }
}

fn advice(number: u64, position: &Position, lines: &[Variation]) -> String {
    if lines.is_empty() {
        let [white, black] = position.score();
        return format!("position {number}: the game is over, at white {white}, black {black}\n");
    }
    let width = lines.iter().map(|line| line.moves[0].to_string().len()).fold("move".len(), usize::max);
    let mut text = format!("position {number}: {} to move\n", position.side());
    text += &format!("{:width$}   margin         line\n", "move");
    for Variation { moves, margin, exact } in lines {
        let proof = if *exact { "exact" } else { "" };
        text += &format!(
            "{:width$}  {:+7.2}  {proof:5}  {}\n",
            moves[0].to_string(),
            points(*margin),
            spaced(moves)
        );
    }
    text
}

fn advice_tsv(number: u64, side: Side, lines: &[Variation]) -> String {
    let row = |(rank, Variation { moves, margin, exact }): (u32, &Variation)| {
        format!(
            "{number}\t{rank}\t{side}\t{}\t{:.2}\t{exact}\t{}\n",
            moves[0],
            points(*margin),
            spaced(moves)
        )
    };
    (1..).zip(lines).map(row).collect()
}

fn tsv(number: u64, moves: &[Judgement]) -> String {
    let row = |(ply, judged): (u32, &Judgement)| {
        format!(
            "{number}\t{ply}\t{}\t{}\t{:.2}\t{}\t{:.2}\t{}\n",
            judged.side,
            judged.played.moves[0],
            points(judged.evaluation()),
            judged.best.moves[0],
            points(judged.lost()),
            judged.is_exact()
        )
    };
    (1..).zip(moves).map(row).collect()
}

fn table(number: u64, game: &Game, moves: &[Judgement]) -> String {
    let shown = moves.iter().flat_map(|judged| [&judged.played.moves[0], &judged.best.moves[0]]);
    let width = shown.map(|shown| shown.to_string().len()).fold("move".len(), usize::max);
    let mut text = format!(
        "{}\nply  side   {:width$}     eval  {:width$}    lost\n",
        title(number, game),
        "move",
        "best"
    );
    for (ply, judged) in (1..).zip(moves) {
        text += &format!(
            "{ply:3}  {}  {:width$}  {:+7.2}  {:width$}  {:6.2}{}\n",
            judged.side,
            judged.played.moves[0].to_string(),
            points(judged.evaluation()),
            judged.best.moves[0].to_string(),
            points(judged.lost()),
            if judged.is_exact() { "  exact" } else { "" }
        );
    }
    let total = |side| points(moves.iter().filter(|judged| judged.side == side).map(Judgement::lost).sum());
    text + &format!("points lost: white {:.2}, black {:.2}\n", total(Side::White), total(Side::Black))
}

fn title(number: u64, game: &Game) -> String {
    let name = |player: &Option<String>, side: Side| {
        player.as_deref().map_or(side.to_string(), |name| excerpt(name, 80))
    };
    let seed = game.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    format!(
        "game {number}{seed}: {} against {}",
        name(&game.white, Side::White),
        name(&game.black, Side::Black)
    )
}

fn points(hundredths: i32) -> f64 {
    f64::from(hundredths) / 100.0
}
