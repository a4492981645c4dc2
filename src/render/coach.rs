//! The engine's advice as the comments and variations of a game.

use std::fmt::Display;

use super::Catalogue;
use crate::game::Move;
use crate::play::{Game, Judgement, Mark, Place, Reason, Variation};

impl Catalogue {
    fn reason(&self, reason: &Reason) -> String {
        let values = reason.values();
        let named = values.iter().map(|(name, value)| (name.as_str(), value as &dyn Display));
        self.say(reason.key(), &Vec::from_iter(named))
    }

    /// Adds a comment after each mistake, and the better line in its place.
    pub(crate) fn annotate_mistakes(&self, game: &mut Game, judgements: &[Judgement]) {
        for (ply, judged) in judgements.iter().enumerate() {
            let Some((mark, reason)) = judged.mark().zip(judged.reason.as_ref()) else { continue };
            let key = match mark {
                Mark::Mistake => "coach.mistake",
                Mark::Blunder => "coach.blunder",
            };
            let lost = format!("{:.1}", f64::from(judged.lost()) / 100.0);
            let comment = format!("{} {}", self.say(key, &[("lost", &lost)]), self.reason(reason));
            add_variation(game, ply, &judged.best.moves);
            add_comment(game, Place { variation: 0, after: ply + 1 }, comment);
        }
    }

    /// Adds each line as a variation at the end of the game, with its margin.
    pub(crate) fn annotate_choices(&self, game: &mut Game, lines: &[Variation]) {
        let end = game.moves.len();
        for line in lines {
            let variation = add_variation(game, end, &line.moves);
            let margin = format!("{:+.1}", f64::from(line.margin) / 100.0);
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
