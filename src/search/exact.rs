//! The endgame solver: null-window searches to the end of the game, with nothing left out.

use super::budget::Halt;
use super::generate::{Candidate, Generator, Tag};
use super::table::Entry;
use super::worker::Worker;
use super::{INFINITY, POINT, Value};
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// Sets proofs apart from estimates in the hash table.
const PROOF: u64 = 0x5851_f42d_4c95_7f2d;

/// The candidates that the lists of all plies may hold. Past it no proof is within reach, and trying
/// would take memory without bound.
const MAX_LISTED: usize = 100_000;

/// Finds a value from tests of whether it reaches a target. A test returns a bound on the side of the
/// target on which the value lies.
pub(super) fn converge(
    guess: Value,
    mut test: impl FnMut(Value) -> Result<Value, Halt>,
) -> Result<Value, Halt> {
    let (mut low, mut high) = (-INFINITY, INFINITY);
    let mut target = (guess + POINT / 2).div_euclid(POINT) * POINT;
    while low < high {
        let bound = test(target)?;
        (low, high, target) =
            if bound >= target { (bound, high, bound + POINT) } else { (low, bound, bound) };
    }
    Ok(low)
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// What has been proven of a board.
    pub fn proven(&self, bits: &Bits<L::Word>) -> Entry {
        self.shared.table.probe(self.arena.key(bits) ^ PROOF)
    }

    /// A lower bound of `target` or more on the value of a move, or an upper bound below it.
    #[inline(always)]
    pub fn test_move(
        &mut self,
        after: &Bits<L::Word>,
        gain: Value,
        target: Value,
        ply: u32,
    ) -> Result<Value, Halt> {
        Ok(gain - self.test(after, gain - target + POINT, ply + 1)?)
    }

    /// A lower bound of `target` or more on a board's value, or an upper bound below it.
    pub fn test(&mut self, bits: &Bits<L::Word>, target: Value, ply: u32) -> Result<Value, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.nodes += 1;
                self.check()?;
                self.seldepth = self.seldepth.max(ply);
                let key = self.arena.key(bits) ^ PROOF;
                let mut entry = self.shared.table.probe(key);
                if let Some(bound) = entry.settles(target - POINT, target) {
                    return Ok(bound);
                }
                let (base, nodes) = (self.moves.list.len(), self.nodes);
                let (bound, best) = self.test_moves(bits, target, ply, entry.best)?;
                self.moves.list.truncate(base);
                if bound >= target {
                    (entry.low, entry.best) = (bound, best);
                } else {
                    entry.high = bound;
                }
                entry.depth = entry.depth.max((self.nodes - nodes + 1).ilog2() as u8);
                self.shared.table.store(key, entry);
                Ok(bound)
            },
        )
    }

    #[inline(always)]
    fn test_moves(
        &mut self,
        bits: &Bits<L::Word>,
        target: Value,
        ply: u32,
        hint: Tag,
    ) -> Result<(Value, Tag), Halt> {
        let base = self.moves.list.len();
        if base > MAX_LISTED || !self.moves.generate(&self.arena, bits, Generator::<L::Word>::MANY_CHAINS) {
            return Err(Halt);
        }
        let end = self.moves.list.len();
        for index in base..end {
            self.check()?;
            let candidate: Candidate<L::Word> = self.moves.list[index];
            let after = self.arena.grid.after(bits, &candidate.chain);
            self.moves.list[index].promise =
                if candidate.tag == hint { INFINITY } else { candidate.gain() - self.evaluate(&after) };
        }
        let mut most = if end == base { 0 } else { -INFINITY };
        for index in base..end {
            let candidate = self.moves.select(index, end);
            most = most.max(self.test_move(
                &self.arena.grid.after(bits, &candidate.chain),
                candidate.gain(),
                target,
                ply,
            )?);
            if most >= target {
                return Ok((most, candidate.tag));
            }
        }
        Ok((most, Tag::NONE))
    }
}
