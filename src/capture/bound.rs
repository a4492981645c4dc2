//! The bound that steers the sweep: the least that must be left behind when only parity is enforced.
//!
//! A chain enters and leaves every square equally often, but for its two ends. Sets of jumps that obey
//! this may still fall apart into islands, so the bound can be too hopeful, but never too gloomy.

use super::schedule::{Schedule, Step, WIDEST};

/// Stands for "this many points or more", and so also for a parity that nothing can complete.
const HOPELESS: u8 = u8::MAX;

/// A row is a whole number of blocks, the size of the smallest vector register. The loops below are shaped so
/// that the compiler vectorises them.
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
    #[inline(always)]
    pub fn fill(&mut self, schedule: &Schedule, seam: u16) {
        self.row_blocks = (1usize << schedule.width).div_ceil(BLOCK);
        let row = self.row_blocks;
        let layer = 2 * self.row_blocks;
        let length = layer * (schedule.steps.len() + 1);
        if self.blocks.len() < length {
            self.blocks.resize(length, [0; BLOCK]);
        }
        let last = &mut self.blocks[length - layer..length];
        last.fill([HOPELESS; BLOCK]);
        last[row..].as_flattened_mut()[usize::from(seam)] = 0;

        let mut spare = [[0; BLOCK]; (2 << WIDEST) / BLOCK];
        for (index, step) in schedule.steps.iter().enumerate().rev() {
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
#[inline(always)]
fn step_back(step: &Step, after: &[Block], before: &mut [Block], spare: &mut [Block]) {
    let (own, row) = (1 << step.column, after.len() / 2);
    let (open, ended) = before.split_at_mut(row);
    settle(step, &after[..row], open);
    settle(step, &after[row..], ended);
    // The chain may end here, which makes the square odd.
    keep_lesser(open, 0, ended, own);
    for side in step.sides() {
        spare.copy_from_slice(before);
        keep_lesser(before, side.points, spare, own | 1 << side.column);
    }
    if step.is_start {
        spare.copy_from_slice(before);
        keep_lesser(before, HOPELESS, spare, own);
    }
}

/// The jump upward is a square's last: an odd square must take it and an even one must leave it.
#[inline(always)]
fn settle(step: &Step, after: &[Block], before: &mut [Block]) {
    let (if_odd, if_even) = step.up.map_or((HOPELESS, 0), |up| (0, up.points));
    let losses = before.as_flattened_mut().iter_mut().zip(after.as_flattened());
    for ((before, after), odd) in losses.zip(&ODD[usize::from(step.column)]) {
        *before = after.saturating_add(odd & if_odd | !odd & if_even);
    }
}

/// For each column, all ones at the parities in which it is odd.
static ODD: [[u8; 1 << WIDEST]; WIDEST] = {
    let mut odd = [[0; 1 << WIDEST]; WIDEST];
    let mut index = 0;
    while index < WIDEST << WIDEST {
        let column = index >> WIDEST;
        let parity = index % (1 << WIDEST);
        odd[column][parity] = if parity >> column & 1 == 1 { u8::MAX } else { 0 };
        index += 1;
    }
    odd
};

/// Chooses, for each parity, between leaving something at a price and taking it, which flips `columns`.
#[inline(always)]
fn keep_lesser(if_left: &mut [Block], price: u8, if_taken: &[Block], columns: usize) {
    /// With the columns within a block known at compile time, flipping them is one shuffle.
    #[inline(always)]
    fn flipping<const WITHIN: usize>(if_left: &mut [Block], price: u8, if_taken: &[Block], blocks: usize) {
        for (index, left) in if_left.iter_mut().enumerate() {
            let old = *left;
            let taken = if_taken[index ^ blocks];
            let mut lesser = [0; BLOCK];
            for lane in 0..BLOCK {
                lesser[lane] = old[lane].saturating_add(price).min(taken[lane ^ WITHIN]);
            }
            *left = lesser;
        }
    }
    macro_rules! choose {
        ($($within:literal)+) => {
            match columns % BLOCK {
                $($within => flipping::<$within>(if_left, price, if_taken, columns / BLOCK),)+
                _ => unreachable!("a jump joins neighbouring columns, or the first and the last"),
            }
        };
    }
    choose!(0 1 2 3 4 5 6 8 9 12);
}
