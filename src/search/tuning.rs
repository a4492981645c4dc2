//! The constants that shape the search, and the reductions that follow from them. `froglet tune` sets them.

use super::eval::Family;
use super::node::{Node, PLY};
use super::{POINT, Value};
use crate::game::Rules;

macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal, least $least:literal;)*) => {
        /// Depths are in 64ths of a ply, and values in sixteenths of a point.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            const DEFAULT: Tuning = Tuning { $($name: $value,)* };

            /// Each constant's name, the change that makes a small difference, its least value, and itself.
            #[cfg(any(test, feature = "train"))]
            pub fn constants(&mut self) -> Vec<(&'static str, i32, i32, &mut i32)> {
                vec![$((stringify!($name), $step, $least, &mut self.$name),)*]
            }
        }
    };
}

tunables! {
    /// Late move reduction (LMR): what any move but the first is reduced by.
    lmr_base = 2, step 20, least 0;
    /// More for each doubling of the moves tried before it.
    lmr_move_count = 48, step 12, least 0;
    /// More for each doubling and each 16 plies of depth.
    lmr_move_count_depth = 26, step 12, least 0;
    /// More for each step of the move's policy gap.
    lmr_policy_gap = 17, step 4, least 0;
    /// More for each quarter of a point by which the node's estimate is below alpha, and less above it.
    lmr_estimate = 48, step 6, least 0;
    /// Less on the principal variation.
    lmr_pv_discount = 70, step 24, least 0;
    /// Late move pruning: how far a move's reduction may exceed the depth before it is skipped.
    lmp_margin = 80, step 32, least 0;
    /// What a move is expected to lose for each step of its policy gap, in sixteenths.
    expected_loss = 8, step 4, least 0;
    /// The same for a move that is pruned.
    pruned_loss = 14, step 5, least 0;
    /// What it loses besides.
    pruned_offset = 2, step 2, least 0;
    /// How much of an estimate is what the parent expects, in 64ths.
    parent_share = 15, step 6, least 0;
    /// What a root move is reduced by for each doubling of the moves before it.
    lmr_root_move_count = 32, step 16, least 0;
    /// More for each doubling and each 16 plies of depth.
    lmr_root_move_count_depth = 40, step 24, least 0;
    /// Reverse futility: what a node is reduced by for each likely error by which its static evaluation is
    /// above the window.
    reverse_futility = 180, step 40, least 0;
    /// Razoring: the same below the window.
    razoring = 76, step 24, least 0;
    /// What is added to the network's own guess at that error.
    error_offset = 8, step 4, least 1;
    /// What a node is extended by for each point of likely error.
    uncertainty_extension = 112, step 60, least 0;
    /// A node that was reduced by no more than this needs no verification.
    verification_margin = 80, step 32, least 0;
    /// How much of a cutoff's excess over beta is doubted, in sixteenths.
    cutoff_doubt = 6, step 3, least 0;
    /// Singular extension: what a first move gains for each step of the second's policy gap, in quarters.
    singular_per_gap = 21, step 6, least 0;
    /// The most that it is extended by.
    singular_max = 47, step 12, least 0;
    /// Move history: what a move that beats earlier ones gains, in sixteenths of a step of the policy gap.
    history_bonus = 36, step 10, least 0;
    /// The most steps that a move can gain or lose.
    history_limit = 11, step 4, least 1;
    /// Correction history: how far a search of each ply moves a correction, in 256ths.
    correction_rate = 5, step 2, least 0;
    /// How much of it is added to an evaluation, in sixteenths.
    correction_weight = 13, step 4, least 0;
    /// Half the width of the first aspiration window.
    aspiration_delta = 2, step 1, least 1;
    /// The endgame solver's nodes for 16 of the search's.
    proof_share = 31, step 12, least 1;
}

