//! The evaluation. The search reaches it only through [`Evaluator::evaluate`].

mod evaluation;
mod family;
mod file;
pub(super) mod inputs;
mod kernel;
mod lanes;
mod lines;
pub(super) mod network;
mod replies;

pub(super) use evaluation::{Evaluation, KEPT};
pub(super) use family::Family;
pub(super) use network::Network;

use self::inputs::Inputs;
use self::kernel::ROWS;
use self::network::Profile;
use super::variant::Variant;
use crate::game::Rules;
use crate::game::bits::{Bits, Layout, Word};
use crate::game::cpu::Cpu;

/// One thread's room to evaluate the boards of one rule set.
pub(super) struct Evaluator<W> {
    inputs: Box<Inputs<W>>,
    profiles: Vec<[Profile; ROWS]>,
    scores: Vec<[i32; ROWS]>,
    keys: Vec<u16>,
}

impl<W: Word> Evaluator<W> {
    pub fn new(rules: Rules) -> Evaluator<W> {
        Evaluator { inputs: Inputs::new(rules), profiles: Vec::new(), scores: Vec::new(), keys: Vec::new() }
    }

    /// The answer depends on this board alone, but comes sooner if the last one was much like it.
    #[inline(always)]
    pub fn evaluate<L: Layout<Word = W>>(
        &mut self,
        cpu: impl Cpu,
        variant: &Variant<L>,
        bits: &Bits<W>,
        network: &Network,
    ) -> Evaluation {
        let Some(counts) = self.inputs.read(cpu, variant, bits) else { return Evaluation::GAME_OVER };
        let (value, error) =
            network.run(cpu, &counts, &self.inputs.moves, &mut self.profiles, &mut self.scores);
        Evaluation::new(value, error, &self.inputs.moves, self.scores.as_flattened_mut(), &mut self.keys)
    }

    /// How many moves the last board had.
    #[inline(always)]
    pub fn moves_seen(&self) -> usize {
        self.inputs.moves.len()
    }
}

#[cfg(test)]
mod tests;
