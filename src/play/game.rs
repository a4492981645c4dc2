//! The record of one game.

use std::fmt;

use crate::game::{Move, MoveListError, Position, Side, Verdict};

/// A game as a record tells it. Nothing here has been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// The seed whose deal is `start`.
    pub(crate) seed: Option<u64>,
    pub(crate) start: Position,
    /// The program that held the game.
    pub(crate) engine: Option<String>,
    pub(crate) white: Option<String>,
    pub(crate) black: Option<String>,
    /// Legal moves only: one that forfeited the game is left out.
    pub(crate) moves: Vec<Move>,
    /// White's points, then Black's.
    pub(crate) score: [u32; 2],
    pub(crate) result: GameResult,
    /// Why the side to move after `moves` forfeited, if it did.
    pub(crate) termination: Option<Termination>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    White,
    Black,
    Draw,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Termination {
    Time,
    Illegal,
    Crash,
}

/// A game given away by the side to move.
pub(super) struct Forfeit {
    pub(super) termination: Termination,
    pub(super) cause: String,
}

impl Forfeit {
    pub(super) fn new(termination: Termination, cause: String) -> Self {
        Self { termination, cause }
    }
}

impl Game {
    /// The position after its moves.
    pub(crate) fn end(&self) -> Result<Position, MoveListError> {
        self.start.clone().after(&self.moves)
    }

    /// By how many points `side` is the better off.
    pub(crate) fn margin(&self, side: Side) -> i64 {
        let [own, other] = [side, side.opponent()].map(|side| i64::from(self.score[side as usize]));
        (own - other) * i64::from(self.start.rules().sign())
    }
}

impl GameResult {
    pub(crate) const ALL: [Self; 4] = [Self::White, Self::Black, Self::Draw, Self::Unfinished];

    /// The result of a game that stands at this position with no forfeit.
    pub(crate) fn of(position: &Position) -> Self {
        match position.verdict() {
            Some(Verdict::Win(side)) => Self::won_by(side),
            Some(Verdict::Draw) => Self::Draw,
            None => Self::Unfinished,
        }
    }

    pub(crate) fn won_by(side: Side) -> Self {
        [Self::White, Self::Black][side as usize]
    }

    pub(crate) fn winner(self) -> Option<Side> {
        [Side::White, Side::Black].into_iter().find(|&side| self == Self::won_by(side))
    }

    pub(crate) fn name(self) -> &'static str {
        ["white", "black", "draw", "unfinished"][self as usize]
    }
}

impl Termination {
    pub(crate) const ALL: [Self; 3] = [Self::Time, Self::Illegal, Self::Crash];

    pub(crate) fn name(self) -> &'static str {
        ["time", "illegal", "crash"][self as usize]
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
