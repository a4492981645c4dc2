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
            const USUAL: Tuning = Tuning { $($name: $value,)* };

            /// Each constant's name, the change that makes a small difference, its least value, and itself.
            #[cfg(feature = "train")]
            pub fn constants(&mut self) -> Vec<(&'static str, i32, i32, &mut i32)> {
                vec![$((stringify!($name), $step, $least, &mut self.$name),)*]
            }
        }
    };
}

tunables! {
    /// What any move but the first is reduced by.
    late = 14, step 20, least 0;
    /// More for each doubling of the moves tried before it.
    per_doubling = 49, step 12, least 0;
    /// More for each doubling and each 16 plies of depth.
    per_doubling_and_ply = 32, step 12, least 0;
    /// More for each step of the policy's doubt.
    per_doubt = 18, step 4, least 0;
    /// Less on the principal variation.
    principal = 74, step 24, least 0;
    /// How far short of depth a move may be and still be evaluated.
    overdraft = 108, step 32, least 0;
    /// What a root move is reduced by for each doubling of the moves before it.
    root_per_doubling = 14, step 16, least 0;
    /// What a board is reduced by for each likely error by which its estimate is above the window.
    per_error_above = 200, step 40, least 0;
    /// The same below the window.
    per_error_below = 80, step 24, least 0;
    /// What is added to the network's own guess at that error.
    unforeseen = 6, step 4, least 1;
    /// What a board is extended by for each point of likely error.
    per_point_of_error = 112, step 60, least 0;
    /// What a first move is extended by for each step of doubt about the second, in quarters.
    singular = 21, step 6, least 0;
    /// The most that it is extended by.
    most_singular = 48, step 12, least 0;
    /// Half the width of the first aspiration window.
    aspiration = 8, step 3, least 1;
    /// The endgame solver's nodes for 16 of the search's.
    proof_share = 39, step 12, least 1;
}

/// Where the fewest points win, values differ less and more moves are about as good.
const FEWEST: Tuning = Tuning {
    late: 8,
    per_doubling_and_ply: 54,
    per_doubt: 21,
    overdraft: 70,
    unforeseen: 12,
    per_point_of_error: 350,
    proof_share: 31,
    ..Tuning::USUAL
};

/// Less than a ply. A line may still be extended twice a move, but every move shortens the game.
const MOST_EXTENSION: i32 = PLY - 8;

/// The base-2 logarithm, in sixteenths, joined up between the powers of two.
#[inline(always)]
fn doublings(count: u32) -> i32 {
    let whole = count.ilog2();
    (16 * whole + (count << 4 >> whole) - 16) as i32
}

impl Tuning {
    pub fn of(rules: Rules) -> &'static Tuning {
        if Family::of(rules) == Family::Fewest { &FEWEST } else { &Tuning::USUAL }
    }

    /// What to reduce a node's next move by, which the policy doubts this much.
    #[inline(always)]
    pub fn of_move(&self, node: &Node, doubt: i32) -> i32 {
        if node.tried == 0 {
            return 0;
        }
        let per_doubling = self.per_doubling + self.per_doubling_and_ply * node.depth / (16 * PLY);
        let relief = if node.is_principal() { self.principal } else { 0 };
        (self.late + doublings(node.tried) * per_doubling / 16 + doubt * self.per_doubt - relief).max(0)
    }

    /// What to extend the policy's first move by, if it doubts the second this much.
    #[inline(always)]
    pub fn of_first(&self, doubt_of_second: i32) -> i32 {
        (doubt_of_second * self.singular / 4).min(self.most_singular)
    }

    pub fn at_root(&self, node: &Node) -> i32 {
        doublings(node.tried + 1) * self.root_per_doubling / 16
    }

    /// What to reduce a node by whose value is expected to be outside its window. An unsure one is extended.
    #[inline(always)]
    pub fn of_board(&self, node: &Node, estimate: Value, error: Value) -> i32 {
        if node.is_principal() {
            return 0;
        }
        let above = (estimate - node.alpha).max(0);
        let below = (node.beta - estimate).max(0);
        let surely =
            (above * self.per_error_above + below * self.per_error_below) / (error + self.unforeseen);
        surely - (error * self.per_point_of_error / POINT).min(MOST_EXTENSION)
    }
}
