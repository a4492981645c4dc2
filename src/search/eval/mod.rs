//! The evaluation, and the moves that it offers the search.

mod chains;
mod code;
mod evaluation;
mod family;
mod file;
pub(super) mod inputs;
mod kernel;
mod lanes;
mod mailbox;
pub(super) mod network;
mod policy;
mod sweep;

pub(super) use code::MoveCode;
pub(super) use evaluation::{Evaluation, KEPT};
pub(super) use family::Family;
pub(super) use network::Network;

use self::inputs::Inputs;
use self::network::Pool;
use self::policy::Policy;
use super::variant::Variant;
use crate::game::Rules;
use crate::game::bits::{Bits, Layout, Word};
use crate::game::cpu::Cpu;

/// One thread's room to evaluate the boards of one rule set.
pub(super) struct Evaluator<W> {
    pub inputs: Box<Inputs<W>>,
    policy: Box<Policy>,
    /// How many moves the last board had.
    pub moves_seen: usize,
}

impl<W: Word> Evaluator<W> {
    pub fn new(rules: Rules) -> Evaluator<W> {
        Evaluator { inputs: Inputs::new(rules), policy: Policy::new(), moves_seen: 0 }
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
        let policy = &mut *self.policy;
        let mut pool = Pool::default();
        let mut moves = 0;
        let counts = self.inputs.read(
            cpu,
            variant,
            bits,
            #[inline(always)]
            |mv| {
                let profile = network.profile(&mv);
                pool.add(&profile);
                policy.set(moves, &mv, profile);
                moves += 1;
            },
        );
        self.moves_seen = moves;
        let Some(counts) = counts else { return Evaluation::GAME_OVER };
        let output = network.output(cpu, &counts, &pool);
        let likeliest = policy.likeliest(cpu, moves, &output.query, variant.rules.sign());
        Evaluation { value: output.value as i16, error: output.error as i16, ..likeliest }
    }
}

#[cfg(test)]
mod tests;
