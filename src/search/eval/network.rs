//! The network, all in integers, so that it gives the same answers on every CPU. The loops run over whole
//! rows of 16-bit numbers, which the compiler turns into vector code.
//!
//! Each move's inputs give it a *profile*. The profiles, pooled, and the counts give the hidden layer. From
//! that come the value, its likely error and a *query*, whose product with a profile is that move's score in the policy.

use super::inputs::{COUNT_INPUTS, Counts, MOVE_INPUTS, MoveInputs};
use super::kernel::{ROWS, dot, dots};
use crate::game::cpu::Cpu;
use crate::search::{POINT, Value};

pub(in crate::search) const PROFILE: usize = 16;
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

/// The lanes' largest values so far, their second largest and their sums.
#[derive(Default)]
pub(super) struct Pool([Profile; 3]);

impl Pool {
    #[inline(always)]
    pub fn add(&mut self, profile: &Profile) {
        let [first, second, sum] = &mut self.0;
        for lane in 0..PROFILE {
            second[lane] = second[lane].max(first[lane].min(profile[lane]));
            first[lane] = first[lane].max(profile[lane]);
            sum[lane] = sum[lane].saturating_add(profile[lane]);
        }
    }
}

pub(super) struct Output {
    pub value: Value,
    pub error: Value,
    pub query: Profile,
}

#[inline(always)]
fn points(weights: &[i16; HIDDEN], hidden: &[i16; HIDDEN]) -> Value {
    const UNIT: i32 = ONE * ONE / POINT;
    (dot(weights, hidden) + UNIT / 2).div_euclid(UNIT).clamp(-MAX_POINTS * POINT, MAX_POINTS * POINT)
}

impl Network {
    #[inline(always)]
    pub(super) fn profile(&self, mv: &MoveInputs) -> Profile {
        let mut profile = [0; PROFILE];
        for input in mv.on {
            add(&mut profile, &self.moves[input]);
        }
        for lane in &mut profile {
            *lane = (*lane).clamp(0, PROFILE_TOP);
        }
        profile
    }

    #[inline(always)]
    pub(super) fn output(&self, cpu: impl Cpu, counts: &Counts, pool: &Pool) -> Output {
        let hidden = self.hidden(cpu, counts, pool);
        let mut query = self.query_bias;
        for (query, rows) in query.as_chunks_mut::<ROWS>().0.iter_mut().zip(self.query.as_chunks().0) {
            for (query, sum) in query.iter_mut().zip(dots(cpu, rows, &hidden)) {
                *query = query.wrapping_add((sum >> ONE.ilog2()) as i16);
            }
        }
        let value = counts.base + points(&self.value, &hidden);
        Output { value, error: points(&self.error, &hidden).max(0), query }
    }

    #[inline(always)]
    fn hidden(&self, cpu: impl Cpu, counts: &Counts, pool: &Pool) -> [i16; HIDDEN] {
        let mut pooled = [0; POOLED];
        let mut counted = [0; HIDDEN];
        let mut hidden = [0; HIDDEN];
        let mut from_pool = [[0; ROWS]; HIDDEN / ROWS];
        pooled.copy_from_slice(pool.0.as_flattened());
        for input in counts.on {
            add(&mut counted, &self.counts[usize::from(input)]);
        }
        for (sums, rows) in from_pool.iter_mut().zip(self.pool.as_chunks().0) {
            *sums = dots(cpu, rows, &pooled);
        }
        for (unit, sum) in from_pool.as_flattened().iter().enumerate() {
            let sum = sum >> (PROFILE_ONE * POOL_ONE / ONE).ilog2();
            hidden[unit] = (sum + i32::from(counted[unit])).clamp(0, ONE) as i16;
        }
        hidden
    }
}
