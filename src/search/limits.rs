//! When a search ends, and how a clock is shared out between moves.

use std::time::Duration;

use crate::game::{Move, Position};

/// What one search is asked for. It ends at the first limit reached, when its margin is proven, or when
/// it is stopped. `Limits::default()` sets no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Plies, before reductions.
    pub depth: Option<u32>,
    /// Positions looked at.
    pub nodes: Option<u64>,
    /// The time for this move.
    pub movetime: Option<Duration>,
    /// The mover's clock, of which the engine takes a share.
    pub clock: Option<Clock>,
    /// The moves to choose from. Illegal ones are passed over, and none means all.
    pub searchmoves: Vec<Move>,
    /// Spend nearly all effort on proving the margin, at full skill.
    pub solve: bool,
}

/// One player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time added after each move.
    pub increment: Duration,
    /// The moves until more time is added. None is sudden death.
    pub moves_to_go: Option<u32>,
}

/// How long one move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimeLimits {
    /// No deeper iteration starts after this.
    pub soft: Duration,
    /// The search is broken off at this.
    pub hard: Duration,
}

impl Limits {
    /// The time that the engine would aim to spend, if a limit is one of time.
    pub(crate) fn usual_time(&self, position: &Position, overhead: Duration) -> Option<Duration> {
        self.time_limits(position, overhead).map(|time_limits| time_limits.soft)
    }

    pub(super) fn time_limits(&self, position: &Position, overhead: Duration) -> Option<TimeLimits> {
        let fixed = self.movetime.map(|time| TimeLimits { soft: time, hard: time });
        let shared = self.clock.map(|clock| clock.time_limits(moves_left(position), overhead));
        fixed
            .into_iter()
            .chain(shared)
            .reduce(|a, b| TimeLimits { soft: a.soft.min(b.soft), hard: a.hard.min(b.hard) })
    }
}

/// The mover's moves still worth thinking about. A sixth of the squares keep their frogs, and a move by
/// each side takes three, or two when the players avoid chains.
fn moves_left(position: &Position) -> u32 {
    let board = position.board();
    let to_be_taken = board.frog_count().saturating_sub(board.size().area() / 6) as u32;
    to_be_taken / if position.rules().fewest() { 2 } else { 3 } + 3
}

impl Clock {
    fn time_limits(self, moves_left: u32, overhead: Duration) -> TimeLimits {
        let moves =
            self.moves_to_go.filter(|&moves| moves > 0).map_or(moves_left, |moves| moves.min(moves_left));
        // The increment of this move arrives after it, so only the later ones may be counted on.
        let at_hand = self.remaining.saturating_sub(overhead);
        let later = |each_move: Duration| each_move.saturating_mul(moves - 1);
        let whole = at_hand.saturating_add(later(self.increment)).saturating_sub(later(overhead));
        let share = whole.max(at_hand / 4) / moves;
        let hard = share.saturating_mul(3).min(if moves == 1 { at_hand / 4 * 3 } else { at_hand / 3 });
        TimeLimits { soft: (share / 4 * 3).min(hard), hard }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OVERHEAD: Duration = Duration::from_millis(10);

    fn clock(remaining: u64, increment: u64, moves_to_go: Option<u32>) -> Clock {
        Clock {
            remaining: Duration::from_millis(remaining),
            increment: Duration::from_millis(increment),
            moves_to_go,
        }
    }

    #[test]
    fn a_move_never_spends_the_overhead_or_an_increment_not_yet_received() {
        for remaining in [0, 5, 11, 100, 60_000, u64::MAX] {
            for increment in [0, 10, 60_000, u64::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(40), Some(u32::MAX)] {
                    let clock = clock(remaining, increment, moves_to_go);
                    let TimeLimits { soft, hard } = clock.time_limits(30, OVERHEAD);
                    assert!(soft <= hard && hard <= clock.remaining.saturating_sub(OVERHEAD), "{clock:?}");
                }
            }
        }
    }

    #[test]
    fn an_increment_or_a_near_time_control_buys_more_thought() {
        let soft = |clock: Clock| clock.time_limits(30, OVERHEAD).soft;
        let sudden_death = soft(clock(10_000, 0, None));
        assert!(sudden_death > Duration::from_millis(100));
        assert!(soft(clock(10_000, 100, None)) > sudden_death);
        assert!(soft(clock(10_000, 0, Some(5))) > sudden_death * 4);
    }
}
