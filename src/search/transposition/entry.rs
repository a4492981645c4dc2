//! What a table knows of a board, in 56 bits.

use crate::search::eval::MoveCode;
use crate::search::{INFINITY, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct TtEntry {
    pub low: Value,
    pub high: Value,
    pub best: MoveCode,
    /// How much the entry cost: the depth searched in quarter plies, or for a proof the logarithm of its nodes.
    pub depth: u8,
}

impl TtEntry {
    pub const UNKNOWN: TtEntry = TtEntry { low: -INFINITY, high: INFINITY, best: MoveCode::NONE, depth: 0 };

    /// What a search with the window `alpha..beta` has shown by returning `value`.
    #[inline(always)]
    pub fn new(value: Value, alpha: Value, beta: Value, best: MoveCode, depth: u8) -> TtEntry {
        let low = if value > alpha { value } else { -INFINITY };
        TtEntry { low, high: if value < beta { value } else { INFINITY }, best, depth }
    }

    /// The value to return, if the bounds decide a window.
    #[inline(always)]
    pub fn cutoff_value(&self, alpha: Value, beta: Value) -> Option<Value> {
        if self.low >= beta || self.low == self.high {
            Some(self.low)
        } else {
            (self.high <= alpha).then_some(self.high)
        }
    }

    #[inline(always)]
    pub(super) fn pack(self) -> u64 {
        let bounds = u64::from(self.low as u16) | u64::from(self.high as u16) << 16;
        bounds | u64::from(self.best.0) << 32 | u64::from(self.depth) << 48
    }

    #[inline(always)]
    pub(super) fn unpack(data: u64) -> TtEntry {
        let low = (data as i16).into();
        let high = ((data >> 16) as i16).into();
        TtEntry { low, high, best: MoveCode((data >> 32) as u16), depth: (data >> 48) as u8 }
    }
}
