//! The endgame solver: null-window searches to the end of the game, with nothing left out.
//!
//! Its moves are ordered by a fixed rule and not by the evaluation or by what worked elsewhere. A region is
//! then played the same way whatever the others hold, and that is what lets the table reuse proofs.

use super::table::{Proof, ProofKey, ProofTable};
use crate::game::bits::{Bits, Layout, Quad};
use crate::game::cpu::Cpu;
use crate::search::budget::Halt;
use crate::search::counter::NodeCounter;
use crate::search::generate::{Candidate, Generator, MoveCode};
use crate::search::journal::{Journal, Step};
use crate::search::order::ReplyPenalty;
use crate::search::root::RootMove;
use crate::search::transposition::Entry;
use crate::search::variant::Variant;
use crate::search::{INFINITY, POINT, Value};

/// The candidates that the lists of all plies may hold. Past it no proof is within reach, and trying
/// would take memory without bound.
const MAX_LISTED: usize = 60_000;

const REPLY_PENALTY: ReplyPenalty =
    ReplyPenalty { per_point: POINT, opened_chain: POINT / 2, unknown: POINT };

/// What each jump adds to a move's priority: the fewer frogs are left, the smaller the proof.
const PRIORITY_OF_A_JUMP: Value = POINT;

/// MTD(f): finds a value from null-window tests of whether it reaches a target. A test returns a bound on
/// the side of the target on which the value lies.
pub(super) fn mtdf(guess: Value, mut test: impl FnMut(Value) -> Result<Value, Halt>) -> Result<Value, Halt> {
    let (mut low, mut high) = (-INFINITY, INFINITY);
    let mut target = (guess + POINT / 2).div_euclid(POINT) * POINT;
    while low < high {
        let bound = test(target)?;
        (low, high, target) =
            if bound >= target { (bound, high, bound + POINT) } else { (low, bound, bound) };
    }
    Ok(low)
}

/// What a node of the solver is asked.
#[derive(Clone, Copy)]
struct Goal {
    target: Value,
    ply: u32,
}

/// An open node starts from the table's move and the node count so far.
pub(in crate::search) type ProofJournal<W> = Journal<(MoveCode, u64), Proof<W>>;

/// One thread's share of a proof.
pub(in crate::search) struct Prover<'a, L: Layout, C> {
    variant: Variant<L>,
    cpu: C,
    table: &'a ProofTable,
    moves: Generator<L::Word>,
    pub counter: NodeCounter<'a>,
    pub journal: ProofJournal<L::Word>,
    /// Zero for the thread whose answer counts.
    id: usize,
}

impl<'a, L: Layout, C: Cpu> Prover<'a, L, C> {
    pub fn new(
        variant: Variant<L>,
        cpu: C,
        table: &'a ProofTable,
        counter: NodeCounter<'a>,
        id: usize,
    ) -> Self {
        Prover { variant, cpu, table, moves: Generator::default(), counter, journal: Journal::new(false), id }
    }

    /// A lower bound of `target` or more on a board's value, or an upper bound below it.
    pub fn null_window(&mut self, bits: &Bits<L::Word>, target: Value) -> Result<Value, Halt> {
        // Nobody can win more than the frogs that are left.
        let in_reach = (0..4).map(|class| bits.worth(class, bits.frogs[class])).sum::<u32>() as Value * POINT;
        if target > in_reach || target <= -in_reach {
            return Ok(if target > in_reach { in_reach } else { -in_reach });
        }
        Ok(self.prove(bits, Goal { target, ply: 1 })?.bound)
    }

