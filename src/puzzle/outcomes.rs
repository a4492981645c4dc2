//! The legal moves with all routes to one outcome counted once.

use std::ops::ControlFlow;

use crate::game::{Move, Position, Square, Trace};
use crate::stop::{Stop, Unfinished};

/// Shows `visit` the first-sorting move of each outcome, in order, holding none in memory.
pub(crate) fn for_each(
    position: &Position,
    stop: &dyn Stop,
    mut visit: impl FnMut(&[Square], Trace) -> Result<(), Unfinished>,
) -> Result<(), Unfinished> {
    let mut step = |path: &[Square]| {
        let trace = position.trace(path).ok().filter(|_| !stop.is_due()).ok_or(Unfinished::Stopped)?;
        let has_other_routes = (3..path.len()).any(|later| path[..later].contains(&path[later]));
        let is_first = || position.route(path[0], trace.captured.iter().copied()) == Move::new(path);
        if !has_other_routes || is_first() { visit(path, trace) } else { Ok(()) }
    };
    let mut result = Ok(());
    let _ = position.for_each_move(|path, _| {
        result = step(path);
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}
