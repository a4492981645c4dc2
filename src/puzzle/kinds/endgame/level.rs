//! The ten model solvers of an endgame.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Move, Position};
use crate::puzzle::Level;
use crate::puzzle::kinds::budget::Budget;
use crate::puzzle::kinds::movegen::{Movegen, Outcome};
use crate::stop::{Stop, Unfinished};

/// The positions with a choice that the solvers from level 1 up will analyse.
pub(super) const WORK_LIMITS: [u32; 9] = [3, 6, 11, 19, 32, 54, 90, 150, 250];
/// The moves, of both sides, that each of them looks ahead when it only counts points.
pub(super) const SIGHT: [u32; 9] = [1, 1, 2, 2, 3, 3, 4, 4, 5];

pub(in crate::puzzle) fn level(
    position: &Position,
    key: &Move,
    goal: i32,
    stop: &dyn Stop,
) -> Result<Level, Unfinished> {
    let work = positions_analysed(position, goal, WORK_LIMITS[WORK_LIMITS.len() - 1], stop)?;
    let analysing = Level::for_work(work, 1, &WORK_LIMITS);
    let Some(&farthest) = SIGHT[..analysing.get() as usize - 1].last() else { return Ok(analysing) };
    Ok(analysing.min(Level::for_work(sight(position, key, farthest, stop)?, 1, &SIGHT)))
}

/// The positions with a choice that a solver meets in proving that the mover can end with a margin of `goal`. In
/// each it goes through the moves from the greediest down, and through all that are as greedy as the first that
/// works. It stops counting past `most`.
pub(in crate::puzzle) fn positions_analysed(
    position: &Position,
    goal: i32,
    most: u32,
    stop: &dyn Stop,
) -> Result<u32, Unfinished> {
    bits::dispatch(position.rules(), Setup { position, stop, task: Task::Prove { goal, most } })
}

/// The fewest moves ahead at which a count of points puts the key alone in front, and still does a move later.
/// It is one more than `farthest` if that is not enough.
pub(in crate::puzzle) fn sight(
    position: &Position,
    key: &Move,
    farthest: u32,
    stop: &dyn Stop,
) -> Result<u32, Unfinished> {
    bits::dispatch(position.rules(), Setup { position, stop, task: Task::LookAhead { key, farthest } })
}

enum Task<'a> {
    Prove { goal: i32, most: u32 },
    LookAhead { key: &'a Move, farthest: u32 },
}

struct Setup<'a> {
    position: &'a Position,
    stop: &'a dyn Stop,
    task: Task<'a>,
}

impl Job for Setup<'_> {
    type Output = Result<u32, Unfinished>;
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Self::Output {
        let movegen = Movegen { grid, cpu, rules: self.position.rules() };
        let bits = Bits::of(self.position.board());
        let stack = Vec::with_capacity(128);
        let known = FxHashMap::default();
        let budget = Budget::new(self.stop);
        let mut model = Model { movegen, stack, known, budget };
        match self.task {
            Task::Prove { goal, most } => {
                model.known.reserve(most.min(1000) as usize);
                model.gains(&bits, goal - self.position.lead(), most as usize)?;
                Ok((model.known.len() as u32).min(most + 1))
            }
            Task::LookAhead { key, farthest } => {
                let key = self.position.trace_move(key).map(|trace| Bits::of(trace.position.board()));
                model.sight(&bits, &key.expect("the key is legal"), farthest)
            }
        }
    }
}

struct Model<'a, L: Layout, C> {
    movegen: Movegen<'a, L, C>,
    /// The outcomes of each position on the way from the root.
    stack: Vec<Outcome<L::Word>>,
    /// Whether the mover gains so much, for each position with a choice.
    known: FxHashMap<(Bits<L::Word>, i32), bool>,
    budget: Budget<'a>,
}

