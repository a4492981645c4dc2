//! Principal-variation search with reductions and pruning.

use super::budget::Halt;
use super::eval::Survey;
use super::generate::{Candidate, Generator, Tag};
use super::table::Entry;
use super::worker::Worker;
use super::{INFINITY, POINT, Value};
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// One board being searched, with the best that has been found for it.
pub(super) struct Node {
    pub depth: i32,
    pub ply: u32,
    pub alpha: Value,
    pub beta: Value,
    pub value: Value,
    pub best: Tag,
    /// The moves searched so far.
    pub tried: i32,
}

impl Node {
    pub fn new(depth: i32, ply: u32, alpha: Value, beta: Value) -> Node {
        Node { depth, ply, alpha, beta, value: -INFINITY, best: Tag::NONE, tried: 0 }
    }

    #[inline(always)]
    pub fn record(&mut self, value: Value, tag: Tag) {
        self.value = self.value.max(value);
        if value > self.alpha {
            (self.alpha, self.best) = (value, tag);
        }
    }

    #[inline(always)]
    pub fn is_cut(&self) -> bool {
        self.alpha >= self.beta
    }

    /// How many plies less a move gets that is late in the order and looks `shortfall` worse than the best.
    #[inline(always)]
    pub fn reduction(&self, shortfall: Value) -> i32 {
        let lateness = (self.tried as u32 + 1).ilog2() as i32;
        (lateness * 8 + shortfall.max(0) * 24 / POINT) / 16
    }
}

impl<L: Layout, C: Cpu> Worker<'_, L, C> {
    /// The value of a board, or a bound on it outside the window.
    pub fn search(&mut self, bits: &Bits<L::Word>, mut node: Node) -> Result<Value, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.check()?;
                self.seldepth = self.seldepth.max(node.ply + 1);
                let (key, alpha) = (self.arena.key(bits), node.alpha);
                let known = self.shared.table.probe(key);
                if i32::from(known.depth) >= node.depth
                    && let Some(value) = known.settles(node.alpha, node.beta)
                {
                    return Ok(value);
                }
                let remembered = known.best.jump(&self.arena, bits);
                if let Some(jump) = &remembered {
                    self.try_move(bits, &mut node, jump, 0)?;
                }
                if !node.is_cut() {
                    let base = self.moves.list.len();
                    self.try_listed_moves(bits, &mut node, known.best, remembered.is_some())?;
                    self.moves.list.truncate(base);
                }
                let entry = Entry {
                    low: if node.value > alpha { node.value } else { -INFINITY },
                    high: if node.is_cut() { INFINITY } else { node.value },
                    best: if node.best == Tag::NONE { known.best } else { node.best },
                    depth: node.depth as u8,
                };
                self.shared.table.store(key, entry);
                Ok(node.value)
            },
        )
    }

    #[inline(always)]
    fn try_listed_moves(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        hint: Tag,
        hint_tried: bool,
    ) -> Result<(), Halt> {
        let survey = Survey::of(&self.arena.grid, bits);
        if !survey.has_moves() {
            node.value = 0;
            return Ok(());
        }
        let base = self.moves.list.len();
        self.moves.generate(&self.arena, bits, Generator::<L::Word>::FEW_CHAINS);
        let end = self.moves.list.len();
        let sign = self.arena.rules.sign();
        for candidate in &mut self.moves.list[base..] {
            let (reply, risky) =
                if candidate.chain.jumps() == 1 { survey.reply(&candidate.chain) } else { (2, false) };
            candidate.promise -= sign * (reply as Value * POINT / 2 + Value::from(risky) * POINT);
            if candidate.tag == hint {
                candidate.promise = if hint_tried { -INFINITY } else { INFINITY };
            }
        }
        let width = (end - base - usize::from(hint_tried)).min(3 + 3 * node.depth as usize);
        for index in base..base + width {
            let candidate = self.moves.select(index, end);
            let promise = candidate.gain() - self.evaluate(&self.arena.grid.after(bits, &candidate.chain));
            self.moves.list[index].promise = promise;
            if node.depth == 1 {
                node.record(promise, candidate.tag);
                if node.is_cut() {
                    break;
                }
            } else if candidate.tag == hint {
                self.moves.list[index].promise = INFINITY;
            }
        }
        if node.depth == 1 {
            return Ok(());
        }
        for index in base..base + width {
            let candidate = self.moves.select(index, base + width);
            let reduction = if node.tried == 0 { 0 } else { node.reduction(node.alpha - candidate.promise) };
            if reduction >= node.depth - 1 {
                node.record(candidate.promise.min(node.alpha), candidate.tag);
                break;
            }
            self.try_move(bits, node, &candidate, reduction)?;
            if node.is_cut() {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn try_move(
        &mut self,
        bits: &Bits<L::Word>,
        node: &mut Node,
        candidate: &Candidate<L::Word>,
        reduction: i32,
    ) -> Result<(), Halt> {
        let after = self.arena.grid.after(bits, &candidate.chain);
        let value = self.value_of_move(&after, candidate.gain(), node, reduction)?;
        node.tried += 1;
        node.record(value, candidate.tag);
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
            self.nodes += 1;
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
