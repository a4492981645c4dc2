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
