//! All that the search learns from the network about one board.

use std::array::from_fn;

use super::code::MoveCode;
use crate::search::Value;

/// The most moves that are kept: what fits a cache line.
pub(in crate::search) const KEPT: usize = 16;

/// The value of a board and its likeliest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) struct Evaluation {
    pub(super) value: i16,
    pub(super) error: i16,
    /// For each of the two likeliest moves, a hash of where it is and of what surrounds it.
    pub signatures: [u16; 2],
    pub codes: [MoveCode; KEPT],
    /// Each move's *policy gap*: four times the logarithm of how much likelier the likeliest is to be best.
    pub policy_gaps: [u8; KEPT],
}

impl Evaluation {
    /// The policy gap of a place that holds no move.
    pub const NO_MOVE: u8 = u8::MAX;

    pub(super) const GAME_OVER: Evaluation = Evaluation {
        value: 0,
        error: 0,
        signatures: [0; 2],
        codes: [MoveCode::NONE; KEPT],
        policy_gaps: [Evaluation::NO_MOVE; KEPT],
    };

    /// What the mover can expect to gain from here on.
    #[inline(always)]
    pub fn value(&self) -> Value {
        self.value.into()
    }

    /// By how much the value is likely to be wrong.
    #[inline(always)]
    pub fn error(&self) -> Value {
        self.error.into()
    }

    #[inline(always)]
    pub fn is_game_over(&self) -> bool {
        self.codes[0] == MoveCode::NONE
    }

    #[inline(always)]
    pub fn pack(&self) -> [u64; 7] {
        let join = |fields: [u16; 4]| fields.iter().rfold(0, |all, &field| all << 16 | u64::from(field));
        let head = join([self.value as u16, self.error as u16, self.signatures[0], self.signatures[1]]);
        let codes = |word: usize| join(from_fn(|field| self.codes[4 * word + field].0));
        let gaps = |word: usize| u64::from_le_bytes(self.policy_gaps.as_chunks().0[word]);
        [head, codes(0), codes(1), codes(2), codes(3), gaps(0), gaps(1)]
    }

    #[inline(always)]
    pub fn unpack([head, codes @ .., first_gaps, last_gaps]: [u64; 7]) -> Evaluation {
        let field = |word: u64, index: usize| (word >> (16 * index)) as u16;
        let mut evaluation = Evaluation {
            value: field(head, 0) as i16,
            error: field(head, 1) as i16,
            signatures: [field(head, 2), field(head, 3)],
            codes: [MoveCode::NONE; KEPT],
            policy_gaps: (u128::from(last_gaps) << 64 | u128::from(first_gaps)).to_le_bytes(),
        };
        for (index, code) in evaluation.codes.iter_mut().enumerate() {
            code.0 = field(codes[index / 4], index % 4);
        }
        evaluation
    }
}
