//! The ten model solvers of a solitaire.

use super::tree::Overview;
use crate::puzzle::Level;
use crate::puzzle::kinds::capture;
use crate::stop::{Stop, Unfinished};

/// The wrong boards that the solvers from level 1 up will go through, the richest first.
pub(super) const WORK_LIMITS: [u32; 9] = [1, 4, 8, 15, 28, 50, 90, 160, 280];
/// The first level whose solver can also look a move ahead, and the limits of it and the next ones when they do.
pub(super) const LOOKING_AHEAD: (u32, [u32; 5]) = (5, [1, 5, 11, 22, 45]);

/// The weakest solver that finds which moves to make before the last.
pub(super) fn planning_level(overview: &Overview) -> Level {
    let counting = Level::for_work(overview.as_rich, 1, &WORK_LIMITS);
    let looking_ahead = Level::for_work(overview.as_promising, LOOKING_AHEAD.0, &LOOKING_AHEAD.1);
    counting.min(looking_ahead)
}

/// The level of the last move as a capture puzzle, in the order of moves that makes it easiest.
pub(super) fn last_move_level(overview: &Overview, stop: &dyn Stop) -> Result<Level, Unfinished> {
    let mut levels = Vec::new();
    for (position, last) in &overview.last_turns {
        levels.push(capture::analyse(position, last, stop, capture::level)?);
    }
    Ok(levels.into_iter().min().unwrap_or(Level::MIN))
}
