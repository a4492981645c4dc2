//! A solver that knows the points to be made. It tries frogs and jumps in random order, and gives a line up as
//! soon as its reckoning shows that the line falls short.

use rustc_hash::FxHashSet;

use super::maze::{Bound, Maze, Trail};
use crate::game::bits::{Chain, Layout};
use crate::game::cpu::Cpu;
use crate::puzzle::kinds::budget::{Budget, NODE_COST};
use crate::stop::Unfinished;

/// The false lines that one wrong turn counts for, at most.
const MAX_A_TURN: u64 = 10_000;
const CERTAIN: u64 = 1 << 32;

pub(super) struct Backtracker<'a, 'g, L: Layout, C> {
    pub mazes: &'a [Maze<'g, L, C>],
    pub answer: &'a Chain<L::Word>,
    pub points: u32,
    pub bound: Bound,
}

impl<L: Layout, C: Cpu> Backtracker<'_, '_, L, C> {
    /// The false lines that it can expect to follow before it has the answer, in tenths. It stops counting past `most`.
    pub fn false_lines(&self, right: &Maze<L, C>, most: u32, budget: &mut Budget) -> Result<u32, Unfinished> {
        let tenths = |total: u64| (10 * total / CERTAIN).min(u64::from(most) + 1) as u32;
        let (mut total, mut seen) = (0, FxHashSet::default());
        for maze in self.mazes.iter().filter(|maze| maze.start.chain != right.start.chain) {
            if tenths(total) <= most && self.is_hopeful(maze, &maze.start) {
                total += CERTAIN * self.lines_from(maze, &maze.start, &mut seen, budget)? / 2;
            }
        }
        let (mut layer, mut next) = (vec![(right.start, CERTAIN)], Vec::new());
        while !layer.is_empty() && tenths(total) <= most {
            for (trail, chance) in layer.drain(..) {
                budget.spend(NODE_COST / 4)?;
                let (onward, first, mut lines) = (right.onward(&trail), next.len(), 0);
                for longer in onward.iter() {
                    if onward.len() == 1 || right.leads_to(longer, self.answer) {
                        next.push((*longer, chance));
                    } else if self.is_hopeful(right, longer) {
                        lines += self.lines_from(right, longer, &mut seen, budget)?;
                    }
                }
                // A wrong turn comes before all of the right ones once in so many times.
                let right_turns = (next.len() - first) as u64;
                total += chance * lines / (right_turns + 1);
                next[first..].iter_mut().for_each(|(_, chance)| *chance /= right_turns);
            }
            next.sort_unstable_by_key(|(trail, _)| trail.key());
            next.dedup_by(|later, first| {
                let is_same = later.0.key() == first.0.key();
                first.1 += later.1 * u64::from(is_same);
                is_same
            });
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(tenths(total))
    }

    fn is_hopeful(&self, maze: &Maze<L, C>, trail: &Trail<L::Word>) -> bool {
        maze.bound(trail, self.bound) >= self.points
    }

    /// The lines that it follows from a trail that is hopeful but wrong. It reckons only at forks, and as a person
    /// would, it sees that a loop run the other way round is nothing new.
    fn lines_from(
        &self,
        maze: &Maze<L, C>,
        trail: &Trail<L::Word>,
        seen: &mut FxHashSet<(L::Word, L::Word)>,
        budget: &mut Budget,
    ) -> Result<u64, Unfinished> {
        let (mut stack, mut lines) = (vec![*trail], 0);
        seen.clear();
        while let Some(trail) = stack.pop().filter(|_| lines < MAX_A_TURN) {
            if trail.has_looped && !seen.insert(trail.key()) {
                continue;
            }
            budget.spend(NODE_COST / 16)?;
            let (onward, before) = (maze.onward(&trail), stack.len());
            stack.extend(onward.iter().filter(|longer| onward.len() == 1 || self.is_hopeful(maze, longer)));
            lines += u64::from(stack.len() == before);
        }
        Ok(lines)
    }
}
