//! The rules as the search needs them: on bitboards, with values for points.

use std::hint::black_box;

use super::{POINT, Value};
use crate::game::bits::{Bits, Chain, Grid, Layout, Quad, Word};
use crate::game::{Move, Rng, Rules, Scope, Switch};

#[derive(Clone, Copy)]
pub(super) struct Variant<L: Layout> {
    pub grid: Grid<L>,
    pub rules: Rules,
    /// What one point is worth to the mover.
    pub point: Value,
    /// Keeps apart the entries of boards that look alike under other rules.
    salt: u64,
}

/// Odd constants with no pattern, one for each word that is hashed.
pub(super) const MIXERS: [u64; 24] = {
    let mut mixers = [0; 24];
    let mut index = 0;
    while index < mixers.len() {
        mixers[index] = Rng::scramble(index as u64) | 1;
        index += 1;
    }
    mixers
};

/// Mixes two words into one.
#[inline(always)]
pub(super) fn fold(a: u64, b: u64) -> u64 {
    a.wrapping_mul(b) ^ high_product(a, b)
}

/// Mixes the four classes of a plane into one word. Each plane of a board has its own number, below 3.
#[inline(always)]
pub(super) fn mix<W: Word>(classes: [W; 4], plane: usize) -> u64 {
    let mut hash = 0;
    for half in 0..size_of::<W>() / 8 {
        let word = |class: usize| classes[class].halves()[half] ^ MIXERS[half * 12 + plane * 4 + class];
        hash ^= fold(word(0), word(1)) ^ fold(word(2), word(3));
    }
    hash
}

/// The upper half of a product.
#[inline(always)]
pub(super) fn high_product(a: u64, b: u64) -> u64 {
    if cfg!(not(target_family = "wasm")) {
        return ((u128::from(a) * u128::from(b)) >> 64) as u64;
    }
    // WebAssembly has no wide multiplication, and the compiler's stand-in is a slow call.
    let low = |word: u64| word & 0xffff_ffff;
    let high = |word: u64| word >> 32;
    let middle = high(a) * low(b) + high(low(a) * low(b));
    high(a) * high(b) + high(middle) + high(low(a) * high(b) + low(middle))
}

impl<L: Layout> Variant<L> {
    pub fn new(grid: &Grid<L>, rules: Rules) -> Variant<L> {
        let mut shape = u64::from(rules.size().width()) << 8 | u64::from(rules.size().height());
        for switch in Switch::ALL.iter().filter(|switch| switch.scope == Scope::Jumps) {
            shape = shape.rotate_left(8) ^ u64::from(switch.is_on(rules));
        }
        let salt = Rng::scramble(shape);
        Variant { grid: *grid, rules, point: POINT * rules.sign(), salt }
    }

    /// Changes every key, so that a search sees only the entries of others with the same `label`.
    pub fn add_salt(&mut self, label: u64) {
        self.salt ^= Rng::scramble(label);
    }

    /// The hash of a board. Both players have the same moves, so neither side nor score is part of it.
    #[inline(always)]
    pub fn key(&self, bits: &Bits<L::Word>) -> u64 {
        fold(self.salt ^ mix(bits.frogs, 0) ^ mix(bits.low, 1) ^ mix(bits.high, 2), MIXERS[0])
    }

    /// A quicker hash, which some boards that differ in their colours share.
    #[inline(always)]
    pub fn rough_key(&self, bits: &Bits<L::Word>) -> u64 {
        let planes = Quad(bits.frogs) ^ Quad(bits.low) << 4 ^ Quad(bits.high) << 12;
        fold(self.salt ^ mix(black_box(&planes).0, 0), MIXERS[0])
    }

    /// The hash of a board without the lone frogs that are far from any jump. They seldom change its value.
    #[inline(always)]
    pub fn key_in_play(&self, bits: &Bits<L::Word>) -> u64 {
        let grid = &self.grid;
        // The compiler vectorises these sets only if it must store and load them.
        let mut lattice = grid.quad_lattice(Quad(bits.frogs));
        let mut landings = Quad::default();
        for _ in 0..3 {
            black_box((&mut lattice, &mut landings));
            landings = lattice.neighbours(grid, lattice.frogs | landings) & lattice.open;
        }
        black_box(&mut landings);
        let mut in_play = landings | lattice.frogs & grid.around(lattice.frogs | landings);
        for _ in 0..2 {
            black_box(&mut in_play);
            in_play = in_play | grid.around(in_play);
        }
        self.key(black_box(&bits.within(in_play)))
    }

    #[inline(always)]
    pub fn gain(&self, bits: &Bits<L::Word>, chain: &Chain<L::Word>) -> Value {
        self.grid.points(bits, chain) as Value * self.point
    }

    /// The canonical move with a chain's outcome.
    pub fn written(&self, chain: &Chain<L::Word>) -> Option<Move> {
        match chain.jumps() {
            1 => Move::new([chain.origin(), chain.end()]),
            _ => Some(self.grid.route(chain)),
        }
    }
}
