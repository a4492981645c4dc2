//! Principal-variation search with reductions and pruning.
//!
//! A node takes its moves in stages, and stops at the first that cuts it: the move from the transposition table,
//! before anything is listed; then the likeliest few, each evaluated; then those in order of that value.

use std::ops::Range;

use super::budget::Halt;
use super::busy::BusyNodes;
use super::generate::{Candidate, Generator, MoveCode};
use super::journal::Step;
use super::node::Node;
use super::order::ReplyPenalty;
use super::transposition::Entry;
use super::worker::Worker;
use super::{INFINITY, POINT, Value};
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

const REPLY_PENALTY: ReplyPenalty =
    ReplyPenalty { per_point: POINT / 4, opened_chain: POINT * 5 / 8, unknown: POINT / 2 };

/// How many moves a node looks at, and how far below the best guess they may be.
const fn breadth(depth: i32) -> (usize, Value) {
    (2 + 4 * depth as usize, (40 + 9 * depth) * POINT / 16)
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// The value of a board, or a bound on it outside the window.
    fn search(&mut self, bits: &Bits<L::Word>, mut node: Node) -> Result<Value, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                let (key, alpha) = (self.variant.key(bits), node.alpha);
                let hint = match self.journal.recall(&mut self.counter) {
                    Some(Step::Left(value)) => return Ok(value),
                    Some(Step::Entered(hint)) => hint,
                    None => {
                        self.counter.visit()?;
                        self.counter.reach_ply(node.ply + 1);
                        let known = self.shared.tables.estimates.probe(key);
                        if i32::from(known.depth) >= node.depth
                            && let Some(value) = known.settles(node.alpha, node.beta)
                        {
                            return Ok(self.journal.answer(value));
                        }
                        self.journal.enter(known.best)
                    }
                };
                let base = self.moves.list.len();
                self.try_moves(bits, &mut node, hint)?;
                self.moves.list.truncate(base);
                let best = if node.best == MoveCode::NONE { hint } else { node.best };
                let entry = Entry::new(node.value, alpha, node.beta, best, node.depth as u8);
                self.shared.tables.estimates.store(key, entry);
                Ok(self.journal.leave(node.value))
            },
        )
    }

    #[inline(always)]
    fn try_moves(&mut self, bits: &Bits<L::Word>, node: &mut Node, hint: MoveCode) -> Result<(), Halt> {
        let remembered_jump = hint.jump(&self.variant, bits);
        if let Some(jump) = &remembered_jump {
            self.try_move(bits, node, jump, 0)?;
            if node.is_cut() {
                return Ok(());
            }
        }
        let base = self.moves.list.len();
        self.moves.generate(&self.variant, bits, Generator::<L::Word>::few);
        let mut untried = base..self.moves.list.len();
        if untried.is_empty() {
            node.value = 0;
            return Ok(());
        }
        self.counter.check_sooner(untried.len());
        self.moves.prioritise(&self.variant, bits, base, &REPLY_PENALTY, hint);
        if hint != MoveCode::NONE
            && let remembered = self.moves.select(base, untried.end)
            && remembered.code == hint
        {
            untried.start += 1;
            if remembered_jump.is_none() {
                self.try_move(bits, node, &remembered, 0)?;
            }
        }
        let rated = self.rate_likeliest(bits, node, untried)?;
        if node.depth > 1 { self.try_rated(bits, node, rated) } else { Ok(()) }
    }

    /// Gives the likeliest candidates their static value as their priority, and drops the rest. One that
    /// looks good enough to cut the node is tried at once. Returns those still to be tried.
    #[inline(always)]
    fn rate_likeliest(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        untried: Range<usize>,
    ) -> Result<Range<usize>, Halt> {
        let (most, spread) = breadth(node.depth);
        let last = untried.end.min(untried.start + most - node.tried as usize);
        let (mut rated, mut floor) = (untried.start..untried.start, -INFINITY);
        while rated.end < last && !node.is_cut() {
            let candidate = self.moves.select(rated.end, untried.end);
            if candidate.priority < floor {
                break;
            }
            floor = floor.max(candidate.priority - spread);
            let static_value =
                candidate.gain() - self.evaluate(&self.variant.grid.after(bits, &candidate.chain));
            self.moves.list[rated.end].priority = static_value;
            rated.end += 1;
            if node.depth == 1 {
                node.record(static_value, candidate.code);
            } else if static_value >= node.beta + POINT / 8 {
                self.moves.list.swap(rated.start, rated.end - 1);
                rated.start += 1;
                match node.reduction_of_cut(static_value) {
                    reduction if reduction < node.depth - 1 => {
                        self.try_move(bits, node, &candidate, reduction)?
                    }
                    _ => node.record(static_value, candidate.code),
                }
            }
        }
        Ok(rated)
    }

    #[inline(always)]
    fn try_rated(&mut self, bits: &Bits<L::Word>, node: &mut Node, rated: Range<usize>) -> Result<(), Halt> {
        let (mut top, mut put_off) = (-INFINITY, Vec::new());
        for index in rated.clone() {
            if node.is_cut() {
                break;
            }
            let candidate = self.moves.select(index, rated.end);
            top = top.max(candidate.priority);
            let reduction = node.reduction(candidate.priority, top);
            if reduction >= node.depth - 1 && candidate.priority <= node.alpha {
                // No depth is left for this move, or for any after it.
                node.record(candidate.priority, candidate.code);
                break;
            }
            let after = self.variant.grid.after(bits, &candidate.chain);
            match self.value_unless_busy(&after, candidate.gain(), node, reduction)? {
                Some(value) => node.record(value, candidate.code),
                None => put_off.push((candidate, reduction)),
            }
            node.tried += 1;
        }
        for (candidate, reduction) in put_off {
            if !node.is_cut() {
                self.try_move(bits, node, &candidate, reduction)?;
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

    #[inline(always)]
    fn try_move(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        candidate: &Candidate<L::Word>,
        reduction: i32,
    ) -> Result<(), Halt> {
        let after = self.variant.grid.after(bits, &candidate.chain);
        let value = self.value_of_move(&after, candidate.gain(), node, reduction)?;
        node.tried += 1;
        node.record(value, candidate.code);
        Ok(())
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
        if node.depth <= 1 {
            return Ok(gain - self.evaluate(after));
        }
        let mut depth = (node.depth - 1 - reduction).max(1);
        let mut beta = if node.tried == 0 { node.beta } else { node.alpha + 1 };
        loop {
            let value =
                gain - self.search(after, Node::new(depth, node.ply + 1, gain - beta, gain - node.alpha))?;
            if value > node.alpha && depth < node.depth - 1 {
                depth = node.depth - 1;
            } else if value > node.alpha && value < node.beta && beta < node.beta {
                beta = node.beta;
            } else {
                return Ok(value);
            }
        }
    }
}
