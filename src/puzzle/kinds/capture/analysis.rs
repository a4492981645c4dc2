//! The questions that can be asked about a board whose best capture is known.

use super::backtracker::Backtracker;
use super::maze::{Bound, Maze, Measure, Other, Trail};
use super::memo::Memo;
use super::walker;
use crate::game::bits::{self, Bits, Chain, Grid, Job, Layout, Word};
use crate::game::cpu::Cpu;
use crate::game::{Move, Position, Square};
use crate::puzzle::kinds::budget::Budget;
use crate::stop::{Stop, Unfinished};

/// Equal moves that are compared to find the one that sorts first.
const MAX_EQUALS: usize = 1000;

/// What one frog could get to, if it might take every turning.
#[derive(Clone, Copy)]
pub(in crate::puzzle) struct Reach {
    pub frog: Square,
    pub frogs: u32,
    pub points: u32,
    /// What is left of those points for a solver who knows about junctions.
    pub past_junctions: u32,
}

pub(in crate::puzzle) trait Analysis {
    /// That of the right frog, and those of all others that can jump.
    fn reaches(&self) -> (Reach, Vec<Reach>);

    /// Whether the right frog must be looked for: another has as many points in reach.
    fn is_hidden(&self) -> bool;

    fn sight(&self, farthest: u32) -> Result<u32, Unfinished>;

    fn greed_can_find(&self) -> Result<bool, Unfinished>;

    /// In tenths, and no more than one past `most`.
    fn false_lines(&self, bound: Bound, most: u32) -> Result<u32, Unfinished>;

    /// The points of the best such move, held between `least` and `most`.
    fn best_points(&self, other: Other, least: u32, most: u32) -> Result<u32, Unfinished>;

    /// Of such moves with just these points, the one that sorts first.
    fn first_move(&self, other: Other, points: u32) -> Result<Option<Move>, Unfinished>;

    /// The frogs, sorted, whose removal would change no move that is worth half the answer or more.
    fn idle(&self) -> Result<Vec<Square>, Unfinished>;
}

/// `answer` must be a best move, of at least one jump.
pub(in crate::puzzle) fn analyse<T>(
    position: &Position,
    answer: &Move,
    stop: &dyn Stop,
    ask: impl FnOnce(&dyn Analysis) -> T,
) -> T {
    analyse_with(&Memo::default(), position, answer, stop, ask)
}

pub(super) fn analyse_with<T>(
    memo: &Memo,
    position: &Position,
    answer: &Move,
    stop: &dyn Stop,
    ask: impl FnOnce(&dyn Analysis) -> T,
) -> T {
    let mut ask = Some(ask);
    let mut result = None;
    let ask = &mut |analysis: &dyn Analysis| result = ask.take().map(|ask| ask(analysis));
    bits::dispatch(position.rules(), Setup { position, answer, memo, stop, ask });
    result.expect("the job has run")
}

struct Setup<'a> {
    position: &'a Position,
    answer: &'a Move,
    memo: &'a Memo,
    stop: &'a dyn Stop,
    ask: &'a mut dyn FnMut(&dyn Analysis),
}

impl Job for Setup<'_> {
    type Output = ();
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) {
        let bits = Bits::of(self.position.board());
        let mut mazes = Vec::with_capacity(16);
        for class in 0..4 {
            mazes.extend(Maze::of_class(grid, cpu, &bits, class));
        }
        let right = mazes.iter().find(|maze| maze.start.chain.origin() == self.answer.start());
        let right = right.expect("the answer's frog can jump");
        let answer = self.answer.squares()[1..].iter().fold(right.start, |trail, &landing| {
            right.onward(&trail).find(|longer| longer.chain.end() == landing).expect("the answer is legal")
        });
        (self.ask)(&Mazes { cpu, bits, mazes: &mazes, right, answer, memo: self.memo, stop: self.stop });
    }
}

struct Mazes<'a, L: Layout, C> {
    cpu: C,
    bits: Bits<L::Word>,
    mazes: &'a [Maze<'a, L, C>],
    right: &'a Maze<'a, L, C>,
    answer: Trail<L::Word>,
    memo: &'a Memo,
    stop: &'a dyn Stop,
}

impl<L: Layout, C: Cpu> Mazes<'_, L, C> {
    /// The squares of the frogs that a chain takes, by class.
    fn captures(&self, chain: &Chain<L::Word>) -> [L::Word; 4] {
        let mut squares = [L::Word::ZERO; 4];
        let class = chain.class();
        (squares[class ^ 1], squares[class ^ 2]) = self.right.grid.jumped(class, chain.across, chain.up);
        squares
    }

    /// The frogs that can make moves of a sort.
    fn mazes_for(&self, other: Other) -> impl Iterator<Item = &Maze<'_, L, C>> {
        self.mazes.iter().filter(move |maze| match other {
            Other::Any => true,
            Other::Route(_) => maze.start.chain == self.right.start.chain,
            Other::Frog(_) | Other::Apart => maze.start.chain != self.right.start.chain,
            Other::Twin => maze.start.chain.class() == self.answer.chain.class() ^ 3,
        })
    }

    /// Whether the move of such a frog is of that sort.
    fn suits(&self, other: Other, chain: &Chain<L::Word>) -> bool {
        let answer = &self.answer.chain;
        let taken = self.captures(answer);
        let captures = self.captures(chain);
        let shared: u32 = (0..4).map(|class| (captures[class] & taken[class]).count()).sum();
        match other {
            Other::Any => chain != answer,
            Other::Route(strays) | Other::Frog(strays) => chain.jumps() - shared >= strays,
            Other::Apart => 2 * shared <= chain.jumps(),
            Other::Twin => 2 * shared >= answer.jumps(),
        }
    }
}

