//! The network in floating point: its answers, their gradient, and its rounding to integers.

use super::sample::{Sample, exp};
use crate::game::Rng;
use crate::search::eval::Network;
use crate::search::eval::inputs::{EXCHANGE, VALUES};
use crate::search::eval::network::{
    HIDDEN, ONE, POOL_ONE, POOLED, PROFILE, PROFILE_ONE, PROFILE_TOP, Weights,
};

pub(super) type Model = Weights<f32>;

const TOP: f32 = PROFILE_TOP as f32 / PROFILE_ONE as f32;

/// Brings the sums of the profiles to about the size of their maxima. Rounding folds it into the weights.
const SUM_SCALE: f32 = 0.125;

/// Errors beyond this many points pull no harder: a few huge chains must not outweigh ordinary play.
const MAX_PULL: f32 = 1.5;

/// How much the other outputs count beside the value.
const ERROR_PULL: f32 = 0.5;
const POLICY_PULL: f32 = 0.3;

/// The model's answers for one sample, and all that led to them.
pub(super) struct Pass {
    profiles: Vec<[f32; PROFILE]>,
    pooled: [[f32; PROFILE]; 3],
    hidden: [f32; HIDDEN],
    query: [f32; PROFILE],
    pub chances: Vec<f32>,
    pub value: f32,
    error: f32,
}

impl Default for Pass {
    fn default() -> Pass {
        Pass {
            profiles: Vec::new(),
            pooled: [[0.0; PROFILE]; 3],
            hidden: [0.0; HIDDEN],
            query: [0.0; PROFILE],
            chances: Vec::new(),
            value: 0.0,
            error: 0.0,
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32], factor: f32, row: &[f32]) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
}

