//! The network in floating point, fitted by stochastic gradient descent. It uses only addition and
//! multiplication, in a fixed order, so that its result is the same everywhere.

use super::selfplay::Sample;
use crate::game::Dice;
use crate::search::eval::{ACTIVATION_SCALE, HIDDEN, INPUTS, OUTPUT_SCALE};

const EPOCHS: usize = 8;

/// The step size at the start of a round. It falls evenly to zero.
const RATE: f32 = 0.003;

/// Errors beyond this many points pull no harder: a few huge chains must not outweigh ordinary play.
const MAX_PULL: f32 = 2.0;

/// Keeps a sum of one row for each feature within 16 bits.
const MAX_WEIGHT: f32 = 3.0;

pub(super) struct Model {
    rows: Vec<[f32; HIDDEN]>,
    output: [f32; HIDDEN],
    bias: f32,
}

impl Model {
    pub fn new(dice: &mut Dice) -> Model {
        let mut small = |centre: f32| centre + (dice.below(2001) as f32 - 1000.0) / 20_000.0;
        let rows = (0..INPUTS).map(|_| std::array::from_fn(|_| small(0.02))).collect();
        Model { rows, output: std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 }), bias: 0.0 }
    }

    /// The hidden sums, and by how many points the output is too high.
    fn forward(&self, sample: &Sample) -> ([f32; HIDDEN], f32) {
        let mut hidden = [0.0; HIDDEN];
        for &input in &sample.inputs {
            hidden.iter_mut().zip(&self.rows[usize::from(input)]).for_each(|(sum, weight)| *sum += weight);
        }
        let output: f32 =
            hidden.iter().zip(&self.output).map(|(sum, weight)| sum.clamp(0.0, 1.0) * weight).sum();
        (hidden, output + self.bias - sample.label)
    }

    fn step(&mut self, sample: &Sample, rate: f32) {
        let (hidden, error) = self.forward(sample);
        let pull = rate * error.clamp(-MAX_PULL, MAX_PULL);
        let change: [f32; HIDDEN] = std::array::from_fn(|unit| {
            if (0.0..1.0).contains(&hidden[unit]) { pull * self.output[unit] } else { 0.0 }
        });
        for &input in &sample.inputs {
            for (weight, change) in self.rows[usize::from(input)].iter_mut().zip(&change) {
                *weight = (*weight - change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
        self.output.iter_mut().zip(&hidden).for_each(|(weight, sum)| *weight -= pull * sum.clamp(0.0, 1.0));
        self.bias -= pull;
    }

    pub fn fit(&mut self, samples: &mut [Sample], dice: &mut Dice) {
        let steps = EPOCHS * samples.len();
        for epoch in 0..EPOCHS {
            dice.shuffle(samples);
            for (done, sample) in (epoch * samples.len()..).zip(samples.iter()) {
                self.step(sample, RATE * (steps - done) as f32 / steps as f32);
            }
        }
    }

    /// The root-mean-square error in points.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squared =
            samples.iter().map(|sample| self.forward(sample).1).map(|error| f64::from(error * error));
        (squared.sum::<f64>() / samples.len() as f64).sqrt() as f32
    }

    /// The weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows.as_flattened().iter().map(|weight| weight * ACTIVATION_SCALE as f32);
        let output = self.output.iter().chain([&self.bias]).map(|weight| weight * OUTPUT_SCALE as f32);
        rows.chain(output).flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}
