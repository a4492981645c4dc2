//! A labelled position as the network's inputs and the answers that it should give.

use super::data::Labelled;
use crate::game::Move;
use crate::game::bits::{self, Bits, Chain, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::search::POINT;
use crate::search::eval::inputs::{COUNTS, Inputs, MOVE_FEATURES, MoveInputs};
use crate::search::generate::{MoveCode, MoveGenerator};
use crate::search::variant::Variant;

/// A move that loses this many points should be e times less likely than the best.
const TEMPERATURE: f32 = 0.2;

pub(super) struct Sample {
    pub counts: [u16; COUNTS],
    /// The points that the network should add to the base value.
    pub value: f32,
    pub moves: Box<[SampleMove]>,
}

pub(super) struct SampleMove {
    pub on: [u16; MOVE_FEATURES],
    pub gain: i16,
    /// The chance that the policy should give it. All are zero if no close move is among them.
    pub chance: f32,
}

/// The exponential of a number up to zero, from products alone, which round alike on every machine.
#[inline(always)]
pub(super) fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-30.0) / 256.0, |root, _| root * root)
}

impl Sample {
    /// None if the game is over.
    pub fn of(labelled: &Labelled) -> Option<Sample> {
        bits::dispatch(labelled.position.rules(), labelled)
    }
}

impl Job for &Labelled {
    type Output = Option<Sample>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Option<Sample> {
        let variant = Variant::new(grid, self.position.rules());
        let bits = Bits::of(self.position.board());
        let mut inputs = Inputs::new(variant.rules);
        let mut generator = MoveGenerator::default();
        let counted = inputs.read(cpu, &variant, &bits)?;
        let found = |seen: &MoveInputs| generator.find(&variant, &bits, MoveCode(seen.code));
        let listed = Vec::from_iter(inputs.moves.iter().map(found));
        let weight = |(mv, loss): &(Move, f32)| {
            let is_it = |chain: &Chain<L::Word>| {
                chain.origin() == mv.start() && variant.written(chain).as_ref() == Some(mv)
            };
            let seen = listed.iter().position(|listed| listed.is_some_and(|listed| is_it(&listed.chain)))?;
            Some((seen, exp(-loss.abs() / TEMPERATURE)))
        };
        let weights = Vec::from_iter(self.close.iter().filter_map(weight));
        let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
        let mut moves = Box::from_iter(inputs.moves.iter().map(|mv| SampleMove {
            on: mv.on,
            gain: mv.gain,
            chance: 0.0,
        }));
        weights.into_iter().for_each(|(seen, weight)| moves[seen].chance = weight / total);
        Some(Sample { counts: counted.on, value: self.value - counted.base as f32 / POINT as f32, moves })
    }
}
