//! What one thread of the selective search works with.

use super::Value;
use super::budget::Budget;
use super::busy::BusyNodes;
use super::counter::{Count, NodeCounter};
use super::endgame::Prover;
use super::eval::Network;
use super::generate::{Generator, MoveCode};
use super::journal::Journal;
use super::tables::Tables;
use super::threats::Threats;
use super::variant::Variant;
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub tables: &'a Tables,
    pub budget: &'a Budget<'a>,
    pub network: &'a Network,
    /// None when one thread searches alone.
    pub busy: Option<&'a BusyNodes>,
}

pub(super) struct Worker<'a, L: Layout, C> {
    pub variant: Variant<L>,
    pub cpu: C,
    pub shared: Shared<'a>,
    pub moves: Generator<L::Word>,
    pub counter: NodeCounter<'a>,
    pub journal: Journal<MoveCode, Value>,
    /// Zero for the thread whose answer counts.
    pub id: usize,
}

impl<'a, L: Layout, C: Cpu> Worker<'a, L, C> {
    pub fn new(variant: Variant<L>, cpu: C, shared: Shared<'a>, id: usize) -> Self {
        Worker {
            variant,
            cpu,
            shared,
            moves: Generator::default(),
            counter: NodeCounter::new(shared.budget, Count::default()),
            journal: Journal::new(shared.budget.pause.is_some()),
            id,
        }
    }

    /// The static value of a board, which counts as a node.
    #[inline(always)]
    pub fn evaluate(&mut self, bits: &Bits<L::Word>) -> Value {
        self.counter.count.nodes += 1;
        let (variant, network) = (&self.variant, self.shared.network);
        self.cpu.run(
            #[inline(always)]
            || Threats::of(&variant.grid, bits).value(variant, bits, network),
        )
    }

    /// The endgame solver for this thread, with a copy of its counter.
    pub fn prover(&self) -> Prover<'a, L, C> {
        Prover::new(
            self.variant,
            self.cpu,
            &self.shared.tables.proofs,
            self.counter,
            self.shared.busy,
            self.id,
        )
    }
}
