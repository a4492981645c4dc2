//! All that the search learns from the network about one board.

use super::inputs::MoveInputs;
use super::network::NAT;
use crate::search::Value;
use crate::search::generate::MoveCode;

/// The most moves that are kept: what fits a cache line.
const KEPT: usize = 26;

/// The fields before the moves.
const HEAD: usize = 2;

/// A kept move has its policy gap above these bits of its code.
const CODE_BITS: u32 = 11;

/// A move with this gap, some 2,000 times less likely than the first, is dropped.
const MAX_POLICY_GAP: i32 = 31;

const NO_MOVE: u16 = u16::MAX;

/// The value of a board and its error, then its likely moves, the likeliest first.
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
        const LANES: usize = 16;
        let mut top = i32::MIN;
        for (mv, score) in moves.iter().zip(&mut *scores) {
            *score += i32::from(mv.gain) * NAT;
            top = top.max(*score);
        }
        if keys.len() < moves.len() + LANES {
            keys.resize(moves.len() + LANES, NO_MOVE);
        }
        let keys = &mut keys[..];
        let mut likely = 0;
        for (mv, score) in moves.iter().zip(scores) {
            let policy_gap = (top - *score + NAT / 4 - 1) as u32 / (NAT as u32 / 4);
            keys[likely] = (policy_gap as u16) << CODE_BITS | mv.code;
            likely += usize::from(policy_gap < MAX_POLICY_GAP as u32);
        }
        keys[likely..likely + LANES].fill(NO_MOVE);
        // Each key's place is the number of smaller keys, which needs no branch.
        let mut sorted = [NO_MOVE; HEAD + KEPT + 1];
        for chunk in keys[..likely.next_multiple_of(LANES)].as_chunks::<LANES>().0 {
            let mut places = [HEAD as u16; LANES];
            for other in &keys[..likely] {
                // Or the compiler vectorises this loop, and not the one inside it.
                let other = std::hint::black_box(*other);
                for lane in 0..LANES {
                    places[lane] += u16::from(other < chunk[lane]);
                }
            }
            for (place, key) in places.into_iter().zip(chunk) {
                sorted[usize::from(place).min(HEAD + KEPT)] = *key;
            }
        }
        sorted[0] = value as u16;
        sorted[1] = error as u16;
        Evaluation(std::array::from_fn(|index| sorted[index]))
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
        self.0[HEAD] == NO_MOVE
    }

    /// Each move with its *policy gap*: four times the logarithm of how much likelier the first is to be best.
    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = (MoveCode, i32)> {
        let kept = self.0[HEAD..].iter().take_while(|&&key| key != NO_MOVE);
        kept.map(|key| (MoveCode(key % (1 << CODE_BITS)), i32::from(key >> CODE_BITS)))
    }

    /// The policy gap of the second move, if `code` names the first.
    #[inline(always)]
    pub fn second_gap_if_first(&self, code: MoveCode) -> Option<i32> {
        (self.0[HEAD] % (1 << CODE_BITS) == code.0).then_some(i32::from(self.0[HEAD + 1] >> CODE_BITS))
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
