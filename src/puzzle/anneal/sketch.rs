//! A board being composed, and the random edits that are made to it.

use std::ops::RangeInclusive;

use super::shape::{self, DIRECTIONS};
use crate::game::{Board, Frog, Move, Position, Rng, Rules, Side, Square};

/// How often each colour is drawn. The valuable ones come up more than in a deal, as they make the choices.
const COLOURS: [usize; 4] = [7, 6, 4, 2];

/// A board to which no edit adds more frogs of a colour than a deal holds.
#[derive(Clone)]
pub(in crate::puzzle) struct Sketch {
    rules: Rules,
    side: Side,
    score: [u32; 2],
    board: Board,
    /// In no special order, but the same on every machine.
    frogs: Vec<Square>,
    spare: [usize; 4],
}

pub(in crate::puzzle) fn within(range: &RangeInclusive<u32>, rng: &mut Rng) -> u32 {
    range.start() + rng.below((range.end() - range.start() + 1) as usize) as u32
}

pub(in crate::puzzle) fn among<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.below(items.len())])
}

impl Sketch {
    pub fn empty(rules: Rules) -> Self {
        Self::of(&Position::new(rules, Board::empty(rules.size())).expect("the size is the rules' own"))
    }

    /// It keeps the position's side and score.
    pub fn of(position: &Position) -> Self {
        let mut sketch = Self {
            rules: position.rules(),
            side: position.side(),
            score: position.score(),
            board: position.board().clone(),
            frogs: Vec::new(),
            spare: [0; 4],
        };
        sketch.take_board(position);
        sketch
    }

    pub fn take_board(&mut self, position: &Position) {
        self.board = position.board().clone();
        self.spare = position.rules().supply();
        self.frogs.clear();
        for (square, frog) in position.board().frogs() {
            self.frogs.push(square);
            self.spare[colour(frog)] = self.spare[colour(frog)].saturating_sub(1);
        }
        self.frogs.sort_unstable();
    }

    pub fn position(&self) -> Position {
        let position = Position::new(self.rules, self.board.clone()).expect("the size is the rules' own");
        position.with_state(self.side, self.score)
    }

    pub fn frog_count(&self) -> u32 {
        self.frogs.len() as u32
    }

    pub fn set(&mut self, square: Square, frog: Option<Frog>) {
        if let Some(old) = self.board.get(square) {
            self.spare[colour(old)] += 1;
            self.frogs.retain(|&other| other != square);
        }
        if let Some(new) = frog {
            self.spare[colour(new)] = self.spare[colour(new)].saturating_sub(1);
            self.frogs.push(square);
        }
        self.board.set(square, frog);
    }

    pub fn clear(&mut self, square: Square) {
        self.set(square, None);
    }

    /// Puts a frog on a square, of another colour than any that is there.
    fn paint(&mut self, square: Square, rng: &mut Rng) {
        let is_open = |frog: &Frog| self.spare[colour(*frog)] > 0 && self.board.get(square) != Some(*frog);
        let open = Frog::ALL.into_iter().filter(is_open);
        let total = open.clone().map(|frog| COLOURS[colour(frog)]).sum::<usize>();
        let mut draw = rng.below(total.max(1));
        for frog in open {
            if draw < COLOURS[colour(frog)] {
                return self.set(square, Some(frog));
            }
            draw -= COLOURS[colour(frog)];
        }
    }

    fn fill(&mut self, square: Square, rng: &mut Rng) {
        if self.is_empty(square) {
            self.paint(square, rng);
        }
    }

    fn is_empty(&self, square: Square) -> bool {
        self.board.get(square).is_none()
    }

    fn step(&self, from: Square, offset: (i8, i8)) -> Option<Square> {
        shape::step(self.rules, from, offset)
    }

    /// The square jumped over and the landing, for each jump that stays on the board.
    fn jumps(&self, from: Square) -> Vec<(Square, Square)> {
        let jump = |(files, ranks)| {
            Some((self.step(from, (files, ranks))?, self.step(from, (2 * files, 2 * ranks))?))
        };
        DIRECTIONS.into_iter().filter_map(jump).collect()
    }

