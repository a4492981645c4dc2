//! The cross table of many players, and the ratings that explain it best.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::f64::consts::LN_10;
use std::fmt;
use std::iter::Sum;

use unicode_width::UnicodeWidthStr;

use super::estimate::{CONFIDENCE, percent, share_of, signed};
use crate::game::Side;
use crate::play::game::{Game, GameResult};
use crate::text::{counted, excerpt};

/// The logit of a share is its rating difference times this.
const LOGIT_AN_ELO: f64 = LN_10 / 400.0;

/// Results by the players' names. They are only counts, so the order of the games makes no difference.
/// It displays as the table.
#[derive(Default)]
pub(crate) struct Ratings {
    players: BTreeMap<String, Results>,
    /// The fingerprint of each game.
    seen: HashSet<u64>,
    /// How many games tell nothing of anybody's strength, by the reason.
    left_out: BTreeMap<&'static str, u64>,
}

#[derive(Default)]
struct Results {
    against: BTreeMap<String, Encounters>,
    forfeits: u64,
}

/// A player's games against one other: for each rule set, those as White and those as Black.
#[derive(Default)]
struct Encounters(BTreeMap<String, [Tally; 2]>);

#[derive(Clone, Copy, Default)]
struct Tally {
    games: f64,
    points: f64,
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            games: sum.games + next.games,
            points: sum.points + next.points,
        })
    }
}

impl Encounters {
    fn all(&self) -> Tally {
        self.0.values().flatten().copied().sum()
    }

    /// The results with both colours given equal weight, as the evenly shared games that would tell as much.
    /// Games with one colour alone tell nothing, as the colour may explain them.
    fn balanced(&self) -> Option<Tally> {
        let both_colours = self.0.values().filter(|[white, black]| white.games > 0.0 && black.games > 0.0);
        let balance = |[white, black]: &[Tally; 2]| {
            let games = 4.0 * white.games * black.games / (white.games + black.games);
            Tally {
                games,
                points: games * f64::midpoint(white.points / white.games, black.points / black.games),
            }
        };
        Some(both_colours.map(balance).sum::<Tally>()).filter(|sum| sum.games > 0.0)
    }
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

    pub(crate) fn add(&mut self, game: &Game) {
        let reason = match (&game.white, &game.black) {
            _ if game.result == GameResult::Unfinished => "unfinished",
            (None, _) | (_, None) => "without the name of a player",
            (white, black) if white == black => "with the same name on both sides",
            _ if !self.seen.insert(game.fingerprint()) => "repeating an earlier one",
            (Some(white), Some(black)) => {
                self.add_result(game, Side::White, white, black);
                return self.add_result(game, Side::Black, black, white);
            }
        };
        *self.left_out.entry(reason).or_default() += 1;
    }

    fn add_result(&mut self, game: &Game, side: Side, own: &str, other: &str) {
        let points = game.result.winner().map_or(0.5, |winner| f64::from(winner == side));
        let results = self.players.entry(own.to_owned()).or_default();
        results.forfeits += u64::from(game.termination.is_some() && points == 0.0);
        let encounters = results.against.entry(other.to_owned()).or_default();
        let tally = &mut encounters.0.entry(game.start.rules().to_string()).or_default()[side as usize];
        tally.games += 1.0;
        tally.points += points;
    }

    /// A line for each reason why games were not counted.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = String> {
        self.left_out.iter().map(|(reason, &count)| format!("left out: {} {reason}", counted(count, "game")))
    }

    pub(crate) fn player_count(&self) -> usize {
        self.players.len()
    }

    fn encounters(&self, own: &str, other: &str) -> Option<&Encounters> {
        self.players[own].against.get(other)
    }

    /// The sets of players whom games with both colours link. Ratings compare only within one.
    fn groups(&self) -> Vec<Vec<&str>> {
        let mut left = BTreeSet::from_iter(self.players.keys().map(String::as_str));
        let mut groups = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut group, mut visited) = (vec![first], 0);
            while let Some(&name) = group.get(visited) {
                let linked =
                    self.players[name].against.iter().filter(|(_, games)| games.balanced().is_some());
                group.extend(linked.filter_map(|(other, _)| left.take(other.as_str())));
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
        let pairs = (0..group.len()).flat_map(|own| (0..group.len()).map(move |other| (own, other)));
        let pairings = Vec::from_iter(pairs.filter_map(|(own, other)| {
            Some((own, other, self.encounters(group[own], group[other])?.balanced()?))
        }));
        loop {
            // The constant added to the information matrix holds the mean rating at 0, and makes it invertible.
            let mut information = vec![vec![1.0 / count; group.len()]; group.len()];
            let mut surplus = vec![0.0; group.len()];
            for &(own, other, tally) in &pairings {
                // One draw is added to each pairing, so that a clean sweep has a finite rating.
                let (games, points) = (tally.games + 1.0, tally.points + 0.5);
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

    /// The table of a group.
    fn rows(&self, standings: &[Standing]) -> Vec<Vec<String>> {
        let mut heading =
            Vec::from(["", "player", "Elo", "±", "games", "score", "forfeits"].map(String::from));
        heading.extend((1..=standings.len()).map(|rank| rank.to_string()));
        let mut rows = vec![heading];
        for (rank, Standing { name, elo, margin }) in (1..).zip(standings) {
            let mut row = vec![format!("{rank}"), excerpt(name, 200), signed(*elo), format!("{margin:.0}")];
            row.extend(self.totals(name));
            for other in standings {
                let tally = self.encounters(name, other.name).map(Encounters::all);
                row.push(tally.map_or("-".into(), |tally| format!("{}/{}", tally.points, tally.games)));
            }
            rows.push(row);
        }
        rows
    }

    /// A player's games, score and forfeits.
    fn totals(&self, name: &str) -> [String; 3] {
        let Results { against, forfeits } = &self.players[name];
        let Tally { games, points } = against.values().map(Encounters::all).sum();
        [games.to_string(), percent(points / games), forfeits.to_string()]
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (groups, alone): (Vec<_>, Vec<_>) = self.groups().into_iter().partition(|group| group.len() > 1);
        let tables = Vec::from_iter(groups.iter().map(|group| aligned(&self.rows(&self.fit(group)))));
        f.write_str(
            &tables.join(
                "\n\nThese met none of the above with both colours, so their ratings do not compare:\n",
            ),
        )?;
        if alone.is_empty() {
            return Ok(());
        }
        let mut rows = vec![Vec::from(["", "player", "games", "score", "forfeits"].map(String::from))];
        for name in alone.concat() {
            rows.push([String::new(), excerpt(name, 200)].into_iter().chain(self.totals(name)).collect());
        }
        let gap = if tables.is_empty() { "" } else { "\n\n" };
        write!(
            f,
            "{gap}These met nobody with both colours, as under --swap, so they have no rating:\n{}",
            aligned(&rows)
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
