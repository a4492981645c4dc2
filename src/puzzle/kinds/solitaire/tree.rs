//! Every board that a solitaire can come to, and what a solver who tries the richest first must go through.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::boards::Boards;
use crate::game::bits::{self, Bits, Chain, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Move, Position};
use crate::puzzle::Puzzle;
use crate::puzzle::kinds::budget::{Budget, NODE_COST};
use crate::puzzle::kinds::movegen::{Movegen, Outcome};
use crate::puzzle::kinds::tries::Opening;
use crate::stop::{Stop, Unfinished};

/// What the whole tree of a solitaire shows.
pub(in crate::puzzle) struct Overview {
    pub points: u32,
    /// A best line: the one that sorts first, unless there is a rival.
    pub line: Vec<Move>,
    /// A best line that is not the same moves in another order.
    pub rival: Option<Vec<Move>>,
    /// Each first move, in sorted order.
    pub openings: Vec<Opening>,
    /// The wrong boards that have won as much as the solution can have after as many moves.
    pub as_rich: u32,
    /// The same, when each board is credited with its richest capture too.
    pub as_promising: u32,
    /// The boards from which a solution makes its last turn, each with that move.
    pub last_turns: Vec<(Position, Move)>,
}

impl Overview {
    /// The best of the first moves that score most.
    pub fn greediest(&self) -> Option<&Opening> {
        self.openings.iter().max_by_key(|opening| (opening.gain, opening.value))
    }
}

pub(super) fn whole_tree(puzzle: &Puzzle, stop: &dyn Stop) -> Result<Overview, Unfinished> {
    overview(&puzzle.position, puzzle.turns.unwrap_or_default(), usize::MAX, stop)
}

/// A tree of more than `max_boards` is too large.
pub(in crate::puzzle) fn overview(
    position: &Position,
    turns: u32,
    max_boards: usize,
    stop: &dyn Stop,
) -> Result<Overview, Unfinished> {
    bits::dispatch(position.rules(), Setup { position, turns, max_boards, stop })
}

struct Setup<'a> {
    position: &'a Position,
    turns: u32,
    max_boards: usize,
    stop: &'a dyn Stop,
}

impl Job for Setup<'_> {
    type Output = Result<Overview, Unfinished>;
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Self::Output {
        let movegen = Movegen { grid, cpu, rules: self.position.rules() };
        let mut tree = Tree {
            movegen,
            boards: Boards::new(Bits::of(self.position.board())),
            nodes: vec![Node::default()],
            children: Vec::new(),
            layers: Vec::new(),
        };
        cpu.run(
            #[inline(always)]
            || tree.grow(&self),
        )?;
        tree.overview()
    }
}

/// A board with at least one turn left.
#[derive(Default)]
struct Node {
    won: u32,
    richest: u32,
    /// The most that a line through it makes.
    total: u32,
    children: Range<usize>,
}

struct Tree<'g, L: Layout, C> {
    movegen: Movegen<'g, L, C>,
    /// The board of each node.
    boards: Boards<L::Word>,
    nodes: Vec<Node>,
    /// Nodes, in the order in which their parent lists its outcomes.
    children: Vec<u32>,
    /// The nodes after each number of moves.
    layers: Vec<Range<usize>>,
}

