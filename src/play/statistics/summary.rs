//! The statistics of a match.

use std::collections::HashSet;
use std::fmt;

use super::estimate::{Estimate, Sample, elo_of, percent, signed};
use crate::game::Side;
use crate::play::game::{Game, Termination};
use crate::play::pairing::Match;
use crate::play::referee::Played;

/// A match as its first player sees it. It displays as the summary of `froglet match`.
///
/// A game that repeats an earlier one, move for move, tells nothing new and is not counted.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    names: [String; 2],
    /// The fingerprint of each game, with the first player's side.
    seen: HashSet<(u64, Side)>,
    repeats: u64,
    /// Whether an opening was played from one side only.
    is_one_sided: bool,
    /// Wins of the first player, then of the second.
    wins: [u64; 2],
    /// Wins of White, then of Black.
    wins_by_side: [u64; 2],
    draws: u64,
    pairs: [u64; 5],
    /// The first player's share of each opening. Its games are not independent, so the interval is taken over these.
    shares: Sample,
    /// The first player's margin in each game that was played out.
    margins: Sample,
    /// For each player, the count of each of [`Termination::ALL`].
    forfeits: [[u64; Termination::ALL.len()]; 2],
}

impl Summary {
    /// The summary of a match before its first game.
    pub fn new(contest: &Match) -> Self {
        Self { names: contest.players.each_ref().map(ToString::to_string), ..Self::default() }
    }

    /// Counts the games of one opening, as [`Match::play`] gives them.
    pub fn add(&mut self, games: &[Played]) {
        self.add_games(&Vec::from_iter(games.iter().map(|played| played.game.clone())));
    }

    pub(crate) fn add_games(&mut self, games: &[Game]) {
        for pair in games.chunks(2) {
            self.is_one_sided |= pair.len() == 1;
            let repeats_before = self.repeats;
            let mut half_points = 0;
            for (game, side) in pair.iter().zip([Side::White, Side::Black]) {
                if self.seen.insert((game.fingerprint(), side)) {
                    half_points += self.add_game(game, side);
                } else {
                    self.repeats += 1;
                }
            }
            // Half of a pair would favour one colour.
            if self.repeats == repeats_before {
                self.shares.add(half_points as f64 / (2 * pair.len()) as f64);
                self.pairs[half_points] += u64::from(pair.len() == 2);
            }
        }
    }

    /// Gives the first player's half points from a game in which it had `side`.
    fn add_game(&mut self, game: &Game, side: Side) -> usize {
        let winner = game.result.winner();
        match game.termination {
            Some(cause) => self.forfeits[usize::from(winner == Some(side))][cause as usize] += 1,
            None => self.margins.add(game.margin(side) as f64),
        }
        let Some(winner) = winner else {
            self.draws += 1;
            return 1;
        };
        self.wins[usize::from(winner != side)] += 1;
        self.wins_by_side[winner as usize] += 1;
        2 * usize::from(winner == side)
    }

    /// The number of different games.
    pub fn games(&self) -> u64 {
        self.wins() + self.draws() + self.losses()
    }

    /// The first player's wins, forfeits included.
    pub fn wins(&self) -> u64 {
        self.wins[0]
    }

    /// The drawn games.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The first player's losses, forfeits included.
    pub fn losses(&self) -> u64 {
        self.wins[1]
    }

    /// The pentanomial counts: how many openings, played from both sides, gave the first player 0, ½, 1, 1½ and 2.
    pub fn pairs(&self) -> [u64; 5] {
        self.pairs
    }

    /// The games that the first player forfeited, then those that the second did.
    pub fn forfeits(&self) -> [u64; 2] {
        self.forfeits.map(|causes| causes.iter().sum())
    }

    /// The first player's share of the games, from 0 to 1, once there is a game. A draw counts half.
    pub fn score(&self) -> Option<Estimate> {
        self.shares.share()
    }

    /// The rating difference that predicts the score. It is infinite after a clean sweep. There is none unless the
    /// sides were swapped, as the score would measure the colours as much as the players.
    pub fn elo(&self) -> Option<Estimate> {
        self.score().filter(|_| !self.is_one_sided).map(|score| score.map(elo_of))
    }

    /// By how many points the first player was the better off, on average over the games that were played out.
    pub fn mean_margin(&self) -> Option<f64> {
        self.margins.mean()
    }

    fn forfeits_by_cause(&self) -> String {
        let mut counts = Vec::new();
        for (player, forfeits) in ["first", "second"].into_iter().zip(self.forfeits) {
            let causes = Termination::ALL.into_iter().zip(forfeits).filter(|&(_, count)| count > 0);
            counts.extend(causes.map(|(cause, count)| format!("{count} by the {player} player ({cause})")));
        }
        if counts.is_empty() { "none".into() } else { counts.join(", ") }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} against {}", self.names[0], self.names[1])?;
        write!(f, "games        {}: +{} ={} -{}", self.games(), self.wins(), self.draws, self.losses())?;
        if self.repeats > 0 {
            write!(f, "\nrepeats      {} more, left out", self.repeats)?;
        }
        let Some(score) = self.score() else { return Ok(()) };
        writeln!(f, "\nscore        {} ± {}", percent(score.value), percent(score.margin()))?;
        match self.elo() {
            Some(elo) => writeln!(
                f,
                "Elo          {} ({} to {})",
                signed(elo.value),
                signed(elo.low),
                signed(elo.high)
            )?,
            None => writeln!(
                f,
                "strength     unknown without --swap, as the colours alone may explain the score"
            )?,
        }
        if let Some(margin) = self.mean_margin() {
            writeln!(f, "mean margin  {margin:+.2}")?;
        }
        let [white, black, draws] = [self.wins_by_side[0], self.wins_by_side[1], self.draws]
            .map(|count| percent(count as f64 / self.games() as f64));
        writeln!(f, "sides        White {white}, Black {black}, draws {draws}")?;
        write!(f, "forfeits     {}", self.forfeits_by_cause())
    }
}
