//! The two clocks of a game.

use std::time::Duration;

use super::player::{Player, TimeControl};
use crate::clock::Instant;
use crate::game::Side;

/// Each side's time left, and its increment. A side without `tc` has no clock.
pub(super) struct Clocks([Option<TimeControl>; 2]);

impl Clocks {
    pub(super) fn new(players: [&Player; 2]) -> Self {
        Self(players.map(|player| player.searcher()?.time_control))
    }

    pub(super) fn of(&self, side: Side) -> Option<TimeControl> {
        self.0[side as usize]
    }

    /// The moment at which `side` starts to think, if it has a clock.
    pub(super) fn start(&self, side: Side) -> Option<Instant> {
        self.of(side).map(|_| Instant::now())
    }

    /// Takes a move's time and only then gives the increment. False if the time ran out.
    pub(super) fn charge(&mut self, side: Side, spent: Duration) -> bool {
        let Some(clock) = &mut self.0[side as usize] else { return true };
        clock.time.checked_sub(spent).map(|left| clock.time = left + clock.increment).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_increment_comes_after_the_move() {
        let mut clocks = Clocks::new([&"tc=1+5".parse().unwrap(), &"greedy".parse().unwrap()]);
        assert!(!clocks.charge(Side::White, Duration::from_secs(2)));
        assert!(clocks.charge(Side::White, Duration::from_secs(1)));
        assert_eq!(clocks.of(Side::White).map(|clock| clock.time), Some(Duration::from_secs(5)));
        assert!(clocks.charge(Side::Black, Duration::MAX));
    }
}
