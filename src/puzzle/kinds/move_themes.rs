//! The themes that one move shows by itself, in any kind of puzzle.

use crate::game::{Board, Frog, Move, Position, Square};
use crate::puzzle::Theme;
use crate::puzzle::line::captured;

pub(super) const ALL: [Theme; 6] =
    [Theme::Loop, Theme::Return, Theme::Crossing, Theme::Edge, Theme::Bait, Theme::Stop];

/// Where a legal move shows one of [`ALL`].
pub(super) fn find(theme: Theme, position: &Position, played: &Move) -> Option<Square> {
    if played.jumps() == 0 {
        return None;
    }
    let path = played.squares();
    let end = path[played.jumps()];
    let wrap = position.rules().wrap();
    match theme {
        Theme::Loop => {
            (0..path.len()).find(|&index| path[index + 1..].contains(&path[index])).map(|index| path[index])
        }
        Theme::Return => (end == played.start()).then_some(end),
        Theme::Crossing => {
            let taken = captured(position, played);
            let size = position.board().size();
            let taken_around =
                |square| size.jumps(square, wrap).filter(|jump| taken.contains(&jump.over)).count();
            path.iter().copied().find(|&square| taken_around(square) == 4)
        }
        Theme::Edge => {
            let distance = |a: Square, b: Square| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank());
            path.windows(2).find(|jump| distance(jump[0], jump[1]) != 2).map(|jump| jump[0])
        }
        Theme::Bait => {
            let rest = left_by(position, played);
            let mut passed = path.iter().flat_map(|&square| rest.jumps(square, wrap)).map(|jump| jump.over);
            passed.find(|&over| rest.get(over) == Some(Frog::Blue))
        }
        Theme::Stop => left_by(position, played).jumps(end, wrap).next().map(|_| end),
        _ => None,
    }
}

/// The board without a move's frog and the frogs that it takes.
fn left_by(position: &Position, played: &Move) -> Board {
    let mut rest = position.board().clone();
    rest.set(played.start(), None);
    for frog in captured(position, played) {
        rest.set(frog, None);
    }
    rest
}
