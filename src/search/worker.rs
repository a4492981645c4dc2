//! What one thread searches with.

use super::Value;
use super::budget::{Budget, Halt};
use super::busy::BusyNodes;
use super::eval::{Network, Threats};
use super::generate::Generator;
use super::transposition::TranspositionTables;
use super::variant::Variant;
use crate::game::bits::{Bits, Layout};
use crate::game::cpu::Cpu;

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub tables: &'a TranspositionTables,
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
    pub nodes: u64,
    pub seldepth: u32,
    /// Zero for the thread whose answer counts.
    pub id: usize,
    /// The node count at which an attempt at a proof gives up.
    pub attempt_ends: u64,
    booked: u64,
    next_look: u64,
}

impl<'a, L: Layout, C: Cpu> Worker<'a, L, C> {
    /// Nodes between looks at the clock: some tens of microseconds.
    const STRIDE: u64 = 256;
    const LONG_LIST: usize = 200;

    pub fn new(variant: Variant<L>, cpu: C, shared: Shared<'a>, id: usize) -> Self {
        let moves = Generator::default();
        Worker {
            variant,
            cpu,
            shared,
            moves,
            nodes: 0,
            seldepth: 0,
            id,
            attempt_ends: u64::MAX,
            booked: 0,
            next_look: 0,
        }
    }

    /// Halts if a limit is reached.
    #[inline(always)]
    pub fn check(&mut self) -> Result<(), Halt> {
        if self.nodes < self.next_look { Ok(()) } else { self.book_nodes() }
    }

    /// Brings the next look at the clock forward after work on a list that is far longer than usual.
    #[inline(always)]
    pub fn check_sooner(&mut self, listed: usize) {
        if listed > Self::LONG_LIST {
            self.next_look = self.nodes;
        }
    }

    #[cold]
    pub fn book_nodes(&mut self) -> Result<(), Halt> {
        let fresh = self.nodes - std::mem::replace(&mut self.booked, self.nodes);
        self.next_look = self.nodes;
        let left = self.shared.budget.spend(fresh)?;
        if self.nodes >= self.attempt_ends {
            return Err(Halt);
        }
        self.next_look += left.min(Self::STRIDE);
        Ok(())
    }

    /// The static value of a board, which counts as a node.
    #[inline(always)]
    pub fn evaluate(&mut self, bits: &Bits<L::Word>) -> Value {
        self.nodes += 1;
        let (variant, network) = (&self.variant, self.shared.network);
        self.cpu.run(
            #[inline(always)]
            || Threats::of(&variant.grid, bits).value(variant, bits, network),
        )
    }
}
