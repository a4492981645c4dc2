//! A board being composed, and the small edits that the composers make to it.

use super::choose::Choose;
use super::mailbox::{BLUE, Cell, Cells, Chain, Grid, Jump, Mailbox};
use crate::game::{Dice, Position};

/// A board that never holds more frogs of a colour than a deal does.
#[derive(Clone)]
pub(super) struct Sketch<'g> {
    pub board: Mailbox<'g>,
    /// The frogs of the deal that are off the board, by their points.
    spare: [u32; 5],
    /// Squares that must stay full, or stay empty.
    locked: Cells<bool>,
}

impl<'g> Sketch<'g> {
    /// Starts from a position reached in play.
    pub fn new(grid: &'g Grid, position: &Position) -> Self {
        let (board, supply) = (Mailbox::new(grid, position.board()), position.rules().supply());
        let mut spare = [0; 5];
        for (frog, dealt) in (1..=BLUE).zip(supply) {
            spare[usize::from(frog)] = dealt as u32 - board.count(frog);
        }
        Self { board, spare, locked: Cells::default() }
    }

    /// Plays random jumps until no more than `frogs` are left, so that the board looks like one
    /// from a game. It is many times quicker than the `random` player, which lists every move.
    pub fn thin_to(&mut self, frogs: u32, dice: &mut Dice) {
        let mut moving = None;
        for _ in frogs..self.board.population() {
            let onward = moving
                .filter(|_| dice.below(2) == 0)
                .and_then(|from| Some((from, dice.among(self.board.open(from))?)));
            moving = match onward.or_else(|| self.any_jump(dice)) {
                Some((from, jump)) => {
                    self.shift(from, jump.to);
                    self.clear(jump.over);
                    Some(jump.to)
                }
                None => {
                    // The game has yet to open, or has died young: a frog is simply removed.
                    let frogs = self.board.grid.cells().filter(|&cell| self.board.frogs[cell] > 0);
                    dice.among(frogs).into_iter().for_each(|cell| self.clear(cell));
                    None
                }
            };
        }
    }

    /// A legal jump, if probing at random finds one soon.
    fn any_jump(&self, dice: &mut Dice) -> Option<(Cell, Jump)> {
        let cells = self.board.grid.cells();
        let mut probes = (0..cells.len()).filter_map(|_| cells.clone().nth(dice.below(cells.len())));
        let from = probes.find(|&from| self.board.can_jump(from))?;
        Some((from, dice.among(self.board.open(from))?))
    }

    /// Keeps every later edit from breaking this chain.
    pub fn lock(&mut self, chain: &Chain) {
        for cell in chain.stands().chain(chain.overs()) {
            self.locked[cell] = true;
        }
    }

    pub fn unlock(&mut self) {
        self.locked = Cells::default();
    }

    /// Moves a frog to an empty square.
    pub fn shift(&mut self, from: Cell, to: Cell) {
        self.board.frogs[to] = std::mem::take(&mut self.board.frogs[from]);
    }

    pub fn is_locked(&self, cell: Cell) -> bool {
        self.locked[cell]
    }

    fn clear(&mut self, cell: Cell) {
        let frog = usize::from(std::mem::take(&mut self.board.frogs[cell]));
        self.spare[frog] += u32::from(frog > 0);
    }

    fn put(&mut self, cell: Cell, frog: u8) {
        self.clear(cell);
        self.spare[usize::from(frog)] -= 1;
        self.board.frogs[cell] = frog;
    }

    /// Puts a random spare frog on a square, in place of any that is there.
    pub fn fill(&mut self, cell: Cell, dice: &mut Dice) {
        self.clear(cell);
        if let Some(frog) = dice.weighted(&self.spare) {
            self.put(cell, frog as u8);
        }
    }

    /// Empties a full square or fills an empty one, unless it is locked.
    pub fn toggle(&mut self, cell: Cell, dice: &mut Dice) {
        match self.board.frogs[cell] {
            _ if self.locked[cell] => {}
            0 => self.fill(cell, dice),
            _ => self.clear(cell),
        }
    }

    /// Gives a frog this colour: from the spares if there is one, or else by swapping with a
    /// frog that is not locked.
    pub fn paint(&mut self, cell: Cell, frog: u8, dice: &mut Dice) {
        let old = self.board.frogs[cell];
        if old == 0 || old == frog {
            return;
        }
        if self.spare[usize::from(frog)] > 0 {
            return self.put(cell, frog);
        }
        let is_donor = |&other: &Cell| self.board.frogs[other] == frog && !self.locked[other];
        if let Some(donor) = dice.among(self.board.grid.cells().filter(is_donor)) {
            (self.board.frogs[cell], self.board.frogs[donor]) = (frog, old);
        }
    }

    /// Makes a frog worth a point more.
    pub fn raise(&mut self, cell: Cell, dice: &mut Dice) {
        self.paint(cell, BLUE.min(self.board.frogs[cell] + 1), dice);
    }

    /// Makes a frog worth a point less.
    pub fn lower(&mut self, cell: Cell, dice: &mut Dice) {
        self.paint(cell, self.board.frogs[cell].max(2) - 1, dice);
    }

    /// The edits needed before the frog from `start` can make this jump, if the locks allow them.
    pub fn edits_to_open(&self, jump: Jump, start: Cell) -> Option<u32> {
        let fill = self.board.frogs[jump.over] == 0;
        let clear = self.board.frogs[jump.to] != 0 && jump.to != start;
        let barred = fill && self.locked[jump.over] || clear && self.locked[jump.to];
        (!barred).then_some(u32::from(fill) + u32::from(clear))
    }

    /// Makes those edits.
    pub fn open(&mut self, jump: Jump, start: Cell, dice: &mut Dice) {
        if jump.to != start {
            self.clear(jump.to);
        }
        if self.board.frogs[jump.over] == 0 {
            self.fill(jump.over, dice);
        }
    }

    /// Lengthens a chain by up to `jumps` random jumps, editing the board to allow them. It
    /// prefers jumps that the board already offers, so that the chain blends in.
    pub fn grow(&mut self, chain: &mut Chain, jumps: u32, dice: &mut Dice) {
        let mut taken = chain.captures();
        for _ in 0..jumps {
            let mut weights = [0; 4];
            for (weight, jump) in weights.iter_mut().zip(self.board.grid.jumps_from(chain.end())) {
                *weight = match self.edits_to_open(jump, chain.start) {
                    None => 0,
                    Some(_) if taken[jump.over] => 0,
                    // Or a chain would mostly curl up on the squares that it has just emptied.
                    Some(_) if self.locked[jump.over] || self.locked[jump.to] => 2,
                    Some(_) if chain.stands().any(|cell| cell == jump.to) => 2,
                    Some(edits) => 12 >> edits,
                };
            }
            let chosen =
                dice.weighted(&weights).and_then(|index| self.board.grid.jumps_from(chain.end()).nth(index));
            let Some(jump) = chosen else { return };
            self.open(jump, chain.start, dice);
            taken[jump.over] = true;
            chain.jumps.push(jump);
        }
    }

    /// Breaks a chain by toggling one of the unlocked squares on which it depends.
    pub fn cut(&mut self, chain: &Chain, dice: &mut Dice) {
        let squares = chain.stands().chain(chain.overs());
        if let Some(cell) = dice.among(squares.filter(|&cell| !self.locked[cell])) {
            self.toggle(cell, dice);
        }
    }
}
