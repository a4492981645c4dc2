//! Taking off a puzzle the claims that an edit has made false.

use super::{Id, Puzzle};
use crate::stop::Stop;

impl Puzzle {
    /// Takes off a rightly answered puzzle whatever else it claims that is proven false, and returns the names
    /// of those keys. A generated id is false if it makes another puzzle.
    pub(crate) fn drop_false_labels(&mut self, stop: &dyn Stop) -> Vec<&'static str> {
        let mut dropped = Vec::new();
        if self.has_false_id(stop) {
            self.id = None;
            dropped.push("id");
        }
        let is_false = |puzzle: &Self| puzzle.verify_until(stop).is_err_and(|flaw| !flaw.is_unproven());
        let bare = Self { played: None, level: None, themes: Vec::new(), tries: Vec::new(), ..self.clone() };
        if *self == bare || !is_false(self) || is_false(&bare) {
            return dropped;
        }
        let mut holds = |key, claim: Self| {
            let holds = !is_false(&claim);
            if !holds && !dropped.contains(&key) {
                dropped.push(key);
            }
            holds
        };
        self.played.take_if(|played| !holds("seed", Self { played: Some(played.clone()), ..bare.clone() }));
        self.level.take_if(|level| !holds("level", Self { level: Some(*level), ..bare.clone() }));
        self.themes.retain(|&theme| holds("themes", Self { themes: vec![theme], ..bare.clone() }));
        self.tries.retain(|wrong| holds("tries", Self { tries: vec![wrong.clone()], ..bare.clone() }));
        dropped
    }

    fn has_false_id(&self, stop: &dyn Stop) -> bool {
        let id = self.id.as_deref().and_then(|id| id.parse::<Id>().ok());
        let made = id.and_then(|id| id.compose(stop).ok());
        made.is_some_and(|made| made.question() != self.question() || !self.is_set_on(&made.position))
    }
}
