//! Solvers that never take a jump back: at each fork they look some jumps ahead, and head for the best that they see.

use rustc_hash::FxHashSet;

use super::maze::{Maze, Trail, merge_routes};
use crate::game::bits::{Chain, Layout};
use crate::game::cpu::Cpu;
use crate::puzzle::kinds::budget::{Budget, NODE_COST};
use crate::stop::Unfinished;

pub(in crate::puzzle) const FARTHEST_SIGHT: u32 = 9;
const SIGHTS: usize = FARTHEST_SIGHT as usize;

const CERTAIN: u32 = 1 << 30;
/// A walker picks at random among jumps that look alike, and succeeds if it has this chance.
const FAIR_CHANCE: u32 = CERTAIN / 5;

/// For each sight, a figure of the walker that wants most points, and one of the walker that wants most jumps.
type Walkers = [[u32; 2]; SIGHTS];

/// The least sight with which a walker finds the answer, or one more than `farthest` if that is not enough.
pub(super) fn sight<L: Layout, C: Cpu>(
    maze: &Maze<L, C>,
    answer: &Chain<L::Word>,
    farthest: u32,
    budget: &mut Budget,
) -> Result<u32, Unfinished> {
    let mut alive: Walkers = std::array::from_fn(|index| [CERTAIN * u32::from(index < farthest as usize); 2]);
    // Where the walkers that are still on the way can be after as many jumps, and with what chance.
    let mut layer = vec![(maze.start, alive)];
    let mut next = Vec::new();
    for _ in 0..answer.jumps() {
        let Some(deepest) = alive.iter().rposition(|chances| chances != &[0; 2]) else { break };
        for (trail, chances) in layer.drain(..) {
            budget.spend(NODE_COST)?;
            let onward = maze.onward(&trail);
            if !onward.chains.is_fork() {
                next.extend(onward.filter(|only| only.is_part_of(answer)).map(|only| (only, chances)));
                continue;
            }
            let ways = onward.count();
            let mut appeals = [Walkers::default(); 4];
            for (appeal, longer) in appeals.iter_mut().zip(onward) {
                *appeal = look_ahead(maze, &longer, deepest + 1, budget)?;
            }
            for (index, longer) in onward.enumerate().filter(|(_, longer)| longer.is_part_of(answer)) {
                let mut shares = Walkers::default();
                for walker in 0..2 * (deepest + 1) {
                    let appeal = |way: &Walkers| way.as_flattened()[walker];
                    let mine = appeal(&appeals[index]);
                    let all = appeals[..ways].iter().map(appeal);
                    if alive.as_flattened()[walker] > 0 && all.clone().all(|other| other <= mine) {
                        let alike = all.filter(|&other| other == mine).count() as u32;
                        shares.as_flattened_mut()[walker] = chances.as_flattened()[walker] / alike;
                    }
                }
                if shares != Walkers::default() {
                    next.push((longer, shares));
                }
            }
        }
        merge_routes(&mut next, add);
        alive = Walkers::default();
        for (_, chances) in &next {
            add(&mut alive, chances);
        }
        for chance in alive.as_flattened_mut() {
            if *chance < FAIR_CHANCE {
                *chance = 0;
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(alive.iter().position(|chances| chances != &[0; 2]).map_or(farthest, |index| index as u32) + 1)
}

fn add(sum: &mut Walkers, more: &Walkers) {
    for (sum, more) in sum.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
        *sum += more;
    }
}

/// How good the jump that made `trail` looks to each walker that sees at most `jumps` ahead, that one included.
fn look_ahead<L: Layout, C: Cpu>(
    maze: &Maze<L, C>,
    trail: &Trail<L::Word>,
    jumps: usize,
    budget: &mut Budget,
) -> Result<Walkers, Unfinished> {
    fn explore<L: Layout, C: Cpu>(maze: &Maze<L, C>, trail: &Trail<L::Word>, most: &mut [u32]) -> u64 {
        let mut steps = 0;
        let Some((next, deeper)) = most.split_first_mut() else { return 0 };
        for longer in maze.onward(trail) {
            *next = longer.points.max(*next);
            steps += 1;
            if !deeper.is_empty() {
                steps += explore(maze, &longer, deeper);
            }
        }
        steps
    }
    let mut most = [0; SIGHTS];
    most[0] = trail.points;
    budget.spend(1 + explore(maze, trail, &mut most[1..jumps]))?;
    let mut best = [0, 0];
    Ok(std::array::from_fn(|depth| {
        if most[depth] > 0 {
            best = [best[0].max(most[depth]), (depth as u32) << 16 | most[depth]];
        }
        best
    }))
}

/// Whether some way of always taking the most valuable frog in reach makes the answer.
pub(super) fn greed_can_find<L: Layout, C: Cpu>(
    maze: &Maze<L, C>,
    answer: &Chain<L::Word>,
    budget: &mut Budget,
) -> Result<bool, Unfinished> {
    let mut stack = vec![maze.start];
    let mut seen = FxHashSet::default();
    while let Some(trail) = stack.pop() {
        budget.spend(NODE_COST / 8)?;
        let onward = maze.onward(&trail);
        let Some(richest) = onward.map(|longer| longer.points).max() else { return Ok(true) };
        let greedy = onward.filter(|longer| longer.points == richest && maze.leads_to(longer, answer));
        stack.extend(greedy.filter(|longer| !longer.has_looped || seen.insert(longer.key())));
    }
    Ok(false)
}
