//! Choosing among wrong answers.

use crate::game::Move;
use crate::puzzle::Try;

/// A first move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::puzzle) struct Opening {
    pub first: Move,
    /// What greed sees in it.
    pub gain: i32,
    /// What it leads to at best.
    pub value: i32,
}

/// Of some openings in sorted order, the first that greed prefers and the first that does best.
pub(super) fn most_tempting(openings: &[Opening]) -> impl Iterator<Item = &Move> {
    let greediest = openings.iter().rev().max_by_key(|opening| (opening.gain, opening.value));
    let best = openings.iter().rev().max_by_key(|opening| (opening.value, opening.gain));
    greediest.into_iter().chain(best).map(|opening| &opening.first)
}

/// The best first, and each once.
pub(super) fn ranked(mut tries: Vec<Try>) -> Vec<Try> {
    tries.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.moves.cmp(&b.moves)));
    tries.dedup();
    tries
}
