//! The network, all in integers, so that it gives the same answers on every CPU. The loops run over whole
//! rows of 16-bit numbers, which the compiler turns into vector code.
//!
//! Each move's inputs give it a *profile*. The profiles, pooled, and the counts give the hidden layer. From
//! that come the value, its likely error and a *query*, whose product with a profile is that move's score in the policy.

use super::inputs::{COUNT_INPUTS, Counts, MOVE_INPUTS, MoveInputs};
use super::kernel::{ROWS, dots};
use crate::game::cpu::Cpu;
use crate::search::{POINT, Value};

pub(in crate::search) const PROFILE: usize = 32;
pub(in crate::search) const HIDDEN: usize = 32;

/// The profiles' largest values, their second largest and their sums.
pub(in crate::search) const POOLED: usize = 3 * PROFILE;

// The integers that stand for 1: in a profile, in a weight from the pool, and everywhere else.
pub(in crate::search) const PROFILE_ONE: i32 = 64;
pub(in crate::search) const POOL_ONE: i32 = 1024;
pub(in crate::search) const ONE: i32 = 256;

/// Profiles are clipped to `0..=PROFILE_TOP`, and the hidden layer to `0..=ONE`.
pub(in crate::search) const PROFILE_TOP: i16 = 127;

/// The difference in score at which one move is e times as likely as another to be best.
pub(in crate::search) const NAT: i32 = PROFILE_ONE * ONE;

/// Keeps the value of a board, with any weights, far from overflowing a table's entry.
const MAX_POINTS: Value = 200;

/// The weights, as 16-bit integers to play with or in floating point to train.
#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub(in crate::search) struct Weights<T> {
    pub moves: [[T; PROFILE]; MOVE_INPUTS],
    pub counts: [[T; HIDDEN]; COUNT_INPUTS],
    pub pool: [[T; POOLED]; HIDDEN],
    pub query: [[T; HIDDEN]; PROFILE],
    pub query_bias: [T; PROFILE],
    pub value: [T; HIDDEN],
    pub error: [T; HIDDEN],
}

impl<T: Copy + Default> Weights<T> {
    pub fn zero() -> Box<Weights<T>> {
        let zero = T::default();
        Box::new(Weights {
            moves: [[zero; PROFILE]; MOVE_INPUTS],
            counts: [[zero; HIDDEN]; COUNT_INPUTS],
            pool: [[zero; POOLED]; HIDDEN],
            query: [[zero; HIDDEN]; PROFILE],
            query_bias: [zero; PROFILE],
            value: [zero; HIDDEN],
            error: [zero; HIDDEN],
        })
    }

    /// All the weights, in the order of a weight file.
    pub fn layers(&mut self) -> [&mut [T]; 7] {
        [
            self.moves.as_flattened_mut(),
            self.counts.as_flattened_mut(),
            self.pool.as_flattened_mut(),
            self.query.as_flattened_mut(),
            &mut self.query_bias,
            &mut self.value,
            &mut self.error,
        ]
    }
}

pub(in crate::search) type Network = Weights<i16>;

pub(super) type Profile = [i16; PROFILE];

#[inline(always)]
fn add<const N: usize>(sums: &mut [i16; N], row: &[i16; N]) {
    for lane in 0..N {
        sums[lane] = sums[lane].wrapping_add(row[lane]);
    }
}

#[inline(always)]
fn output(weights: &[i16; HIDDEN], hidden: &[i16; HIDDEN]) -> Value {
    const UNIT: i32 = ONE * ONE / POINT;
    let mut sum = UNIT / 2;
    for unit in 0..HIDDEN {
        sum += i32::from(weights[unit]) * i32::from(hidden[unit]);
    }
    sum.div_euclid(UNIT).clamp(-MAX_POINTS * POINT, MAX_POINTS * POINT)
}

impl Network {
    /// The value of a board and its likely error. `scores` gets what the network adds to each move's points.
    /// `profiles` is scratch space.
    #[inline(always)]
    pub(super) fn run(
        &self,
        cpu: impl Cpu,
        counts: &Counts,
        moves: &[MoveInputs],
        profiles: &mut Vec<[Profile; ROWS]>,
        scores: &mut Vec<[i32; ROWS]>,
    ) -> (Value, Value) {
        let blocks = moves.len().div_ceil(ROWS);
        if profiles.len() < blocks {
            profiles.resize(blocks, [[0; PROFILE]; ROWS]);
            scores.resize(blocks, [0; ROWS]);
        }
        let hidden = self.hidden(cpu, counts, &self.pooled(moves, profiles.as_flattened_mut()));
        let mut query = self.query_bias;
        for (query, rows) in query.as_chunks_mut::<ROWS>().0.iter_mut().zip(self.query.as_chunks().0) {
            for (query, sum) in query.iter_mut().zip(dots(cpu, rows, &hidden)) {
                *query = query.wrapping_add((sum >> ONE.ilog2()) as i16);
            }
        }
        for (scores, profiles) in scores.iter_mut().zip(&profiles[..blocks]) {
            *scores = dots(cpu, profiles, &query);
        }
        (counts.base + output(&self.value, &hidden), output(&self.error, &hidden).max(0))
    }

    #[inline(always)]
    fn pooled(&self, moves: &[MoveInputs], profiles: &mut [Profile]) -> [i16; POOLED] {
        let [mut first, mut second, mut sum] = [[0_i16; PROFILE]; 3];
        for (mv, stored) in moves.iter().zip(profiles) {
            let mut profile = [0; PROFILE];
            for input in mv.on {
                add(&mut profile, &self.moves[usize::from(input)]);
            }
            for lane in 0..PROFILE {
                profile[lane] = profile[lane].clamp(0, PROFILE_TOP);
                second[lane] = second[lane].max(first[lane].min(profile[lane]));
                first[lane] = first[lane].max(profile[lane]);
                sum[lane] = sum[lane].saturating_add(profile[lane]);
            }
            *stored = profile;
        }
        let mut pooled = [0; POOLED];
        pooled.copy_from_slice([first, second, sum].as_flattened());
        pooled
    }

    #[inline(always)]
    fn hidden(&self, cpu: impl Cpu, counts: &Counts, pooled: &[i16; POOLED]) -> [i16; HIDDEN] {
        let mut counted = [0; HIDDEN];
        let mut hidden = [0; HIDDEN];
        let mut from_pool = [[0; ROWS]; HIDDEN / ROWS];
        for input in counts.on {
            add(&mut counted, &self.counts[usize::from(input)]);
        }
        for (sums, rows) in from_pool.iter_mut().zip(self.pool.as_chunks().0) {
            *sums = dots(cpu, rows, pooled);
        }
        for (unit, sum) in from_pool.as_flattened().iter().enumerate() {
            let sum = sum >> (PROFILE_ONE * POOL_ONE / ONE).ilog2();
            hidden[unit] = (sum + i32::from(counted[unit])).clamp(0, ONE) as i16;
        }
        hidden
    }
}