impl<L: Layout, C: Cpu> Analysis for Mazes<'_, L, C> {
    fn reaches(&self) -> (Reach, Vec<Reach>) {
        let reach = |maze: &Maze<L, C>| Reach {
            frog: maze.start.chain.origin(),
            frogs: maze.lattice.across.count() + maze.lattice.up.count(),
            points: maze.most(Bound::Reach),
            past_junctions: maze.most(Bound::Junctions),
        };
        let others = self.mazes.iter().filter(|maze| maze.start.chain != self.right.start.chain);
        (reach(self.right), others.map(reach).collect())
    }

    fn is_hidden(&self) -> bool {
        self.mazes_for(Other::Frog(0)).any(|maze| maze.most(Bound::Reach) >= self.right.most(Bound::Reach))
    }

    fn sight(&self, farthest: u32) -> Result<u32, Unfinished> {
        let measure = || walker::sight(self.right, &self.answer.chain, farthest, &mut Budget::new(self.stop));
        self.memo.clamped(self.right.key(Measure::Sight(self.answer.chain)), 0..=farthest + 1, measure)
    }

    fn greed_can_find(&self) -> Result<bool, Unfinished> {
        walker::greed_can_find(self.right, &self.answer.chain, &mut Budget::new(self.stop))
    }

    fn false_lines(&self, bound: Bound, most: u32) -> Result<u32, Unfinished> {
        let Trail { chain: answer, points, .. } = &self.answer;
        let solver = Backtracker { mazes: self.mazes, answer, points: *points, bound, memo: self.memo };
        solver.false_lines(self.right, most, &mut Budget::new(self.stop))
    }

    fn best_points(&self, other: Other, least: u32, most: u32) -> Result<u32, Unfinished> {
        let mut budget = Budget::new(self.stop);
        let mut best = least;
        for maze in self.mazes_for(other) {
            if best >= most || maze.most(Bound::Junctions) <= best {
                continue;
            }
            let mut found = best;
            let measure = || {
                maze.search(best + 1, &mut budget, &mut |trail| {
                    if self.suits(other, &trail.chain) {
                        found = trail.points.min(most);
                    }
                    (found < most).then_some(found + 1)
                })?;
                Ok(found)
            };
            best =
                self.memo.clamped(maze.key(Measure::Best(other, self.answer.chain)), best..=most, measure)?;
        }
        Ok(best)
    }

    fn first_move(&self, other: Other, points: u32) -> Result<Option<Move>, Unfinished> {
        let mut budget = Budget::new(self.stop);
        let mut moves = Vec::new();
        for maze in self.mazes_for(other) {
            let mut keep = |trail: Trail<L::Word>| {
                if trail.points == points && self.suits(other, &trail.chain) {
                    moves.push(self.right.grid.route(&trail.chain));
                }
                (moves.len() < MAX_EQUALS).then_some(points)
            };
            if maze.search(points, &mut budget, &mut keep)?.is_none() {
                break;
            }
        }
        Ok(moves.into_iter().min())
    }

    fn idle(&self) -> Result<Vec<Square>, Unfinished> {
        let half = self.answer.points.div_ceil(2);
        let grid = self.right.grid;
        let mut budget = Budget::new(self.stop);
        let mut bystanders = self.bits.frogs;
        for maze in self.mazes {
            let whole = Chain { across: maze.lattice.across, up: maze.lattice.up, ..maze.start.chain };
            let in_reach = self.captures(&whole);
            maze.search(half, &mut budget, &mut |trail| {
                let captures = self.captures(&trail.chain);
                for (bystanders, captures) in bystanders.iter_mut().zip(captures) {
                    *bystanders &= !captures;
                }
                bystanders[whole.class()] &= !maze.start.stood_on;
                (0..4).any(|class| (bystanders[class] & in_reach[class]).any()).then_some(half)
            })?;
        }
        let mut idle = Vec::new();
        for (class, bit) in (0..4).flat_map(|class| bystanders[class].ones().map(move |bit| (class, bit))) {
            let mut without = self.bits;
            without.frogs[class] &= !L::Word::bit(bit);
            let mut blocks = false;
            for maze in
                Maze::of_class(grid, self.cpu, &without, class).filter(|maze| maze.lattice.open.has(bit))
            {
                let mut lands_elsewhere = |trail: Trail<L::Word>| (!trail.stood_on.has(bit)).then_some(half);
                blocks = blocks || maze.search(half, &mut budget, &mut lands_elsewhere)?.is_none();
            }
            if !blocks {
                idle.push(L::Word::square(class, bit));
            }
        }
        idle.sort_unstable();
        Ok(idle)
    }
}
