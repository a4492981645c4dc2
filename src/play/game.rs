//! The record of one game.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::game::{Move, MoveListError, Position, Side, Verdict};

/// A game as a record tells it. Nothing here has been checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The seed whose deal is `start`.
    pub seed: Option<u64>,
    /// The position before the first move.
    pub start: Position,
    /// The program that held the game.
    pub engine: Option<String>,
    /// The name of White's player.
    pub white: Option<String>,
    /// The name of Black's player.
    pub black: Option<String>,
    /// Legal moves only: one that forfeited the game is left out.
    pub moves: Vec<Move>,
    /// White's points, then Black's.
    pub score: [u32; 2],
    /// Who won, by points or by forfeit.
    pub result: GameResult,
    /// Why the game ended early, if it did. Whoever forfeits is the side to move after `moves`.
    pub termination: Option<Termination>,
    /// The descriptions of White's player and Black's, where the names hide them.
    pub(crate) settings: [Option<String>; 2],
    /// The seed of the players' choices, if they need one and there is no deal to give it.
    pub(crate) play_seed: Option<u64>,
    pub(crate) annotations: Annotations,
}

/// A position in a game or in one of its variations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// Its number from 1, or 0 for the game itself.
    pub(crate) variation: usize,
    /// How many moves lead here from the game's start.
    pub(crate) after: usize,
}

/// What a game holds besides the moves that were played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    /// Each starts in the game or in a variation before it, so that no tree is too deep for a record.
    pub(crate) variations: Vec<(Place, Vec<Move>)>,
    pub(crate) comments: Vec<(Place, String)>,
}

/// How a game stands after its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// White won.
    White,
    /// Black won.
    Black,
    /// It was played out, and the points are equal.
    Draw,
    /// It can go on.
    Unfinished,
}

/// Why a game was lost before it was played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// It did not answer in time.
    Time,
    /// Its answer was not a legal move.
    Illegal,
    /// Its process ended.
    Crash,
    /// It gave up, which either side may do at any time. No match ends so, but a game between people can.
    Resignation,
}

impl Game {
    /// The game that these moves make, with its score and result, between players without names.
    pub fn new(start: Position, moves: Vec<Move>) -> Result<Self, MoveListError> {
        let end = start.clone().after(&moves)?;
        Ok(Self::ending_at(&end, start, moves))
    }

    /// A game with no move yet.
    pub(crate) fn starting_at(start: Position) -> Self {
        Self::ending_at(&start.clone(), start, Vec::new())
    }

    pub(super) fn ending_at(end: &Position, start: Position, moves: Vec<Move>) -> Self {
        Self {
            seed: None,
            start,
            engine: None,
            white: None,
            black: None,
            moves,
            score: end.score(),
            result: GameResult::of(end),
            termination: None,
            settings: [None, None],
            play_seed: None,
            annotations: Annotations::default(),
        }
    }

    /// The position after its moves.
    pub fn end(&self) -> Result<Position, MoveListError> {
        self.start.clone().after(&self.moves)
    }

    /// The same for games in which the same players did the same.
    pub(super) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.start, &self.white, &self.black, &self.moves, self.result).hash(&mut hasher);
        hasher.finish()
    }

    /// By how many points `side` is the better off.
    pub fn margin(&self, side: Side) -> i64 {
        let [own, other] = [side, side.opponent()].map(|side| i64::from(self.score[side as usize]));
        (own - other) * i64::from(self.start.rules().sign())
    }
}

impl GameResult {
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

    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        [Side::White, Side::Black].into_iter().find(|&side| self == Self::won_by(side))
    }

    pub(crate) fn name(self) -> &'static str {
        ["white", "black", "draw", "unfinished"][self as usize]
    }
}

impl Termination {
    pub(crate) const ALL: [Self; 4] = [Self::Time, Self::Illegal, Self::Crash, Self::Resignation];

    pub(crate) fn name(self) -> &'static str {
        ["time", "illegal", "crash", "resignation"][self as usize]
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
