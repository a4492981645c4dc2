//! Lines of play, and what their moves take.

use super::{Flaw, Subject};
use crate::game::{Move, Position, Square};

/// A solution or a try whose moves are legal.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub subject: Subject,
    pub moves: &'a [Move],
    /// The position before each move, and the one after the last.
    pub positions: Vec<Position>,
}

impl<'a> Line<'a> {
    pub fn play(subject: Subject, start: &Position, moves: &'a [Move]) -> Result<Self, Flaw> {
        let mut position = start.clone();
        let mut positions = Vec::with_capacity(moves.len() + 1);
        for (number, played) in (1..).zip(moves) {
            positions.push(position.clone());
            if let Err(cause) = position.play(played) {
                return Err(Flaw::Illegal { subject, number, played: played.clone(), cause });
            }
        }
        positions.push(position);
        Ok(Self { subject, moves, positions })
    }

    /// Each move, with the position in which it is played.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (&Position, &Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.moves)
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The points of all its moves together.
    pub fn total(&self) -> u32 {
        let total = |position: &Position| position.score().iter().sum::<u32>();
        total(self.end()) - total(&self.positions[0])
    }

    pub fn check_turns(&self, turns: u32) -> Result<(), Flaw> {
        if self.moves.len() > turns as usize {
            return Err(Flaw::TooLong { subject: self.subject, moves: self.moves.len(), turns });
        }
        Ok(())
    }

    pub fn check_points(&self, claimed: i32, actual: i32) -> Result<(), Flaw> {
        if claimed == actual { Ok(()) } else { Err(Flaw::Points { subject: self.subject, claimed, actual }) }
    }
}

/// The frogs that a move takes, in order.
pub(super) fn captured(position: &Position, played: &Move) -> Vec<Square> {
    position.trace(played.squares()).map(|trace| trace.captured).unwrap_or_default()
}

/// The board with one frog taken off.
pub(super) fn without(position: &Position, frog: Square) -> Position {
    let mut board = position.board().clone();
    board.set(frog, None);
    Position::new(position.rules(), board).expect("the size is the same")
}

/// The square on which a move ends.
pub(super) fn end_of(played: &Move) -> Square {
    played.squares()[played.jumps()]
}
