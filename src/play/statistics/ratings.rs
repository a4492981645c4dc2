//! The cross table of many players, and the ratings that explain it best.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::LN_10;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::estimate::{CONFIDENCE, percent, share_of, signed};
use crate::game::Side;
use crate::play::game::{Game, GameResult};
use crate::text::excerpt;

/// The logit of a share is its rating difference times this.
const LOGIT_AN_ELO: f64 = LN_10 / 400.0;

/// Results by the players' names. They are only counts, so the order of the games makes no difference.
/// It displays as the table.
#[derive(Default)]
pub(crate) struct Ratings {
    players: BTreeMap<String, Results>,
}

#[derive(Default)]
struct Results {
    against: BTreeMap<String, Tally>,
    forfeits: u64,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: u64,
    points: f64,
}

/// Why a game tells nothing of anybody's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(crate) enum Unrated {
    #[error("unfinished")]
    Unfinished,
    #[error("without the name of a player")]
    Nameless,
    #[error("with the same name on both sides")]
    AgainstItself,
}

/// A line of the table. The rating is from the mean of the player's group, with its 95% error margin.
struct Standing<'a> {
    name: &'a str,
    elo: f64,
    margin: f64,
}

impl Ratings {
    /// The fit takes time with the cube of the players, and the table space with their square.
    pub(crate) const MAX_PLAYERS: usize = 500;

    pub(crate) fn add(&mut self, game: &Game) -> Result<(), Unrated> {
        let (white, black) = game.white.as_ref().zip(game.black.as_ref()).ok_or(Unrated::Nameless)?;
        match game.result {
            GameResult::Unfinished => return Err(Unrated::Unfinished),
            _ if white == black => return Err(Unrated::AgainstItself),
            _ => {}
        }
        for (side, own, other) in [(Side::White, white, black), (Side::Black, black, white)] {
            let points = game.result.winner().map_or(0.5, |winner| f64::from(winner == side));
            let results = self.players.entry(own.clone()).or_default();
            results.forfeits += u64::from(game.termination.is_some() && points == 0.0);
            let tally = results.against.entry(other.clone()).or_default();
            *tally = Tally { games: tally.games + 1, points: tally.points + points };
        }
        Ok(())
    }

    pub(crate) fn player_count(&self) -> usize {
        self.players.len()
    }

    fn tally(&self, own: &str, other: &str) -> Option<Tally> {
        self.players[own].against.get(other).copied()
    }

    /// The sets of players whom games link. Ratings compare only within one.
    fn groups(&self) -> Vec<Vec<&str>> {
        let mut left = BTreeSet::from_iter(self.players.keys().map(String::as_str));
        let mut groups = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut group, mut visited) = (vec![first], 0);
            while let Some(&name) = group.get(visited) {
                group.extend(self.players[name].against.keys().filter_map(|other| left.take(other.as_str())));
                visited += 1;
            }
            groups.push(group);
        }
        groups
    }

    /// The Bradley-Terry ratings of most likelihood, by Newton's method, the best first.
    fn fit<'a>(&self, group: &[&'a str]) -> Vec<Standing<'a>> {
        let count = group.len() as f64;
        let mut elo = vec![0.0; group.len()];
        loop {
            // The constant added to the information matrix holds the mean rating at 0, and makes it invertible.
            let mut information = vec![vec![1.0 / count; group.len()]; group.len()];
            let mut surplus = vec![0.0; group.len()];
            for (own, other) in
                (0..group.len()).flat_map(|own| (0..group.len()).map(move |other| (own, other)))
            {
                let Some(tally) = self.tally(group[own], group[other]) else { continue };
                // One draw is added to each pairing, so that a clean sweep has a finite rating.
                let (games, points) = (tally.games as f64 + 1.0, tally.points + 0.5);
                let expected = share_of(elo[own] - elo[other]);
                surplus[own] += points - games * expected;
                information[own][own] += games * expected * (1.0 - expected);
                information[own][other] -= games * expected * (1.0 - expected);
            }
            let inverse = inverted(information);
            let steps =
                Vec::from_iter(inverse.iter().map(|row| row.iter().zip(&surplus).map(|(a, b)| a * b).sum()));
            let longest = steps.iter().copied().map(f64::abs).fold(0.0, f64::max);
            if longest < 1e-6 {
                let margin =
                    |own: usize| CONFIDENCE * (inverse[own][own] - 1.0 / count).sqrt() / LOGIT_AN_ELO;
                let standing = |(own, &name)| Standing { name, elo: elo[own], margin: margin(own) };
                let mut standings = Vec::from_iter(group.iter().enumerate().map(standing));
                standings.sort_by_key(|standing| (-(standing.elo * 1e3).round() as i64, standing.name));
                return standings;
            }
            // Short steps cannot overshoot into the flat tails of the curve.
            let scale = (0.5 / longest).min(1.0) / LOGIT_AN_ELO;
            elo.iter_mut().zip(steps).for_each(|(elo, step): (_, f64)| *elo += step * scale);
        }
    }

    fn rows(&self, standings: &[Standing]) -> Vec<Vec<String>> {
        let heading = ["", "player", "Elo", "±", "games", "score", "forfeits"].map(String::from);
        let mut rows = vec![Vec::from_iter(
            heading.into_iter().chain((1..=standings.len()).map(|rank| rank.to_string())),
        )];
        for (rank, Standing { name, elo, margin }) in (1..).zip(standings) {
            let Results { against, forfeits } = &self.players[*name];
            let games: u64 = against.values().map(|tally| tally.games).sum();
            let points: f64 = against.values().map(|tally| tally.points).sum();
            let mut row = vec![format!("{rank}"), excerpt(name, 200), signed(*elo), format!("{margin:.0}")];
            row.extend([games.to_string(), percent(points / games as f64), forfeits.to_string()]);
            let cell = |tally: Tally| format!("{}/{}", tally.points, tally.games);
            row.extend(standings.iter().map(|other| self.tally(name, other.name).map_or("-".into(), cell)));
            rows.push(row);
        }
        rows
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tables = self.groups().into_iter().map(|group| aligned(&self.rows(&self.fit(&group))));
        f.write_str(
            &Vec::from_iter(tables)
                .join("\n\nThese met none of the above, so their ratings do not compare:\n"),
        )
    }
}

