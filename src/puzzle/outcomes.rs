//! The legal moves with all routes to one outcome counted once.

use std::ops::ControlFlow;

use crate::game::{Move, Position, Square, Trace};
use crate::stop::{Stop, Unfinished};

/// Shows `visit` each outcome by the route that sorts first, in order, holding none in memory.
pub(crate) fn for_each(
    position: &Position,
    stop: &dyn Stop,
    mut visit: impl FnMut(&[Square], Trace) -> Result<(), Unfinished>,
) -> Result<(), Unfinished> {
    for_each_route(position, stop, &mut |path, _| {
        visit(path, position.trace(path).expect("the move was listed"))
    })
}

/// Told a move's squares and points.
type Visitor<'a> = dyn FnMut(&[Square], u32) -> Result<(), Unfinished> + 'a;

/// [`for_each`] for a caller that does not need every move to be played.
pub(super) fn for_each_route(
    position: &Position,
    stop: &dyn Stop,
    visit: &mut Visitor,
) -> Result<(), Unfinished> {
    let mut result = Ok(());
    let _ = position.for_each_move(|path, points| {
        if stop.is_due() {
            result = Err(Unfinished::Stopped);
        } else if is_first_route(position, path) {
            result = visit(path, points);
        }
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}

fn is_first_route(position: &Position, path: &[Square]) -> bool {
    let has_loop = (3..path.len()).any(|later| path[..later].contains(&path[later]));
    !has_loop
        || position.trace(path).is_ok_and(|trace| position.route(path[0], trace.captured) == Move::new(path))
}
