//! Iterative deepening over the root moves, and the hand-over to the endgame solver.

use std::collections::VecDeque;

use super::budget::Halt;
use super::counter::Count;
use super::endgame::ProofJournal;
use super::eval::MoveCode;
use super::journal::Journal;
use super::node::{Node, PLY, Start};
use super::root::{Root, RootMove, sort_by_value};
use super::widening::Widening;
use super::worker::Worker;
use super::{INFINITY, Line, POINT, Value};
use crate::game::bits::{Chain, Layout, Quad};
use crate::game::cpu::Cpu;

/// One thread's search of a position.
pub(super) struct IterativeDeepening<'a, L: Layout, C> {
    pub worker: Worker<'a, L, C>,
    /// The first `lines` moves are the best, in order.
    pub root: Root<L::Word>,
    pub lines: usize,
    /// The depth of the last whole iteration.
    pub depth: u32,
    /// Whether the values of the lines are exact.
    pub proven: bool,
    pub widening: Option<Widening<L::Word>>,
    attempt: Option<Attempt<L::Word>>,
}

/// A proof that has been allowed and is not over.
struct Attempt<W> {
    /// The node count at which it gives up.
    limit: u64,
    journal: ProofJournal<W>,
}

/// What a paused search needs to go on.
pub(super) struct Checkpoint<W> {
    root: Root<W>,
    lines: usize,
    depth: u32,
    count: Count,
    journal: Journal<Start, Value>,
    widening: Option<Widening<W>>,
    attempt: Option<Attempt<W>>,
}

impl<'a, L: Layout, C: Cpu> IterativeDeepening<'a, L, C> {
    pub fn new(worker: Worker<'a, L, C>, mut root: Root<L::Word>, lines: usize) -> Self {
        sort_by_value(&mut root.moves);
        IterativeDeepening {
            worker,
            lines: lines.min(root.moves.len()),
            root,
            depth: 0,
            proven: false,
            widening: None,
            attempt: None,
        }
    }

    pub fn checkpoint(self) -> Checkpoint<L::Word> {
        let IterativeDeepening { worker, root, lines, depth, widening, attempt, .. } = self;
        Checkpoint {
            root,
            lines,
            depth,
            count: worker.counter.count,
            journal: worker.journal,
            widening,
            attempt,
        }
    }

    pub fn resume(mut worker: Worker<'a, L, C>, checkpoint: Checkpoint<L::Word>) -> Self {
        let Checkpoint { root, lines, depth, count, mut journal, widening, mut attempt } = checkpoint;
        match &mut attempt {
            Some(attempt) => attempt.journal.rewind(count),
            None if widening.as_ref().is_some_and(Widening::is_under_way) => {}
            None => journal.rewind(count),
        }
        worker.count_from(count);
        worker.journal = journal;
        IterativeDeepening { worker, root, lines, depth, proven: false, widening, attempt }
    }

    /// Searches one ply deeper. If it halts, the best move so far is still first.
    pub fn iterate(&mut self) -> Result<(), Halt> {
        if self.depth == 0 {
            self.first_iteration();
        } else {
            if let Some(widening) = &mut self.widening {
                widening.run(&mut self.worker, &mut self.root, self.lines)?;
            }
            // After a pause the iteration is played again from its start. Several lines compare only at one depth.
            let may_be_undone = self.worker.shared.budget.pause.is_some() || self.lines > 1;
            let at_start = may_be_undone.then(|| self.root.moves.clone());
            let searched = (0..self.lines).try_for_each(|line| self.search_line(line));
            if let Some(moves) = at_start
                && searched.is_err()
                && (self.worker.counter.paused || self.lines > 1)
            {
                self.root.moves = moves;
            }
            searched?;
            self.worker.journal.clear();
            sort_by_value(&mut self.root.moves[..self.lines]);
        }
        self.depth += 1;
        if let Some(widening) = &mut self.widening {
            widening.allow(self.worker.counter.count.nodes);
        }
        Ok(())
    }

    /// The first iteration, which no limit cuts short on a board from play.
    fn first_iteration(&mut self) {
        for (index, mv) in self.root.moves.iter_mut().enumerate() {
            if index % 128 == 127 && self.worker.shared.budget.is_interrupted() {
                self.root.moves[index..].iter_mut().for_each(|mv| mv.value = -INFINITY);
                break;
            }
            mv.value -= self.worker.evaluate(&mv.after, self.worker.variant.key(&mv.after)).value();
            self.worker.counter.count.nodes += 1;
        }
        self.worker.counter.count.seldepth = 1;
        sort_by_value(&mut self.root.moves);
    }

