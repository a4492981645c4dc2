//! What one thread of the selective search works with.

use super::Value;
use super::budget::Budget;
use super::busy::BusyNodes;
use super::counter::{Count, NodeCounter};
use super::endgame::Prover;
use super::eval::{Evaluation, Evaluator, MoveCode, Network};
use super::journal::Journal;
use super::node::Start;
use super::tables::Tables;
use super::tuning::Tuning;
use super::variant::Variant;
use crate::game::bits::{Bits, Chain, Layout};
use crate::game::cpu::Cpu;

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub tables: &'a Tables,
    pub budget: &'a Budget<'a>,
    pub network: &'a Network,
    pub tuning: &'a Tuning,
    /// None when one thread searches alone.
    pub busy: Option<&'a BusyNodes>,
}

pub(super) struct Worker<'a, L: Layout, C> {
    pub variant: Variant<L>,
    pub cpu: C,
    pub shared: Shared<'a>,
    pub counter: NodeCounter<'a>,
    pub journal: Journal<Start, Value>,
    evaluator: Evaluator<L::Word>,
    /// Zero for the thread whose answer counts.
    pub id: usize,
}

impl<'a, L: Layout, C: Cpu> Worker<'a, L, C> {
    /// The nodes between polls of the clock. Each may run the network.
    const STRIDE: u64 = 48;

    pub fn new(variant: Variant<L>, cpu: C, shared: Shared<'a>, id: usize) -> Self {
        let mut worker = Worker {
            variant,
            cpu,
            shared,
            counter: NodeCounter::new(shared.budget, Count::default()),
            journal: Journal::new(shared.budget.pause.is_some()),
            evaluator: Evaluator::new(variant.rules),
            id,
        };
        worker.count_from(Count::default());
        worker
    }

    pub fn count_from(&mut self, count: Count) {
        self.counter = NodeCounter::new(self.shared.budget, count);
        self.counter.stride = Self::STRIDE;
    }

    /// What the network makes of the board with this key.
    #[inline(always)]
    pub fn evaluate(&mut self, bits: &Bits<L::Word>, key: u64) -> Evaluation {
        let table = &self.shared.tables.evaluations;
        if let Some(known) = table.probe(key) {
            return known;
        }
        let evaluation = self.cpu.run(
            #[inline(always)]
            || self.evaluator.evaluate(self.cpu, &self.variant, bits, self.shared.network),
        );
        self.counter.poll_sooner(self.evaluator.moves_seen);
        table.store(key, &evaluation);
        evaluation
    }

    /// The outcome that a code names, if it is a legal move.
    #[inline(always)]
    pub fn find(&mut self, bits: &Bits<L::Word>, code: MoveCode) -> Option<Chain<L::Word>> {
        self.evaluator.inputs.find(self.cpu, &self.variant, bits, code)
    }

    /// The endgame solver for this thread, with a copy of its counter.
    pub fn prover(&self) -> Prover<'a, L, C> {
        Prover::new(
            self.variant,
            self.cpu,
            &self.shared.tables.proofs,
            NodeCounter::new(self.shared.budget, self.counter.count),
            self.shared.busy,
            self.id,
        )
    }
}
