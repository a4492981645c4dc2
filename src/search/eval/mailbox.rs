//! A board as a byte for each square, on which a jump is one look-up.

use std::hint::select_unpredictable;

use super::lanes::{Arrow, PLACES, Plane};
use crate::game::bits::{Bits, Word};
use crate::game::{Rules, Square};

/// It follows the search by what differs from the board before.
pub(super) struct Mailbox<W> {
    shown: Bits<W>,
    /// The place of each bit of each class.
    places: [[u16; 128]; 4],
    /// The class and bit of each place.
    bits: [(u8, u8); PLACES],
    /// The victim and the end of each jump. One that would leave the board has place 0 for both, which is empty.
    jumps: [[Arrow; 2]; Arrow::COUNT],
    pub points: Plane,
}

impl<W: Word> Mailbox<W> {
    pub fn new(rules: Rules) -> Mailbox<W> {
        let mut mailbox = Mailbox {
            shown: Bits::default(),
            places: [[0; 128]; 4],
            bits: [(0, 0); PLACES],
            jumps: [[Arrow::default(); 2]; Arrow::COUNT],
            points: Plane::default(),
        };
        let size = rules.size();
        let place_of = |square: Square| {
            Plane::FIRST + usize::from(square.rank()) * usize::from(size.width()) + usize::from(square.file())
        };
        for square in size.squares() {
            let place = place_of(square);
            let (class, bit) = W::locate(square);
            mailbox.places[class][bit as usize] = place as u16;
            mailbox.bits[place] = (class as u8, bit as u8);
            for jump in size.jumps(square, rules.wrap()) {
                let way = match jump.over.rank() == square.rank() {
                    true => usize::from(jump.over.file() != (square.file() + 1) % size.width()),
                    false => 2 + usize::from(jump.over.rank() != (square.rank() + 1) % size.height()),
                };
                mailbox.jumps[Arrow::new(place, way).index()] =
                    [Arrow::new(place_of(jump.over), way), Arrow::new(place_of(jump.to), way)];
            }
        }
        mailbox
    }

    #[inline(always)]
    pub fn show(&mut self, bits: &Bits<W>) {
        let old = std::mem::replace(&mut self.shown, *bits);
        for class in 0..4 {
            let frogs = bits.frogs[class];
            let low = bits.low[class];
            let high = bits.high[class];
            for bit in (frogs ^ old.frogs[class] | low ^ old.low[class] | high ^ old.high[class]).ones() {
                let place = self.place(class, bit);
                self.points[place] =
                    i8::from(frogs.has(bit)) + i8::from(low.has(bit)) + 2 * i8::from(high.has(bit));
            }
        }
    }

    #[inline(always)]
    pub fn place(&self, class: usize, bit: u32) -> usize {
        self.places[class][bit as usize % 128].into()
    }

    /// The inverse of [`Mailbox::place`].
    #[inline(always)]
    pub fn class_and_bit(&self, place: usize) -> (usize, u32) {
        let (class, bit) = self.bits[place];
        (usize::from(class % 4), bit.into())
    }

    /// The victim and the end of a jump, each with its direction.
    #[inline(always)]
    pub fn jump(&self, start: Arrow) -> [Arrow; 2] {
        self.jumps[start.index()]
    }

    /// This jump if a frog stands at its start, and otherwise the one back from its end.
    #[inline(always)]
    pub fn by_frog(&self, start: Arrow) -> Arrow {
        let [_, end] = self.jump(start);
        select_unpredictable(self.points[start.place()] == 0, end.reversed(), start)
    }

    /// A bit for each direction in which a frog could jump from a place.
    pub fn exits(&self, place: usize) -> u8 {
        let is_open = |way| {
            let [victim, end] = self.jump(Arrow::new(place, way));
            (self.points[victim.place()] != 0) & (self.points[end.place()] == 0)
        };
        (0..4).map(|way| u8::from(is_open(way)) << way).sum()
    }
}
