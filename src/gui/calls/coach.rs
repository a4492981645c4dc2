//! What the page asks of the engine's judgement. Values are in points, and margins are White's.

use serde_json::{Map, Value, json};

use super::record::Result;
use crate::game::{Position, Side};
use crate::play::{Analyst, Game, Judgement, Reason};
use crate::stop::Stop;

/// Fewer than `analyse` spends, as someone is waiting.
const REVIEW_NODES: u64 = 20_000;
/// Each frog gets a search of its own.
const MAP_NODES: u64 = 5_000;
/// The page shows its progress, so it asks in small pieces.
const MOST_JUDGED: usize = 8;

pub(super) fn judge(game: &Game, stop: &dyn Stop) -> Result<Value> {
    if game.moves.len() > MOST_JUDGED {
        return Err(format!("at most {MOST_JUDGED} moves are judged at once").into());
    }
    Ok(Analyst::new(REVIEW_NODES, stop)?.review(game)?.iter().map(judgement).collect())
}

fn judgement(judged: &Judgement) -> Value {
    let message = |reason: &Reason| {
        let values = Map::from_iter(reason.values().into_iter().map(|(name, value)| (name, value.into())));
        json!({ "key": reason.key(), "values": values })
    };
    json!({
        "margin": points(judged.evaluation()),
        "lost": points(judged.lost()),
        "exact": judged.is_exact(),
        "mark": judged.mark(),
        "best": judged.best.moves[0],
        "line": judged.best.moves,
        "reply": judged.played.moves[1..],
        "reason": judged.reason.as_ref().map(message),
    })
}

pub(super) fn map(position: &Position, stop: &dyn Stop) -> Result<Value> {
    let lines = Analyst::new(MAP_NODES, stop)?.best_move_of_each_frog(position);
    let lines = lines.ok_or("this board has too many moves for a map")?;
    let sign = if position.side() == Side::White { 1 } else { -1 };
    let frogs = lines.iter().map(|line| {
        json!({
            "square": line.moves[0].start(),
            "move": line.moves[0],
            "margin": points(sign * line.margin),
            "lost": points(lines[0].margin - line.margin),
            "exact": line.exact,
        })
    });
    Ok(frogs.collect())
}

fn points(hundredths: i32) -> f64 {
    f64::from(hundredths) / 100.0
}
