//! What each square sees along its rank and its file: two squares each way, which is the reach of a jump.

use super::lanes::{PLACES, Plane};
use super::replies::Direction;
use crate::game::bits::{Bits, Word};
use crate::game::{Rules, Square};

/// The place that stands for every square beyond the edge.
const OUTSIDE: u16 = 0;

/// The view one way is the points of the next frog (0 to 4), plus this for a frog on the square after it,
/// twice this for the edge there, or three times for the edge at once.
const FAR: u8 = 5;

/// The views one way.
pub(super) const ARMS: usize = 16;

/// The lines that differ by more than a mirror.
pub(super) const LINES: usize = ARMS * (ARMS + 1) / 2;

const UNMIRRORED: [u8; ARMS * ARMS] = {
    let mut numbers = [0; ARMS * ARMS];
    let mut line = 0;
    while line < ARMS * ARMS {
        let (back, ahead) = (line / ARMS, line % ARMS);
        let (more, less) = if back > ahead { (back, ahead) } else { (ahead, back) };
        numbers[line] = (more * (more + 1) / 2 + less) as u8;
        line += 1;
    }
    numbers
};

/// The views on one board. They follow the search by what differs from the board before.
pub(super) struct Lines<W> {
    shown: Bits<W>,
    /// The place of each bit of each class.
    places: [[u16; 128]; 4],
    /// In each direction, the next square and the one after it.
    neighbours: [[[u16; 2]; 4]; PLACES],
    pub points: Plane,
    /// Along the rank and the file: the view west or south times [`ARMS`], plus the view the other way.
    views: [[u8; 2]; PLACES],
}

impl<W: Word> Lines<W> {
    pub fn new(rules: Rules) -> Lines<W> {
        let mut lines = Lines {
            shown: Bits::default(),
            places: [[OUTSIDE; 128]; 4],
            neighbours: [[[OUTSIDE; 2]; 4]; PLACES],
            points: Plane::default(),
            views: [[0; 2]; PLACES],
        };
        let sides = [rules.size().width(), rules.size().height()].map(i32::from);
        let place_of = |[file, rank]: [i32; 2]| Plane::FIRST + (rank * sides[0] + file) as usize;
        for here in (0..sides[1]).flat_map(|rank| (0..sides[0]).map(move |file| [file, rank])) {
            let place = place_of(here);
            let (class, bit) = W::locate(Square::at(here[0] as u8, here[1] as u8));
            lines.places[class][bit as usize] = place as u16;
            for (way, (axis, sign)) in [(0, 1), (0, -1), (1, 1), (1, -1)].into_iter().enumerate() {
                let neighbour = |squares: i32| {
                    let mut there = here;
                    let reached = here[axis] + sign * squares;
                    let side = sides[axis];
                    there[axis] = reached + side * (i32::from(reached < 0) - i32::from(reached >= side));
                    if rules.wrap() || there[axis] == reached { place_of(there) as u16 } else { OUTSIDE }
                };
                let (near, far) = (neighbour(1), neighbour(2));
                lines.neighbours[place][way] = [near, far];
                let edge = FAR * (u8::from(near == OUTSIDE) + 2 * u8::from(far == OUTSIDE));
                lines.views[place][axis] += edge << (way % 2 * 4);
            }
        }
        lines
    }

    #[inline(always)]
    pub fn show(&mut self, bits: &Bits<W>) {
        let old = std::mem::replace(&mut self.shown, *bits);
        for class in 0..4 {
            let frogs = bits.frogs[class];
            let low = bits.low[class];
            let high = bits.high[class];
            for bit in (frogs ^ old.frogs[class] | low ^ old.low[class] | high ^ old.high[class]).ones() {
                let points = u8::from(frogs.has(bit)) + u8::from(low.has(bit)) + 2 * u8::from(high.has(bit));
                self.set(self.place(class, bit), points);
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, place: usize, points: u8) {
        let before = std::mem::replace(&mut self.points[place], points as i8) as u8;
        let changes = [points.wrapping_sub(before), (FAR * points.min(1)).wrapping_sub(FAR * before.min(1))];
        for way in 0..4 {
            for (neighbour, change) in self.neighbours[place][way].into_iter().zip(changes) {
                let view = &mut self.views[usize::from(neighbour) % PLACES][way / 2];
                *view = view.wrapping_add(change << ((way ^ 1) % 2 * 4));
            }
        }
    }

    #[inline(always)]
    pub fn place(&self, class: usize, bit: u32) -> usize {
        usize::from(self.places[class][bit as usize % 128]) % PLACES
    }

    /// The next square in a direction, and the one after it.
    #[inline(always)]
    pub fn ahead(&self, place: usize, way: Direction) -> (usize, usize) {
        let [near, far] = self.neighbours[place][way % 4];
        (usize::from(near) % PLACES, usize::from(far) % PLACES)
    }

    /// The view in one direction: a number below [`ARMS`].
    #[inline(always)]
    pub fn arm(&self, place: usize, way: Direction) -> usize {
        usize::from(self.views[place][way / 2 % 2] >> (way % 2 * 4)) % ARMS
    }

    /// The views to both sides of a direction, whichever way round: a number below [`LINES`].
    #[inline(always)]
    pub fn across(&self, place: usize, way: Direction) -> usize {
        UNMIRRORED[usize::from(self.views[place][1 - way / 2 % 2])].into()
    }
}
