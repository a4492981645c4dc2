//! The rules and exhaustive searches, written apart from the product and as plainly as can be.

use std::collections::{BTreeSet, HashMap, HashSet};

use froglet::game::{Move, Position, Square};

/// The points on each square, 0 where it is empty.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pond {
    cells: Vec<u8>,
    width: i32,
    height: i32,
    wrap: bool,
    forced: bool,
    pub fewest: bool,
}

/// What a move does.
#[derive(Clone)]
pub struct Outcome {
    pub path: Vec<Square>,
    pub taken: Vec<Square>,
    pub points: u32,
    pub after: Pond,
}

impl Outcome {
    pub fn end(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub fn is_same(&self, other: &Outcome) -> bool {
        self.path[0] == other.path[0] && set(&self.taken) == set(&other.taken)
    }
}

pub fn set(squares: &[Square]) -> BTreeSet<Square> {
    squares.iter().copied().collect()
}

impl Pond {
    pub fn of(position: &Position) -> Self {
        let (rules, size) = (position.rules(), position.board().size());
        let mut pond = Pond {
            cells: vec![0; size.area()],
            width: size.width().into(),
            height: size.height().into(),
            wrap: rules.wrap(),
            forced: rules.forced(),
            fewest: rules.fewest(),
        };
        position.board().frogs().for_each(|(square, frog)| pond.set(square, frog.points()));
        pond
    }

    pub fn get(&self, square: Square) -> u32 {
        self.cells[usize::from(square.rank()) * self.width as usize + usize::from(square.file())].into()
    }

    pub fn set(&mut self, square: Square, points: u32) {
        self.cells[usize::from(square.rank()) * self.width as usize + usize::from(square.file())] =
            points as u8;
    }

    pub fn worth(&self, frogs: &[Square]) -> u32 {
        frogs.iter().map(|&frog| self.get(frog)).sum()
    }

    pub fn frogs(&self) -> Vec<Square> {
        let occupied = (0..).zip(&self.cells).filter(|(_, points)| **points > 0);
        occupied.filter_map(|(index, _)| self.square(index % self.width, index / self.width)).collect()
    }

    fn square(&self, file: i32, rank: i32) -> Option<Square> {
        let is_inside = (0..self.width).contains(&file) && (0..self.height).contains(&rank);
        Square::new(file.rem_euclid(self.width) as u8, rank.rem_euclid(self.height) as u8)
            .filter(|_| is_inside || self.wrap)
    }

    /// The square jumped and the landing of each jump that is open from a square.
    pub fn jumps(&self, from: Square) -> Vec<(Square, Square)> {
        let (file, rank) = (i32::from(from.file()), i32::from(from.rank()));
        let lines = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(|(right, up)| {
            Some((self.square(file + right, rank + up)?, self.square(file + 2 * right, rank + 2 * up)?))
        });
        lines.filter(|&(over, to)| self.get(over) > 0 && self.get(to) == 0).collect()
    }

    fn unmoved(&self, frog: Square) -> Outcome {
        Outcome { path: vec![frog], taken: Vec::new(), points: 0, after: self.clone() }
    }

    fn onward(chain: &Outcome, (over, to): (Square, Square)) -> Outcome {
        let mut longer = chain.clone();
        longer.points += chain.after.get(over);
        longer.after.set(to, chain.after.get(chain.end()));
        longer.after.set(chain.end(), 0);
        longer.after.set(over, 0);
        longer.path.push(to);
        longer.taken.push(over);
        longer
    }

    /// Some jumps, whether or not a move may end there.
    pub fn follow(&self, path: &[Square]) -> Option<Outcome> {
        let start = Some(self.unmoved(path[0])).filter(|_| self.get(path[0]) > 0)?;
        path[1..].iter().try_fold(start, |chain, &landing| {
            let jump = chain.after.jumps(chain.end()).into_iter().find(|&(_, to)| to == landing)?;
            Some(Self::onward(&chain, jump))
        })
    }

    pub fn play(&self, played: &Move) -> Option<Outcome> {
        self.follow(played.squares()).filter(Self::may_end)
    }

    fn may_end(chain: &Outcome) -> bool {
        !chain.taken.is_empty() && (!chain.after.forced || chain.after.jumps(chain.end()).is_empty())
    }

    /// Every outcome that some jumps can be carried on to.
    pub fn endings(start: Outcome) -> Vec<Outcome> {
        let mut seen = HashSet::new();
        let mut pending = vec![start];
        let mut outcomes = Vec::new();
        while let Some(chain) = pending.pop() {
            if chain.taken.len() > 3 && !seen.insert(set(&chain.taken)) {
                continue;
            }
            pending.extend(chain.after.jumps(chain.end()).into_iter().map(|jump| Self::onward(&chain, jump)));
            if Self::may_end(&chain) {
                outcomes.push(chain);
            }
        }
        // Three jumps go round a small torus, in either direction.
        outcomes.sort_by_cached_key(|outcome| set(&outcome.taken));
        outcomes.dedup_by(|a, b| a.taken.len() == 3 && a.is_same(b));
        outcomes
    }

    pub fn outcomes_of(&self, frog: Square) -> Vec<Outcome> {
        if self.jumps(frog).is_empty() { Vec::new() } else { Self::endings(self.unmoved(frog)) }
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.frogs().into_iter().flat_map(|frog| self.outcomes_of(frog)).collect()
    }

    pub fn sign(&self) -> i32 {
        if self.fewest { -1 } else { 1 }
    }

    /// The most that some moves in a row can take.
    pub fn most(&self, turns: u32, known: &mut HashMap<(Pond, u32), u32>) -> u32 {
        if turns == 0 {
            return 0;
        }
        let key = (self.clone(), turns);
        if !known.contains_key(&key) {
            let totals = self.outcomes().into_iter().map(|one| one.points + one.after.most(turns - 1, known));
            let most = totals.max().unwrap_or(0);
            known.insert(key.clone(), most);
        }
        known[&key]
    }

    /// What the mover gains on the opponent from here, by minimax.
    pub fn value(&self, known: &mut HashMap<Pond, i32>) -> i32 {
        if !known.contains_key(self) {
            let values = self.outcomes().into_iter().map(|one| one.value(known));
            let value = values.max().unwrap_or(0);
            known.insert(self.clone(), value);
        }
        known[self]
    }
}

impl Outcome {
    pub fn value(&self, known: &mut HashMap<Pond, i32>) -> i32 {
        self.points as i32 * self.after.sign() - self.after.value(known)
    }
}

pub fn best(outcomes: &[Outcome]) -> u32 {
    outcomes.iter().map(|outcome| outcome.points).max().unwrap_or(0)
}
