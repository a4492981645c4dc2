//! Numbering boards, so that moves which commute lead to one node.

use std::ops::Index;

use crate::game::bits::{Bits, Word};

const EMPTY: u32 = u32::MAX;

/// The boards of a tree, in the order in which they were met. Its hash table holds only their numbers, as copying
/// and hashing whole boards would take longer than finding their moves.
pub(super) struct Boards<W> {
    boards: Vec<Bits<W>>,
    /// The first board of the present layer. Earlier ones are not looked for.
    first: usize,
    slots: Vec<u32>,
}

impl<W: Word> Boards<W> {
    pub fn new(root: Bits<W>) -> Self {
        // Room for most trees. One that grew in steps would have the allocator take and return pages for each.
        let mut boards = Vec::with_capacity(1 << 14);
        boards.push(root);
        Self { boards, first: 0, slots: Vec::new() }
    }

    /// Begins the boards after one more move, of which there may be about so many.
    pub fn start_layer(&mut self, expected: usize) {
        self.first = self.boards.len();
        self.rehash((4 * expected).next_power_of_two());
    }

    /// The number of a board of this layer, which is the next free one if the board is new.
    #[inline(always)]
    pub fn number(&mut self, board: &Bits<W>) -> usize {
        let slot = self.slot(board);
        if self.slots[slot] != EMPTY {
            return self.slots[slot] as usize;
        }
        self.slots[slot] = self.boards.len() as u32;
        self.boards.push(*board);
        if 2 * (self.boards.len() - self.first) > self.slots.len() {
            self.rehash(4 * self.slots.len());
        }
        self.boards.len() - 1
    }

    fn rehash(&mut self, slots: usize) {
        self.slots = vec![EMPTY; slots];
        for number in self.first..self.boards.len() {
            let slot = self.slot(&self.boards[number]);
            self.slots[slot] = number as u32;
        }
    }

    /// Where the board's number is or belongs, by linear probing.
    #[inline(always)]
    fn slot(&self, board: &Bits<W>) -> usize {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut hash = 0u64;
        for class in 0..4 {
            // Boards with the same squares filled seldom differ in their colours, so those may overlap.
            let [low, high] = (board.frogs[class] ^ board.low[class] << 4 ^ board.high[class] << 32).halves();
            hash = (hash.rotate_left(29) ^ low ^ high).wrapping_mul(MIX);
        }
        let mut slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != EMPTY && !is_same(&self.boards[self.slots[slot] as usize], board) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

/// Unlike `==`, this compiles to a few vector instructions.
#[inline(always)]
fn is_same<W: Word>(a: &Bits<W>, b: &Bits<W>) -> bool {
    let mut differences = W::ZERO;
    for class in 0..4 {
        differences |=
            a.frogs[class] ^ b.frogs[class] | a.low[class] ^ b.low[class] | a.high[class] ^ b.high[class];
    }
    !differences.any()
}

impl<W> Index<usize> for Boards<W> {
    type Output = Bits<W>;

    fn index(&self, number: usize) -> &Bits<W> {
        &self.boards[number]
    }
}
