//! Principal-variation search, steered by the network.
//!
//! A move is reduced by how much the policy doubts it, and a board by how far its estimate lies outside the
//! window. Whatever then turns out otherwise than expected is searched again without that reduction.

use super::Value;
use super::budget::Halt;
use super::busy::BusyNodes;
use super::eval::Assessment;
use super::generate::{Candidate, MoveCode};
use super::journal::Step;
use super::node::{Node, PLY};
use super::transposition::Entry;
use super::worker::Worker;
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// A depth as the transposition table keeps it.
#[inline(always)]
fn quarter_plies(depth: i32) -> u8 {
    ((depth + PLY / 4 - 1) / (PLY / 4)).clamp(0, u8::MAX.into()) as u8
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// The value of a board, or a bound on it outside the window.
    fn search(&mut self, bits: &Bits<L::Word>, asked: Node) -> Result<Value, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                let key = self.variant.key(bits);
                self.shared.tables.estimates.prefetch(key);
                let recalled = match self.journal.recall(&mut self.counter) {
                    Some(Step::Left(value)) => return Ok(value),
                    Some(Step::Entered(known)) => Some(known),
                    None => self.counter.visit().map(|()| None)?,
                };
                self.counter.reach_ply(asked.ply);
                // The network runs while the entry is on its way from memory.
                let assessment = self.assess(bits, key);
                let known =
                    recalled.unwrap_or_else(|| self.journal.enter(self.shared.tables.estimates.probe(key)));
                let estimate = assessment.value().max(known.low).min(known.high);
                let mut depth =
                    asked.depth - self.shared.tuning.of_board(&asked, estimate, assessment.error());
                if depth <= 0 || assessment.is_game_over() {
                    return Ok(self.journal.leave(estimate));
                }
                if known.depth >= quarter_plies(depth)
                    && let Some(value) = known.settles(asked.alpha, asked.beta)
                {
                    return Ok(self.journal.leave(value));
                }
                let mut hint = known.best;
                loop {
                    let mut node = Node { depth, ..asked };
                    self.try_moves(bits, &mut node, &assessment, hint)?;
                    if node.tried == 0 {
                        // Only another board's assessment, under the same key, has no legal move.
                        return Ok(self.journal.leave(estimate));
                    }
                    hint = if node.best == MoveCode::NONE { hint } else { node.best };
                    if depth < asked.depth && node.is_cut() != (estimate >= asked.beta) {
                        depth = asked.depth;
                        continue;
                    }
                    let entry = Entry::new(node.value, asked.alpha, asked.beta, hint, quarter_plies(depth));
                    self.shared.tables.estimates.store(key, entry);
                    return Ok(self.journal.leave(node.value));
                }
            },
        )
    }

    /// Tries the move that was best before, and then the likely ones, until one cuts the node or no depth is left.
    #[inline(always)]
    fn try_moves(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        assessment: &Assessment,
        hint: MoveCode,
    ) -> Result<(), Halt> {
        let tuning = self.shared.tuning;
        let mut put_off = Vec::new();
        let mut first = (hint != MoveCode::NONE).then_some((hint, 0));
        let mut rest = assessment.moves();
        while let Some((code, doubt)) = first.take().or_else(|| rest.find(|(code, _)| *code != hint)) {
            let reduction = match assessment.lead_of(code) {
                Some(lead) if node.tried == 0 => -tuning.of_first(lead),
                _ => tuning.of_move(node, doubt),
            };
            if node.is_cut() || reduction > node.depth + tuning.overdraft {
                break;
            }
            let Some(candidate) = self.moves.find(&self.variant, bits, code) else { continue };
            let after = self.variant.grid.after(bits, &candidate.chain);
            match self.value_unless_busy(&after, candidate.gain(), node, reduction)? {
                Some(value) => node.record(value, code),
                None => put_off.push((candidate, reduction)),
            }
            node.tried += 1;
        }
        if put_off.is_empty() { Ok(()) } else { self.try_put_off(bits, node, put_off) }
    }

    #[cold]
    fn try_put_off(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        put_off: Vec<(Candidate<L::Word>, i32)>,
    ) -> Result<(), Halt> {
        for (candidate, reduction) in put_off {
            if !node.is_cut() {
                let after = self.variant.grid.after(bits, &candidate.chain);
                node.record(self.value_of_move(&after, candidate.gain(), node, reduction)?, candidate.code);
            }
        }
        Ok(())
    }

    /// [`Worker::value_of_move`], or none if another thread is searching the move and it can wait.
    #[inline(always)]
    pub fn value_unless_busy(
        &mut self,
        after: &Bits<L::Word>,
        gain: Value,
        node: &Node,
        reduction: i32,
    ) -> Result<Option<Value>, Halt> {
        let busy =
            self.shared.busy.filter(|_| node.tried > 0 && node.depth - reduction >= BusyNodes::MIN_DEPTH);
        match busy.map(|busy| busy.mark(self.variant.key(after))) {
            Some(None) => Ok(None),
            _held => self.value_of_move(after, gain, node, reduction).map(Some),
        }
    }

    /// Searches a move that gains `gain` and leaves `after`: the first with the whole window, a later one
    /// reduced and with a null window for as long as that shows it to be no better.
    #[inline(always)]
    pub fn value_of_move(
        &mut self,
        after: &Bits<L::Word>,
        gain: Value,
        node: &Node,
        reduction: i32,
    ) -> Result<Value, Halt> {
        let full = node.depth - PLY;
        let mut depth = full - reduction;
        let mut beta = if node.tried == 0 || full <= 0 { node.beta } else { node.alpha + 1 };
        loop {
            let value =
                gain - self.search(after, Node::new(depth, node.ply + 1, gain - beta, gain - node.alpha))?;
            if value > node.alpha && depth < full && full > 0 {
                depth = full;
            } else if value > node.alpha && value < node.beta && beta < node.beta {
                beta = node.beta;
            } else {
                return Ok(value);
            }
        }
    }
}
