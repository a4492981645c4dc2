//! Principal-variation search, steered by the network.
//!
//! Late move reductions grow with a move's policy gap. Reverse futility and razoring reduce a node whose static
//! evaluation lies outside the window. Whatever then turns out otherwise than expected is searched again in full.

use super::Value;
use super::budget::Halt;
use super::busy::BusyNodes;
use super::eval::Evaluation;
use super::generate::{Candidate, MoveCode};
use super::journal::Step;
use super::node::{Node, PLY};
use super::transposition::TtEntry;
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
                self.shared.tables.transpositions.prefetch(key);
                let recalled = match self.journal.recall(&mut self.counter) {
                    Some(Step::Left(value)) => return Ok(value),
                    Some(Step::Entered(tt_entry)) => Some(tt_entry),
                    None => self.counter.visit().map(|()| None)?,
                };
                self.counter.reach_ply(asked.ply);
                // The network runs while the entry is on its way from memory.
                let evaluation = self.evaluate(bits, key);
                let tt_entry = recalled
                    .unwrap_or_else(|| self.journal.enter(self.shared.tables.transpositions.probe(key)));
                let static_eval = evaluation.value().max(tt_entry.low).min(tt_entry.high);

                // Reverse futility, razoring and the uncertainty extension.
                let mut depth = asked.depth
                    - self.shared.tuning.static_eval_reduction(&asked, static_eval, evaluation.error());
                if depth <= 0 || evaluation.is_game_over() {
                    return Ok(self.journal.leave(static_eval));
                }

                // Transposition cutoff.
                if tt_entry.depth >= quarter_plies(depth)
                    && let Some(value) = tt_entry.cutoff_value(asked.alpha, asked.beta)
                {
                    return Ok(self.journal.leave(value));
                }

                let mut tt_move = tt_entry.best;
                loop {
                    let mut node = Node { depth, ..asked };
                    self.try_moves(bits, &mut node, &evaluation, tt_move)?;
                    if node.move_count == 0 {
                        // Only another board's evaluation, under the same key, has no legal move.
                        return Ok(self.journal.leave(static_eval));
                    }
                    if node.best != MoveCode::NONE {
                        tt_move = node.best;
                    }
                    // Verification: a reduced search that contradicts the static evaluation is repeated in full.
                    if depth < asked.depth && node.is_cutoff() != (static_eval >= asked.beta) {
                        depth = asked.depth;
                        continue;
                    }
                    let entry =
                        TtEntry::new(node.value, asked.alpha, asked.beta, tt_move, quarter_plies(depth));
                    self.shared.tables.transpositions.store(key, entry);
                    return Ok(self.journal.leave(node.value));
                }
            },
        )
    }

    /// Tries the TT move, and then the likely ones, until one cuts the node or no depth is left.
    #[inline(always)]
    fn try_moves(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        evaluation: &Evaluation,
        tt_move: MoveCode,
    ) -> Result<(), Halt> {
        let tuning = self.shared.tuning;
        let mut deferred = Vec::new();
        let mut first = (tt_move != MoveCode::NONE).then_some((tt_move, 0));
        let mut rest = evaluation.moves();
        while let Some((code, policy_gap)) = first.take().or_else(|| rest.find(|(code, _)| *code != tt_move))
        {
            // Singular extension or late move reduction.
            let reduction = match evaluation.second_gap_if_first(code) {
                Some(second_gap) if node.move_count == 0 => -tuning.singular_extension(second_gap),
                _ => tuning.late_move_reduction(node, policy_gap),
            };
            // Beta cutoff or late move pruning.
            if node.is_cutoff() || reduction > node.depth + tuning.lmp_margin {
                break;
            }
            let Some(candidate) = self.moves.find(&self.variant, bits, code) else { continue };
            let after = self.variant.grid.after(bits, &candidate.chain);
            match self.search_move_unless_busy(&after, candidate.gain(), node, reduction)? {
                Some(value) => node.record(value, code),
                None => deferred.push((candidate, reduction)),
            }
            node.move_count += 1;
        }
        // ABDADA: come back to the moves on which another thread was busy.
        if deferred.is_empty() { Ok(()) } else { self.try_deferred(bits, node, deferred) }
    }

    #[cold]
    fn try_deferred(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        deferred: Vec<(Candidate<L::Word>, i32)>,
    ) -> Result<(), Halt> {
        for (candidate, reduction) in deferred {
            if !node.is_cutoff() {
                let after = self.variant.grid.after(bits, &candidate.chain);
                node.record(self.search_move(&after, candidate.gain(), node, reduction)?, candidate.code);
            }
        }
        Ok(())
    }

    /// [`Worker::search_move`], or none if another thread is searching the move and it can wait.
    #[inline(always)]
    pub fn search_move_unless_busy(
        &mut self,
        after: &Bits<L::Word>,
        gain: Value,
        node: &Node,
        reduction: i32,
    ) -> Result<Option<Value>, Halt> {
        let busy = self
            .shared
            .busy
            .filter(|_| node.move_count > 0 && node.depth - reduction >= BusyNodes::MIN_DEPTH);
        match busy.map(|busy| busy.mark(self.variant.key(after))) {
            Some(None) => Ok(None),
            _held => self.search_move(after, gain, node, reduction).map(Some),
        }
    }

    /// Searches a move that gains `gain` and leaves `after`: the first with the whole window, a later one
    /// reduced and with a null window for as long as that shows it to be no better.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        after: &Bits<L::Word>,
        gain: Value,
        node: &Node,
        reduction: i32,
    ) -> Result<Value, Halt> {
        let full_depth = node.depth - PLY;
        let mut depth = full_depth - reduction;
        let mut beta = if node.move_count == 0 || full_depth <= 0 { node.beta } else { node.alpha + 1 };
        loop {
            let value =
                gain - self.search(after, Node::new(depth, node.ply + 1, gain - beta, gain - node.alpha))?;
            if value > node.alpha && depth < full_depth && full_depth > 0 {
                depth = full_depth;
            } else if value > node.alpha && value < node.beta && beta < node.beta {
                beta = node.beta;
            } else {
                return Ok(value);
            }
        }
    }
}
