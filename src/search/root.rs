//! The moves that a search chooses between.

use std::cmp::Reverse;

use super::Value;
use super::budget::Budget;
use super::generate::MoveGenerator;
use super::node::Child;
use super::variant::Variant;
use crate::capture::Solver;
use crate::game::bits::{Bits, Chain, Layout, Word};
use crate::game::{Move, Position};

/// The effort spent on the richest capture of a board whose moves cannot all be listed.
const CAPTURE_NODES: u64 = 2_000_000;

#[derive(Clone)]
enum Named<W> {
    Outcome(Chain<W>),
    Written(Move),
}

#[derive(Clone)]
pub(super) struct RootMove<W> {
    name: Named<W>,
    pub after: Bits<W>,
    pub gain: Value,
    /// What a lower skill wrongly adds to the move's value.
    pub noise: Value,
    /// The latest value, noise included. It is only a bound for a move that is not among the best.
    pub value: Value,
}

impl<W: Word> RootMove<W> {
    fn new(name: Named<W>, after: Bits<W>, gain: Value) -> RootMove<W> {
        RootMove { name, after, gain, noise: 0, value: gain }
    }

    pub fn of_chain<L: Layout<Word = W>>(
        variant: &Variant<L>,
        board: &Bits<W>,
        chain: Chain<W>,
    ) -> RootMove<W> {
        RootMove::new(Named::Outcome(chain), variant.grid.after(board, &chain), variant.gain(board, &chain))
    }

    fn of_move<L: Layout<Word = W>>(
        variant: &Variant<L>,
        position: &Position,
        mv: &Move,
    ) -> Option<RootMove<W>> {
        let trace = position.trace_move(mv).ok()?;
        let gain = trace.points as Value * variant.point;
        Some(RootMove::new(Named::Written(mv.clone()), Bits::of(trace.position.board()), gain))
    }

    pub fn child(&self, reduction: i32) -> Child<W> {
        Child { after: self.after, gain: self.gain + self.noise, reduction, expected: None }
    }

    pub fn written<L: Layout<Word = W>>(&self, variant: &Variant<L>) -> Option<Move> {
        match &self.name {
            Named::Outcome(chain) => variant.written(chain),
            Named::Written(mv) => Some(mv.clone()),
        }
    }

    pub fn jumps(&self) -> usize {
        match &self.name {
            Named::Outcome(chain) => chain.jumps() as usize,
            Named::Written(mv) => mv.jumps(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Root<W> {
    pub moves: Vec<RootMove<W>>,
    /// Whether no move was left out, without which nothing can be proven.
    pub complete: bool,
}

impl<W: Word> Root<W> {
    /// The legal ones among `moves`, each once.
    pub fn among<L: Layout<Word = W>>(variant: &Variant<L>, position: &Position, moves: &[Move]) -> Root<W> {
        let mut moves: Vec<&Move> = moves.iter().collect();
        moves.sort_unstable();
        moves.dedup();
        Root {
            moves: moves.into_iter().filter_map(|mv| RootMove::of_move(variant, position, mv)).collect(),
            complete: true,
        }
    }

    /// Every outcome, or on a board with very many chains some of them and the richest.
    pub fn all<L: Layout<Word = W>>(variant: &Variant<L>, position: &Position, budget: &Budget) -> Root<W> {
        if position.is_opening() {
            let removals: Vec<Move> =
                position.starts().into_iter().map(|green| Move::along(&[green])).collect();
            return Root::among(variant, position, &removals);
        }
        let bits = Bits::of(position.board());
        let mut generator = MoveGenerator::default();
        let complete = generator.generate(variant, &bits, MoveGenerator::<W>::few);
        let outcomes = generator.list.iter().map(|listed| RootMove::of_chain(variant, &bits, listed.chain));
        let mut moves: Vec<RootMove<W>> = outcomes.collect();
        if !complete && !variant.rules.fewest() {
            let most_nodes = CAPTURE_NODES.min(budget.nodes_left());
            let richest = Solver::new()
                .solve_by_nodes(position, |nodes| nodes >= most_nodes || budget.is_interrupted());
            let richest = richest.best.and_then(|mv| RootMove::of_move(variant, position, &mv));
            let is_new = |richest: &RootMove<W>| moves.iter().all(|mv| mv.after != richest.after);
            moves.extend(richest.filter(is_new));
        }
        Root { moves, complete }
    }
}

/// Puts the highest values first. Like every sort it takes long to compile, so all layouts and callers share it.
pub(super) fn sort_by_value<W>(moves: &mut [RootMove<W>]) {
    moves.sort_by_key(|mv| Reverse(mv.value));
}
