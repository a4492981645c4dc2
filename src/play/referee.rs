//! Holds one game between two players.

use std::sync::atomic::AtomicBool;

use super::clock::Clocks;
use super::error::{Interruption, PlayError};
use super::external::Bot;
use super::game::{Game, GameResult, Termination};
use super::opening::Opening;
use super::player::{Kind, Player, Searcher};
use crate::game::{Dice, Frozen, Move, Position};
use crate::protocol::ENGINE_NAME;
use crate::search::{Engine, Settings};
use crate::stop::Stop;
use crate::text::quoted;

/// A finished game, with what its record does not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// The game.
    pub game: Game,
    /// If it was forfeited, by whom and why, in words for the author of that player.
    pub forfeit: Option<String>,
}

pub(super) fn play(opening: &Opening, players: [&Player; 2], stop: &dyn Stop) -> Result<Played, PlayError> {
    let mut table = Table {
        seats: [Seat::take(players[0], opening, stop)?, Seat::take(players[1], opening, stop)?],
        dice: opening.dice.clone(),
        clocks: Clocks::new(players),
        position: opening.position.clone(),
        moves: Vec::new(),
        stop,
    };
    let ending = table.play_out();
    let Table { position, moves, .. } = table;
    let [white, black] = players.map(|player| Some(player.to_string()));
    let mut game = Game {
        seed: opening.is_deal.then_some(opening.seed),
        engine: Some(ENGINE_NAME.into()),
        white,
        black,
        ..Game::ending_at(&position, opening.position.clone(), moves)
    };
    let forfeit = match ending {
        Ok(()) => None,
        Err(Interruption::Error(error)) => return Err(error),
        Err(Interruption::Forfeit(termination, cause)) => {
            let (side, number) = (position.side(), game.moves.len() + 1);
            (game.result, game.termination) = (GameResult::won_by(side.opponent()), Some(termination));
            let (seed, player) = (opening.seed, players[side as usize]);
            Some(format!("seed {seed}: {side} ({player}) forfeits at move {number}: {cause}"))
        }
    };
    Ok(Played { game, forfeit })
}

struct Table<'a> {
    seats: [Seat<'a>; 2],
    dice: Dice,
    clocks: Clocks,
    position: Position,
    moves: Vec<Move>,
    stop: &'a dyn Stop,
}

impl Table<'_> {
    fn play_out(&mut self) -> Result<(), Interruption> {
        while !self.position.is_over() {
            let chosen = self.next_move()?;
            let illegal = |cause| {
                Interruption::Forfeit(
                    Termination::Illegal,
                    format!("{}: {cause}", quoted(&chosen.to_string())),
                )
            };
            self.position.play(&chosen).map_err(illegal)?;
            self.moves.push(chosen);
        }
        Ok(())
    }

    fn next_move(&mut self) -> Result<Move, Interruption> {
        let (position, side) = (&self.position, self.position.side());
        let seat = &mut self.seats[side as usize];
        if let Seat::Bot(bot) = seat {
            bot.get_ready()?;
        }
        let started = self.clocks.start(side);
        let chosen = match seat {
            Seat::Frozen(player) => player.choose(position, &mut self.dice),
            Seat::Engine(engine, searcher) => {
                let limits = searcher.limits(self.clocks.of(side));
                engine.search(position, &limits, &AtomicBool::new(false), |_| {}).best_move().cloned()
            }
            Seat::Bot(bot) => Some(bot.choose(position, &self.clocks)?),
        };
        if self.stop.is_due() {
            return Err(PlayError::Stopped.into());
        }
        if started.is_some_and(|started| !self.clocks.charge(side, started.elapsed())) {
            return Err(Interruption::Forfeit(Termination::Time, "its clock ran out".into()));
        }
        chosen.ok_or_else(|| Interruption::Forfeit(Termination::Illegal, "it gave no move".into()))
    }
}

/// A player with what it keeps from move to move.
enum Seat<'a> {
    Frozen(Frozen),
    Engine(Box<Engine>, &'a Searcher),
    Bot(Bot<'a>),
}

impl<'a> Seat<'a> {
    fn take(player: &'a Player, opening: &Opening, stop: &'a dyn Stop) -> Result<Self, PlayError> {
        let searcher = match &player.kind {
            Kind::Frozen(frozen) => return Ok(Self::Frozen(*frozen)),
            Kind::Searching(searcher) => searcher,
        };
        let options = searcher.options(opening.position.rules(), opening.seed);
        if let Some(command) = &searcher.engine {
            return Bot::start(command, searcher, options, stop).map(Self::Bot);
        }
        let settings =
            options.into_iter().fold(Settings::default(), |settings, option| option.applied_to(settings));
        Ok(Self::Engine(Box::new(Engine::new(settings)?), searcher))
    }
}
