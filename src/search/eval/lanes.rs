//! A board as a byte for each square, rank after rank, and 32 of its squares at a time.
//! The operators work lane by lane, and the compiler vectorises them.

use std::ops::{Add, Index, IndexMut};

/// A square's *place* is its index in a plane, which counts modulo this.
pub(super) const PLACES: usize = 512;

/// East, west, north or south. `direction ^ 1` is the opposite one, and `direction / 2` the axis.
pub(super) type Direction = usize;

/// A place, and a direction from it.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrow(pub u16);

impl Arrow {
    pub const COUNT: usize = 4 * PLACES;

    #[inline(always)]
    pub fn new(place: usize, way: Direction) -> Arrow {
        Arrow((way * PLACES + place) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Arrow::COUNT
    }

    #[inline(always)]
    pub fn place(self) -> usize {
        self.index() % PLACES
    }

    #[inline(always)]
    pub fn way(self) -> Direction {
        self.index() / PLACES
    }

    #[inline(always)]
    pub fn turned(self, way: Direction) -> Arrow {
        Arrow::new(self.place(), way)
    }

    #[inline(always)]
    pub fn reversed(self) -> Arrow {
        Arrow(self.0 ^ PLACES as u16)
    }

    /// A bit for each direction but the way back.
    #[inline(always)]
    pub fn onward(self) -> u8 {
        !(1 << (self.way() ^ 1))
    }
}

/// A byte for each arrow.
#[repr(align(32))]
pub(super) struct Planes([i8; Arrow::COUNT + Lanes::COUNT]);

impl Default for Planes {
    fn default() -> Planes {
        Planes([0; Arrow::COUNT + Lanes::COUNT])
    }
}

impl Planes {
    #[inline(always)]
    pub fn store(&mut self, at: usize, ways: [Lanes; 4]) {
        for (way, lanes) in ways.iter().enumerate() {
            self.0[way * PLACES + at % PLACES..][..Lanes::COUNT].copy_from_slice(&lanes.0);
        }
    }

    #[inline(always)]
    pub fn get(&self, arrow: Arrow) -> i8 {
        self.0[arrow.index()]
    }
}

/// A byte for each place.
#[repr(align(32))]
pub(super) struct Plane([i8; PLACES + Lanes::COUNT]);

impl Default for Plane {
    fn default() -> Plane {
        Plane([0; PLACES + Lanes::COUNT])
    }
}

impl Plane {
    /// The place of a1, with room before it for lanes that start off the board.
    pub const FIRST: usize = 64;

    #[inline(always)]
    pub fn load(&self, at: usize) -> Lanes {
        let mut lanes = [0; Lanes::COUNT];
        lanes.copy_from_slice(&self.0[at % PLACES..][..Lanes::COUNT]);
        Lanes(lanes)
    }

    #[inline(always)]
    pub fn store(&mut self, at: usize, lanes: Lanes) {
        self.0[at % PLACES..][..Lanes::COUNT].copy_from_slice(&lanes.0);
    }
}

impl Index<usize> for Plane {
    type Output = i8;

    #[inline(always)]
    fn index(&self, place: usize) -> &i8 {
        &self.0[place % PLACES]
    }
}

impl IndexMut<usize> for Plane {
    #[inline(always)]
    fn index_mut(&mut self, place: usize) -> &mut i8 {
        &mut self.0[place % PLACES]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lanes([i8; Lanes::COUNT]);

impl Lanes {
    pub const COUNT: usize = 32;

    #[inline(always)]
    pub fn all(value: i8) -> Lanes {
        Lanes([value; Lanes::COUNT])
    }

    #[inline(always)]
    pub fn with(mut self, other: Lanes, operator: impl Fn(i8, i8) -> i8) -> Lanes {
        for lane in 0..Lanes::COUNT {
            self.0[lane] = operator(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn max(self, other: Lanes) -> Lanes {
        self.with(other, i8::max)
    }

    /// A mask: all ones in the lanes above zero.
    #[inline(always)]
    pub fn positive(self) -> Lanes {
        self.with(self, |value, _| -i8::from(value > 0))
    }

    /// `yes` where this mask has ones, and `no` elsewhere.
    #[inline(always)]
    pub fn choose(self, yes: Lanes, no: Lanes) -> Lanes {
        self.with(yes, |mask, yes| mask & yes).with(self.with(no, |mask, no| !mask & no), |yes, no| yes | no)
    }
}

impl Add for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn add(self, other: Lanes) -> Lanes {
        self.with(other, i8::saturating_add)
    }
}
