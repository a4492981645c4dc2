//! Iterative deepening over the root moves, and the hand-over to the endgame solver.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::budget::Halt;
use super::generate::{Candidate, MoveCode};
use super::node::Node;
use super::root::{Root, RootMove};
use super::worker::Worker;
use super::{INFINITY, Line, POINT, Value};
use crate::game::bits::{Layout, Quad};
use crate::game::cpu::Cpu;

/// One thread's search of a position.
pub(super) struct Deepening<'a, L: Layout, C> {
    pub worker: Worker<'a, L, C>,
    /// The first `lines` moves are the best, in order.
    pub root: Root<L::Word>,
    pub lines: usize,
    /// The depth of the last whole pass.
    pub depth: u32,
    /// Whether the values of the lines are exact.
    pub proven: bool,
}

impl<'a, L: Layout, C: Cpu> Deepening<'a, L, C> {
    pub fn new(worker: Worker<'a, L, C>, mut root: Root<L::Word>, lines: usize) -> Self {
        root.moves.sort_by_key(|mv| Reverse(mv.value));
        Deepening { worker, lines: lines.min(root.moves.len()), root, depth: 0, proven: false }
    }

    /// Searches one ply deeper. If it halts, the best move so far is still first.
    pub fn pass(&mut self) -> Result<(), Halt> {
        self.worker.moves.list.clear();
        if self.depth == 0 {
            self.first_pass();
        } else {
            (0..self.lines).try_for_each(|line| self.search_line(line))?;
            self.root.moves[..self.lines].sort_by_key(|mv| Reverse(mv.value));
        }
        self.depth += 1;
        Ok(())
    }

    /// The first pass, which no limit cuts short on a board from play.
    fn first_pass(&mut self) {
        for (index, mv) in self.root.moves.iter_mut().enumerate() {
            if index % 256 == 255 && self.worker.shared.budget.is_interrupted() {
                self.root.moves[index..].iter_mut().for_each(|mv| mv.value = -INFINITY);
                break;
            }
            mv.value -= self.worker.evaluate(&mv.after);
        }
        self.worker.counter.seldepth = 1;
        self.root.moves.sort_by_key(|mv| Reverse(mv.value));
    }

    /// Finds the best of the moves from `line` on, in an aspiration window, and puts it first.
    fn search_line(&mut self, line: usize) -> Result<(), Halt> {
        let (expected, mut width) = (self.root.moves[line].value, POINT / 2);
        let (mut alpha, mut beta) = (expected - width, expected + width);
        loop {
            let value = self.search_moves(line, Node::new(self.depth as i32 + 1, 0, alpha, beta))?;
            width *= 2;
            if value <= alpha {
                alpha = (value - width).max(-INFINITY);
            } else if value >= beta {
                beta = (value + width).min(INFINITY);
            } else {
                return Ok(());
            }
        }
    }

    fn search_moves(&mut self, line: usize, mut node: Node) -> Result<Value, Halt> {
        let moves = &mut self.root.moves[line..];
        // Each move's place, and its reduction once it has been put off for another thread.
        let mut turns: VecDeque<(usize, Option<i32>)> = (0..moves.len()).map(|index| (index, None)).collect();
        while !node.is_cut()
            && let Some((index, put_off)) = turns.pop_front()
        {
            let (mv, gain) = (&moves[index], moves[index].gain + moves[index].misjudgement);
            // A value from an earlier pass may be far out of date, so it can count only so much against a move.
            let static_value = mv.value.max(node.alpha - POINT * 5 / 2);
            let reduction = node.reduction(static_value, static_value);
            let value = match put_off {
                Some(reduction) => Some(self.worker.value_of_move(&mv.after, gain, &node, reduction)?),
                None => self.worker.value_unless_busy(&mv.after, gain, &node, reduction)?,
            };
            node.tried += 1;
            let Some(value) = value else {
                turns.push_back((index, Some(reduction)));
                continue;
            };
            if value > node.alpha {
                moves[index].value = value;
                moves[..=index].rotate_right(1);
                turns.iter_mut().for_each(|(place, _)| *place += usize::from(*place < index));
            }
            node.record(value, MoveCode::NONE);
        }
        Ok(node.value)
    }

    /// Whether the expected line ends the game, the sign that a proof may be within reach.
    pub fn sees_the_end(&mut self) -> bool {
        let first = self.root.moves[0].clone();
        let (grid, line) = (self.worker.variant.grid, self.expected(&first));
        let end = line.iter().fold(first.after, |bits, candidate| grid.after(&bits, &candidate.chain));
        !grid.quad_lattice(Quad(end.frogs)).jumpers(&grid).any()
    }

    /// Spends up to `nodes` on proving the lines. What a failed attempt proved stays in the transposition table.
    pub fn attempt_proof(&mut self, nodes: u64) {
        let (mut moves, lines) = (self.root.moves.clone(), self.lines);
        let proof = self
            .worker
            .prove(nodes, |prover| (0..lines).try_for_each(|line| prover.prove_best(&mut moves[line..])));
        if proof.is_ok() {
            (self.root.moves, self.proven) = (moves, true);
        }
    }

    /// The play that the transposition tables expect after a move.
    fn expected(&mut self, first: &RootMove<L::Word>) -> Vec<Candidate<L::Word>> {
        let (worker, mut line) = (&mut self.worker, Vec::new());
        let (mut bits, mut value) = (first.after, first.gain - first.value);
        while self.proven || line.len() + 1 < self.depth as usize {
            let best = match self.proven {
                true => worker.shared.tables.proofs.proven_move(&worker.variant, &bits, value),
                false => worker.shared.tables.estimates.probe(worker.variant.key(&bits)).best,
            };
            let Some(candidate) = worker.moves.find(&worker.variant, &bits, best) else { break };
            (bits, value) = (worker.variant.grid.after(&bits, &candidate.chain), candidate.gain() - value);
            line.push(candidate);
        }
        line
    }

    /// The lines for a mover who already leads by `lead` points.
    pub fn lines(&mut self, lead: i32) -> Vec<Line> {
        let count = self.lines;
        let line = |index: usize| {
            let (first, variant) = (self.root.moves[index].clone(), self.worker.variant);
            let sequel = self.expected(&first).into_iter().map_while(|reply| variant.written(&reply.chain));
            let pv = first.written(&variant).into_iter().chain(sequel).collect();
            Line { score_cp: lead * 100 + (first.value - first.misjudgement) * 100 / POINT, pv }
        };
        (0..count).map(line).collect()
    }
}
