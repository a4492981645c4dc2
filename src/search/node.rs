//! One board of the selective search: its window and its best move so far.

use super::generate::MoveCode;
use super::{INFINITY, Value};

/// Depths are in these parts of a ply.
pub(super) const PLY: i32 = 64;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: u32,
    pub alpha: Value,
    pub beta: Value,
    pub value: Value,
    pub best: MoveCode,
    /// The moves searched so far.
    pub move_count: u32,
}

impl Node {
    pub fn new(depth: i32, ply: u32, alpha: Value, beta: Value) -> Node {
        Node { depth, ply, alpha, beta, value: -INFINITY, best: MoveCode::NONE, move_count: 0 }
    }

    #[inline(always)]
    pub fn record(&mut self, value: Value, code: MoveCode) {
        self.value = self.value.max(value);
        if value > self.alpha {
            self.alpha = value;
            self.best = code;
        }
    }

    #[inline(always)]
    pub fn is_cutoff(&self) -> bool {
        self.alpha >= self.beta
    }

    /// Whether the node needs a value and not just a bound.
    #[inline(always)]
    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }
}