    fn any_square(&self, rng: &mut Rng) -> Square {
        let size = self.board.size();
        Square::at(rng.below(size.width().into()) as u8, rng.below(size.height().into()) as u8)
    }

    /// Lays a frog and a random chain for it, over and onto empty squares, and returns its path.
    pub fn lay_chain(&mut self, jumps: u32, rng: &mut Rng) -> Vec<Square> {
        let mut path = vec![self.any_square(rng)];
        for _ in 0..jumps {
            let mut open = self.jumps(path[path.len() - 1]);
            open.retain(|&(over, to)| self.is_empty(over) && self.is_empty(to));
            let Some((over, to)) = among(&open, rng) else { break };
            self.paint(over, rng);
            path.push(to);
        }
        self.fill(path[0], rng);
        path
    }

    /// Opens a jump from one of some squares.
    pub fn branch(&mut self, squares: &[Square], rng: &mut Rng) -> Option<Square> {
        let (over, to) = among(&self.jumps(among(squares, rng)?), rng)?;
        self.fill(over, rng);
        if !squares.contains(&to) {
            self.clear(to);
        }
        Some(to)
    }

    /// Takes back a move of up to so many jumps, by a frog that is first put down if there is none.
    pub fn unplay(&mut self, jumps: u32, rng: &mut Rng) {
        let mut at = among(&self.frogs, rng).unwrap_or_else(|| self.any_square(rng));
        self.fill(at, rng);
        for _ in 0..jumps {
            let mut open = self.jumps(at);
            open.retain(|&(over, from)| self.is_empty(over) && self.is_empty(from));
            let Some((over, from)) = among(&open, rng) else { return };
            self.shift(at, from);
            self.paint(over, rng);
            at = from;
        }
    }

    fn shift(&mut self, from: Square, to: Square) {
        let frog = self.board.get(from);
        self.clear(from);
        self.set(to, frog);
    }

    /// Changes the board in one or two small ways, mostly near the answer.
    pub fn edit(&mut self, answer: &[Move], home: Option<&Position>, rng: &mut Rng) {
        let path = Vec::from_iter(answer.iter().map(Move::squares)).concat();
        let before = self.board.clone();
        let mut wanted = 1 + u32::from(rng.below(3) == 0);
        for _ in 0..16 {
            match home.filter(|_| rng.below(4) == 0) {
                Some(home) => self.restore_one(home.board(), rng),
                None => self.edit_once(&path, rng),
            };
            wanted -= u32::from(self.board != before);
            if wanted == 0 {
                break;
            }
        }
    }

    fn restore_one(&mut self, home: &Board, rng: &mut Rng) -> Option<()> {
        let changed = Vec::from_iter(
            home.size().squares().filter(|&square| home.get(square) != self.board.get(square)),
        );
        among(&changed, rng).map(|square| self.set(square, home.get(square)))
    }

    fn edit_once(&mut self, path: &[Square], rng: &mut Rng) -> Option<()> {
        let Some(frog) = among(&self.frogs, rng) else {
            self.paint(self.any_square(rng), rng);
            return None;
        };
        let beside = self.step(frog, among(&DIRECTIONS, rng)?);
        match rng.below(19) {
            0..=2 => self.paint(frog, rng),
            3..=5 => self.clear(frog),
            6..=8 => {
                self.branch(path, rng)?;
            }
            // A new way into the answer's path.
            9 | 10 => {
                let (over, from) = among(&self.jumps(among(path, rng)?), rng)?;
                self.fill(over, rng);
                self.fill(from, rng);
            }
            // A jump that goes on from beside a frog, for whoever lands there.
            11..=15 => self.fill(among(&self.jumps(beside?), rng)?.0, rng),
            16 => self.fill(beside?, rng),
            _ => {
                let near = (rng.below(5) as i8 - 2, rng.below(5) as i8 - 2);
                self.shift(frog, self.step(frog, near).filter(|&to| self.is_empty(to))?);
            }
        }
        Some(())
    }
}

fn colour(frog: Frog) -> usize {
    frog.points() as usize - 1
}
