//! A first guess at which moves are good, made without playing them.

use super::generate::{Generator, MoveCode};
use super::threats::Threats;
use super::variant::Variant;
use super::{INFINITY, Value};
use crate::game::bits::{Bits, Layout, Word};

/// What to take off a move's points for what it leaves to the opponent.
pub(super) struct ReplyPenalty {
    /// For each point of the dearest frog that a single jump exposes.
    pub per_point: Value,
    /// For a single jump that opens a chain.
    pub opened_chain: Value,
    /// For a chain, whose consequences the threats do not cover.
    pub unknown: Value,
}

impl<W: Word> Generator<W> {
    /// Sets the priority of the candidates from `base` on. The one that `hint` names gets `INFINITY`.
    #[inline(always)]
    pub fn prioritise<L: Layout<Word = W>>(
        &mut self,
        variant: &Variant<L>,
        bits: &Bits<W>,
        base: usize,
        penalty: &ReplyPenalty,
        hint: MoveCode,
    ) {
        let (threats, sign) = (Threats::of(&variant.grid, bits), variant.rules.sign());
        for candidate in &mut self.list[base..] {
            let (exposed, opens_chain) = threats.reply(&candidate.chain);
            let known =
                exposed as Value * penalty.per_point + Value::from(opens_chain) * penalty.opened_chain;
            let left = if candidate.code.is_single_jump() { known } else { penalty.unknown };
            candidate.priority =
                if candidate.code == hint { INFINITY } else { candidate.gain() - sign * left };
        }
    }
}
