//! The legal moves with all routes to one outcome counted once.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::game::{Move, Position, Square, Trace};

/// Shows `visit` the first-sorting move of each outcome, in order, holding none in memory. The
/// result is `None` if `visit` gave that, or if `stop` was set.
pub(crate) fn for_each(
    position: &Position,
    stop: &AtomicBool,
    mut visit: impl FnMut(&[Square], Trace) -> Option<()>,
) -> Option<()> {
    let mut step = |path: &[Square]| {
        let trace = position.trace(path).ok().filter(|_| !stop.load(Ordering::Relaxed))?;
        let has_other_routes = (3..path.len()).any(|later| path[..later].contains(&path[later]));
        let is_first = || position.route(path[0], trace.captured.iter().copied()) == Move::new(path);
        if !has_other_routes || is_first() { visit(path, trace) } else { Some(()) }
    };
    position
        .for_each_move(|path, _| step(path).map_or(ControlFlow::Break(()), ControlFlow::Continue))
        .continue_value()
}