/// Sums in eight lanes, in an order that vector code keeps.
#[inline(always)]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl Model {
    /// Small random weights, except for inputs that may never be on.
    pub(super) fn random(rng: &mut Rng) -> Box<Model> {
        let mut model = Model::zero();
        let mut scatter = |weights: &mut [f32], centre: f32, spread: f32| {
            weights.fill_with(|| centre + spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
        };
        scatter(model.moves[EXCHANGE..].as_flattened_mut(), 0.05, 0.15);
        scatter(model.counts[..VALUES].as_flattened_mut(), 0.4, 0.1);
        scatter(model.pool.as_flattened_mut(), 0.0, 0.1);
        scatter(model.query.as_flattened_mut(), 0.0, 0.1);
        scatter(&mut model.query_bias, 0.0, 0.5);
        scatter(&mut model.value, 0.0, 0.5);
        model
    }

    #[inline(always)]
    pub(super) fn forward(&self, sample: &Sample, pass: &mut Pass) {
        let [mut first, mut second, mut sum] = [[0.0_f32; PROFILE]; 3];
        let (more, less) =
            (|a: f32, b: f32| if a > b { a } else { b }, |a: f32, b: f32| if a < b { a } else { b });
        pass.profiles.clear();
        for mv in &sample.moves {
            let mut profile = [0.0; PROFILE];
            mv.on.iter().for_each(|&input| add(&mut profile, 1.0, &self.moves[usize::from(input)]));
            for lane in 0..PROFILE {
                profile[lane] = less(more(profile[lane], 0.0), TOP);
                second[lane] = more(second[lane], less(first[lane], profile[lane]));
                first[lane] = more(first[lane], profile[lane]);
                sum[lane] += profile[lane] * SUM_SCALE;
            }
            pass.profiles.push(profile);
        }
        pass.pooled = [first, second, sum];
        let mut hidden = [0.0; HIDDEN];
        sample.counts.iter().for_each(|&input| add(&mut hidden, 1.0, &self.counts[usize::from(input)]));
        for (unit, weights) in hidden.iter_mut().zip(&self.pool) {
            *unit = (*unit + dot(weights, pass.pooled.as_flattened())).clamp(0.0, 1.0);
        }
        pass.hidden = hidden;
        pass.value = dot(&self.value, &hidden);
        pass.error = dot(&self.error, &hidden);
        pass.query = std::array::from_fn(|lane| self.query_bias[lane] + dot(&self.query[lane], &hidden));
        pass.chances.clear();
        for (mv, profile) in sample.moves.iter().zip(&pass.profiles) {
            pass.chances.push(dot(profile, &pass.query) + f32::from(mv.gain));
        }
        let top = pass.chances.iter().copied().fold(f32::MIN, more);
        pass.chances.iter_mut().for_each(|score| *score = exp(*score - top));
        let share = 1.0 / pass.chances.iter().sum::<f32>();
        pass.chances.iter_mut().for_each(|weight| *weight *= share);
    }

    /// Adds to `slope` the gradient of the error of the pass just made.
    #[inline(always)]
    pub(super) fn backward(&self, sample: &Sample, pass: &mut Pass, slope: &mut Model) {
        let labelled: f32 = sample.moves.iter().map(|mv| mv.chance).sum();
        let mut to_query = [0.0; PROFILE];
        let mut to_hidden = [0.0; HIDDEN];
        let mut to_pool = [0.0; POOLED];
        for ((to_score, mv), profile) in pass.chances.iter_mut().zip(&sample.moves).zip(&pass.profiles) {
            *to_score = POLICY_PULL * (labelled * *to_score - mv.chance);
            add(&mut to_query, *to_score, profile);
        }
        let to_value = (pass.value - sample.value).clamp(-MAX_PULL, MAX_PULL);
        let hidden = &pass.hidden;
        add(&mut slope.value, to_value, hidden);
        add(&mut to_hidden, to_value, &self.value);
        let to_error =
            ERROR_PULL * (pass.error - (pass.value - sample.value).abs()).clamp(-MAX_PULL, MAX_PULL);
        add(&mut slope.error, to_error, hidden);
        add(&mut to_hidden, to_error, &self.error);
        add(&mut slope.query_bias, 1.0, &to_query);
        for (lane, pull) in to_query.into_iter().enumerate() {
            add(&mut slope.query[lane], pull, hidden);
            add(&mut to_hidden, pull, &self.query[lane]);
        }
        for (unit, pull) in to_hidden.iter_mut().enumerate() {
            if hidden[unit] > 0.0 && hidden[unit] < 1.0 {
                add(&mut slope.pool[unit], *pull, pass.pooled.as_flattened());
                add(&mut to_pool, *pull, &self.pool[unit]);
            } else {
                *pull = 0.0;
            }
        }
        sample.counts.iter().for_each(|&input| add(&mut slope.counts[usize::from(input)], 1.0, &to_hidden));
        let [first, second, _] = pass.pooled;
        for ((mv, profile), to_score) in sample.moves.iter().zip(&pass.profiles).zip(&pass.chances) {
            let only_if = |condition: bool, pull: f32| if condition { pull } else { 0.0 };
            let mut to_profile = [0.0; PROFILE];
            for (lane, &level) in profile.iter().enumerate() {
                let pull = to_score * pass.query[lane]
                    + only_if(level == first[lane], to_pool[lane])
                    + only_if(level == second[lane], to_pool[PROFILE + lane])
                    + to_pool[2 * PROFILE + lane] * SUM_SCALE;
                to_profile[lane] = only_if((level > 0.0) & (level < TOP), pull);
            }
            mv.on.iter().for_each(|&input| add(&mut slope.moves[usize::from(input)], 1.0, &to_profile));
        }
    }

    pub(super) fn rounded(&self) -> Box<Network> {
        let mut model = Box::new(self.clone());
        let mut network = Network::zero();
        model
            .pool
            .iter_mut()
            .flat_map(|weights| &mut weights[2 * PROFILE..])
            .for_each(|weight| *weight *= SUM_SCALE);
        let ones = [PROFILE_ONE, ONE, POOL_ONE, ONE, ONE, ONE, ONE];
        for ((rounded, exact), one) in network.layers().into_iter().zip(model.layers()).zip(ones) {
            rounded
                .iter_mut()
                .zip(exact)
                .for_each(|(rounded, exact)| *rounded = (*exact * one as f32).round() as i16);
        }
        network
    }
}
