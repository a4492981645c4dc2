//! Proving a puzzle afresh, trusting nothing that it says.

use std::sync::atomic::AtomicBool;

use super::verifier::{Verifier, positions};
use super::{Flaw, Id, Played, Puzzle, Try, generator};
use crate::game::Position;
use crate::stop::{Never, Stop};

impl Puzzle {
    /// Proves the points and the solution, which may take any route to a best outcome. Where the puzzle
    /// claims them, it also proves the game that it came from, its grade or level with the uniqueness of
    /// the answer, its rating, and each of its themes and tries.
    pub fn verify_until(&self, stop: &dyn Stop) -> Result<(), Flaw> {
        if let Some(played) = &self.played {
            self.replay(played)?;
        }
        let mut verifier = Verifier::new(self, stop)?;
        let evidence = verifier.prove()?;
        let is_rated = self.difficulty.is_some() || self.rating.is_some();
        let rating = if is_rated { generator::rate(&mut verifier, evidence)? } else { None };
        for &theme in &self.themes {
            verifier.find(theme)?.ok_or(Flaw::Theme(theme))?;
        }
        if let Some(claimed) = self.rating.filter(|&claimed| rating != Some(claimed)) {
            return Err(generator::misrated(self, claimed, rating));
        }
        if let Some(claimed) = self.level {
            let actual = verifier.kind().level(&mut verifier)?;
            if actual != claimed {
                return Err(Flaw::Level { claimed, actual });
            }
        }
        (1..).zip(&self.tries).try_for_each(|(number, wrong)| {
            prove_try(wrong, &mut verifier).map_err(|flaw| match flaw {
                flaw if flaw.is_unproven() => flaw,
                flaw => Flaw::Try {
                    number,
                    reason: flaw.to_string().replace("solution: ", "").replace("the solution", "it"),
                },
            })
        })
    }

    /// [`Puzzle::verify_until`], stopped by a flag. Any proof that does not end is [`Flaw::Unproven`].
    pub fn verify(&self, stop: &AtomicBool) -> Result<(), Flaw> {
        self.verify_until(stop).map_err(|flaw| if flaw.is_unproven() { Flaw::Unproven } else { flaw })
    }

    /// Checks, with no search, that the solution can be played and makes its points. An endgame's line that
    /// stops short, as an unproven one may, has no points to check.
    pub(crate) fn check_playable(&self) -> Result<(), Flaw> {
        let verifier = Verifier::new(self, &Never)?;
        if verifier.kind().is_cut_short(&verifier.line) { Ok(()) } else { verifier.check_points() }
    }

    /// Takes off a rightly answered puzzle whatever else it claims that is proven false, as after an edit of
    /// its board, and returns the names of those keys. A generated id is false if it makes another puzzle.
    pub fn drop_false_labels(&mut self, stop: &dyn Stop) -> Vec<&'static str> {
        let mut dropped = Vec::new();
        let id = self.id.as_deref().and_then(|id| id.parse::<Id>().ok());
        let is_remade = |id| generator::remake(id, stop).is_none_or(|made| self.asks_the_same_as(&made));
        let keeps_id = id.is_none_or(is_remade);
        let is_false = |puzzle: &Self| puzzle.verify_until(stop).is_err_and(|flaw| !flaw.is_unproven());
        let bare = Self {
            turns: self.turns,
            id: self.id.clone(),
            ..Self::new(self.kind, self.position.clone(), self.points, self.solution.clone())
        };
        if !keeps_id {
            self.id = None;
            dropped.push("id");
        }
        if *self == bare || !is_false(self) || is_false(&bare) {
            return dropped;
        }
        let mut fails = |key, label: &dyn Fn(&mut Self)| {
            let mut claim = bare.clone();
            label(&mut claim);
            let fails = is_false(&claim);
            dropped.extend((fails && !dropped.contains(&key)).then_some(key));
            fails
        };
        self.played.take_if(|played| fails("seed", &|claim| claim.played = Some(played.clone())));
        self.difficulty.take_if(|grade| fails("difficulty", &|claim| claim.difficulty = Some(*grade)));
        self.rating.take_if(|rating| fails("rating", &|claim| claim.rating = Some(*rating)));
        self.level.take_if(|level| fails("level", &|claim| claim.level = Some(*level)));
        self.themes.retain(|&theme| !fails("themes", &|claim| claim.themes = vec![theme]));
        self.tries.retain(|wrong| !fails("tries", &|claim| claim.tries = vec![wrong.clone()]));
        dropped
    }

    fn asks_the_same_as(&self, other: &Self) -> bool {
        (self.kind, self.turns) == (other.kind, other.turns) && self.is_set_on(&other.position)
    }

    /// Whether the position is the puzzle's, in all that matters to its kind.
    fn is_set_on(&self, position: &Position) -> bool {
        let mine = &self.position;
        match super::kinds::of(self.kind).has_opponent() {
            true => mine == position,
            false => (mine.rules(), mine.board()) == (position.rules(), position.board()),
        }
    }

    fn replay(&self, played: &Played) -> Result<(), Flaw> {
        let reached =
            Position::deal(self.position.rules(), played.seed).after(&played.moves).map_err(Flaw::Replay)?;
        if self.is_set_on(&reached) { Ok(()) } else { Err(Flaw::Elsewhere(reached.fen())) }
    }
}

/// Proves that a try can be played, gives its points, and is worse than the solution.
fn prove_try(wrong: &Try, verifier: &mut Verifier) -> Result<(), Flaw> {
    let (puzzle, kind) = (verifier.puzzle, verifier.kind());
    let line = positions(&puzzle.position, &wrong.moves)?;
    if wrong.moves.is_empty() {
        return Err(Flaw::Length("it has no move".into()));
    }
    let actual = kind.points_of_try(&wrong.moves, &line, verifier)?;
    if actual != wrong.points {
        return Err(Flaw::Points { claimed: wrong.points, actual });
    }
    if actual >= kind.goal(puzzle.points) {
        return Err(Flaw::Length(format!("it gives {actual}, so it is no wrong answer")));
    }
    Ok(())
}
