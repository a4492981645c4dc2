//! Measures of how the frogs lie on a board, whatever the question.

use crate::game::{Position, Rules, Square};

pub(super) const DIRECTIONS: [(i8, i8); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The square so many files and ranks away, unless that is off the board.
pub(super) fn step(rules: Rules, from: Square, (files, ranks): (i8, i8)) -> Option<Square> {
    let along = |at: u8, by: i8, side: u8| {
        let to = at as i8 + by;
        if (0..side as i8).contains(&to) {
            return Some(to as u8);
        }
        rules.wrap().then(|| to.rem_euclid(side as i8) as u8)
    };
    let size = rules.size();
    Square::new(along(from.file(), files, size.width())?, along(from.rank(), ranks, size.height())?)
}

fn has_frog(position: &Position, from: Square, offset: (i8, i8)) -> bool {
    step(position.rules(), from, offset).is_some_and(|square| position.board().get(square).is_some())
}

/// How many frogs touch no other.
pub(in crate::puzzle) fn lone_frogs(position: &Position) -> u32 {
    let is_alone = |frog| !DIRECTIONS.iter().any(|&way| has_frog(position, frog, way));
    position.board().frogs().filter(|&(frog, _)| is_alone(frog)).count() as u32
}

/// How many frogs head a row of four, along a rank or a file.
pub(in crate::puzzle) fn rows_of_four(position: &Position) -> u32 {
    let heads =
        |frog, (files, ranks): (i8, i8)| (1..4).all(|by| has_frog(position, frog, (by * files, by * ranks)));
    position.board().frogs().filter(|&(frog, _)| heads(frog, (1, 0)) || heads(frog, (0, 1))).count() as u32
}

/// By how many files and ranks the frogs fail to spread over `span` of each, so far as the board has them.
pub(in crate::puzzle) fn huddle(position: &Position, span: u8) -> u32 {
    let mut files = 0u32;
    let mut ranks = 0u32;
    let size = position.board().size();
    for rank in 0..size.height() {
        let cells = position.board().rank(rank)[..size.width().into()].iter();
        let frogs = cells.rfold(0, |frogs, cell| frogs << 1 | u32::from(cell.is_some()));
        files |= frogs;
        ranks |= u32::from(frogs != 0) << rank;
    }
    let lacking = |lines: u32, side: u8| {
        let spread = u32::BITS.saturating_sub(lines.leading_zeros() + lines.trailing_zeros());
        u32::from(span.min(side - 1)).saturating_sub(spread)
    };
    lacking(files, size.width()) + lacking(ranks, size.height())
}
