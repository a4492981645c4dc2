//! One board of the selective search: its window, its best move so far, and how far each move is reduced.

use super::generate::MoveCode;
use super::{INFINITY, POINT, Value};

pub(super) struct Node {
    pub depth: i32,
    pub ply: u32,
    pub alpha: Value,
    pub beta: Value,
    pub value: Value,
    pub best: MoveCode,
    /// The moves searched so far.
    pub tried: u32,
}

impl Node {
    pub fn new(depth: i32, ply: u32, alpha: Value, beta: Value) -> Node {
        Node { depth, ply, alpha, beta, value: -INFINITY, best: MoveCode::NONE, tried: 0 }
    }

    #[inline(always)]
    pub fn record(&mut self, value: Value, code: MoveCode) {
        self.value = self.value.max(value);
        if value > self.alpha {
            (self.alpha, self.best) = (value, code);
        }
    }

    #[inline(always)]
    pub fn is_cut(&self) -> bool {
        self.alpha >= self.beta
    }

    /// Whether the node needs a value and not just a bound.
    #[inline(always)]
    pub fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The plies by which to reduce a move with `static_value`, where the best has `top`: more
    /// the later it comes and the worse it looks. The weights are in 64ths of a ply, tuned by self-play.
    #[inline(always)]
    pub fn reduction(&self, static_value: Value, top: Value) -> i32 {
        const BASE: i32 = 36;
        const RELIEF_IF_PRINCIPAL: i32 = 32;
        const PER_DOUBLING_OF_MOVES: i32 = 16;
        const MORE_PER_DOUBLING_OF_DEPTH: i32 = 12;
        const PER_POINT_BELOW_ALPHA: i32 = 200;
        const PER_POINT_BELOW_TOP: i32 = 14;
        if self.tried == 0 && (self.is_principal() || static_value > self.alpha + POINT * 3 / 4) {
            return 0;
        }
        let (lateness, depth) = ((self.tried + 1).ilog2() as i32, self.depth.max(1).ilog2() as i32);
        let late = lateness * (PER_DOUBLING_OF_MOVES + depth * MORE_PER_DOUBLING_OF_DEPTH);
        let shortfall = (self.alpha - static_value).max(-POINT / 2);
        let poor = (shortfall * PER_POINT_BELOW_ALPHA + (top - static_value) * PER_POINT_BELOW_TOP) / POINT;
        let relief = if self.is_principal() { RELIEF_IF_PRINCIPAL } else { 0 };
        ((BASE + late + poor - relief) / 64).max(0)
    }

    /// The plies by which to reduce a move that already looks good enough to cut the node.
    #[inline(always)]
    pub fn reduction_of_cut(&self, static_value: Value) -> i32 {
        const PER_POINT_ABOVE_BETA: i32 = 44;
        if self.is_principal() { 0 } else { (static_value - self.beta) * PER_POINT_ABOVE_BETA / POINT / 64 }
    }
}
