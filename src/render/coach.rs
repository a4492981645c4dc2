//! The engine's advice as a table, as rows, or as the comments and variations of a game.

use std::fmt::Display;

use super::Catalogue;
use crate::game::{Move, Position, Side};
use crate::play::{Game, Judgement, Mark, Place, Reason, Variation};
use crate::text::{excerpt, spaced};

const GAME_COLUMNS: &str = "game\tply\tside\tmove\teval\tbest\tlost\texact\n";
const POSITION_COLUMNS: &str = "position\trank\tside\tmove\tmargin\texact\tline\n";

pub(crate) enum Analysis {
    /// Each move of a game.
    Moves(Vec<Judgement>),
    /// The best moves at the start of a game that has none yet.
    Choices(Vec<Variation>),
}

impl Analysis {
    /// `number` counts the records from 1.
    pub(crate) fn table(&self, number: u64, game: &Game) -> String {
        match self {
            Self::Moves(moves) => table(number, game, moves),
            Self::Choices(lines) => advice(number, &game.start, lines),
        }
    }

    /// A header, and tab-separated rows.
    pub(crate) fn rows(&self, number: u64, game: &Game) -> (&'static str, String) {
        match self {
            Self::Moves(moves) => (GAME_COLUMNS, tsv(number, moves)),
            Self::Choices(lines) => (POSITION_COLUMNS, advice_tsv(number, game.start.side(), lines)),
        }
    }

    pub(crate) fn annotate(&self, game: &mut Game, catalogue: &Catalogue) {
        match self {
            Self::Moves(moves) => catalogue.annotate_mistakes(game, moves),
            Self::Choices(lines) => catalogue.annotate_choices(game, lines),
        }
    }
}

impl Catalogue {
    fn reason(&self, reason: &Reason) -> String {
        let values = reason.values();
        let named = values.iter().map(|(name, value)| (name.as_str(), value as &dyn Display));
        self.say(reason.key(), &Vec::from_iter(named))
    }

    /// Adds a comment after each mistake, and the better line in its place.
    fn annotate_mistakes(&self, game: &mut Game, judgements: &[Judgement]) {
        for (ply, judged) in judgements.iter().enumerate() {
            let Some((mark, reason)) = judged.mark().zip(judged.reason.as_ref()) else { continue };
            let key = match mark {
                Mark::Mistake => "coach.mistake",
                Mark::Blunder => "coach.blunder",
            };
            let lost = format!("{:.1}", points(judged.lost()));
            let comment = format!("{} {}", self.say(key, &[("lost", &lost)]), self.reason(reason));
            add_variation(game, ply, &judged.best.moves);
            add_comment(game, Place { variation: 0, after: ply + 1 }, comment);
        }
    }

    /// Adds each line as a variation at the end of the game, with its margin.
    fn annotate_choices(&self, game: &mut Game, lines: &[Variation]) {
        let end = game.moves.len();
        for line in lines {
            let variation = add_variation(game, end, &line.moves);
            let margin = format!("{:+.1}", points(line.margin));
            let key = if line.exact { "coach.provenMargin" } else { "coach.margin" };
            add_comment(game, Place { variation, after: end + 1 }, self.say(key, &[("margin", &margin)]));
        }
    }
}

/// Gives its number. One that is there already is not added again.
fn add_variation(game: &mut Game, after: usize, moves: &[Move]) -> usize {
    let variations = &mut game.annotations.variations;
    let new = (Place { variation: 0, after }, moves.to_vec());
    if let Some(index) = variations.iter().position(|old| *old == new) {
        return index + 1;
    }
    variations.push(new);
    variations.len()
}

fn add_comment(game: &mut Game, place: Place, text: String) {
    let comments = &mut game.annotations.comments;
    if !comments.iter().any(|(own, old)| *own == place && old.contains(&text)) {
        comments.push((place, text));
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
