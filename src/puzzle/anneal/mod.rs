//! Simulated annealing: small random edits, kept if they raise a board's penalty little or not at all.

mod objective;
mod penalty;
mod search;
pub(super) mod shape;
mod sketch;

pub(super) use objective::{Constraints, Draft, Method, Objective, Strictness};
pub(super) use penalty::Penalty;
pub(super) use search::{Effort, anneal, trim};
pub(super) use sketch::{Sketch, among, within};
