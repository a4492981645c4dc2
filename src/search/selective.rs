//! Principal-variation search, steered by the network.
//!
//! Late move reductions grow with a move's policy gap. Reverse futility and razoring reduce a node whose static
//! evaluation lies outside the window. Whatever then turns out otherwise than expected is searched again in full.

use super::Value;
use super::budget::Halt;
use super::busy::BusyNodes;
use super::eval::{Evaluation, KEPT, MoveCode};
use super::history::MoveOrder;
use super::journal::Step;
use super::node::{Child, Node, PLY, Start};
use super::transposition::TtEntry;
use super::worker::{Shared, Worker};
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// The moves that a node has searched, in turn: the TT move, and those that the evaluation kept.
type Tried = [MoveCode; 1 + KEPT];

/// A depth as the transposition table keeps it.
#[inline(always)]
fn quarter_plies(depth: i32) -> u8 {
    ((depth + PLY / 4 - 1) / (PLY / 4)).clamp(0, u8::MAX.into()) as u8
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// The value of a board, or a bound on it outside the window. Its parent may have `expected` one.
    fn search(&mut self, bits: &Bits<L::Word>, asked: Node, expected: Option<Value>) -> Result<Value, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                let Shared { tables, tuning, .. } = self.shared;
                let exact_key = self.variant.key(bits);
                tables.evaluations.prefetch(exact_key);
                let key = self.variant.key_in_play(bits);
                tables.transpositions.prefetch(key);
                let recalled = match self.journal.recall(&mut self.counter) {
                    Some(Step::Left(value)) => return Ok(value),
                    Some(Step::Entered(start)) => Some(start),
                    None => self.counter.visit().map(|()| None)?,
                };
                self.counter.reach_ply(asked.ply);

                // The network runs while the entry is on its way from memory.
                let evaluation = self.evaluate(bits, exact_key);
                let Start { tt_entry, corrected, order } = match recalled {
                    Some(start) => start,
                    None => self.enter(key, &evaluation),
                };
                if evaluation.is_game_over() {
                    return Ok(self.journal.leave(0));
                }
                let estimate = tuning.blend(corrected, expected);
                let static_eval = estimate.max(tt_entry.low).min(tt_entry.high);

                // Reverse futility, razoring and the uncertainty extension.
                let mut depth =
                    asked.depth - tuning.static_eval_reduction(&asked, static_eval, evaluation.error());
                if depth <= 0 {
                    return Ok(self.journal.leave(static_eval));
                }

                // Transposition cutoff.
                if tt_entry.depth >= quarter_plies(depth)
                    && let Some(value) = tt_entry.cutoff_value(asked.alpha, asked.beta)
                {
                    return Ok(self.journal.leave(value));
                }

                let order = order.unwrap_or_else(|| tables.history.order(&evaluation));
                let mut tt_move = tt_entry.best;
                loop {
                    let mut node = Node { depth, estimate, ..asked };
                    let tried = self.try_moves(bits, &mut node, &order, tt_move)?;
                    if node.move_count == 0 {
                        // Only another board's evaluation, under the same key, has no legal move.
                        return Ok(self.journal.leave(static_eval));
                    }
                    if node.best != MoveCode::NONE {
                        tt_move = node.best;
                    }
                    // Verification: a reduced search that contradicts the static evaluation is repeated in full.
                    if depth + tuning.verification_margin < asked.depth
                        && node.is_cutoff() != (static_eval >= asked.beta)
                    {
                        depth = asked.depth;
                        continue;
                    }
                    let value = tuning.returned_value(&asked, node.value);
                    let entry = TtEntry::new(value, asked.alpha, asked.beta, tt_move, quarter_plies(depth));
                    tables.transpositions.store(key, entry);
                    // A bound that the evaluation keeps to says nothing about its error.
                    let is_in_bounds = (entry.low..=entry.high).contains(&corrected);
                    if !is_in_bounds || entry.low == entry.high {
                        tables.history.correct(&evaluation, value, depth, tuning);
                    }
                    tables.history.reward(node.best, &tried[..node.move_count as usize], tuning);
                    return Ok(self.journal.leave(value));
                }
            },
        )
    }

    #[inline(always)]
    fn enter(&mut self, key: u64, evaluation: &Evaluation) -> Start {
        let Shared { tables, tuning, .. } = self.shared;
        self.journal.enter(Start {
            tt_entry: tables.transpositions.probe(key),
            corrected: evaluation.value() + tables.history.correction(evaluation, tuning),
            order: self.journal.is_kept().then(|| tables.history.order(evaluation)),
        })
    }

    /// Tries the TT move, and then the likely ones, until one cuts the node or no depth is left.
    #[inline(always)]
    fn try_moves(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        order: &MoveOrder,
        tt_move: MoveCode,
    ) -> Result<Tried, Halt> {
        let tuning = self.shared.tuning;
        let mut tried = [MoveCode::NONE; 1 + KEPT];
        let mut deferred = Vec::new();
        let mut first = (tt_move != MoveCode::NONE).then_some((tt_move, 0));
        let mut rest = order.moves();
        while !node.is_cutoff() {
            let (code, policy_gap) = match first.take() {
                Some(first) => first,
                None => match rest.next() {
                    Some((code, _)) if code == tt_move => continue,
                    Some(next) => next,
                    None => break,
                },
            };
            // Singular extension or late move reduction.
            let reduction = match order.second_gap_if_first(code) {
                Some(second_gap) if node.move_count == 0 => -tuning.singular_extension(second_gap),
                _ => tuning.late_move_reduction(node, policy_gap),
            };
            // Late move pruning. The moves left are still worth what the policy makes of them.
            if reduction > node.depth + tuning.lmp_margin {
                node.value = node.value.max(tuning.pruned_value(node, policy_gap));
                break;
            }
            let Some(chain) = self.find(bits, code) else { continue };
            let gain = self.variant.gain(bits, &chain);
            let child = Child {
                after: self.variant.grid.after(bits, &chain),
                gain,
                reduction,
                expected: Some(gain - tuning.expected_value(node, policy_gap)),
            };
            match self.search_move_unless_busy(&child, node)? {
                Some(value) => node.record(value, code),
                None => deferred.push((child, code)),
            }
            tried[node.move_count as usize] = code;
            node.move_count += 1;
        }
        // ABDADA: come back to the moves on which another thread was busy.
        if !deferred.is_empty() {
            self.try_deferred(node, deferred)?;
        }
        Ok(tried)
    }

    #[cold]
    fn try_deferred(
        &mut self,
        node: &mut Node,
        deferred: Vec<(Child<L::Word>, MoveCode)>,
    ) -> Result<(), Halt> {
        for (child, code) in deferred {
            if !node.is_cutoff() {
                node.record(self.search_move(&child, node)?, code);
            }
        }
        Ok(())
    }

    /// [`Worker::search_move`], or none if another thread is searching the move and it can wait.
    #[inline(always)]
    pub fn search_move_unless_busy(
        &mut self,
        child: &Child<L::Word>,
        node: &Node,
    ) -> Result<Option<Value>, Halt> {
        let can_wait = node.move_count > 0 && node.depth - child.reduction >= BusyNodes::MIN_DEPTH;
        match self.shared.busy.filter(|_| can_wait).map(|busy| busy.mark(self.variant.key(&child.after))) {
            Some(None) => Ok(None),
            _held => self.search_move(child, node).map(Some),
        }
    }

    /// Searches a move: the first with the whole window, a later one reduced and with a null window for as long
    /// as that shows it to be no better.
    #[inline(always)]
    pub fn search_move(&mut self, child: &Child<L::Word>, node: &Node) -> Result<Value, Halt> {
        let full_depth = node.depth - PLY;
        let mut depth = full_depth - child.reduction;
        let mut beta = if node.move_count == 0 || full_depth <= 0 { node.beta } else { node.alpha + 1 };
        loop {
            let asked = Node::new(depth, node.ply + 1, child.gain - beta, child.gain - node.alpha);
            let value = child.gain - self.search(&child.after, asked, child.expected)?;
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
