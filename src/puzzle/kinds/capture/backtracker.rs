//! A solver that knows the points to be made. It tries frogs and jumps in random order, and gives a line up as
//! soon as its reckoning shows that the line falls short.

use rustc_hash::FxHashMap;

use super::maze::{Maze, Reckoning, Trail};
use crate::game::bits::{Chain, Layout};
use crate::game::cpu::Cpu;
use crate::puzzle::kinds::allowance::{Allowance, KEEPING};
use crate::stop::Unfinished;

/// The false lines that one wrong turn counts for, at most.
const MOST_A_TURN: u64 = 10_000;
const CERTAIN: u64 = 1 << 32;

pub(super) struct Backtracker<'a, 'g, L: Layout, C> {
    pub mazes: &'a [Maze<'g, L, C>],
    pub answer: &'a Chain<L::Word>,
    pub points: u32,
    pub reckoning: Reckoning,
}

impl<L: Layout, C: Cpu> Backtracker<'_, '_, L, C> {
    /// The false lines that it can expect to follow before it has the answer, in tenths. It stops counting past `most`.
    pub fn false_lines(
        &self,
        right: &Maze<L, C>,
        most: u32,
        allowance: &mut Allowance,
    ) -> Result<u32, Unfinished> {
        let tenths = |total: u64| (10 * total / CERTAIN).min(u64::from(most) + 1) as u32;
        let (mut total, mut known) = (0, FxHashMap::default());
        for maze in self.mazes.iter().filter(|maze| maze.start.chain != right.start.chain) {
            if tenths(total) <= most && self.is_hopeful(maze, &maze.start) {
                total += CERTAIN * self.lines_from(maze, &maze.start, &mut known, allowance)? / 2;
                known.clear();
            }
        }
        let (mut layer, mut next) = (vec![(right.start, CERTAIN)], Vec::new());
        while !layer.is_empty() && tenths(total) <= most {
            for (trail, chance) in layer.drain(..) {
                allowance.spend(KEEPING / 4)?;
                let (onward, first, mut lines) = (right.onward(&trail), next.len(), 0);
                for longer in onward.iter() {
                    if onward.len() == 1 || right.leads_to(longer, self.answer) {
                        next.push((*longer, chance));
                    } else if self.is_hopeful(right, longer) {
                        lines += self.lines_from(right, longer, &mut known, allowance)?;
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
        maze.bound(trail, self.reckoning) >= self.points
    }

    /// The lines that it follows from a trail that is hopeful but wrong. It reckons only at forks.
    fn lines_from(
        &self,
        maze: &Maze<L, C>,
        trail: &Trail<L::Word>,
        known: &mut FxHashMap<(L::Word, L::Word), u64>,
        allowance: &mut Allowance,
    ) -> Result<u64, Unfinished> {
        let (mut trail, mut onward) = (*trail, maze.onward(trail));
        let mut has_looped = trail.has_looped;
        while let [only] = onward[..] {
            (trail, onward, has_looped) = (only, maze.onward(&only), has_looped | only.has_looped);
        }
        if has_looped && let Some(&lines) = known.get(&trail.key()) {
            return Ok(lines);
        }
        allowance.spend(KEEPING / 8)?;
        let mut lines = 0;
        for longer in onward.iter() {
            if lines < MOST_A_TURN && self.is_hopeful(maze, longer) {
                lines += self.lines_from(maze, longer, known, allowance)?;
            }
        }
        let lines = lines.clamp(1, MOST_A_TURN);
        if has_looped && !onward.is_empty() {
            known.insert(trail.key(), lines);
        }
        Ok(lines)
    }
}
