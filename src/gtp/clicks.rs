//! A game that is entered one click at a time.

use super::parse::Click;
use crate::game::{Move, Position, Side, Square};

/// GTP prescribes these words, and controllers compare them.
const ILLEGAL: &str = "illegal move";

/// Where the game stands after a click.
#[derive(Clone)]
pub(super) struct Stage {
    /// Before the move that is being entered.
    pub(super) position: Position,
    /// The squares of that move so far.
    pub(super) entered: Vec<Square>,
    pub(super) last_move: Option<Move>,
}

impl Stage {
    pub(super) fn new(position: Position) -> Self {
        Self { position, entered: Vec::new(), last_move: None }
    }

    /// The board and the points with the frog on its way.
    pub(super) fn shown(&self) -> Position {
        self.position.trace(&self.entered).map_or_else(|_| self.position.clone(), |trace| trace.position)
    }

    pub(super) fn next_squares(&self) -> Vec<Square> {
        self.position.next_squares(&self.entered).unwrap_or_default()
    }

    pub(super) fn may_stop(&self) -> bool {
        self.position.trace(&self.entered).is_ok_and(|trace| trace.complete)
    }

    pub(super) fn check_turn(&self, side: Side) -> Result<(), &'static str> {
        if side == self.position.side() { Ok(()) } else { Err(ILLEGAL) }
    }

    /// A move ends with `pass`, or by itself when the frog can jump no further.
    pub(super) fn after(&self, click: Click) -> Result<Self, &'static str> {
        let mut next = self.clone();
        match click {
            Click::On(square) if self.next_squares().contains(&square) => next.entered.push(square),
            Click::Pass if self.may_stop() => {}
            _ => return Err(ILLEGAL),
        }
        if click == Click::Pass || next.next_squares().is_empty() {
            next = Self { position: next.shown(), entered: Vec::new(), last_move: Move::new(next.entered) };
        }
        Ok(next)
    }

    /// The moves that begin as the one being entered does, or none if it has no square yet.
    pub(super) fn completions(&self) -> Vec<Move> {
        const ENOUGH: usize = 10_000;
        let mut open = vec![self.entered.clone()];
        let mut found = Vec::new();
        while let Some(path) = open.pop().filter(|_| found.len() < ENOUGH) {
            let Ok(trace) = self.position.trace(&path) else { continue };
            open.extend(trace.next.iter().map(|&next| [&path[..], &[next]].concat()));
            found.extend(Move::new(path).filter(|_| trace.complete));
        }
        found
    }
}
