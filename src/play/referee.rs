//! Holds one game between two players.

use std::ops::ControlFlow;

use super::Log;
use super::clock::Clocks;
use super::error::{Interruption, PlayError};
use super::external::Bot;
use super::game::{Game, GameResult, Termination};
use super::opening::Opening;
use super::player::{Kind, MoveFunction, Player, Searcher};
use crate::game::{Move, Position, Rng, Side, SimplePlayer};
use crate::search::Engine;
use crate::stop::Stop;
use crate::text::quoted;
use crate::ugi::ENGINE_NAME;

/// The most moves that `random` and `greedy` list in a game that does not start from a deal.
const MAX_LISTED_MOVES: usize = 1_000_000;

/// A finished game, with what its record does not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// The game.
    pub game: Game,
    /// If it was forfeited, by whom and why, in words for the author of that player.
    pub forfeit: Option<String>,
    /// The options that an engine may have ignored, in words.
    pub warnings: Vec<String>,
}

/// White's player and Black's.
#[derive(Clone, Copy)]
pub(crate) struct Seating<'a>(pub(super) [&'a Player; 2]);

impl Seating<'_> {
    pub(crate) fn play(
        self,
        opening: &Opening,
        log: Option<&Log>,
        stop: &dyn Stop,
    ) -> Result<Played, PlayError> {
        let seat = |side: Side| {
            let player = self.0[side as usize];
            let log = log.map(|log| (log.clone(), format!("seed {} {side} ({player})", opening.seed)));
            Seat::take(player, opening, log, stop)
        };
        let mut referee = Referee {
            seats: [seat(Side::White)?, seat(Side::Black)?],
            opening,
            warnings: Vec::new(),
            rng: opening.rng.clone(),
            clocks: Clocks::new(self.0),
            position: opening.position.clone(),
            moves: Vec::new(),
            stop,
        };
        let ending = referee.play_out();
        let Referee { position, moves, seats, warnings, .. } = referee;
        let mut game =
            self.with_heading(opening, Game::ending_at(&position, opening.position.clone(), moves));
        let forfeit = match ending {
            Ok(()) => None,
            Err(Interruption::Error(error)) => return Err(error),
            Err(Interruption::Forfeit(termination, cause)) => {
                let side = position.side();
                game.result = GameResult::won_by(side.opponent());
                game.termination = Some(termination);
                let evidence =
                    if let Seat::Bot(bot) = &seats[side as usize] { bot.evidence() } else { String::new() };
                Some(format!(
                    "seed {}: {side} ({}) forfeits at move {}: {cause}{evidence}",
                    opening.seed,
                    self.0[side as usize],
                    game.moves.len() + 1
                ))
            }
        };
        Ok(Played { game, forfeit, warnings })
    }

    /// Whether a record agrees with all that is settled before the first move.
    pub(crate) fn may_have_played(self, opening: &Opening, game: &Game) -> bool {
        self.with_heading(opening, game.clone()) == *game
    }

    fn with_heading(self, opening: &Opening, game: Game) -> Game {
        let [white, black] = self.0.map(|player| Some(player.to_string()));
        let needs_seed = !opening.is_deal && self.0.into_iter().any(Player::uses_seed);
        Game {
            seed: opening.is_deal.then_some(opening.seed),
            start: opening.position.clone(),
            engine: Some(ENGINE_NAME.into()),
            white,
            black,
            settings: self.0.map(|player| player.settings.clone()),
            play_seed: needs_seed.then_some(opening.seed),
            ..game
        }
    }
}

struct Referee<'a> {
    seats: [Seat<'a>; 2],
    opening: &'a Opening,
    warnings: Vec<String>,
    rng: Rng,
    clocks: Clocks,
    position: Position,
    moves: Vec<Move>,
    stop: &'a dyn Stop,
}

impl Referee<'_> {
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
        match seat {
            Seat::Bot(bot) => self.warnings.extend(bot.get_ready(self.opening)?),
            Seat::SimplePlayer(_) if !self.opening.is_deal && has_too_many_moves(position) => {
                return Err(PlayError::TooLarge(position.fen()).into());
            }
            _ => {}
        }
        let started = self.clocks.start(side);
        let chosen = match seat {
            Seat::SimplePlayer(player) => player.choose(position, &mut self.rng),
            Seat::Engine(engine, searcher) => {
                let limits = searcher.limits(self.clocks.of(side));
                engine.search_until(position, &limits, self.stop, |_| {}).best_move().cloned()
            }
            Seat::Function(MoveFunction(choose)) => match choose(position) {
                Err(cause) if !self.stop.is_due() => {
                    return Err(Interruption::Forfeit(Termination::Crash, cause));
                }
                chosen => chosen.ok(),
            },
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

fn has_too_many_moves(position: &Position) -> bool {
    let mut room = 0..MAX_LISTED_MOVES;
    position
        .for_each_move(|_, _| room.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
        .is_break()
}

/// A player with what it keeps from move to move.
enum Seat<'a> {
    SimplePlayer(SimplePlayer),
    Engine(Box<Engine>, &'a Searcher),
    Bot(Box<Bot<'a>>),
    Function(&'a MoveFunction),
}

impl<'a> Seat<'a> {
    fn take(
        player: &'a Player,
        opening: &Opening,
        log: Option<(Log, String)>,
        stop: &'a dyn Stop,
    ) -> Result<Self, PlayError> {
        let searcher = match &player.kind {
            Kind::SimplePlayer(simple) => return Ok(Self::SimplePlayer(*simple)),
            Kind::Function(function) => return Ok(Self::Function(function)),
            Kind::Searching(searcher) => searcher,
        };
        Ok(match &searcher.engine {
            Some(command) => Self::Bot(Box::new(Bot::start(&player.name, command, searcher, log, stop)?)),
            None => Self::Engine(Box::new(Engine::new(searcher.settings(opening.seed))?), searcher),
        })
    }
}
