//! What the search has learned about the moves of this game, where the network misjudges them.
//!
//! Most moves stay on the board for many plies, so a lesson from one node holds in most of the tree.

use std::hint::black_box;
use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

use super::Value;
use super::eval::{Evaluation, KEPT, MoveCode};
use super::node::PLY;
use super::tuning::Tuning;

/// Both tables count in these parts of a step of the policy gap, or of a value.
const GRAIN: i32 = 128;

const CODES: usize = 1 << u16::BITS;
const CORRECTIONS: usize = 1 << 14;

/// A search that differs from the evaluation by more has found a tactic, and not a lasting error.
const MAX_ERROR: Value = 32;

/// Threads share it. An update that is lost between them does no harm.
pub(super) struct History {
    /// Move history: by how much each move has done better than its policy.
    /// The index of a long chain names another on each board, so those stay zero.
    moves: [AtomicI16; CODES],
    /// Correction history: by how much the search has differed from the evaluation, for each signature.
    corrections: [AtomicI16; CORRECTIONS],
}

impl History {
    pub fn new() -> Box<History> {
        Box::new(History {
            moves: [const { AtomicI16::new(0) }; CODES],
            corrections: [const { AtomicI16::new(0) }; CORRECTIONS],
        })
    }

    /// The evaluation's moves, in the order of their policy gaps less their history.
    #[inline(always)]
    pub fn order(&self, evaluation: &Evaluation) -> MoveOrder {
        let mut keys = [MoveOrder::NO_MOVE; KEPT];
        for (place, key) in keys.iter_mut().enumerate() {
            let code = evaluation.codes[place].0;
            let bonus = i32::from(self.moves[usize::from(code)].load(Relaxed));
            let policy_gap = evaluation.policy_gaps[place];
            let ranked = (i32::from(policy_gap) * GRAIN - bonus) << 16 | i32::from(code);
            *key = if policy_gap == Evaluation::NO_MOVE { MoveOrder::NO_MOVE } else { ranked };
        }
        MoveOrder { keys, first: keys.into_iter().fold(MoveOrder::NO_MOVE, i32::min) }
    }

    /// Rewards a move that proved best, at the cost of those that were tried before it.
    #[inline(always)]
    pub fn reward(&self, best: MoveCode, tried: &[MoveCode], tuning: &Tuning) {
        let Some(place @ 1..) = tried.iter().position(|&code| code == best) else { return };
        let earlier = &tried[..place];
        let limit = tuning.history_limit * GRAIN;
        let bonus = (tuning.history_bonus * GRAIN / 16).min(limit);
        let update = |code: MoveCode, change: i32| {
            if code.index().is_none() {
                let entry = &self.moves[usize::from(code.0)];
                // History gravity: an entry changes less as it nears its limit.
                let old = i32::from(entry.load(Relaxed));
                entry.store((old + change - old * change.abs() / limit) as i16, Relaxed);
            }
        };
        update(best, bonus);
        for &code in earlier {
            update(code, -bonus / earlier.len() as i32);
        }
    }

    #[inline(always)]
    fn correction_entries(&self, evaluation: &Evaluation) -> [&AtomicI16; 2] {
        evaluation.signatures.map(|signature| &self.corrections[usize::from(signature) % CORRECTIONS])
    }

    /// What to add to the network's value of a board.
    #[inline(always)]
    pub fn correction(&self, evaluation: &Evaluation, tuning: &Tuning) -> Value {
        let [first, second] = self.correction_entries(evaluation).map(|entry| i32::from(entry.load(Relaxed)));
        ((first + second) * tuning.correction_weight + 16 * GRAIN).div_euclid(32 * GRAIN)
    }

    /// Moves a board's correction toward what a search has found.
    #[inline(always)]
    pub fn correct(&self, evaluation: &Evaluation, searched: Value, depth: i32, tuning: &Tuning) {
        let error = (searched - evaluation.value()).clamp(-MAX_ERROR, MAX_ERROR) * GRAIN;
        let rate = (tuning.correction_rate * (depth + PLY) / PLY).min(128);
        for entry in self.correction_entries(evaluation) {
            let old = i32::from(entry.load(Relaxed));
            entry.store((old + (error - old) * rate / 256) as i16, Relaxed);
        }
    }
}

/// The moves of a node, each with its policy gap, the likeliest first.
#[derive(Clone, Copy)]
pub(super) struct MoveOrder {
    /// Each move's gap above its code.
    keys: [i32; KEPT],
    /// The key of the likeliest.
    first: i32,
}

impl MoveOrder {
    const NO_MOVE: i32 = i32::MAX;

    /// A node seldom gets far down its list, so this is quicker than sorting it.
    #[inline(always)]
    fn least_above(&self, floor: i32) -> i32 {
        // The keys up to the floor wrap round to the top. The compiler vectorises this only if it must load them.
        let above = |key: &i32| key.wrapping_sub(floor).wrapping_sub(1) as u32;
        let least = black_box(&self.keys).iter().map(above).fold(u32::MAX, u32::min);
        floor.wrapping_add(1).checked_add_unsigned(least).unwrap_or(MoveOrder::NO_MOVE)
    }

    #[inline(always)]
    fn policy_gap(&self, key: i32) -> i32 {
        ((key >> 16) - (self.first >> 16) + GRAIN / 2) / GRAIN
    }

    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = (MoveCode, i32)> {
        let mut last = i32::MIN;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                last = self.least_above(last);
                (last != MoveOrder::NO_MOVE).then(|| (MoveCode(last as u16), self.policy_gap(last)))
            },
        )
    }

    /// The policy gap of the second move, if `code` names the first.
    #[inline(always)]
    pub fn second_gap_if_first(&self, code: MoveCode) -> Option<i32> {
        (self.first as u16 == code.0).then(|| self.policy_gap(self.least_above(self.first)))
    }
}
