//! A first guess at which moves are good, made without playing them.

use super::eval::Survey;
use super::generate::Tag;
use super::worker::Worker;
use super::{INFINITY, Value};
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// What to take off a move's points for what it leaves to the opponent.
pub(super) struct Caution {
    /// For each point of the dearest frog that a single jump exposes.
    pub per_point: Value,
    /// For a single jump that opens a chain.
    pub opened_chain: Value,
    /// For a chain, whose consequences the survey does not cover.
    pub unknown: Value,
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// Sets the promise of the candidates from `base` on. The one that `hint` names gets `INFINITY`.
    #[inline(always)]
    pub fn guess_promises(&mut self, bits: &Bits<L::Word>, base: usize, caution: &Caution, hint: Tag) {
        let (survey, sign) = (Survey::of(&self.arena.grid, bits), self.arena.rules.sign());
        for candidate in &mut self.moves.list[base..] {
            let (exposed, opens_chain) = survey.reply(&candidate.chain);
            let known =
                exposed as Value * caution.per_point + Value::from(opens_chain) * caution.opened_chain;
            let left = if candidate.tag.is_single_jump() { known } else { caution.unknown };
            candidate.promise = if candidate.tag == hint { INFINITY } else { candidate.gain() - sign * left };
        }
    }
}
