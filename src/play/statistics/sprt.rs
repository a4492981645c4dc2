//! The sequential probability ratio test, on pairs of games.

use std::fmt;

use super::estimate::share_of;

/// The chance of each kind of wrong decision.
const ERROR_RATE: f64 = 0.05;
/// Past this, a hypothesis predicts a share too near 0 or 1 to compute with.
const MAX_ELO: f64 = 2000.0;
/// Stands for a count of 0, so that a kind of pair not yet seen is still possible.
const UNSEEN: f64 = 1e-3;
/// The first player's share of a pair with 0, ½, 1, 1½ and 2 points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// A test between two claims about how much stronger the first player is, in logistic Elo. Whichever is true, it
/// decides for the other about one time in twenty.
///
/// ```
/// use froglet::play::{Hypothesis, Sprt};
///
/// let test = Sprt::new(0.0, 10.0).unwrap();
/// assert_eq!(test.decide([3, 0, 10, 0, 5]), None);
/// assert_eq!(test.decide([150, 20, 500, 20, 250]), Some(Hypothesis::H1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo: [f64; 2],
}

/// The claim that an [`Sprt`] has decided for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hypothesis {
    /// The difference is the lower figure, or less.
    H0,
    /// It is the higher figure, or more.
    H1,
}

impl fmt::Display for Hypothesis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Sprt {
    /// The test of `elo0` against `elo1`, if the first is the lower and both are within 2000 of zero.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        (-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO).then_some(Self { elo: [elo0, elo1] })
    }

    /// The log-likelihood ratio of H1 to H0, given the counts of [`Summary::pairs`](super::Summary::pairs).
    pub fn llr(&self, pairs: [u64; 5]) -> f64 {
        let counts = pairs.map(|count| (count as f64).max(UNSEEN));
        let [cost0, cost1] = self.elo.map(|elo| cost_of_mean(counts, share_of(elo)));
        cost0 - cost1
    }

    /// The decision, once the ratio has reached a bound. Ask after every pair, and stop at the first answer.
    pub fn decide(&self, pairs: [u64; 5]) -> Option<Hypothesis> {
        let llr = self.llr(pairs);
        (llr.abs() >= Self::bound()).then_some(if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 })
    }

    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// Where the test stands: `LLR 0.41 (-2.94, 2.94) for 0 against 5 Elo, pairs [9, 1, 20, 2, 12]`.
    pub(crate) fn standing(&self, pairs: [u64; 5]) -> String {
        let (llr, bound, [elo0, elo1]) = (self.llr(pairs), Self::bound(), self.elo);
        format!("LLR {llr:.2} (-{bound:.2}, {bound:.2}) for {elo0} against {elo1} Elo, pairs {pairs:?}")
    }
}

/// The log-likelihood that is lost by making the counts' distribution have this mean.
///
/// The likeliest such distribution divides each frequency by `1 + tilt * (share - mean)`. The loss is concave in
/// `tilt` and is wanted at its peak, which bisection on the slope finds.
fn cost_of_mean(counts: [f64; 5], mean: f64) -> f64 {
    let terms = || counts.into_iter().zip(SHARES.map(|share| share - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..50 {
        let tilt = f64::midpoint(low, high);
        let slope: f64 = terms().map(|(count, offset)| count * offset / (1.0 + tilt * offset)).sum();
        if slope > 0.0 { low = tilt } else { high = tilt }
    }
    let tilt = f64::midpoint(low, high);
    terms().map(|(count, offset)| count * (tilt * offset).ln_1p()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Dice;

    /// The first two are the logistic, pentanomial cases of fastchess's own tests, and the next two are what its
    /// code gives for a few games. With one kind of pair alone the ratio has a closed form.
    #[test]
    fn the_ratio_is_that_of_fastchess_on_worked_counts() {
        let llr = |elo0, elo1, pairs| format!("{:.2}", Sprt::new(elo0, elo1).unwrap().llr(pairs));
        assert_eq!(llr(0.5, 2.5, [223, 9863, 21279, 10037, 246]), "-3.07");
        assert_eq!(llr(0.0, 2.0, [871, 26175, 55983, 26678, 821]), "-4.98");
        assert_eq!(llr(0.0, 50.0, [0, 1, 5, 1, 13]), "2.67");
        assert_eq!(llr(-10.0, 0.0, [0, 0, 102, 0, 0]), "2.97");
        assert_eq!(llr(0.0, 5.0, [0, 0, 0, 0, 1000]), format!("{:.2}", 1000.0 * (share_of(5.0) / 0.5).ln()));
        assert_eq!(llr(-5.0, 5.0, [0; 5]).trim_start_matches('-'), "0.00");
    }

    #[test]
    fn hypotheses_must_be_in_order_and_finite() {
        for (elo0, elo1) in [(5.0, 5.0), (5.0, 0.0), (f64::NAN, 1.0), (0.0, f64::INFINITY), (-3000.0, 0.0)] {
            assert_eq!(Sprt::new(elo0, elo1), None);
        }
        assert!(Sprt::new(-MAX_ELO, MAX_ELO).unwrap().llr([0, 0, 0, 0, u64::MAX >> 20]).is_finite());
    }

    /// Plays pairs until the test decides. On a share `decided` of the deals, the same colour wins both games.
    fn simulate(test: Sprt, elo: f64, decided: f64, dice: &mut Dice) -> Hypothesis {
        const DRAWS: f64 = 0.04;
        let mut uniform = || dice.next_u64() as f64 / u64::MAX as f64;
        let wins = (share_of(elo) - decided / 2.0) / (1.0 - decided) - DRAWS / 2.0;
        let mut pairs = [0; 5];
        loop {
            let games = [uniform(), uniform()]
                .map(|luck| usize::from(luck < wins) + usize::from(luck < wins + DRAWS));
            pairs[if uniform() < decided { 2 } else { games[0] + games[1] }] += 1;
            if let Some(decision) = test.decide(pairs) {
                return decision;
            }
        }
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_at_each_hypothesis() {
        const RUNS: usize = 1000;
        let (test, mut dice) = (Sprt::new(0.0, 40.0).unwrap(), Dice::new(1));
        for (truth, elo) in [(Hypothesis::H0, 0.0), (Hypothesis::H1, 40.0)] {
            for decided in [0.0, 0.4] {
                let wrong = (0..RUNS).filter(|_| simulate(test, elo, decided, &mut dice) != truth).count();
                println!("{truth}, {decided} of the deals decide: {wrong} wrong in {RUNS}");
                assert!((30..=70).contains(&wrong), "{truth}, {decided}: {wrong}");
            }
        }
    }
}
