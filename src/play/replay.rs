//! Plays a recorded game again, to see that its players make the same moves.

use super::error::PlayError;
use super::game::Game;
use super::opening::Opening;
use super::player::Player;
use super::referee::Seating;
use crate::game::{Move, Side};
use crate::stop::Stop;
use crate::ugi::ENGINE_NAME;

/// Why a replay does not confirm a game.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("move {number} is {recorded}, but its player plays {replayed}")]
    Differs { number: usize, recorded: Move, replayed: Move },
    #[error("it cannot be replayed: {0}")]
    Impossible(String),
}

impl Game {
    /// Only built-in players take part: no record can start a program. The game must be legal.
    pub(crate) fn replay(&self, stop: &dyn Stop) -> Result<(), ReplayError> {
        let players = [self.player(Side::White)?, self.player(Side::Black)?];
        let opening = match (self.seed, self.play_seed) {
            (Some(seed), _) => Opening::deal(self.start.rules(), seed),
            (None, None) if players.iter().any(Player::uses_seed) => {
                return Err(ReplayError::Impossible("it lacks the seed of its players' choices".into()));
            }
            (None, seed) => Opening::new(self.start.clone(), seed.unwrap_or_default()),
        };
        let again = Seating(players.each_ref()).play(&opening, None, stop).map_err(|error| match error {
            PlayError::Stopped => ReplayError::Impossible("the time limit ran out".into()),
            error => ReplayError::Impossible(error.to_string()),
        })?;
        let mut pairs = (1..).zip(self.moves.iter().zip(&again.game.moves));
        let Some((number, (recorded, replayed))) = pairs.find(|(_, (old, new))| old != new) else {
            return Ok(());
        };
        // Unlike random and greedy, the search may change from one version to the next.
        let has_search = players.iter().any(|player| player.searcher().is_some());
        match self.engine.as_deref().filter(|&engine| has_search && engine != ENGINE_NAME) {
            Some(engine) => {
                Err(ReplayError::Impossible(format!("{engine} played it, and {ENGINE_NAME} plays otherwise")))
            }
            None => {
                Err(ReplayError::Differs { number, recorded: recorded.clone(), replayed: replayed.clone() })
            }
        }
    }

    fn player(&self, side: Side) -> Result<Player, ReplayError> {
        let name = [&self.white, &self.black][side as usize];
        let description = self.settings[side as usize].as_ref().or(name.as_ref());
        let player =
            description.and_then(|text| text.parse::<Player>().ok()).filter(|player| !player.is_bot());
        let obstacle = match player {
            None => "is not known to be a built-in player",
            Some(player) if player.needs_the_machine() => {
                "is timed or has threads, and so never plays the same twice"
            }
            Some(player) => return Ok(player),
        };
        Err(ReplayError::Impossible(format!("{side} {obstacle}")))
    }
}
