//! Holds games between two players.

use std::io;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::bot::Bot;
use super::clock::Clocks;
use super::game::{Forfeit, Game, GameResult, Termination};
use super::player::{Kind, Player, Searcher};
use crate::game::{Dice, Frozen, Move, Position, Rules};
use crate::protocol::ENGINE_NAME;
use crate::search::{Engine, Settings};
use crate::text::quoted;

/// A finished game.
pub(crate) struct Finished {
    pub(crate) game: Game,
    /// If it was forfeited, a sentence that says by whom and why.
    pub(crate) incident: Option<String>,
}

/// Plays one game on the deal of `seed`. Both players start afresh, so no game depends on another.
///
/// The error is that of a player that could not be started at all, which no other game would change.
pub(crate) fn play(rules: Rules, seed: u64, players: [&Player; 2]) -> io::Result<Finished> {
    let mut dice = Dice::new(seed);
    let start = Position::deal_with(rules, &mut dice);
    let seats = [Seat::take(players[0], rules, seed)?, Seat::take(players[1], rules, seed)?];
    let mut table =
        Table { seats, dice, clocks: Clocks::new(players), position: start.clone(), moves: Vec::new() };
    let forfeit = table.play_out().err();
    let Table { position, moves, .. } = table;
    let side = position.side();
    let incident = forfeit.as_ref().map(|Forfeit { cause, .. }| {
        format!(
            "seed {seed}: {side} ({}) forfeits at move {}: {cause}",
            players[side as usize],
            moves.len() + 1
        )
    });
    let [white, black] = players.map(|player| Some(player.to_string()));
    let game = Game {
        seed: Some(seed),
        start,
        engine: Some(ENGINE_NAME.into()),
        white,
        black,
        moves,
        score: position.score(),
        result: if forfeit.is_some() {
            GameResult::won_by(side.opponent())
        } else {
            GameResult::of(&position)
        },
        termination: forfeit.map(|forfeit| forfeit.termination),
    };
    Ok(Finished { game, incident })
}

struct Table<'a> {
    seats: [Seat<'a>; 2],
    /// The generator of the deal, from which both frozen players go on drawing.
    dice: Dice,
    clocks: Clocks,
    position: Position,
    moves: Vec<Move>,
}

impl Table<'_> {
    fn play_out(&mut self) -> Result<(), Forfeit> {
        while !self.position.is_over() {
            let chosen = self.next_move()?;
            let illegal = |cause| {
                Forfeit::new(Termination::Illegal, format!("{}: {cause}", quoted(&chosen.to_string())))
            };
            self.position.play(&chosen).map_err(illegal)?;
            self.moves.push(chosen);
        }
        Ok(())
    }

    fn next_move(&mut self) -> Result<Move, Forfeit> {
        let (position, side) = (&self.position, self.position.side());
        let seat = &mut self.seats[side as usize];
        if let Seat::Bot(bot) = seat {
            bot.get_ready()?;
        }
        let started = Instant::now();
        let chosen = match seat {
            Seat::Frozen(player) => player.choose(position, &mut self.dice),
            Seat::Engine(engine, searcher) => {
                let limits = searcher.limits(self.clocks.of(side));
                engine.search(position, &limits, &AtomicBool::new(false), |_| {}).best_move().cloned()
            }
            Seat::Bot(bot) => Some(bot.choose(position, &self.clocks)?),
        };
        if !self.clocks.charge(side, started.elapsed()) {
            return Err(Forfeit::new(Termination::Time, "its clock ran out".into()));
        }
        chosen.ok_or_else(|| Forfeit::new(Termination::Illegal, "it gave no move".into()))
    }
}

/// A player with what it keeps from move to move.
enum Seat<'a> {
    Frozen(Frozen),
    Engine(Box<Engine>, &'a Searcher),
    Bot(Bot<'a>),
}

impl<'a> Seat<'a> {
    fn take(player: &'a Player, rules: Rules, seed: u64) -> io::Result<Self> {
        let searcher = match &player.kind {
            Kind::Frozen(frozen) => return Ok(Self::Frozen(*frozen)),
            Kind::Searching(searcher) => searcher,
        };
        let options = searcher.options(rules, seed);
        if let Some(command) = &searcher.engine {
            return Bot::start(command, searcher, options).map(Self::Bot);
        }
        let settings =
            options.into_iter().fold(Settings::default(), |settings, option| option.applied_to(settings));
        Ok(Self::Engine(Box::new(Engine::new(settings).map_err(io::Error::other)?), searcher))
    }
}
