//! The endgame solver: null-window searches to the end of the game, with nothing left out.
//!
//! Its moves are ordered by a fixed rule and not by the evaluation or by what worked elsewhere. A region is
//! then played the same way whatever the others hold, and that is what lets the table reuse proofs.

use super::table::{Proof, ProofKey, ProofTable};
use crate::game::bits::{Bits, Layout, Quad, Word};
use crate::game::cpu::Cpu;
use crate::search::budget::Halt;
use crate::search::busy::BusyNodes;
use crate::search::counter::NodeCounter;
use crate::search::eval::MoveCode;
use crate::search::generate::{Candidate, MoveGenerator};
use crate::search::journal::{Journal, Step};
use crate::search::root::RootMove;
use crate::search::transposition::TtEntry;
use crate::search::variant::Variant;
use crate::search::{INFINITY, POINT, Value};

/// The candidates that the lists of all plies may hold. Past it no proof is within reach, and trying
/// would take memory without bound.
const MAX_LISTED: usize = 60_000;

/// With fewer landing squares, a proof is over sooner than threads could share it.
const LANDINGS_TO_SHARE: u32 = 9;

/// One of the first moves nearly always cuts a node if any does, so until these have failed a thread does better
/// to help with a move than to try the next.
const MOVES_IN_TURN: usize = 3;

/// The entries that are fetched from memory together. More would often be wasted on a node that one of them cuts.
const LOOK_UPS_AT_ONCE: usize = 8;

/// MTD(f): finds a value from null-window tests of whether it reaches a target. A test returns a bound on
/// the side of the target on which the value lies.
pub(super) fn mtdf(guess: Value, mut test: impl FnMut(Value) -> Result<Value, Halt>) -> Result<Value, Halt> {
    let mut low = -INFINITY;
    let mut high = INFINITY;
    let mut target = (guess + POINT / 2).div_euclid(POINT) * POINT;
    while low < high {
        let bound = test(target)?;
        if bound >= target {
            low = bound;
            target = bound + POINT;
        } else {
            high = bound;
            target = bound;
        }
    }
    Ok(low)
}

/// What a node of the solver is asked.
#[derive(Clone, Copy)]
struct Goal {
    target: Value,
    ply: u32,
}

impl Goal {
    /// What the opponent is asked after a move that gains so much.
    #[inline(always)]
    fn after(self, gain: Value) -> Goal {
        Goal { target: gain - self.target + POINT, ply: self.ply + 1 }
    }
}

/// An open node starts from the node count so far. A look at the table may have no answer.
pub(in crate::search) type ProofJournal<W> = Journal<u64, Option<Proof<W>>>;

/// One thread's share of a proof.
pub(in crate::search) struct Prover<'a, L: Layout, C> {
    variant: Variant<L>,
    cpu: C,
    table: &'a ProofTable,
    moves: MoveGenerator<L::Word>,
    /// The keys of the boards after the moves that are about to be looked up.
    keys: [ProofKey<L::Word>; LOOK_UPS_AT_ONCE],
    pub counter: NodeCounter<'a>,
    pub journal: ProofJournal<L::Word>,
    /// None when one thread proves alone.
    busy: Option<&'a BusyNodes>,
    /// Zero for the first thread.
    id: usize,
}

impl<'a, L: Layout, C: Cpu> Prover<'a, L, C> {
    pub fn new(
        variant: Variant<L>,
        cpu: C,
        table: &'a ProofTable,
        counter: NodeCounter<'a>,
        busy: Option<&'a BusyNodes>,
        id: usize,
    ) -> Self {
        Prover {
            variant,
            cpu,
            table,
            moves: MoveGenerator::default(),
            keys: [ProofKey::default(); LOOK_UPS_AT_ONCE],
            counter,
            journal: Journal::new(false),
            busy,
            id,
        }
    }

