//! A game at one moment: rules, board, side to move and points.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Rules, SizeError};

/// A player. White moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first player.
    White,
    /// The second player.
    Black,
}

impl Side {
    /// The other player.
    pub const fn opponent(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["white", "black"][*self as usize])
    }
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// This side won.
    Win(Side),
    /// The points are equal.
    Draw,
}

/// Why some parts make no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The rules cannot be played on a board of this size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A side, and its points, which are more than a FEN can hold.
    #[error("{0}'s points must be at most {max}, not {1}", max = Position::MAX_POINTS)]
    Points(Side, u32),
}

/// Everything that decides how a game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) side: Side,
    pub(super) score: [u32; 2],
}

impl Position {
    /// The most points that a side can be given, so that a margin in hundredths fits an `i32`.
    pub(crate) const MAX_POINTS: u32 = 9_999_999;

    /// White to move on this board, with no points won. The board's size replaces that of the rules.
    pub fn new(rules: Rules, board: Board) -> Result<Position, SizeError> {
        Ok(Position { rules: rules.with_size(board.size())?, board, side: Side::White, score: [0, 0] })
    }

    /// A game under way: a board, the side to move, and White's points and Black's.
    pub fn from_parts(
        rules: Rules,
        board: Board,
        side: Side,
        score: [u32; 2],
    ) -> Result<Position, SetupError> {
        match [Side::White, Side::Black]
            .into_iter()
            .zip(score)
            .find(|&(_, points)| points > Position::MAX_POINTS)
        {
            Some((side, points)) => Err(SetupError::Points(side, points)),
            None => Ok(Position { side, score, ..Position::new(rules, board)? }),
        }
    }

    /// The same board with another side to move and other points, which are held to [`Self::MAX_POINTS`].
    pub(crate) fn with_state(self, side: Side, score: [u32; 2]) -> Position {
        Position { side, score: score.map(|points| points.min(Position::MAX_POINTS)), ..self }
    }

    /// The rules in force, with the size of this board.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The frogs.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Who is to move.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The points that a side has won.
    pub const fn points(&self, side: Side) -> u32 {
        self.score[side as usize]
    }

    /// White's points and Black's.
    pub const fn score(&self) -> [u32; 2] {
        self.score
    }

    /// The mover's margin if the game ended now: positive when the mover would win, under `fewest` too.
    pub const fn lead(&self) -> i32 {
        (self.points(self.side) as i32 - self.points(self.side.opponent()) as i32) * self.rules.sign()
    }

    /// Whether the board is full, so that the opening removal is due.
    pub fn is_opening(&self) -> bool {
        self.board.is_full()
    }

    /// Whether there is no legal move.
    pub fn is_over(&self) -> bool {
        if self.is_opening() { self.starts().is_empty() } else { self.jumper_count() == 0 }
    }

    /// The result, once the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        self.is_over().then(|| match self.lead().cmp(&0) {
            Ordering::Greater => Verdict::Win(self.side),
            Ordering::Less => Verdict::Win(self.side.opponent()),
            Ordering::Equal => Verdict::Draw,
        })
    }
}