    /// Finds the best of the moves from `line` on, in an aspiration window, and puts it first.
    fn search_line(&mut self, line: usize) -> Result<(), Halt> {
        let expected = self.root.moves[line].value;
        let mut width = self.worker.shared.tuning.aspiration_delta;
        let mut alpha = expected - width;
        let mut beta = expected + width;
        loop {
            let value = self.search_moves(line, Node::new((self.depth as i32 + 1) * PLY, 0, alpha, beta))?;
            width *= 2;
            if value <= alpha {
                alpha = (value - width).max(-INFINITY);
            } else if value >= beta {
                alpha = value - 1;
                beta = (value + width).min(INFINITY);
            } else {
                return Ok(());
            }
        }
    }

    fn search_moves(&mut self, line: usize, mut node: Node) -> Result<Value, Halt> {
        let moves = &mut self.root.moves[line..];
        // Each move's place, and its reduction once it has been deferred for another thread.
        let mut turns: VecDeque<(usize, Option<i32>)> = (0..moves.len()).map(|index| (index, None)).collect();
        while !node.is_cutoff()
            && let Some((index, deferred)) = turns.pop_front()
        {
            let reduction = deferred.unwrap_or_else(|| self.worker.shared.tuning.root_reduction(&node));
            let child = moves[index].child(reduction);
            let value = match deferred {
                Some(_) => Some(self.worker.search_move(&child, &node)?),
                None => self.worker.search_move_unless_busy(&child, &node)?,
            };
            node.move_count += 1;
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
        let grid = self.worker.variant.grid;
        let line = self.expected(&first);
        let end = line.iter().fold(first.after, |bits, chain| grid.after(&bits, chain));
        !grid.quad_lattice(Quad(end.frogs)).jumpers(&grid).any()
    }

    /// Lets the next attempt at a proof spend `nodes`.
    pub fn allow_proof(&mut self, nodes: u64) {
        let journal = Journal::new(self.worker.shared.budget.pause.is_some());
        // The attempt ends at a poll of the budget, so those must not depend on what came before.
        self.worker.counter.poll_next();
        self.attempt =
            Some(Attempt { limit: self.worker.counter.count.nodes.saturating_add(nodes), journal });
    }

    pub fn is_proving(&self) -> bool {
        self.attempt.is_some()
    }

    /// Tries to prove the lines, if that is allowed. What a failed attempt proved stays in the table.
    pub fn attempt_proof(&mut self) {
        let Some(Attempt { limit, journal }) = self.attempt.take() else { return };
        let mut prover = self.worker.prover();
        let mut moves = self.root.moves.clone();
        prover.counter.limit = limit;
        prover.journal = journal;
        if (0..self.lines).try_for_each(|line| prover.prove_best(&mut moves[line..])).is_ok() {
            self.root.moves = moves;
            self.proven = true;
        }
        self.worker.counter.count = prover.counter.count;
        self.worker.counter.paused = prover.counter.paused;
        self.attempt = prover.counter.paused.then_some(Attempt { limit, journal: prover.journal });
    }

    /// The play that the transposition tables expect after a move.
    fn expected(&mut self, first: &RootMove<L::Word>) -> Vec<Chain<L::Word>> {
        let worker = &mut self.worker;
        let tables = worker.shared.tables;
        let mut line = Vec::new();
        let mut bits = first.after;
        let mut value = first.gain - first.value;
        while self.proven || line.len() + 1 < self.depth as usize {
            let best = match self.proven {
                true => tables.proofs.proven_move(&worker.variant, &bits, value),
                false => {
                    worker.find(&bits, tables.transpositions.probe(worker.variant.key_in_play(&bits)).best)
                }
            };
            let Some(chain) = best else { break };
            value = worker.variant.gain(&bits, &chain) - value;
            bits = worker.variant.grid.after(&bits, &chain);
            line.push(chain);
        }
        line
    }

    /// The lines for a mover who already leads by `lead` points.
    pub fn lines(&mut self, lead: i32) -> Vec<Line> {
        let count = self.lines;
        let line = |index: usize| {
            let first = self.root.moves[index].clone();
            let variant = self.worker.variant;
            let replies = self.expected(&first).into_iter().map_while(|reply| variant.written(&reply));
            let pv = first.written(&variant).into_iter().chain(replies).collect();
            Line { score_cp: lead * 100 + (first.value - first.noise) * 100 / POINT, pv }
        };
        (0..count).map(line).collect()
    }
}
