//! The themes that generator 1 knows, and how they are found.

use super::mailbox::{BLUE, Cell, Chain, Mailbox, square};
use crate::game::{Frog, Move, Position, Square};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Kind, Theme};
use crate::stop::Unfinished;

/// In the order of its ids and records.
pub(in crate::puzzle) const THEMES: [Theme; 7] =
    [Theme::Loop, Theme::Return, Theme::Crossing, Theme::Edge, Theme::Bait, Theme::Short, Theme::Stop];

/// Where one of [`THEMES`] shows in the solution: in an endgame, in its key.
pub(in crate::puzzle) fn find_theme(theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished> {
    let (kind, solution) = (verifier.puzzle.kind, &verifier.puzzle.solution);
    if theme == Theme::Short && kind == Kind::Capture {
        let longest = most_jumps(verifier)?;
        return Ok(solution.first().filter(|answer| answer.jumps() < longest).map(Move::start));
    }
    let (grid, moves) = (verifier.grid(), if kind == Kind::Endgame { 1 } else { solution.len() });
    let shows = |(at, played): (&Position, &Move)| {
        theme.shows_in(&Mailbox::new(grid, at.board()), &grid.chain(played))
    };
    Ok(verifier.line.iter().zip(solution).take(moves).find_map(shows).map(square))
}

/// The jumps of the longest chain, which are the maximum capture when every frog is green.
fn most_jumps(verifier: &Verifier) -> Result<usize, Unfinished> {
    let position = &verifier.puzzle.position;
    let mut board = position.board().clone();
    position.board().frogs().for_each(|(square, _)| board.set(square, Some(Frog::Green)));
    match Position::new(position.rules(), board) {
        Ok(greens) if !greens.is_opening() => Ok(verifier.capture(&greens, false)?.points as usize),
        _ => Ok(0),
    }
}

impl Theme {
    /// Whether the theme is a matter of the chain's path alone, whatever else is on the board.
    pub(super) fn is_shape(self) -> bool {
        matches!(self, Self::Loop | Self::Return | Self::Crossing | Self::Edge)
    }

    /// Where a chain on this board shows the theme. No one chain shows [`Theme::Short`], which
    /// compares it with all the others.
    pub(super) fn shows_in(self, board: &Mailbox, chain: &Chain) -> Option<Cell> {
        chain.jumps.first()?;
        let landings = |cell| chain.jumps.iter().filter(|jump| jump.to == cell).count();
        match self {
            Self::Loop => chain.stands().find(|&cell| landings(cell) + usize::from(cell == chain.start) > 1),
            Self::Return => Some(chain.start).filter(|&start| start == chain.end()),
            Self::Crossing => {
                let captures = chain.captures();
                let taken_around =
                    |cell| board.grid.jumps_from(cell).filter(|jump| captures[jump.over]).count();
                chain.stands().find(|&cell| taken_around(cell) == 4)
            }
            Self::Edge => chain.edge_crossing(),
            Self::Bait => {
                let rest = left_by(board, chain);
                let mut passed = chain.stands().flat_map(|cell| rest.open(cell)).map(|jump| jump.over);
                passed.find(|&over| rest.frogs[over] == BLUE)
            }
            Self::Stop => left_by(board, chain).open(chain.end()).next().map(|_| chain.end()),
            _ => None,
        }
    }
}

/// The board without a chain's frog and the frogs that it takes.
fn left_by<'g>(board: &Mailbox<'g>, chain: &Chain) -> Mailbox<'g> {
    let mut rest = board.lifting(chain.start);
    chain.jumps.iter().for_each(|jump| rest.frogs[jump.over] = 0);
    rest
}
