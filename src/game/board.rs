//! Which frog stands where.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::square::Jump;
use super::{Frog, Size, Square};

/// The frogs on a board. It displays as a diagram, and parses from a diagram.
#[derive(Clone, Eq)]
pub struct Board {
    size: Size,
    /// By [`Square::index`]. Squares outside `size` stay empty.
    cells: [Option<Frog>; Size::MAX_SQUARES],
}

impl Board {
    /// A board with no frogs.
    pub const fn empty(size: Size) -> Board {
        Board { size, cells: [None; Size::MAX_SQUARES] }
    }

    /// Its files and ranks.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The frog on a square. A square off the board has none.
    pub const fn get(&self, square: Square) -> Option<Frog> {
        self.cells[square.index()]
    }

    /// Puts a frog on a square, or empties it.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    pub fn set(&mut self, square: Square, frog: Option<Frog>) {
        assert!(self.size.contains(square), "{square} is off a board of {}", self.size);
        self.cells[square.index()] = frog;
    }

    /// The squares of a rank, from the first file to the last that any board has.
    pub(crate) fn rank(&self, rank: u8) -> &[Option<Frog>; Size::MAX_SIDE as usize] {
        &self.cells.as_chunks().0[usize::from(rank)]
    }

    /// A board from its rows, the top one first. Their squares beyond its width must be empty.
    pub(crate) fn from_rows(size: Size, rows: &[[Option<Frog>; Size::MAX_SIDE as usize]]) -> Board {
        let mut board = Board::empty(size);
        let ranks = board.cells.as_chunks_mut().0.iter_mut().take(size.height().into());
        ranks.rev().zip(rows).for_each(|(rank, row)| *rank = *row);
        board
    }

    /// Every frog with its square, in FEN order.
    pub fn frogs(&self) -> impl Iterator<Item = (Square, Frog)> {
        self.size.squares().filter_map(|square| Some((square, self.get(square)?)))
    }

    /// Empties a square and returns what stood there.
    pub(crate) fn take(&mut self, square: Square) -> Option<Frog> {
        self.cells[square.index()].take()
    }

    pub(crate) fn frog_count(&self) -> usize {
        // Short sums in bytes take few vector instructions.
        let in_rank = |rank| self.rank(rank).iter().map(|cell| u8::from(cell.is_some())).sum::<u8>();
        (0..self.size.height()).map(in_rank).map(usize::from).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        (0..self.size.height()).all(|rank| !self.rank(rank)[..self.size.width().into()].contains(&None))
    }

    /// The points on each square. Bytes are compared and hashed many times faster than frogs.
    fn bytes(&self) -> [u8; Size::MAX_SQUARES] {
        let mut bytes = [0; Size::MAX_SQUARES];
        for (byte, cell) in bytes.iter_mut().zip(&self.cells) {
            *byte = cell.map_or(0, |frog| frog as u8);
        }
        bytes
    }

    /// The jumps open to a frog on `from`, sorted by landing square.
    pub(crate) fn jumps(&self, from: Square, wrap: bool) -> impl Iterator<Item = Jump> {
        self.size
            .jumps(from, wrap)
            .filter(|jump| self.get(jump.over).is_some() && self.get(jump.to).is_none())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.size == other.size && self.bytes() == other.bytes()
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.bytes());
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen_rows())
    }
}
