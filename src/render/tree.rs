//! As much of an endgame as a page needs in order to judge the solver's moves and answer them.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use crate::game::{Move, Position};
use crate::puzzle::{Puzzle, outcomes};
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};

/// The most moves of the solver that are stored for one puzzle.
pub(super) const MOST_MOVES: usize = 600;

/// The solver's moves in each stored position, the best first. The first position is the puzzle's.
#[derive(Default, Serialize)]
pub(super) struct Tree(Vec<Vec<Branch>>);

/// It is serialised as the `Branch` of solver/attempt.js.
#[derive(Clone, Serialize)]
#[serde(into = "(Move, i32, Vec<Move>, Option<usize>)")]
pub(super) struct Branch {
    pub(super) played: Move,
    /// The solver's final margin under best play.
    pub(super) margin: i32,
    /// The best reply. For a wrong first move, the whole line that refutes it.
    defence: Vec<Move>,
    /// The stored position after that reply.
    next: Option<usize>,
}

impl From<Branch> for (Move, i32, Vec<Move>, Option<usize>) {
    fn from(Branch { played, margin, defence, next }: Branch) -> Self {
        (played, margin, defence, next)
    }
}

impl Branch {
    /// Whether it wins or, where nothing does, is as good as any.
    pub(super) fn keeps_goal(&self, puzzle: &Puzzle) -> bool {
        self.margin >= puzzle.points.min(1)
    }
}

/// A position that is yet to be stored, and the branch that leads to it.
struct Lead {
    position: Position,
    from: (usize, usize),
    is_main_line: bool,
}

impl Tree {
    /// Stores the line of best play, and then the other lines that keep the goal, the nearest first, until the tree
    /// is full or `stop` is due. It fails only if the first position cannot be stored.
    pub(super) fn grow(puzzle: &Puzzle, solver: &mut Endgame, stop: &dyn Stop) -> Result<Self, Unfinished> {
        let mut first = branches(&puzzle.position, MOST_MOVES, solver, stop)?;
        let key = puzzle.solution.first().and_then(|key| after(&puzzle.position, [key]));
        first
            .sort_by_key(|branch| (Reverse(branch.margin), after(&puzzle.position, [&branch.played]) != key));

        let mut tree = Self::default();
        let mut leads = VecDeque::new();
        let mut stored = HashMap::new();
        let mut room = MOST_MOVES - first.len();
        tree.store(puzzle, &puzzle.position, first, true, &mut leads);
        while let Some(Lead { position, from: (node, branch), is_main_line }) = leads.pop_front() {
            if !stored.contains_key(&position) {
                let Ok(more) = branches(&position, room, solver, stop) else { continue };
                room -= more.len();
                stored.insert(position.clone(), tree.0.len());
                tree.store(puzzle, &position, more, is_main_line, &mut leads);
            }
            tree.0[node][branch].next = stored.get(&position).copied();
        }
        Ok(tree)
    }

    /// The solution alone, taken on trust.
    pub(super) fn along_solution(Puzzle { solution, points, .. }: &Puzzle) -> Self {
        let positions = solution.chunks(2).zip(1..).map(|(moves, next)| {
            let next = (2 * next < solution.len()).then_some(next);
            vec![Branch { played: moves[0].clone(), margin: *points, defence: moves[1..].to_vec(), next }]
        });
        Self(positions.collect())
    }

    pub(super) fn first_moves(&self) -> &[Branch] {
        self.0.first().map_or(&[], Vec::as_slice)
    }

    fn store(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        mut branches: Vec<Branch>,
        is_main_line: bool,
        leads: &mut VecDeque<Lead>,
    ) {
        let node = self.0.len();
        for (index, branch) in branches.iter_mut().enumerate() {
            let is_right = branch.keeps_goal(puzzle);
            if is_right || node > 0 {
                branch.defence.truncate(1);
            }
            let answered = after(position, [&branch.played].into_iter().chain(&branch.defence));
            let Some(position) = answered.filter(|answered| is_right && !answered.is_over()) else {
                continue;
            };
            let lead = Lead { position, from: (node, index), is_main_line: is_main_line && index == 0 };
            if lead.is_main_line { leads.push_front(lead) } else { leads.push_back(lead) }
        }
        self.0.push(branches);
    }
}

/// Every move with its line of best play, the best first, unless there are more than `room`.
fn branches(
    position: &Position,
    room: usize,
    solver: &mut Endgame,
    stop: &dyn Stop,
) -> Result<Vec<Branch>, Unfinished> {
    let mut moves = Vec::new();
    outcomes::for_each(position, stop, |path, trace| {
        moves.push((Move::along(path), trace.position));
        if moves.len() > room { Err(Unfinished::TooLarge) } else { Ok(()) }
    })?;
    let solved = moves.into_iter().map(|(played, after)| {
        let best = solver.best_line_until(&after, stop)?;
        Ok(Branch { played, margin: -best.margin, defence: best.line, next: None })
    });
    let mut branches = solved.collect::<Result<Vec<_>, Unfinished>>()?;
    branches.sort_by_key(|branch| Reverse(branch.margin));
    Ok(branches)
}

fn after<'a>(position: &Position, moves: impl IntoIterator<Item = &'a Move>) -> Option<Position> {
    let mut position = position.clone();
    moves.into_iter().all(|mv| position.play(mv).is_ok()).then_some(position)
}
