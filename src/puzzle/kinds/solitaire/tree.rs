//! Every board that a solitaire can come to, and what a solver who tries the richest first must go through.

use std::ops::Range;

use rustc_hash::FxHashMap;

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
    /// A best line, though not always the one that sorts first.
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

/// A tree of more than `most_boards` is too large.
pub(in crate::puzzle) fn overview(
    position: &Position,
    turns: u32,
    most_boards: usize,
    stop: &dyn Stop,
) -> Result<Overview, Unfinished> {
    bits::dispatch(position.rules(), Setup { position, turns, most_boards, stop })
}

struct Setup<'a> {
    position: &'a Position,
    turns: u32,
    most_boards: usize,
    stop: &'a dyn Stop,
}

impl Job for Setup<'_> {
    type Output = Result<Overview, Unfinished>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Self::Output {
        let movegen = Movegen { grid, cpu, rules: self.position.rules() };
        let root =
            Node { bits: Bits::of(self.position.board()), won: 0, richest: 0, to_come: 0, children: 0..0 };
        let mut tree = Tree { movegen, nodes: vec![root], children: Vec::new(), layers: Vec::new() };
        tree.grow(&self)?;
        tree.overview()
    }
}

/// A board with at least one turn left.
struct Node<W> {
    bits: Bits<W>,
    won: u32,
    richest: u32,
    to_come: u32,
    children: Range<usize>,
}

struct Tree<'g, L: Layout, C> {
    movegen: Movegen<'g, L, C>,
    nodes: Vec<Node<L::Word>>,
    /// Nodes, in the order in which their parent lists its outcomes.
    children: Vec<u32>,
    /// The nodes after each number of moves.
    layers: Vec<Range<usize>>,
}

impl<L: Layout, C: Cpu> Tree<'_, L, C> {
    fn outcomes(&self, node: usize) -> Result<Vec<Outcome<L::Word>>, Unfinished> {
        let mut outcomes = Vec::new();
        self.movegen.list(&self.nodes[node].bits, &mut outcomes).map(|_| outcomes)
    }

    fn grow(&mut self, setup: &Setup) -> Result<(), Unfinished> {
        let (mut budget, mut outcomes, mut known) =
            (Budget::new(setup.stop), Vec::new(), FxHashMap::default());
        let mut layer = 0..1;
        for turns_after in (0..setup.turns).rev() {
            known.clear();
            for index in layer.clone() {
                let (bits, won, first) = (self.nodes[index].bits, self.nodes[index].won, self.children.len());
                outcomes.clear();
                self.movegen.list(&bits, &mut outcomes)?;
                budget.spend(4 * outcomes.len() as u64)?;
                for outcome in outcomes.iter().filter(|_| turns_after > 0) {
                    let bits = self.movegen.after(&bits, &outcome.chain);
                    let child = *known.entry(bits).or_insert(self.nodes.len() as u32);
                    if child as usize == self.nodes.len() {
                        budget.spend(NODE_COST / 2)?;
                        self.nodes.push(Node {
                            bits,
                            won: won + outcome.points,
                            richest: 0,
                            to_come: 0,
                            children: 0..0,
                        });
                    }
                    self.children.push(child);
                }
                self.nodes[index].richest = outcomes.iter().map(|outcome| outcome.points).max().unwrap_or(0);
                self.nodes[index].children = first..self.children.len();
                if self.nodes.len() > setup.most_boards {
                    return Err(Unfinished::TooLarge);
                }
            }
            self.layers.push(layer.clone());
            layer = layer.end..self.nodes.len();
        }
        for index in (0..self.nodes.len()).rev() {
            let node = &self.nodes[index];
            let totals = self.children[node.children.clone()].iter().map(|&child| self.total(child as usize));
            self.nodes[index].to_come = totals.max().map_or(node.richest, |total| total - node.won);
        }
        Ok(())
    }

    fn total(&self, node: usize) -> u32 {
        self.nodes[node].won + self.nodes[node].to_come
    }

    fn overview(&self) -> Result<Overview, Unfinished> {
        let points = self.total(0);
        let routes =
            |line: &[Chain<L::Word>]| Vec::from_iter(line.iter().map(|chain| self.movegen.route(chain)));
        // The ways to each board of a solution: one, or two if they are not the same moves.
        let mut ways = FxHashMap::from_iter([(0, vec![Vec::new()])]);
        let (mut solutions, mut last_turns) = (Vec::new(), Vec::new());
        for index in (0..self.nodes.len()).filter(|&index| self.total(index) == points) {
            let (node, here) = (&self.nodes[index], ways.remove(&index).unwrap_or_default());
            let (children, outcomes) = (&self.children[node.children.clone()], self.outcomes(index)?);
            if outcomes.is_empty() {
                here.iter().for_each(|way| keep_if_new(&mut solutions, way.clone()));
            }
            for (place, outcome) in outcomes.iter().enumerate() {
                let onward = match children.get(place).map(|&child| child as usize) {
                    Some(child) if self.total(child) == points => ways.entry(child).or_default(),
                    None if outcome.points == node.to_come => {
                        if solutions.len() < 2 {
                            last_turns.push((
                                self.movegen.position(&node.bits),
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
            line: solutions.first().map(|line| routes(line)).unwrap_or_default(),
            rival: solutions.get(1).map(|line| routes(line)),
            openings,
            as_rich: self.wrong_boards(|node| node.won),
            as_promising: self.wrong_boards(|node| node.won + node.richest),
            last_turns,
        })
    }

    /// The boards off the solution that look as good as its best after as many moves.
    fn wrong_boards(&self, look: impl Fn(&Node<L::Word>) -> u32) -> u32 {
        let is_right = |node: &&Node<L::Word>| node.won + node.to_come == self.total(0);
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
