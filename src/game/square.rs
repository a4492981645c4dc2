//! Squares, board sizes and the geometry of a jump.

use std::fmt::{self, Write};

/// A square, written `a1` to `r18`. Squares sort by file and then by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// The square on a file and rank counted from 0 at the bottom left, if the largest board has one.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < Size::MAX_SIDE && rank < Size::MAX_SIDE { Some(Square { file, rank }) } else { None }
    }

    /// [`Square::new`] for coordinates that come from a board.
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        debug_assert!(file < Size::MAX_SIDE && rank < Size::MAX_SIDE);
        Square { file, rank }
    }

    /// The file, from 0 on the left.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 at the bottom.
    pub const fn rank(self) -> u8 {
        self.rank
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file) as char
    }

    /// A number below [`Size::MAX_SQUARES`] that is the same on boards of every size.
    pub(crate) const fn index(self) -> usize {
        self.rank as usize * Size::MAX_SIDE as usize + self.file as usize
    }

    /// Formatting the rank as a number would take a tenth of the time of `solve`.
    pub(crate) fn write_to(self, text: &mut impl Write) -> fmt::Result {
        text.write_char(self.file_letter())?;
        if self.rank >= 9 {
            text.write_char('1')?;
        }
        text.write_char(char::from(b'0' + (self.rank + 1) % 10))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The two squares that a jump involves besides its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    pub over: Square,
    pub to: Square,
}

/// Files by ranks, 4 to 18 each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why no game can be played on a board of some size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The width and height, of which one is out of range.
    #[error("a board of {0}x{1} is out of range: each side must be from 4 to 18")]
    OutOfRange(usize, usize),
    /// On such a torus a frog would change its parity class, or jump to one square in two ways.
    #[error("wrap needs a board whose sides are even and at least 6, not {0}")]
    CannotWrap(Size),
}

impl Size {
    /// The 12x12 board.
    pub const STANDARD: Size = Size { width: 12, height: 12 };
    pub(crate) const LARGEST: Size = Size { width: Size::MAX_SIDE, height: Size::MAX_SIDE };
    pub(crate) const MIN_SIDE: u8 = 4;
    pub(crate) const MAX_SIDE: u8 = 18;
    pub(crate) const MAX_SQUARES: usize = Size::LARGEST.area();

    /// A size of `width` files and `height` ranks.
    pub fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        let sides = usize::from(Size::MIN_SIDE)..=usize::from(Size::MAX_SIDE);
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError::OutOfRange(width, height))
        }
    }

    /// The number of files.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of ranks.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether a board of this size has the square.
    pub const fn contains(self, square: Square) -> bool {
        square.file < self.width && square.rank < self.height
    }

    /// Every square in FEN order: from the top row down, each from the left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.rows().flatten()
    }

    /// The rows from the top, each from the left.
    pub(crate) fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..self.height).rev().map(move |rank| (0..self.width).map(move |file| Square { file, rank }))
    }

    pub(crate) const fn can_wrap(self) -> bool {
        self.width.is_multiple_of(2) && self.height.is_multiple_of(2) && self.width >= 6 && self.height >= 6
    }

    /// The jumps from a square that stay on the board, whatever stands on it, sorted by landing square.
    #[inline]
    pub(crate) fn jumps(self, from: Square, wrap: bool) -> impl Iterator<Item = Jump> {
        let shifted = |files: i8, ranks: i8| {
            let along = |at: u8, by: i8, side: u8| match at.checked_add_signed(by).filter(|&to| to < side) {
                None if wrap => Some((at + side).wrapping_add_signed(by) % side),
                to => to,
            };
            Some(Square {
                file: along(from.file, files, self.width)?,
                rank: along(from.rank, ranks, self.height)?,
            })
        };
        let jump =
            |files, ranks| Some(Jump { over: shifted(files, ranks)?, to: shifted(2 * files, 2 * ranks)? });
        let mut jumps = [jump(-1, 0), jump(0, -1), jump(0, 1), jump(1, 0)];
        if wrap {
            jumps.sort_unstable_by_key(|jump| jump.map(|jump| jump.to));
        }
        jumps.into_iter().flatten()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
