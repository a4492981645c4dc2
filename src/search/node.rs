//! One board of the selective search: its window and its best move so far.

use super::eval::MoveCode;
use super::history::MoveOrder;
use super::transposition::TtEntry;
use super::{INFINITY, Value};
use crate::game::bits::Bits;

/// Depths are in these parts of a ply.
pub(super) const PLY: i32 = 64;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: u32,
    pub alpha: Value,
    pub beta: Value,
    /// What it seems to be worth before any move is searched.
    pub estimate: Value,
    pub value: Value,
    pub best: MoveCode,
    /// The moves searched so far.
    pub move_count: u32,
}

impl Node {
    pub fn new(depth: i32, ply: u32, alpha: Value, beta: Value) -> Node {
        Node { depth, ply, alpha, beta, estimate: 0, value: -INFINITY, best: MoveCode::NONE, move_count: 0 }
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

/// A move that is about to be searched.
pub(super) struct Child<W> {
    pub after: Bits<W>,
    pub gain: Value,
    pub reduction: i32,
    /// The value of `after`, to judge by its parent alone.
    pub expected: Option<Value>,
}

/// What a node reads from tables that change while it is searched.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub tt_entry: TtEntry,
    /// The network's value with its correction history.
    pub corrected: Value,
    /// Most nodes try no move, so this is left until it is needed unless the search may pause.
    pub order: Option<MoveOrder>,
}
