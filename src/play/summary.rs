//! The statistics of a match, in constant memory.

use std::fmt;

use super::game::{Game, Termination};
use super::player::Player;
use crate::game::Side;

/// Standard errors either side of an estimate that hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;

/// A match as its first player, White in the first game of each deal, sees it.
#[derive(Default)]
pub(crate) struct Summary {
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
    pub(crate) fn new(players: [&Player; 2]) -> Self {
        Self { names: players.map(Player::to_string), ..Self::default() }
    }

    /// Counts the games of one deal: the first player has White, and then Black if there is a second.
    pub(crate) fn add_deal<'a>(&mut self, games: impl IntoIterator<Item = &'a Game>) {
        let mut deal = Sample::default();
        for (game, side) in games.into_iter().zip([Side::White, Side::Black]) {
            deal.add(self.add_game(game, side));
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

    fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    fn score(&self) -> String {
        let error = self.shares.error().map_or_else(String::new, |error| format!(" ± {}", percent(error)));
        percent(self.shares.mean()) + &error
    }

    fn elo(&self) -> String {
        let share = self.shares.mean();
        match self.shares.error() {
            Some(error) if error > 0.0 => {
                format!("{} ({} to {})", elo(share), elo(share - error), elo(share + error))
            }
            _ => elo(share),
        }
    }

    fn forfeits(&self) -> String {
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
        writeln!(f, "\nscore        {}", self.score())?;
        writeln!(f, "Elo          {}", self.elo())?;
        if self.margins.count > 0.0 {
            writeln!(f, "mean margin  {:+.2}", self.margins.mean())?;
        }
        let [white, black, draws] = [self.wins_by_side[0], self.wins_by_side[1], self.draws]
            .map(|count| percent(count as f64 / self.games() as f64));
        writeln!(f, "sides        White {white}, Black {black}, draws {draws}")?;
        write!(f, "forfeits     {}", self.forfeits())
    }
}

#[derive(Default)]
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
fn elo(share: f64) -> String {
    let share = share.clamp(0.0, 1.0);
    // Adding zero takes the sign off a negative zero.
    format!("{:+}", (400.0 * (share / (1.0 - share)).log10()).round() + 0.0)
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
