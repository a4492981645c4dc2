//! Who plays whom, and with which side.

use super::error::PlayError;
use super::opening::Opening;
use super::player::Player;
use super::referee::{self, Played};
use crate::stop::Stop;

/// Two players, of whom the first has White.
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) players: [Player; 2],
    swap: bool,
}

impl Match {
    /// A match of one game on each opening.
    pub fn new(first: Player, second: Player) -> Self {
        Self { players: [first, second], swap: false }
    }

    /// Whether each opening is played a second time with the sides exchanged, which cancels its luck.
    pub fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Plays the games of one opening. Both players start each afresh, so several threads may play at once, and the
    /// games are the same on every run unless a player is timed or has threads of its own.
    pub fn play(&self, opening: &Opening, stop: &dyn Stop) -> Result<Vec<Played>, PlayError> {
        let [first, second] = &self.players;
        let seatings = [[first, second], [second, first]].into_iter().take(self.games_an_opening());
        seatings.map(|players| referee::play(opening, players, stop)).collect()
    }

    pub(crate) fn games_an_opening(&self) -> usize {
        1 + usize::from(self.swap)
    }

    /// Whether other games running beside this match's would weaken a player.
    pub(crate) fn needs_the_machine(&self) -> bool {
        self.players.iter().any(Player::needs_the_machine)
    }
}