    /// A bound on the best of some moves, as [`Prover::null_window`] gives it. One that reaches `target` is put first.
    pub fn null_window_root(
        &mut self,
        moves: &mut [RootMove<L::Word>],
        target: Value,
    ) -> Result<Value, Halt> {
        let mut most = if moves.is_empty() { 0 } else { -INFINITY };
        for index in 0..moves.len() {
            most = most.max(
                moves[index].gain
                    - self.null_window(&moves[index].after, moves[index].gain - target + POINT)?,
            );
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

    #[inline(always)]
    fn prove(&mut self, bits: &Bits<L::Word>, goal: Goal) -> Result<Proof<L::Word>, Halt> {
        let recalled = self.journal.recall(&mut self.counter);
        match recalled {
            Some(Step::Left(proof)) => return Ok(proof),
            Some(Step::Entered(_)) => {}
            None => self.counter.visit()?,
        }
        let Some(board) = ProofKey::of(&self.variant, bits) else {
            return Ok(self.journal.answer(Proof { bound: 0, zone: Quad::default() }));
        };
        let start = match recalled {
            Some(Step::Entered(start)) => start,
            _ => match self.table.probe(&self.variant, &board, goal.target) {
                (Some(proof), _) => return Ok(self.journal.answer(proof)),
                (None, hint) => self.journal.enter((hint, self.counter.count.nodes)),
            },
        };
        self.prove_afresh(bits, &board, goal, start)
    }

    fn prove_afresh(
        &mut self,
        bits: &Bits<L::Word>,
        board: &ProofKey<L::Word>,
        goal: Goal,
        (hint, nodes): (MoveCode, u64),
    ) -> Result<Proof<L::Word>, Halt> {
        self.cpu.run(
            #[inline(always)]
            || {
                self.counter.reach_ply(goal.ply + 1);
                let base = self.moves.list.len();
                self.list_every_move(bits, hint)?;
                let (proof, best) = self.prove_by_moves(bits, base, goal)?;
                self.moves.list.truncate(base);
                let cost = (self.counter.count.nodes - nodes + 1).ilog2() as u8;
                let entry = Entry::new(proof.bound, goal.target - 1, goal.target, best, cost);
                self.table.store(&self.variant, board, entry, proof.zone);
                Ok(self.journal.leave(proof))
            },
        )
    }

    #[inline(always)]
    fn list_every_move(&mut self, bits: &Bits<L::Word>, hint: MoveCode) -> Result<(), Halt> {
        let (base, budget) = (self.moves.list.len(), self.counter.budget);
        let go_on = |followed| followed < Generator::<L::Word>::MANY_CHAINS && !budget.is_interrupted();
        // The other threads leave boards with very many moves to the main one, and need no memory for them.
        let room = if self.id == 0 { MAX_LISTED } else { MAX_LISTED / 32 };
        if !self.moves.generate(&self.variant, bits, |followed| base + followed < room && go_on(followed))
            || base > room
        {
            return Err(Halt);
        }
        self.moves.prioritise(&self.variant, bits, base, &REPLY_PENALTY, hint);
        // Ties go by the jumper's square, from the other end of the board in every second thread.
        let direction = if self.id.is_multiple_of(2) { -1 } else { 1 };
        for Candidate { chain, priority, .. } in &mut self.moves.list[base..] {
            *priority = (*priority + chain.jumps() as Value * PRIORITY_OF_A_JUMP) * 128
                + direction * Value::from(chain.from);
        }
        Ok(())
    }

    /// Tries the candidates from `base` on, and returns the one that reaches the target, if any does.
    #[inline(always)]
    fn prove_by_moves(
        &mut self,
        bits: &Bits<L::Word>,
        base: usize,
        goal: Goal,
    ) -> Result<(Proof<L::Word>, MoveCode), Halt> {
        let end = self.moves.list.len();
        let mut all = Proof { bound: -INFINITY, zone: Quad::default() };
        for index in base..end {
            let candidate = self.moves.select(index, end);
            let (after, gain) = (self.variant.grid.after(bits, &candidate.chain), candidate.gain());
            let reply = self.prove(&after, Goal { target: gain - goal.target + POINT, ply: goal.ply + 1 })?;
            let grid = &self.variant.grid;
            let (bound, zone) =
                (gain - reply.bound, reply.zone | grid.around(grid.landings(&candidate.chain)));
            if bound >= goal.target {
                return Ok((Proof { bound, zone }, candidate.code));
            }
            all = Proof { bound: all.bound.max(bound), zone: all.zone | zone };
            self.counter.check_sooner(end - index);
        }
        Ok((all, MoveCode::NONE))
    }
}
