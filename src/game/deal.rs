//! The seeded generator and the deal. Both are frozen: a seed gives the same board for ever.

use rand::Rng as _;
use rand_pcg::Pcg64;

use super::{Board, Frog, Position, Rules, Side};

/// Seeded draws. They use only the raw output of PCG, because rand's own ranges and shuffles change
/// between its versions.
#[derive(Clone, Debug)]
pub(crate) struct Rng(Pcg64);

impl Rng {
    const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;

    pub fn new(seed: u64) -> Rng {
        Rng(Pcg64::new(Rng::scramble(seed).into(), Rng::STREAM))
    }

    /// One step of SplitMix64, which sends neighbouring seeds far apart.
    pub const fn scramble(seed: u64) -> u64 {
        let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform draw from `0..n`. `n` must not be zero.
    pub fn below(&mut self, n: usize) -> usize {
        let n = n as u64;
        loop {
            let x = self.next_u64();
            // The second test is the rule; the first spares its division nearly always.
            if x >= n || x >= n.wrapping_neg() % n {
                return (x % n) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in (1..items.len()).rev() {
            items.swap(i, self.below(i + 1));
        }
    }
}

impl Position {
    /// The full starting board of a seed.
    pub fn deal(rules: Rules, seed: u64) -> Position {
        Position::deal_with(rules, &mut Rng::new(seed))
    }

    /// A deal that leaves the generator where `random` and `greedy` take it up.
    pub(crate) fn deal_with(rules: Rules, rng: &mut Rng) -> Position {
        let colours = Frog::ALL.into_iter().zip(rules.supply());
        let mut frogs: Vec<Frog> =
            colours.flat_map(|(frog, count)| std::iter::repeat_n(frog, count)).collect();
        rng.shuffle(&mut frogs);
        let mut board = Board::empty(rules.size());
        for (square, frog) in rules.size().squares().zip(frogs) {
            board.set(square, Some(frog));
        }
        Position { rules, board, side: Side::White, score: [0, 0] }
    }
}
