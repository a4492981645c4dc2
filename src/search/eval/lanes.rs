//! A board as a byte for each square, rank after rank, and 32 of its squares at a time.
//! The operators work lane by lane, and the compiler vectorises them.

use std::ops::{Add, Index, IndexMut};

/// A square's *place* is its index in a plane, which counts modulo this.
pub(super) const PLACES: usize = 512;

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
    fn with(mut self, other: Lanes, operator: impl Fn(i8, i8) -> i8) -> Lanes {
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
