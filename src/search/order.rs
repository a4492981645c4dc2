//! A first guess at which moves are good, made without playing them.

use super::eval::Threats;
use super::generate::MoveCode;
use super::worker::Worker;
use super::{INFINITY, Value};
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// What to take off a move's points for what it leaves to the opponent.
pub(super) struct ReplyPenalty {
    /// For each point of the dearest frog that a single jump exposes.
    pub per_point: Value,
    /// For a single jump that opens a chain.
    pub opened_chain: Value,
    /// For a chain, whose consequences the threats do not cover.
    pub unknown: Value,
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// Sets the priority of the candidates from `base` on. The one that `hint` names gets `INFINITY`.
    #[inline(always)]
    pub fn prioritise(&mut self, bits: &Bits<L::Word>, base: usize, penalty: &ReplyPenalty, hint: MoveCode) {
        let (threats, sign) = (Threats::of(&self.variant.grid, bits), self.variant.rules.sign());
        for candidate in &mut self.moves.list[base..] {
            let (exposed, opens_chain) = threats.reply(&candidate.chain);
            let known =
                exposed as Value * penalty.per_point + Value::from(opens_chain) * penalty.opened_chain;
            let left = if candidate.code.is_single_jump() { known } else { penalty.unknown };
            candidate.priority =
                if candidate.code == hint { INFINITY } else { candidate.gain() - sign * left };
        }
    }
}
