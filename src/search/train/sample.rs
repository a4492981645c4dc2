//! A labelled position as the network's inputs and the answers that it should give.

use super::data::Labelled;
use crate::game::Move;
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::search::POINT;
use crate::search::eval::inputs::{COUNTS, Inputs, MOVE_FEATURES};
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
    /// The samples of positions that share their rules. One whose game is over has none.
    pub fn of(positions: &[Labelled]) -> Vec<Sample> {
        positions.first().map_or(Vec::new(), |first| bits::dispatch(first.position.rules(), positions))
    }
}

impl Job for &[Labelled] {
    type Output = Vec<Sample>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Vec<Sample> {
        let variant = Variant::new(grid, self[0].position.rules());
        let mut inputs = Inputs::new(variant.rules);
        self.iter().filter_map(|labelled| sample(labelled, &variant, &mut inputs, cpu)).collect()
    }
}

fn sample<L: Layout>(
    labelled: &Labelled,
    variant: &Variant<L>,
    inputs: &mut Inputs<L::Word>,
    cpu: impl Cpu,
) -> Option<Sample> {
    let bits = Bits::of(labelled.position.board());
    let mut seen = Vec::new();
    let counted = inputs.read(cpu, variant, &bits, |mv| seen.push(mv))?;
    let mut moves = Box::from_iter(seen.iter().map(|mv| SampleMove {
        on: mv.on.map(|input| input as u16),
        gain: mv.points as i16 * variant.rules.sign() as i16,
        chance: 0.0,
    }));
    for (seen, mv) in seen.iter().zip(&mut moves) {
        let chain = inputs.outcome(variant, &bits, seen.code)?;
        let is_it = |(close, _): &&(Move, f32)| {
            chain.origin() == close.start() && variant.written(&chain).as_ref() == Some(close)
        };
        mv.chance = labelled.close.iter().find(is_it).map_or(0.0, |(_, loss)| exp(-loss / TEMPERATURE));
    }
    let total: f32 = moves.iter().map(|mv| mv.chance).sum();
    for mv in &mut moves {
        mv.chance /= total.max(f32::MIN_POSITIVE);
    }
    Some(Sample { counts: counted.on, value: labelled.value - counted.base as f32 / POINT as f32, moves })
}
