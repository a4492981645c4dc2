//! Fits the model by Adam. Every sum has a fixed order, so the result is the same everywhere.

use super::model::{Model, Pass};
use super::sample::Sample;
use crate::game::Rng;
use crate::game::cpu::{Cpu, Isa, Portable};

const EPOCHS: usize = 10;
const BATCH: usize = 512;

/// The step size at the start. It falls evenly to zero.
const RATE: f32 = 0.006;

/// How much of a weight is forgotten for each unit of step size, so that rare inputs stay modest.
const DECAY: f32 = 0.015;

/// Keeps every weight, and every sum of rows, within 16 bits.
const MAX_WEIGHT: f32 = 4.0;

/// How a model does on samples that it was not fitted to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Errors {
    /// The root-mean-square error of the value, in points.
    pub value: f64,
    /// The cross-entropy of the policy, in nats.
    pub policy: f64,
}

pub(super) fn fit(samples: &mut [Sample], rng: &mut Rng) -> Box<Model> {
    match Isa::best() {
        Isa::Portable => fit_on(Portable, samples, rng),
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(cpu) => fit_on(cpu, samples, rng),
    }
}

fn fit_on(cpu: impl Cpu, samples: &mut [Sample], rng: &mut Rng) -> Box<Model> {
    let mut model = Model::random(rng);
    let mut pass = Pass::default();
    let [mut slope, mut mean, mut square] = [(); 3].map(|()| Model::zero());
    let steps = EPOCHS * samples.len().div_ceil(BATCH);
    let mut done = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            // Small at first too, while the averages are young.
            let rate = RATE * ((steps - done) as f32 / steps as f32).min((done + 1) as f32 / 100.0);
            done += 1;
            cpu.run(
                #[inline(always)]
                || {
                    for sample in batch {
                        model.forward(sample, &mut pass);
                        model.backward(sample, &mut pass, &mut slope);
                    }
                    let averages = mean.layers().into_iter().zip(square.layers());
                    for ((weights, slopes), (means, squares)) in
                        model.layers().into_iter().zip(slope.layers()).zip(averages)
                    {
                        step(rate, weights, slopes, means, squares);
                    }
                },
            );
        }
    }
    model
}

#[inline(always)]
fn step(rate: f32, weights: &mut [f32], slopes: &mut [f32], means: &mut [f32], squares: &mut [f32]) {
    // Keeps the averages of idle inputs from becoming subnormal, which is slow.
    const FLOOR: f32 = 1e-9;
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
    {
        let slope = std::mem::take(slope) + FLOOR;
        *mean += 0.1 * (slope - *mean);
        *square += 0.005 * (slope * slope - *square);
        *weight = (*weight - rate * (*mean / (square.sqrt() + 0.05) + DECAY * *weight))
            .clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}

pub(super) fn errors(model: &Model, samples: &[Sample]) -> Errors {
    let mut pass = Pass::default();
    let mut squared = 0.0;
    let mut entropy = 0.0;
    for sample in samples {
        model.forward(sample, &mut pass);
        squared += f64::from(pass.value - sample.value).powi(2);
        let surprises = sample.moves.iter().zip(&pass.chances).map(|(mv, chance)| -mv.chance * chance.ln());
        entropy += f64::from(surprises.sum::<f32>());
    }
    let count = samples.len().max(1) as f64;
    Errors { value: (squared / count).sqrt(), policy: entropy / count }
}
