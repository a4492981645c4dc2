//! The bound that steers the sweep: the least that must be left behind when only parity is enforced.
//!
//! A chain enters and leaves every square equally often, but for its two ends. Sets of jumps that obey
//! this may still fall apart into islands, so the bound can be too hopeful, but never too gloomy.

use super::plan::{Plan, Step, WIDEST};

/// Stands for "this many points or more", and so also for a parity that nothing can complete.
const HOPELESS: u8 = u8::MAX;

/// Rows are worked on in blocks of this size, which the compiler turns into vector instructions.
const BLOCK: usize = 16;
type Block = [u8; BLOCK];

/// What the jumps decided so far demand of the rest.
#[derive(Clone, Copy)]
pub(super) struct Parity {
    /// A bit for each column whose next square has an odd number of jumps so far.
    pub odd: u16,
    /// Whether the square on which the chain ends is already chosen.
    pub ended: bool,
}

/// The least loss from each step onward, for each parity.
#[derive(Default)]
pub(super) struct Bounds {
    /// Two rows a step: before the end is chosen, and after.
    blocks: Vec<Block>,
    row_blocks: usize,
}

impl Bounds {
    /// Fills the table for the chains that cross the seam in exactly the columns of `seam`.
    pub fn fill(&mut self, plan: &Plan, seam: u16) {
        self.row_blocks = (1usize << plan.width).div_ceil(BLOCK);
        let (row, layer) = (self.row_blocks, 2 * self.row_blocks);
        let length = layer * (plan.steps.len() + 1);
        if self.blocks.len() < length {
            self.blocks.resize(length, [0; BLOCK]);
        }
        let last = &mut self.blocks[length - layer..length];
        last.fill([HOPELESS; BLOCK]);
        last[row..].as_flattened_mut()[usize::from(seam)] = 0;

        let mut spare = [[0; BLOCK]; (2 << WIDEST) / BLOCK];
        for (index, step) in plan.steps.iter().enumerate().rev() {
            let (before, after) = self.blocks[index * layer..].split_at_mut(layer);
            step_back(step, &after[..layer], before, &mut spare[..layer]);
        }
    }

    /// At least this many points stay on the board among the jumps of `step` and later steps.
    pub fn loss(&self, step: usize, parity: Parity) -> u16 {
        let row = 2 * step + usize::from(parity.ended);
        self.blocks.as_flattened()[row * self.row_blocks * BLOCK + usize::from(parity.odd)].into()
    }
}

/// Works out the layer before a step from the one after it, undoing the step's choices last first.
fn step_back(step: &Step, after: &[Block], before: &mut [Block], spare: &mut [Block]) {
    let own = 1 << step.column;
    let (open, ended) = before.split_at_mut(after.len() / 2);
    let (after_open, after_ended) = after.split_at(open.len());
    settle(step, after_open, open);
    settle(step, after_ended, ended);
    improve(open, 0, ended, own);
    for side in step.sides() {
        spare.copy_from_slice(before);
        improve(before, side.points, spare, own | 1 << side.column);
    }
    if step.is_start {
        spare.copy_from_slice(before);
        improve(before, HOPELESS, spare, own);
    }
}

/// The jump upward is a square's last: an odd square must take it and an even one must leave it.
fn settle(step: &Step, after: &[Block], before: &mut [Block]) {
    let (if_odd, if_even) = step.up.map_or((HOPELESS, 0), |up| (0, up.points));
    for ((before, after), odd) in before.iter_mut().zip(after).zip(&ODD[usize::from(step.column)]) {
        *before = std::array::from_fn(|i| after[i].saturating_add(odd[i] & if_odd | !odd[i] & if_even));
    }
}

/// For each column, all ones at the parities in which it is odd.
static ODD: [[Block; (1 << WIDEST) / BLOCK]; WIDEST] = {
    let mut odd = [[[0; BLOCK]; (1 << WIDEST) / BLOCK]; WIDEST];
    let mut index = 0;
    while index < WIDEST << WIDEST {
        let (column, parity) = (index >> WIDEST, index % (1 << WIDEST));
        odd[column][parity / BLOCK][parity % BLOCK] = if parity >> column & 1 == 1 { u8::MAX } else { 0 };
        index += 1;
    }
    odd
};

/// Sets `losses[p]` to the lesser of `losses[p] + price` and `taken[p ^ flip]`.
fn improve(losses: &mut [Block], price: u8, taken: &[Block], flip: usize) {
    // Shuffles within a block are fast only when the compiler knows them.
    macro_rules! with_known_shuffle {
        ($($within:literal)*) => {
            match flip % BLOCK {
                $($within => improve_blocks::<$within>(losses, price, taken, flip / BLOCK),)*
                _ => unreachable!("a square flips itself and at most one neighbour"),
            }
        };
    }
    with_known_shuffle!(0 1 2 3 4 5 6 8 9 12);
}

fn improve_blocks<const WITHIN: usize>(losses: &mut [Block], price: u8, taken: &[Block], across: usize) {
    for (index, block) in losses.iter_mut().enumerate() {
        let other = taken[index ^ across];
        *block = std::array::from_fn(|i| block[i].saturating_add(price).min(other[i ^ WITHIN]));
    }
}
