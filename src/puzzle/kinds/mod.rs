//! What differs between the kinds of puzzle, behind one interface.
//!
//! Levels, tries and themes are written into generated records, so their definitions are as fixed as an id.
//! Each is exact, and none depends on the order in which moves are listed.

mod budget;
pub(super) mod capture;
pub(super) mod endgame;
mod movegen;
pub(super) mod solitaire;

use std::ops::RangeInclusive;

use super::verifier::{Evidence, Verifier};
use super::{Answer, Flaw, GradeError, Kind, Level, Mistake, Puzzle, Question, Solver, Theme, Try, v2};
use crate::game::{Move, Position, Square};
use crate::stop::{Stop, Unfinished};

/// One kind of puzzle. A *line* is the position before each move of an answer, and the one after the last.
pub(super) trait PuzzleKind {
    /// Whether another player moves too, so that the side and the score belong to the question.
    fn has_opponent(&self) -> bool {
        false
    }

    /// How generator 2 composes it.
    fn method(&self) -> &'static v2::Method;

    fn solve(&self, solver: &mut Solver, question: Question, position: &Position, stop: &dyn Stop) -> Answer;

    /// Refuses a line with more moves or fewer than the question allows.
    fn check_length(&self, turns: Option<u32>, line: &[Position]) -> Result<(), Flaw>;

    /// Whether a line stops before its points are settled.
    fn is_cut_short(&self, _line: &[Position]) -> bool {
        false
    }

    /// What a line gives: by default, all that is captured in it.
    fn points(&self, line: &[Position]) -> i32 {
        let total =
            |position: Option<&Position>| position.map_or(0, |at| at.score().iter().sum::<u32>() as i32);
        total(line.last()) - total(line.first())
    }

    /// The least that a right answer gives, when the best gives `points`.
    fn goal(&self, points: i32) -> i32 {
        points
    }

    /// Proves that nothing beats a solution which makes its points.
    fn prove(&self, verifier: &mut Verifier) -> Result<Evidence, Flaw>;

    /// What a try really gives.
    fn points_of_try(
        &self,
        _moves: &[Move],
        line: &[Position],
        verifier: &mut Verifier,
    ) -> Result<i32, Flaw> {
        self.check_length(verifier.puzzle.turns, line).map(|()| self.points(line))
    }

    /// The level of a proven puzzle.
    fn level(&self, verifier: &mut Verifier) -> Result<Level, GradeError>;

    /// The most tempting wrong answers to a puzzle that has a level, the best first.
    fn tries(&self, verifier: &mut Verifier) -> Result<Vec<Try>, Unfinished>;

    /// Where the solution shows a theme that came with the levels, if it does.
    fn find(&self, theme: Theme, verifier: &mut Verifier) -> Result<Option<Square>, Unfinished>;

    /// Where a try parts from the solution.
    fn mistake(&self, puzzle: &Puzzle, wrong: &[Move]) -> Option<Mistake>;
}

pub(super) fn of(kind: Kind) -> &'static dyn PuzzleKind {
    match kind {
        Kind::Capture => &capture::Captures,
        Kind::Solitaire => &solitaire::Solitaires,
        Kind::Endgame => &endgame::Endgames,
    }
}

/// The first level, counting from `first`, whose patience is enough for the work.
fn level_for(work: u32, first: u32, patience: &[u32]) -> Level {
    Level::nearest(first + patience.partition_point(|&most| most < work) as u32)
}

/// The work for which [`level_for`] gives a level. The top one is held to twice its least, or a puzzle might never end.
pub(super) fn band(level: Level, first: u32, patience: &[u32]) -> RangeInclusive<u32> {
    let place = (level.get() - first) as usize;
    let least = place.checked_sub(1).map_or(0, |below| patience[below] + 1);
    least..=patience.get(place).copied().unwrap_or(2 * least)
}

fn check_turns(turns: u32, line: &[Position]) -> Result<(), Flaw> {
    match line.len() - 1 {
        moves if moves <= turns as usize => Ok(()),
        moves => Err(Flaw::Length(format!("the solution has {moves} moves, but the puzzle allows {turns}"))),
    }
}

/// The best first, and each once.
fn ranked(mut tries: Vec<Try>) -> Vec<Try> {
    tries.sort_by(|a, b| (b.points, &a.moves).cmp(&(a.points, &b.moves)));
    tries.dedup();
    tries
}

/// Of some first moves in sorted order, each with what greed sees in it and what it leads to at best: the one that
/// greed prefers, and the one that does best.
fn tempting<T>(openings: &[(T, i32, i32)]) -> impl Iterator<Item = &T> {
    let greediest = openings.iter().rev().max_by_key(|&&(_, appeal, worth)| (appeal, worth));
    let best = openings.iter().rev().max_by_key(|&&(_, appeal, worth)| (worth, appeal));
    greediest.into_iter().chain(best).map(|(opening, ..)| opening)
}

/// The frogs that a move takes, in order.
fn captured(position: &Position, played: &Move) -> Vec<Square> {
    position.trace(played.squares()).map(|trace| trace.captured).unwrap_or_default()
}
