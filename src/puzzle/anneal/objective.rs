//! What each kind of puzzle tells the annealer.

use super::{Penalty, Sketch};
use crate::game::{Move, Position, Rng, Rules, Square};
use crate::puzzle::{Level, Puzzle, Refusal, Theme};
use crate::stop::Stop;

/// How one kind of puzzle is composed. Each table has an entry for each level.
pub(in crate::puzzle) struct Method {
    /// The side of the board that suits it, flat and on a torus.
    pub sides: [[u8; 10]; 2],
    /// Its usual turns, if it has turns.
    pub turns: Option<[u32; 10]>,
    /// The frogs that its puzzles seldom exceed.
    pub frogs: [u32; 10],
    /// The most frogs with which a board can be expected to get its level soon.
    pub max_frogs_to_grade: u32,
    /// The boards that a trial may judge.
    pub trial_effort: u64,
    /// Refuses constraints that no board meets.
    pub check: fn(&Constraints) -> Result<(), Refusal>,
    pub objective: for<'a> fn(Constraints, &mut Rng, &'a dyn Stop) -> Box<dyn Objective + 'a>,
}

/// What a board is held to.
pub(in crate::puzzle) struct Constraints {
    pub level: Level,
    pub rules: Rules,
    pub turns: Option<u32>,
    pub themes: Vec<Theme>,
    pub strictness: Strictness,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzle) enum Strictness {
    /// Only that it is unique, lean and at its level.
    Sound,
    /// Also all that a generated puzzle promises.
    Polished,
    /// Also demands drawn at random, which make one puzzle unlike the next.
    Varied,
}

impl Constraints {
    pub fn new(level: Level, rules: Rules, turns: Option<u32>, themes: Vec<Theme>) -> Self {
        Self { level, rules, turns, themes, strictness: Strictness::Sound }
    }

    pub fn is_polished(&self) -> bool {
        self.strictness != Strictness::Sound
    }

    pub fn is_varied(&self) -> bool {
        self.strictness == Strictness::Varied
    }

    /// The files and ranks that the frogs should spread over, or a small puzzle huddles in a corner of its board.
    pub fn span(&self, method: &Method) -> u8 {
        if self.is_varied() { self.level.pick(method.sides[0]) - 1 } else { 0 }
    }
}

/// A board that has been judged.
#[derive(Clone)]
pub(in crate::puzzle) struct Draft {
    pub position: Position,
    pub points: i32,
    /// The moves to be found, sorted. It is empty if they are not unique.
    pub answer: Vec<Move>,
    pub penalty: u32,
}

/// The objective function of one kind of puzzle: how far a board is from some [`Constraints`].
pub(in crate::puzzle) trait Objective {
    /// Lays out a board to start from.
    fn lay_out(&self, sketch: &mut Sketch, rng: &mut Rng);

    /// The edits to try on one board before giving it up.
    fn max_steps(&self) -> u32;

    /// Judges a board, unless its penalty would pass the ceiling.
    fn judge(&mut self, position: Position, penalty: Penalty) -> Option<Draft>;

    /// The frogs of a faultless draft that it may do without.
    fn spare_frogs(&self, draft: &Draft) -> Vec<Square> {
        draft.position.board().frogs().map(|(square, _)| square).collect()
    }

    /// Whether a draft is lean enough, once it has lost the spare frogs that it can.
    fn is_lean(&self, _draft: &Draft) -> bool {
        true
    }

    /// The draft with its whole solution.
    fn puzzle(&mut self, draft: &Draft) -> Option<Puzzle>;
}
