//! A solver that knows the points to be made. It tries frogs and jumps in random order, and gives a line up as
//! soon as its bound shows that the line falls short.

use rustc_hash::FxHashSet;

use super::maze::{Bound, Maze, Measure, Trail, merge_routes};
use super::memo::Memo;
use crate::game::bits::{Chain, Layout};
use crate::game::cpu::Cpu;
use crate::puzzle::kinds::budget::{Budget, NODE_COST};
use crate::stop::Unfinished;

/// The false lines that one wrong turn counts for, at most.
const MAX_LINES_PER_TURN: u64 = 10_000;
const CERTAIN: u64 = 1 << 32;

pub(super) struct Backtracker<'a, 'g, L: Layout, C> {
    pub mazes: &'a [Maze<'g, L, C>],
    pub answer: &'a Chain<L::Word>,
    pub points: u32,
    pub bound: Bound,
    pub memo: &'a Memo,
}

impl<L: Layout, C: Cpu> Backtracker<'_, '_, L, C> {
    /// The false lines that it can expect to follow before it has the answer, in tenths. It stops counting past `most`.
    pub fn false_lines(&self, right: &Maze<L, C>, most: u32, budget: &mut Budget) -> Result<u32, Unfinished> {
        let mut seen = FxHashSet::default();
        let mut tenths = 0;
        for maze in self.mazes.iter().filter(|maze| maze.start.chain != right.start.chain) {
            if tenths <= most && maze.most(self.bound) >= self.points {
                // A wrong frog comes before the right one half the time.
                let enough = (most + 1 - tenths).div_ceil(5);
                let count =
                    || Ok(self.lines_from(maze, &maze.start, enough.into(), &mut seen, budget)? as u32);
                let key = maze.key(Measure::WrongFrog(self.bound, self.points));
                tenths += 5 * self.memo.clamped(key, 0..=enough, count)?;
            }
        }
        let Some(left) = most.checked_sub(tenths) else { return Ok(most + 1) };
        let count = || self.after_wrong_turns(right, left, &mut seen, budget);
        let key = right.key(Measure::WrongTurns(self.bound, *self.answer));
        Ok(tenths + self.memo.clamped(key, 0..=left + 1, count)?)
    }

    /// The part of [`Backtracker::false_lines`] that comes from the right frog.
    fn after_wrong_turns(
        &self,
        right: &Maze<L, C>,
        most: u32,
        seen: &mut FxHashSet<(L::Word, L::Word)>,
        budget: &mut Budget,
    ) -> Result<u32, Unfinished> {
        let too_many = ((u64::from(most) + 1) * CERTAIN).div_ceil(10);
        let mut total = 0;
        let mut layer = vec![(right.start, CERTAIN)];
        let mut next = Vec::new();
        let mut wrong_turns = Vec::new();
        while !layer.is_empty() {
            for (trail, chance) in layer.drain(..) {
                if total >= too_many {
                    return Ok(most + 1);
                }
                budget.spend(NODE_COST / 4)?;
                let onward = right.onward(&trail);
                let first = next.len();
                for longer in onward {
                    if !onward.chains.is_fork() || right.leads_to(&longer, self.answer) {
                        next.push((longer, chance));
                    } else if right.cpu.run(
                        #[inline(always)]
                        || self.is_hopeful(right, &longer),
                    ) {
                        wrong_turns.push(longer);
                    }
                }
                // A wrong turn comes before all of the right ones once in so many times.
                let right_turns = (next.len() - first) as u64;
                let enough = ((right_turns + 1) * (too_many - total)).div_ceil(chance.max(1));
                let mut lines = 0;
                for wrong in wrong_turns.drain(..) {
                    lines += self.lines_from(right, &wrong, enough - lines, seen, budget)?;
                }
                total += chance * lines / (right_turns + 1);
                for (_, chance) in &mut next[first..] {
                    *chance /= right_turns;
                }
            }
            merge_routes(&mut next, |sum, chance| *sum += chance);
            std::mem::swap(&mut layer, &mut next);
        }
        Ok((10 * total / CERTAIN).min(u64::from(most) + 1) as u32)
    }

    #[inline(always)]
    fn is_hopeful(&self, maze: &Maze<L, C>, trail: &Trail<L::Word>) -> bool {
        maze.bound(trail, self.bound, self.points) >= self.points
    }

    /// The lines that it follows from a trail that is hopeful but wrong. It checks its bound only at forks, and as a person
    /// would, it sees that a loop run the other way round is nothing new. It stops counting at `enough`.
    fn lines_from(
        &self,
        maze: &Maze<L, C>,
        trail: &Trail<L::Word>,
        enough: u64,
        seen: &mut FxHashSet<(L::Word, L::Word)>,
        budget: &mut Budget,
    ) -> Result<u64, Unfinished> {
        let enough = enough.min(MAX_LINES_PER_TURN);
        let mut stack = Vec::with_capacity(24);
        let mut lines = 0;
        stack.push(*trail);
        seen.clear();
        maze.cpu.run(
            #[inline(always)]
            || {
                while lines < enough
                    && let Some(mut trail) = stack.pop()
                {
                    while !trail.has_looped || seen.insert(trail.key()) {
                        budget.spend(NODE_COST / 16)?;
                        let onward = maze.onward(&trail);
                        if let Some(only) = onward.only() {
                            trail = only;
                            continue;
                        }
                        let before = stack.len();
                        for longer in onward {
                            if self.is_hopeful(maze, &longer) {
                                stack.push(longer);
                            }
                        }
                        lines += u64::from(stack.len() == before);
                        break;
                    }
                }
                Ok(lines)
            },
        )
    }
}