impl<L: Layout, C: Cpu> Tree<'_, L, C> {
    fn outcomes(&self, node: usize) -> Result<Vec<Outcome<L::Word>>, Unfinished> {
        let mut outcomes = Vec::new();
        self.movegen.list(&self.boards[node], &mut outcomes).map(|_| outcomes)
    }

    #[inline(always)]
    fn grow(&mut self, setup: &Setup) -> Result<(), Unfinished> {
        let mut budget = Budget::new(setup.stop);
        let mut outcomes = Vec::new();
        let mut layer = 0..1;
        for turns_after in (0..setup.turns).rev() {
            self.boards.start_layer(if turns_after > 0 { 4 * layer.len() } else { 0 });
            for index in layer.clone() {
                if turns_after == 0
                    && let Some(richest) = self.movegen.richest(&self.boards[index])
                {
                    budget.spend(1)?;
                    self.nodes[index].richest = richest;
                    continue;
                }
                outcomes.clear();
                self.movegen.list(&self.boards[index], &mut outcomes)?;
                budget.spend(4 * outcomes.len() as u64)?;
                self.nodes[index].richest = outcomes.iter().map(|outcome| outcome.points).max().unwrap_or(0);
                if turns_after > 0 {
                    self.add_children(index, &outcomes, &mut budget)?;
                }
                if self.nodes.len() > setup.max_boards {
                    return Err(Unfinished::TooLarge);
                }
            }
            self.layers.push(layer.clone());
            layer = layer.end..self.nodes.len();
        }
        for index in (0..self.nodes.len()).rev() {
            let node = &self.nodes[index];
            let totals = self.children[node.children.clone()].iter().map(|&child| self.total(child as usize));
            self.nodes[index].total = totals.max().unwrap_or(node.won + node.richest);
        }
        Ok(())
    }

    #[inline(always)]
    fn add_children(
        &mut self,
        parent: usize,
        outcomes: &[Outcome<L::Word>],
        budget: &mut Budget,
    ) -> Result<(), Unfinished> {
        let board = self.boards[parent];
        let first = self.children.len();
        for outcome in outcomes {
            let child = self.boards.number(&self.movegen.after(&board, &outcome.chain));
            if child == self.nodes.len() {
                budget.spend(NODE_COST / 2)?;
                self.nodes.push(Node { won: self.nodes[parent].won + outcome.points, ..Node::default() });
            }
            self.children.push(child as u32);
        }
        self.nodes[parent].children = first..self.children.len();
        Ok(())
    }

    fn total(&self, node: usize) -> u32 {
        self.nodes[node].total
    }

    /// The best line that sorts first.
    fn first_line(&self) -> Result<Vec<Move>, Unfinished> {
        let mut line = Vec::new();
        let mut next = Some(0);
        while let Some(index) = next {
            let node = &self.nodes[index];
            let children = &self.children[node.children.clone()];
            let best = self.outcomes(index)?.into_iter().enumerate().filter_map(|(place, outcome)| {
                let child = children.get(place).map(|&child| child as usize);
                let total = child.map_or(node.won + outcome.points, |child| self.total(child));
                (total == node.total).then(|| (self.movegen.route(&outcome.chain), child))
            });
            let Some((first, child)) = best.min() else { break };
            line.push(first);
            next = child;
        }
        Ok(line)
    }

    fn overview(&self) -> Result<Overview, Unfinished> {
        let points = self.total(0);
        let routes =
            |line: &[Chain<L::Word>]| Vec::from_iter(line.iter().map(|chain| self.movegen.route(chain)));
        // The ways to each board of a solution: one, or two if they are not the same moves.
        let mut ways = FxHashMap::from_iter([(0, vec![Vec::new()])]);
        let mut solutions = Vec::new();
        let mut last_turns = Vec::new();
        for index in (0..self.nodes.len()).filter(|&index| self.total(index) == points) {
            let node = &self.nodes[index];
            let here = ways.remove(&index).unwrap_or_default();
            let children = &self.children[node.children.clone()];
            let outcomes = self.outcomes(index)?;
            if outcomes.is_empty() {
                here.iter().for_each(|way| keep_if_new(&mut solutions, way.clone()));
            }
            for (place, outcome) in outcomes.iter().enumerate() {
                let onward = match children.get(place).map(|&child| child as usize) {
                    Some(child) if self.total(child) == points => ways.entry(child).or_default(),
                    None if node.won + outcome.points == points => {
                        if solutions.len() < 2 {
                            last_turns.push((
                                self.movegen.position(&self.boards[index]),
                                self.movegen.route(&outcome.chain),
                            ));
                        }
                        &mut solutions
                    }
                    _ => continue,
                };
                here.iter().for_each(|way| keep_if_new(onward, [&way[..], &[outcome.chain]].concat()));
            }
        }
        let first_moves = self.outcomes(0)?.into_iter().enumerate().map(|(place, outcome)| {
            let total = self.children.get(place).map_or(outcome.points, |&child| self.total(child as usize));
            Opening {
                first: self.movegen.route(&outcome.chain),
                gain: outcome.points as i32,
                value: total as i32,
            }
        });
        let mut openings = Vec::from_iter(first_moves);
        openings.sort_unstable();
        Ok(Overview {
            points,
            line: if solutions.len() > 1 { routes(&solutions[0]) } else { self.first_line()? },
            rival: solutions.get(1).map(|line| routes(line)),
            openings,
            as_rich: self.wrong_boards(|node| node.won),
            as_promising: self.wrong_boards(|node| node.won + node.richest),
            last_turns,
        })
    }

    /// The boards off the solution that look as good as its best after as many moves.
    fn wrong_boards(&self, look: impl Fn(&Node) -> u32) -> u32 {
        let is_right = |node: &&Node| node.total == self.total(0);
        let in_layer = |layer: &Range<usize>| {
            let nodes = self.nodes[layer.clone()].iter();
            let best = nodes.clone().filter(is_right).map(&look).max()?;
            Some(nodes.filter(|node| !is_right(node) && look(node) >= best).count() as u32)
        };
        self.layers.iter().filter_map(in_layer).sum()
    }
}

/// Keeps up to two lines that are not the same moves in another order.
fn keep_if_new<W: PartialEq>(lines: &mut Vec<Vec<Chain<W>>>, line: Vec<Chain<W>>) {
    let times = |line: &[Chain<W>], chain: &Chain<W>| line.iter().filter(|other| *other == chain).count();
    let is_reordering = |kept: &Vec<Chain<W>>| {
        kept.len() == line.len() && line.iter().all(|chain| times(kept, chain) == times(&line, chain))
    };
    if lines.len() < 2 && !lines.iter().any(is_reordering) {
        lines.push(line);
    }
}
