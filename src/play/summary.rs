//! The statistics of a match, in constant memory.

use std::fmt;

use super::game::{Game, Termination};
use super::pairing::Match;
use super::referee::Played;
use crate::game::Side;

/// Standard errors either side of an estimate that hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;

/// A measured value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The value.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// A match as its first player sees it. It displays as the summary of `froglet match`.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    names: [String; 2],
    /// Wins of the first player, then of the second.
    wins: [u64; 2],
    /// Wins of White, then of Black.
    wins_by_side: [u64; 2],
    draws: u64,
    /// The first player's share of each deal. The games of one deal are not independent, so the
    /// error margin is taken over deals.
    shares: Sample,
    /// The first player's margin in each game that was played out.
    margins: Sample,
    /// For each player, the count of each of [`Termination::ALL`].
    forfeits: [[u64; 3]; 2],
}

impl Summary {
    /// The summary of a match before its first game.
    pub fn new(contest: &Match) -> Self {
        Self { names: contest.players.each_ref().map(ToString::to_string), ..Self::default() }
    }

    /// Counts the games of one opening, as [`Match::play`] gives them.
    pub fn add(&mut self, games: &[Played]) {
        if games.is_empty() {
            return;
        }
        let mut deal = Sample::default();
        for (played, side) in games.iter().zip([Side::White, Side::Black]) {
            deal.add(self.add_game(&played.game, side));
        }
        self.shares.add(deal.mean());
    }

    /// Gives the first player's share of a game in which it had `side`.
    fn add_game(&mut self, game: &Game, side: Side) -> f64 {
        let winner = game.result.winner();
        match game.termination {
            Some(cause) => self.forfeits[usize::from(winner == Some(side))][cause as usize] += 1,
            None => self.margins.add(game.margin(side) as f64),
        }
        let Some(winner) = winner else {
            self.draws += 1;
            return 0.5;
        };
        self.wins[usize::from(winner != side)] += 1;
        self.wins_by_side[usize::from(winner == Side::Black)] += 1;
        f64::from(winner == side)
    }

    /// The number of games.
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

    /// The games that the first player forfeited, then those that the second did.
    pub fn forfeits(&self) -> [u64; 2] {
        self.forfeits.map(|causes| causes.iter().sum())
    }

    /// The first player's share of the games, from 0 to 1, once there is a game. A draw counts half.
    pub fn score(&self) -> Option<Estimate> {
        let (value, error) = (self.shares.mean(), self.shares.error().unwrap_or(1.0));
        (self.games() > 0).then(|| Estimate {
            value,
            low: (value - error).max(0.0),
            high: (value + error).min(1.0),
        })
    }

    /// The rating difference that predicts the score. It is infinite after a clean sweep.
    pub fn elo(&self) -> Option<Estimate> {
        let Estimate { value, low, high } = self.score()?;
        Some(Estimate { value: difference(value), low: difference(low), high: difference(high) })
    }

    /// By how many points the first player was the better off, on average over the games that were played out.
    pub fn mean_margin(&self) -> Option<f64> {
        (self.margins.count > 0.0).then(|| self.margins.mean())
    }

    fn score_text(&self) -> String {
        let error = self.shares.error().map_or_else(String::new, |error| format!(" ± {}", percent(error)));
        percent(self.shares.mean()) + &error
    }

    fn elo_text(&self) -> String {
        let share = self.shares.mean();
        match self.shares.error() {
            Some(error) if error > 0.0 => {
                format!("{} ({} to {})", elo(share), elo(share - error), elo(share + error))
            }
            _ => elo(share),
        }
    }

    fn forfeits_text(&self) -> String {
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
        write!(f, "games        {}: +{} ={} -{}", self.games(), self.wins[0], self.draws, self.wins[1])?;
        if self.games() == 0 {
            return Ok(());
        }
        writeln!(f, "\nscore        {}", self.score_text())?;
        writeln!(f, "Elo          {}", self.elo_text())?;
        if let Some(margin) = self.mean_margin() {
            writeln!(f, "mean margin  {margin:+.2}")?;
        }
        let [white, black, draws] = [self.wins_by_side[0], self.wins_by_side[1], self.draws]
            .map(|count| percent(count as f64 / self.games() as f64));
        writeln!(f, "sides        White {white}, Black {black}, draws {draws}")?;
        write!(f, "forfeits     {}", self.forfeits_text())
    }
}

#[derive(Clone, Debug, Default)]
struct Sample {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Sample {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    /// Half the width of the mean's 95% interval, which one value cannot give.
    fn error(&self) -> Option<f64> {
        let variance = (self.sum_of_squares / self.count - self.mean().powi(2)).max(0.0);
        (self.count > 1.0).then(|| CONFIDENCE * (variance / self.count).sqrt())
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// The rating difference that predicts this share: `+inf` for all and `-inf` for nothing.
fn difference(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

fn elo(share: f64) -> String {
    // Adding zero takes the sign off a negative zero.
    format!("{:+}", difference(share).round() + 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_follows_the_logistic_curve() {
        assert_eq!([-0.1, 0.25, 0.4999, 10.0 / 11.0, 1.0].map(elo), ["-inf", "-191", "+0", "+400", "+inf"]);
    }

    #[test]
    fn a_hundred_even_games_leave_ten_points_of_doubt() {
        let mut sample = Sample::default();
        sample.add(1.0);
        assert_eq!(sample.error(), None);
        (0..99).for_each(|game| sample.add(f64::from(game % 2)));
        assert_eq!(sample.error().map(percent).as_deref(), Some("9.8%"));
    }
}
