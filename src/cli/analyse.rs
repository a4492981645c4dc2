//! `froglet analyse`.

use clap::ValueEnum;

use super::args::ThreadsArg;
use super::error::{Error, Result};
use super::input::{InputArgs, Item};
use super::output::OutputArg;
use super::parallel;
use crate::game::Side;
use crate::play::{Analyst, Game, Judgement};
use crate::records::Body;
use crate::text::excerpt;

const TSV_HEADER: &str = "game\tply\tside\tmove\teval\tbest\tlost\texact\n";

#[derive(clap::Args)]
#[command(
    after_help = "eval is the final margin that White can expect after the move, and lost is what the best \
move would have gained over it. Both are proven on rows marked exact.

Examples:
  froglet match --seed 1 --white greedy --black skill=10 | froglet analyse
  froglet analyse --nodes 1000000 --format tsv games.yaml"
)]
pub(super) struct Args {
    /// The effort spent on finding each best move
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    nodes: u64,
    /// A table for each game, or one row a move for programs
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Tsv,
}

pub(super) fn run(args: Args) -> Result {
    let items = (1..).zip(args.input.items()?);
    let mut output = args.output.open_text()?;
    let analyse = |(number, item): (u64, Result<Item>)| args.analyse(number, &item?);
    parallel::ordered(args.threads.get(), None, items, || analyse, |text| output.record_text(&text?))?;
    output.finish()
}

impl Args {
    fn analyse(&self, number: u64, item: &Item) -> Result<String> {
        let is_game = |game: &Game| matches!(item.record.body, Body::Game(_)) || !game.moves.is_empty();
        let Some(game) = &item.record.to_game().filter(is_game) else {
            return Err(item.refuse("this is not a game; analyse reads the records that match and gui write"));
        };
        // This names an illegal move by its number.
        item.position()?;
        let analyst = Analyst::new(self.nodes).map_err(Error::refused)?;
        let moves = analyst.review(game).map_err(|cause| Error::Wrong(item.about(cause)))?;
        Ok(match self.format {
            Format::Text => if number == 1 { "" } else { "\n" }.to_owned() + &table(number, game, &moves),
            Format::Tsv => if number == 1 { TSV_HEADER } else { "" }.to_owned() + &tsv(number, &moves),
        })
    }
}

fn tsv(number: u64, moves: &[Judgement]) -> String {
    let row = |(ply, Judgement { side, played, evaluation, best, lost, exact }): (u32, &Judgement)| {
        let (evaluation, lost) = (points(*evaluation), points(*lost));
        format!("{number}\t{ply}\t{side}\t{played}\t{evaluation:.2}\t{best}\t{lost:.2}\t{exact}\n")
    };
    (1..).zip(moves).map(row).collect()
}

fn table(number: u64, game: &Game, moves: &[Judgement]) -> String {
    let texts = moves.iter().flat_map(|judged| [&judged.played, &judged.best]).map(ToString::to_string);
    let width = texts.map(|text| text.len()).fold("move".len(), usize::max);
    let mut lines = vec![
        title(number, game),
        format!("ply  side   {:width$}     eval  {:width$}    lost", "move", "best"),
    ];
    for (ply, judged) in (1..).zip(moves) {
        let (side, played, best) =
            (judged.side.to_string(), judged.played.to_string(), judged.best.to_string());
        let (evaluation, lost) = (points(judged.evaluation), points(judged.lost));
        let proof = if judged.exact { "  exact" } else { "" };
        lines.push(format!(
            "{ply:3}  {side}  {played:width$}  {evaluation:+7.2}  {best:width$}  {lost:6.2}{proof}"
        ));
    }
    let total =
        |side| points(moves.iter().filter(|judged| judged.side == side).map(|judged| judged.lost).sum());
    lines.push(format!("points lost: white {:.2}, black {:.2}\n", total(Side::White), total(Side::Black)));
    lines.join("\n")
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