    /// A lower bound of `target` or more on a board's value, or an upper bound below it.
    pub fn null_window(&mut self, bits: &Bits<L::Word>, target: Value) -> Result<Value, Halt> {
        // Nobody can win more than the frogs that are left.
        let in_reach = (0..4).map(|class| bits.worth(class, bits.frogs[class])).sum::<u32>() as Value * POINT;
        if target > in_reach || target <= -in_reach {
            return Ok(if target > in_reach { in_reach } else { -in_reach });
        }
        Ok(self.prove(bits, Goal { target, ply: 1 }, true)?.bound)
    }

    /// A bound on the best of some moves, as [`Prover::null_window`] gives it. One that reaches `target` is
    /// put first.
    pub fn null_window_root(
        &mut self,
        moves: &mut [RootMove<L::Word>],
        target: Value,
    ) -> Result<Value, Halt> {
        let mut most = if moves.is_empty() { 0 } else { -INFINITY };
        for index in 0..moves.len() {
            let RootMove { after, gain, .. } = moves[index];
            most = most.max(gain - self.null_window(&after, gain - target + POINT)?);
            if most >= target {
                moves[..=index].rotate_right(1);
                break;
            }
        }
        Ok(most)
    }

    /// Puts the best of some moves first, with its exact value.
    pub fn prove_best(&mut self, moves: &mut [RootMove<L::Word>]) -> Result<(), Halt> {
        moves[0].value = mtdf(moves[0].value, |target| self.null_window_root(moves, target))?;
        Ok(())
    }

