//! Telling when two puzzles are one, turned or mirrored.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Puzzle, kinds};
use crate::game::{Board, Square};

impl Puzzle {
    /// A hash of the question that rotating or reflecting the board does not change. It covers
    /// the kind, the turns, the rules of play and, in an endgame, the mover's lead. It is for use
    /// within one run.
    pub(crate) fn key(&self) -> u128 {
        let rules = self.position.rules().of_play();
        let lead = kinds::of(self.kind).has_opponent().then(|| self.position.lead());
        let view = (0..8).map(|symmetry| view(self.position.board(), symmetry)).min();
        let half = |salt: u8| {
            let mut hasher = DefaultHasher::new();
            (salt, self.kind, self.turns, rules, lead, &view).hash(&mut hasher);
            u128::from(hasher.finish())
        };
        half(0) << 64 | half(1)
    }
}

/// The width and the squares of a board under one of the eight symmetries, whose bits mirror the
/// files, mirror the ranks and exchange the two.
fn view(board: &Board, symmetry: u8) -> (u8, Vec<u8>) {
    let (width, height) = (board.size().width(), board.size().height());
    let transposed = symmetry & 4 != 0;
    let (columns, rows) = if transposed { (height, width) } else { (width, height) };
    let frog = |column: u8, row: u8| {
        let (file, rank) = if transposed { (row, column) } else { (column, row) };
        let file = if symmetry & 1 != 0 { width - 1 - file } else { file };
        let rank = if symmetry & 2 != 0 { height - 1 - rank } else { rank };
        board.get(Square::at(file, rank)).map_or(0, |frog| frog as u8)
    };
    let mut squares = Vec::with_capacity(board.size().area());
    for row in 0..rows {
        squares.extend((0..columns).map(|column| frog(column, row)));
    }
    (columns, squares)
}