/// Columns, with the names to the left and the numbers to the right.
fn aligned(rows: &[Vec<String>]) -> String {
    let widths = Vec::from_iter(
        (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at].width()).fold(0, usize::max)),
    );
    let cell = |(at, text): (usize, &String)| {
        let padding = " ".repeat(widths[at] - text.width());
        if at == 1 { format!("{text}{padding}") } else { format!("{padding}{text}") }
    };
    Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().enumerate().map(cell)).join("  ")))
        .join("\n")
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
fn inverted(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for at in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[at]);
        let pivot = std::mem::replace(&mut pivot_row[at], 1.0);
        pivot_row.iter_mut().for_each(|value| *value /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&pivot_row).for_each(|(value, above)| *value -= factor * above);
        }
        matrix[at] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Dice, Position, Rules};

    fn add(ratings: &mut Ratings, white: &str, black: &str, result: GameResult) {
        let game = Game::new(Position::deal(Rules::default(), 0), Vec::new()).unwrap();
        ratings.add(&Game { white: Some(white.into()), black: Some(black.into()), result, ..game }).unwrap();
    }

    #[test]
    fn two_players_are_rated_by_their_score_with_one_draw_added() {
        let mut ratings = Ratings::default();
        (0..9).for_each(|game| add(&mut ratings, "a", "b", [GameResult::White, GameResult::Black][game / 7]));
        // 7.5 of 10 is 191 Elo, with a standard error of 400 / ln 10 / sqrt(10 * 0.75 * 0.25) = 127.
        let found =
            Vec::from_iter(ratings.fit(&["a", "b"]).iter().map(|it| (it.elo.round(), it.margin.round())));
        assert_eq!(found, [(95.0, 124.0), (-95.0, 124.0)]);
    }

    #[test]
    fn a_long_ladder_of_sweeps_is_ranked_in_order() {
        let mut ratings = Ratings::default();
        let names = Vec::from_iter((0..30).map(|number| number.to_string()));
        for pair in names.windows(2) {
            (0..200).for_each(|_| add(&mut ratings, &pair[0], &pair[1], GameResult::White));
        }
        let standings = ratings.fit(&ratings.groups()[0]);
        assert_eq!(Vec::from_iter(standings.iter().map(|standing| standing.name)), names);
    }

    #[test]
    fn the_margins_hold_the_true_ratings_nineteen_times_in_twenty() {
        let truth = BTreeMap::from([("a", 200.0), ("b", 50.0), ("c", 0.0), ("d", -250.0)]);
        let (mut dice, mut held) = (Dice::new(2), 0);
        for _ in 0..250 {
            let mut ratings = Ratings::default();
            for (white, black) in
                truth.keys().flat_map(|a| truth.keys().map(move |b| (a, b))).filter(|(a, b)| a != b)
            {
                for _ in 0..15 {
                    let wins =
                        (dice.next_u64() as f64 / u64::MAX as f64) < share_of(truth[white] - truth[black]);
                    add(&mut ratings, white, black, if wins { GameResult::White } else { GameResult::Black });
                }
            }
            let standings = ratings.fit(&ratings.groups()[0]);
            held += standings.iter().filter(|it| (it.elo - truth[it.name]).abs() <= it.margin).count();
        }
        assert!((925..=975).contains(&held), "{held} of 1000");
    }
}
