//! A network with one hidden layer, all in integers, so that it gives the same value on every CPU.
//! The loops run over whole rows of 16-bit numbers, which the compiler turns into vector code.

use std::sync::OnceLock;

use super::features::{Features, INPUTS};
use crate::game::{Rules, Size};
use crate::search::{POINT, Value};

pub(in crate::search) const HIDDEN: usize = 32;

/// The integer that stands for 1 in the hidden layer, whose activations are clipped to `0..=1`.
pub(in crate::search) const ACTIVATION_SCALE: i32 = 256;

/// The integer that stands for one point in an output weight.
pub(in crate::search) const OUTPUT_SCALE: i32 = 256;

/// Rule sets that are played so much alike that they share weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Family {
    /// The flat 12x12 board, with free chains, where more points win.
    Standard,
    /// The same on any other board.
    Free,
    Forced,
    Fewest,
    ForcedFewest,
}

impl Family {
    pub fn of(rules: Rules) -> Family {
        match (rules.forced(), rules.fewest()) {
            (false, false) if rules.size() == Size::STANDARD && !rules.wrap() => Family::Standard,
            (false, false) => Family::Free,
            (true, false) => Family::Forced,
            (false, true) => Family::Fewest,
            (true, true) => Family::ForcedFewest,
        }
    }

    pub fn network(self) -> &'static Network {
        static NETWORKS: [OnceLock<Box<Network>>; 5] = [const { OnceLock::new() }; 5];
        NETWORKS[self as usize].get_or_init(|| Network::from_bytes(self.bytes()))
    }

    /// The embedded weight file.
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Family::Standard => include_bytes!("weights/standard.bin"),
            Family::Free => include_bytes!("weights/free.bin"),
            Family::Forced => include_bytes!("weights/forced.bin"),
            Family::Fewest => include_bytes!("weights/fewest.bin"),
            Family::ForcedFewest => include_bytes!("weights/forced-fewest.bin"),
        }
    }
}

/// A weight file holds these fields in order, as little-endian 16-bit integers.
#[repr(C, align(64))]
pub(in crate::search) struct Network {
    rows: [[i16; HIDDEN]; INPUTS],
    output: [i16; HIDDEN],
    bias: i16,
}

impl Network {
    /// Weights that the bytes do not reach are zero.
    pub fn from_bytes(bytes: &[u8]) -> Box<Network> {
        let mut network = Box::new(Network { rows: [[0; HIDDEN]; INPUTS], output: [0; HIDDEN], bias: 0 });
        let Network { rows, output, bias } = &mut *network;
        for (weight, pair) in
            rows.as_flattened_mut().iter_mut().chain(output).chain([bias]).zip(bytes.as_chunks().0)
        {
            *weight = i16::from_le_bytes(*pair);
        }
        network
    }

    #[inline(always)]
    pub fn value(&self, features: &Features) -> Value {
        let mut hidden = [0_i16; HIDDEN];
        for input in features.inputs() {
            for (sum, &weight) in hidden.iter_mut().zip(&self.rows[input]) {
                *sum = sum.wrapping_add(weight);
            }
        }
        let mut output = i32::from(self.bias) * ACTIVATION_SCALE;
        for (&sum, &weight) in hidden.iter().zip(&self.output) {
            output += i32::from(sum.clamp(0, ACTIVATION_SCALE as i16)) * i32::from(weight);
        }
        const UNIT: i32 = ACTIVATION_SCALE * OUTPUT_SCALE / POINT;
        features.base + (output + UNIT / 2).div_euclid(UNIT)
    }
}