/// Where the fewest points win, values differ less and more moves are about as good.
const FEWEST: Tuning = Tuning {
    lmr_base: 8,
    lmr_move_count_depth: 54,
    lmr_policy_gap: 21,
    lmp_margin: 70,
    error_offset: 12,
    uncertainty_extension: 350,
    ..Tuning::DEFAULT
};

/// Less than a ply. A line may still be extended twice a move, but every move shortens the game.
const MAX_EXTENSION: i32 = PLY - 8;

/// The base-2 logarithm, in sixteenths, joined up between the powers of two.
#[inline(always)]
fn log2_sixteenths(count: u32) -> i32 {
    let whole = count.ilog2();
    (16 * whole + (count << 4 >> whole) - 16) as i32
}

impl Tuning {
    pub fn of(rules: Rules) -> &'static Tuning {
        if Family::of(rules) == Family::Fewest { &FEWEST } else { &Tuning::DEFAULT }
    }

    /// What to reduce a node's next move by.
    #[inline(always)]
    pub fn late_move_reduction(&self, node: &Node, policy_gap: i32) -> i32 {
        if node.move_count == 0 {
            return 0;
        }
        let per_doubling = self.lmr_move_count + self.lmr_move_count_depth * node.depth / (16 * PLY);
        let mut reduction = self.lmr_base;
        reduction += log2_sixteenths(node.move_count) * per_doubling / 16;
        reduction += policy_gap * self.lmr_policy_gap;
        reduction += (node.alpha - node.estimate).clamp(-POINT, POINT) * self.lmr_estimate / (POINT / 4);
        if node.is_pv() {
            reduction -= self.lmr_pv_discount;
        }
        reduction.max(0)
    }

    /// What to extend the policy's first move by, given the policy gap of the second.
    #[inline(always)]
    pub fn singular_extension(&self, second_gap: i32) -> i32 {
        (second_gap * self.singular_per_gap / 4).min(self.singular_max)
    }

    pub fn root_reduction(&self, node: &Node) -> i32 {
        let per_doubling =
            self.lmr_root_move_count + self.lmr_root_move_count_depth * node.depth / (16 * PLY);
        log2_sixteenths(node.move_count + 1) * per_doubling / 16
    }

    /// What a node expects of a move before it has looked at what the move leaves.
    #[inline(always)]
    pub fn expected_value(&self, node: &Node, policy_gap: i32) -> Value {
        node.estimate - policy_gap * self.expected_loss / 16
    }

    /// The upper bound that a node takes for the moves that it prunes.
    #[inline(always)]
    pub fn pruned_value(&self, node: &Node, policy_gap: i32) -> Value {
        (node.estimate - policy_gap * self.pruned_loss / 16 - self.pruned_offset).min(node.alpha)
    }

    /// The network errs otherwise on a board than on its parent, so the two together are nearer the truth.
    #[inline(always)]
    pub fn blend(&self, value: Value, expected: Option<Value>) -> Value {
        let surprise = expected.map_or(0, |expected| (expected - value).clamp(-POINT, POINT));
        value + (surprise * self.parent_share + 32).div_euclid(64)
    }

    /// The value that a node returns. The best of several guesses tends to be too high.
    #[inline(always)]
    pub fn returned_value(&self, asked: &Node, value: Value) -> Value {
        let excess = if asked.is_pv() { 0 } else { (value - asked.beta).max(0) };
        value - excess * self.cutoff_doubt.min(16) / 16
    }

    /// What to reduce a node by whose value is expected to be outside its window. An unsure one is extended.
    #[inline(always)]
    pub fn static_eval_reduction(&self, node: &Node, estimate: Value, error: Value) -> i32 {
        if node.is_pv() {
            return 0;
        }
        let above = (estimate - node.alpha).max(0);
        let below = (node.beta - estimate).max(0);
        let reduction = (above * self.reverse_futility + below * self.razoring) / (error + self.error_offset);
        reduction - (error * self.uncertainty_extension / POINT).min(MAX_EXTENSION)
    }
}