impl<L: Layout, C: Cpu> Model<'_, L, C> {
    /// Puts a board's outcomes on the stack, the greediest first.
    #[inline(always)]
    fn push_outcomes(&mut self, bits: &Bits<L::Word>) -> Result<std::ops::Range<usize>, Unfinished> {
        let first = self.movegen.list(bits, &mut self.stack)?;
        let sign = self.movegen.rules.sign();
        self.stack[first..].sort_unstable_by_key(|outcome| Reverse(outcome.points as i32 * sign));
        self.budget.spend(8 + (self.stack.len() - first) as u64)?;
        Ok(first..self.stack.len())
    }

    #[inline(always)]
    fn play(&self, bits: &Bits<L::Word>, index: usize) -> (Bits<L::Word>, i32) {
        let Outcome { chain, points } = &self.stack[index];
        (self.movegen.after(bits, chain), *points as i32 * self.movegen.rules.sign())
    }

    /// Whether the mover can gain `need` or more. It means nothing once more than `most` positions are known.
    fn gains(&mut self, bits: &Bits<L::Word>, need: i32, most: usize) -> Result<bool, Unfinished> {
        self.movegen.cpu.run(
            #[inline(always)]
            || {
                if let Some(&known) = self.known.get(&(*bits, need)) {
                    return Ok(known);
                }
                let outcomes = self.push_outcomes(bits)?;
                let mut works = None;
                for index in outcomes.clone() {
                    let (after, won) = self.play(bits, index);
                    if self.known.len() > most || works.is_some_and(|first| first != won) {
                        break;
                    }
                    if !self.gains(&after, won - need + 1, most)? {
                        works = Some(won);
                    }
                }
                self.stack.truncate(outcomes.start);
                let gains = if outcomes.is_empty() { need <= 0 } else { works.is_some() };
                if outcomes.len() > 1 {
                    self.known.insert((*bits, need), gains);
                }
                Ok(gains)
            },
        )
    }

    fn sight(
        &mut self,
        bits: &Bits<L::Word>,
        after_key: &Bits<L::Word>,
        farthest: u32,
    ) -> Result<u32, Unfinished> {
        let mut others = Vec::from_iter(self.push_outcomes(bits)?.map(|index| self.play(bits, index)));
        let place = others.iter().position(|(after, _)| after == after_key).expect("the key is legal");
        let (_, won) = others.remove(place);
        let mut was_in_front = false;
        for ahead in 0..=farthest {
            if ahead == farthest && !was_in_front {
                break;
            }
            let key = won - self.count(after_key, ahead, -i32::MAX, i32::MAX)?;
            let mut is_in_front = true;
            for (after, won) in &others {
                is_in_front = is_in_front && won - self.count(after, ahead, won - key, won - key + 1)? < key;
            }
            if is_in_front && was_in_front {
                return Ok(ahead);
            }
            was_in_front = is_in_front;
        }
        Ok(farthest + 1)
    }

    /// What the mover gains in the next moves of both sides, by alpha-beta.
    fn count(&mut self, bits: &Bits<L::Word>, moves: u32, alpha: i32, beta: i32) -> Result<i32, Unfinished> {
        if moves == 0 {
            return Ok(0);
        }
        self.movegen.cpu.run(
            #[inline(always)]
            || {
                if moves == 1
                    && !self.movegen.rules.fewest()
                    && let Some(richest) = self.movegen.richest(bits)
                {
                    return Ok(richest as i32);
                }
                let outcomes = self.push_outcomes(bits)?;
                let mut best = None;
                for index in outcomes.clone() {
                    let (after, won) = self.play(bits, index);
                    let alpha = alpha.max(best.unwrap_or(alpha));
                    let reply =
                        self.count(&after, moves - 1, won.saturating_sub(beta), won.saturating_sub(alpha))?;
                    best = best.max(Some(won - reply));
                    if moves == 1 || best >= Some(beta) {
                        break;
                    }
                }
                self.stack.truncate(outcomes.start);
                Ok(best.unwrap_or(0))
            },
        )
    }
}
