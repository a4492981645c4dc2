//! The ten model solvers of a capture puzzle.

use super::analysis::Analysis;
use super::maze::Bound;
use super::walker::FARTHEST_SIGHT;
use crate::puzzle::Level;

use crate::stop::Unfinished;

/// The first level whose solver backtracks, and the false lines, in tenths, that it and the next ones will follow.
pub(super) const COUNTING: (u32, [u32; 3]) = (3, [14, 39, 99]);
/// The same for the solvers that know about junctions too.
pub(super) const JUNCTIONS: (u32, [u32; 4]) = (6, [59, 139, 319, 699]);

pub(in crate::puzzle) fn level(analysis: &dyn Analysis) -> Result<Level, Unfinished> {
    let by = |bound, (first, limits): (u32, &[u32])| {
        let most = limits[limits.len() - 1];
        analysis.false_lines(bound, most).map(|lines| Level::for_work(lines, first, limits))
    };
    let mut backtracking = by(Bound::Reach, (COUNTING.0, &COUNTING.1))?;
    if backtracking.get() == JUNCTIONS.0 {
        backtracking = by(Bound::Junctions, (JUNCTIONS.0, &JUNCTIONS.1))?;
    }
    let sight = analysis.sight(FARTHEST_SIGHT.min(backtracking.get() - 1))?;
    Ok(backtracking.min(Level::nearest(sight + u32::from(analysis.is_hidden()))))
}
