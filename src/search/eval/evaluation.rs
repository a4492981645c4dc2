//! All that the search learns from the network about one board.

use super::inputs::MoveInputs;
use super::network::NAT;
use crate::search::Value;
use crate::search::generate::MoveCode;

/// The most moves that are kept: what fits a cache line.
pub(in crate::search) const KEPT: usize = 24;

/// The fields before the moves.
const HEAD: usize = 4;

/// A kept move has its policy gap above these bits of its code.
const CODE_BITS: u32 = MoveCode::LIKELY.ilog2();

/// A move with this gap, some 2,000 times less likely than the first, is dropped.
const MAX_POLICY_GAP: u16 = 31;

const NO_MOVE: u16 = u16::MAX;

/// The value of a board, its error and two signatures, then its likeliest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Evaluation([u16; HEAD + KEPT]);

impl Evaluation {
    pub(super) const GAME_OVER: Evaluation = {
        let mut fields = [NO_MOVE; HEAD + KEPT];
        fields[0] = 0;
        fields[1] = 0;
        Evaluation(fields)
    };

    /// `keys` is room to work in.
    #[inline(always)]
    pub(super) fn new(
        value: Value,
        error: Value,
        moves: &[MoveInputs],
        scores: &mut [i32],
        keys: &mut Vec<u16>,
    ) -> Evaluation {
        // The two highest scores, each above the index of its move.
        let [mut first, mut second] = [i64::MIN; 2];
        for (index, (mv, score)) in moves.iter().zip(&mut *scores).enumerate() {
            *score += i32::from(mv.gain) * NAT;
            let ranked = i64::from(*score) << 32 | index as i64;
            second = second.max(first.min(ranked));
            first = first.max(ranked);
        }
        let top = (first >> 32) as i32;
        let key = |(mv, score): (&MoveInputs, &i32)| {
            let policy_gap = (top - score + NAT / 4 - 1) as u32 / (NAT as u32 / 4);
            (policy_gap.min(MAX_POLICY_GAP.into()) as u16) << CODE_BITS | mv.code
        };
        keys.clear();
        keys.extend(moves.iter().zip(&*scores).map(key));
        let likelier_than = |gap: u16| keys.iter().map(|&key| u16::from(key < gap << CODE_BITS)).sum::<u16>();
        let mut too_wide = MAX_POLICY_GAP;
        while too_wide > 1 && usize::from(likelier_than(too_wide)) > KEPT {
            too_wide -= 2;
        }
        let mut fields = [NO_MOVE; HEAD + KEPT + 1];
        let mut end = HEAD;
        for &key in &*keys {
            fields[end.min(HEAD + KEPT)] = key;
            end += usize::from(key < too_wide << CODE_BITS);
        }
        fields[end.min(HEAD + KEPT)] = NO_MOVE;
        fields[0] = value as u16;
        fields[1] = error as u16;
        fields[2] = moves[first as u32 as usize].signature();
        fields[3] = moves[second as u32 as usize].signature();
        Evaluation(std::array::from_fn(|index| fields[index]))
    }

    /// What the mover can expect to gain from here on.
    #[inline(always)]
    pub fn value(&self) -> Value {
        (self.0[0] as i16).into()
    }

    /// By how much the value is likely to be wrong.
    #[inline(always)]
    pub fn error(&self) -> Value {
        self.0[1].into()
    }

    #[inline(always)]
    pub fn is_game_over(&self) -> bool {
        !self.has_move_at(0)
    }

    /// A move with its *policy gap*: four times the logarithm of how much likelier the likeliest is to be best.
    #[inline(always)]
    pub fn move_at(&self, place: usize) -> (MoveCode, i32) {
        let key = self.0[HEAD + place];
        (MoveCode(key % (1 << CODE_BITS)), i32::from(key >> CODE_BITS))
    }

    #[inline(always)]
    pub fn has_move_at(&self, place: usize) -> bool {
        self.0[HEAD + place] != NO_MOVE
    }

    /// Those of the two likeliest moves.
    #[inline(always)]
    pub fn signatures(&self) -> [u16; 2] {
        [self.0[2], self.0[3]]
    }

    #[inline(always)]
    pub fn pack(&self) -> [u64; 7] {
        let fields = self.0.as_chunks::<4>().0;
        std::array::from_fn(|word| fields[word].iter().rfold(0, |all, &field| all << 16 | u64::from(field)))
    }

    #[inline(always)]
    pub fn unpack(words: [u64; 7]) -> Evaluation {
        let mut fields = [0; HEAD + KEPT];
        for (fields, word) in fields.as_chunks_mut::<4>().0.iter_mut().zip(words) {
            *fields = [word as u16, (word >> 16) as u16, (word >> 32) as u16, (word >> 48) as u16];
        }
        Evaluation(fields)
    }
}
