//! Ranks the moves of a board, and keeps the likeliest. The loops take whole blocks, so that they are vectorised.

use super::code::MoveCode;
use super::evaluation::{Evaluation, KEPT};
use super::inputs::{MOST_MOVES, MoveInputs};
use super::kernel::{ROWS, dots};
use super::network::{NAT, PROFILE, Profile};
use crate::game::cpu::Cpu;
use crate::search::variant::{MIXERS, fold};

const BLOCKS: usize = MOST_MOVES.div_ceil(ROWS);

/// A move's *rank* is its score above these bits of its index.
const INDEX_BITS: u32 = (BLOCKS * ROWS).next_power_of_two().ilog2();

/// A rank keeps this many parts of a nat.
const PARTS: i32 = 64;

/// The difference in rank that is one step of the policy gap.
const STEP: i32 = (PARTS / 4) << INDEX_BITS;

/// A move with this gap, some 2,000 times less likely than the first, is dropped.
const MAX_POLICY_GAP: i32 = 32;

/// It does not pay to look for room for more moves than this.
const ENOUGH: usize = KEPT - 3;

/// Far below the rank of any move.
const NO_RANK: i32 = i32::MIN / 2;

/// The moves of one board.
pub(super) struct Policy {
    profiles: [[Profile; ROWS]; BLOCKS],
    points: [[u16; ROWS]; BLOCKS],
    codes: [MoveCode; BLOCKS * ROWS],
    ranks: [[i32; ROWS]; BLOCKS],
}

impl Policy {
    pub fn new() -> Box<Policy> {
        Box::new(Policy {
            profiles: [[[0; PROFILE]; ROWS]; BLOCKS],
            points: [[0; ROWS]; BLOCKS],
            codes: [MoveCode::NONE; BLOCKS * ROWS],
            ranks: [[0; ROWS]; BLOCKS],
        })
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, mv: &MoveInputs, profile: Profile) {
        self.profiles.as_flattened_mut()[index] = profile;
        self.points.as_flattened_mut()[index] = mv.points;
        self.codes[index] = mv.code;
    }

    /// An evaluation that has the likeliest of so many moves, and no value yet. Points count with this `sign`.
    #[inline(always)]
    pub fn likeliest(&mut self, cpu: impl Cpu, count: usize, query: &Profile, sign: i32) -> Evaluation {
        let blocks = count.div_ceil(ROWS);
        for block in 0..blocks {
            let scores = dots(cpu, &self.profiles[block], query);
            let mut ranks = [0; ROWS];
            for row in 0..ROWS {
                let index = (block * ROWS + row) as i32;
                let points = i32::from(self.points[block][row]) * sign;
                let score = (scores[row] >> (NAT / PARTS).ilog2()) + points * PARTS;
                ranks[row] = if index < count as i32 { score << INDEX_BITS | index } else { NO_RANK };
            }
            self.ranks[block] = ranks;
        }
        let ranks = &self.ranks[..blocks];
        let [first, second] = two_highest(ranks);
        let floor = floor(ranks, first);
        let mut kept = [NO_RANK; 2 * KEPT];
        let mut end = 0;
        for block in ranks {
            for &rank in block {
                kept[end % (2 * KEPT)] = rank;
                end += usize::from(rank > floor);
            }
        }
        let mut evaluation = Evaluation::GAME_OVER;
        for (policy_gap, rank) in evaluation.policy_gaps.iter_mut().zip(&kept) {
            let steps = (first - rank + STEP - (1 << INDEX_BITS)) >> STEP.ilog2();
            *policy_gap = if *rank > floor { steps as u8 } else { Evaluation::NO_MOVE };
        }
        for (code, &rank) in evaluation.codes.iter_mut().zip(&kept) {
            *code = self.codes[index_of(rank)];
        }
        evaluation.signatures = [self.signature(index_of(first)), self.signature(index_of(second))];
        evaluation
    }

    #[inline(always)]
    fn signature(&self, index: usize) -> u16 {
        let mut hash = u64::from(self.codes[index].0);
        for (lanes, mixer) in self.profiles.as_flattened()[index].as_chunks::<4>().0.iter().zip(MIXERS) {
            hash = fold(hash ^ lanes.iter().rfold(0, |all, &lane| all << 16 | u64::from(lane as u16)), mixer);
        }
        hash as u16
    }
}

#[inline(always)]
fn index_of(rank: i32) -> usize {
    (rank as usize % (1 << INDEX_BITS)).min(BLOCKS * ROWS - 1)
}

#[inline(always)]
fn two_highest(ranks: &[[i32; ROWS]]) -> [i32; 2] {
    let [mut firsts, mut seconds] = [[NO_RANK; ROWS]; 2];
    for block in ranks {
        for row in 0..ROWS {
            seconds[row] = seconds[row].max(firsts[row].min(block[row]));
            firsts[row] = firsts[row].max(block[row]);
        }
    }
    let first = firsts.into_iter().fold(NO_RANK, i32::max);
    for row in 0..ROWS {
        seconds[row] = if firsts[row] == first { seconds[row] } else { firsts[row] };
    }
    [first, seconds.into_iter().fold(NO_RANK, i32::max)]
}

/// The rank above which moves are kept, by bisection.
#[inline(always)]
fn floor(ranks: &[[i32; ROWS]], first: i32) -> i32 {
    let mut floor = first - 1;
    let mut width = MAX_POLICY_GAP * STEP;
    while width > 0 {
        let count = count_above(ranks, floor - width);
        floor -= if count <= KEPT { width } else { 0 };
        if (ENOUGH..=KEPT).contains(&count) || floor < first - MAX_POLICY_GAP * STEP {
            break;
        }
        width /= 2;
    }
    floor
}

#[inline(always)]
fn count_above(ranks: &[[i32; ROWS]], floor: i32) -> usize {
    let mut counts = [0; ROWS];
    for block in ranks {
        for row in 0..ROWS {
            counts[row] += u32::from(block[row] > floor);
        }
    }
    counts.into_iter().sum::<u32>() as usize
}