    /// Proves a board, which the table is asked about first if it `may_be_known`.
    fn prove(
        &mut self,
        bits: &Bits<L::Word>,
        goal: Goal,
        may_be_known: bool,
    ) -> Result<Proof<L::Word>, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                let key = ProofKey::of(&self.variant, bits);
                let nodes = match self.journal.recall(&mut self.counter) {
                    Some(Step::Left(Some(proof))) => return Ok(proof),
                    Some(Step::Entered(nodes)) => nodes,
                    _ => {
                        self.counter.visit()?;
                        if may_be_known
                            && let Some(proof) = self.table.probe(&self.variant, &key, goal.target)
                        {
                            self.journal.answer(Some(proof));
                            return Ok(proof);
                        }
                        self.journal.enter(self.counter.count.nodes)
                    }
                };
                self.counter.reach_ply(goal.ply + 1);
                let base = self.moves.list.len();
                self.list_every_move(bits)?;
                let proof = self.prove_by_moves(bits, &key, base, goal)?;
                self.moves.list.truncate(base);
                let cost = (self.counter.count.nodes - nodes + 1).ilog2() as u8;
                let entry = TtEntry::new(proof.bound, goal.target - 1, goal.target, MoveCode::NONE, cost);
                self.table.store(&self.variant, &key, entry, proof.zone);
                self.journal.leave(Some(proof));
                Ok(proof)
            },
        )
    }

    #[inline(always)]
    fn list_every_move(&mut self, bits: &Bits<L::Word>) -> Result<(), Halt> {
        let base = self.moves.list.len();
        let budget = self.counter.budget;
        // The other threads leave boards with very many moves to the first, and need no memory for them.
        let room = if self.id == 0 { MAX_LISTED } else { MAX_LISTED / 32 };
        let go_on = |followed| {
            followed < MoveGenerator::<L::Word>::MANY_CHAINS.min(room.saturating_sub(base))
                && !budget.is_interrupted()
        };
        if self.moves.generate(&self.variant, bits, go_on) && base <= room { Ok(()) } else { Err(Halt) }
    }

    /// Tries the candidates from `base` on, until one reaches the target.
    #[inline(always)]
    fn prove_by_moves(
        &mut self,
        bits: &Bits<L::Word>,
        key: &ProofKey<L::Word>,
        base: usize,
        goal: Goal,
    ) -> Result<Proof<L::Word>, Halt> {
        let mut all = Proof { bound: -INFINITY, zone: Quad::default() };
        // Enhanced transposition cutoff: the table is asked about every move before any is searched.
        // Chains are listed last, and are the likeliest to cut.
        let mut unprobed = self.moves.list.len();
        while unprobed > base {
            let batch = unprobed.saturating_sub(LOOK_UPS_AT_ONCE).max(base)..unprobed;
            for (key, candidate) in self.keys.iter_mut().zip(self.moves.list[batch.clone()].iter().rev()) {
                key.set(&self.variant, &self.variant.grid.after(bits, &candidate.chain));
                self.table.prefetch(key);
            }
            unprobed = batch.start;
            for (asked, index) in batch.rev().enumerate() {
                match self.look_up(asked, goal.after(self.moves.list[index].gain).target) {
                    Some(reply) => {
                        let candidate = self.moves.list.swap_remove(index);
                        if let Some(cut) = self.record_reply(&candidate, reply, goal, &mut all) {
                            return Ok(cut);
                        }
                    }
                    None => {
                        self.moves.list[index].priority = priority(&self.moves.list[index], &self.keys[asked])
                    }
                }
            }
        }
        let end = self.moves.list.len();
        let busy = self.busy.filter(|_| key.landings >= LANDINGS_TO_SHARE);
        let mut index = base;
        while index < self.moves.list.len() {
            // Past `end` are the moves that were deferred for another thread.
            let candidate = self.moves.select(index, end.max(index + 1));
            let after = self.variant.grid.after(bits, &candidate.chain);
            // Boards with one core mostly have one proof.
            let mark =
                busy.filter(|_| index < end).map(|busy| busy.mark(ProofKey::of(&self.variant, &after).core));
            index += 1;
            if matches!(mark, Some(None)) && index > base + MOVES_IN_TURN {
                self.moves.list.push(candidate);
                continue;
            }
            let reply = self.prove(&after, goal.after(candidate.gain), index > base + 1)?;
            if let Some(cut) = self.record_reply(&candidate, reply, goal, &mut all) {
                return Ok(cut);
            }
            self.counter.poll_sooner(end - base);
        }
        Ok(all)
    }

    /// What the table knows of one of the `keys`, which counts as a node.
    #[inline(always)]
    fn look_up(&mut self, index: usize, target: Value) -> Option<Proof<L::Word>> {
        if let Some(Step::Left(known)) = self.journal.recall(&mut self.counter) {
            return known;
        }
        self.counter.count.nodes += 1;
        self.journal.answer(self.table.probe(&self.variant, &self.keys[index], target))
    }

    /// The node's proof if a move reaches the target. Otherwise its failure joins `all` the others.
    #[inline(always)]
    fn record_reply(
        &self,
        candidate: &Candidate<L::Word>,
        reply: Proof<L::Word>,
        goal: Goal,
        all: &mut Proof<L::Word>,
    ) -> Option<Proof<L::Word>> {
        let grid = &self.variant.grid;
        let bound = candidate.gain - reply.bound;
        let zone = reply.zone | grid.around(grid.landings(&candidate.chain));
        *all = Proof { bound: all.bound.max(bound), zone: all.zone | zone };
        (bound >= goal.target).then_some(Proof { bound, zone })
    }
}

/// The sooner a move is tried, the higher. Points come first, and then how little it leaves to prove.
#[inline(always)]
fn priority<W: Word>(candidate: &Candidate<W>, after: &ProofKey<W>) -> Value {
    const PER_JUMP: Value = POINT;
    const PER_LANDING_LEFT: Value = 5;
    const PER_FROG_IN_PLAY: Value = 6;
    let left = after.landings as Value * PER_LANDING_LEFT + after.frogs_in_core() as Value * PER_FROG_IN_PLAY;
    // Ties go by the jumper's square.
    (candidate.gain + candidate.chain.jumps() as Value * PER_JUMP - left) * 128
        - Value::from(candidate.chain.from)
}
