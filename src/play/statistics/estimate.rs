//! Scores with their intervals, and the Elo scale.

/// Standard errors either side of an estimate that hold 95% of a normal distribution.
pub(super) const CONFIDENCE: f64 = 1.96;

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

impl Estimate {
    /// The distance to the farther end of the interval.
    pub(super) fn margin(self) -> f64 {
        (self.value - self.low).max(self.high - self.value)
    }

    pub(super) fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self { value: rising(self.value), low: rising(self.low), high: rising(self.high) }
    }
}

/// Values, in constant memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Sample {
    count: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Sample {
    pub(super) fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    pub(super) fn mean(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }

    /// The mean of values from 0 to 1. A few values, or values that are all alike, show too little spread to go by.
    /// So the interval is that of the sample with about two 0s and two 1s added, as Agresti and Coull's is.
    pub(super) fn share(&self) -> Option<Estimate> {
        let value = self.mean()?;
        let added = CONFIDENCE * CONFIDENCE / 2.0;
        let count = self.count + 2.0 * added;
        let centre = (self.sum + added) / count;
        let variance = (self.sum_of_squares + added) / count - centre * centre;
        let error = CONFIDENCE * (variance / count).sqrt();
        Some(Estimate {
            value,
            low: (centre - error).clamp(0.0, value),
            high: (centre + error).clamp(value, 1.0),
        })
    }
}

/// The rating difference that predicts this share of the points: infinite for all or nothing.
pub(super) fn elo_of(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

/// The share of the points that a rating difference predicts.
pub(super) fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub(super) fn signed(elo: f64) -> String {
    // Adding zero takes the sign off a negative zero.
    format!("{:+}", elo.round() + 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(values: impl IntoIterator<Item = f64>) -> Estimate {
        let mut sample = Sample::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample.share().unwrap()
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        let ratings = [0.0, 0.25, 0.4999, 10.0 / 11.0, 1.0].map(|share| signed(elo_of(share)));
        assert_eq!(ratings, ["-inf", "-191", "+0", "+400", "+inf"]);
        assert_eq!(percent(share_of(400.0)), "90.9%");
    }

    #[test]
    fn doubt_is_wide_after_a_sweep_and_is_the_usual_one_after_many_games() {
        assert_eq!(percent(share([1.0; 2]).low), "29.0%");
        assert_eq!(percent(share([0.5; 3]).margin()), "28.1%");
        assert_eq!(percent(share((0..10_000).map(|game| f64::from(game % 2))).margin()), "1.0%");
    }

    /// The chance of each number of wins is worked out exactly.
    #[test]
    fn the_interval_holds_the_true_score_for_any_number_of_games() {
        for games in [1, 2, 3, 5, 10, 30, 100] {
            let coverage = |truth: f64| {
                let (mut chance, mut covered) = ((1.0 - truth).powi(games), 0.0);
                for wins in 0..=games {
                    let Estimate { low, high, .. } = share((0..games).map(|game| f64::from(game < wins)));
                    covered += if (low..=high).contains(&truth) { chance } else { 0.0 };
                    chance *= f64::from(games - wins) / f64::from(wins + 1) * truth / (1.0 - truth);
                }
                covered
            };
            let coverages = Vec::from_iter((1..100).map(|percent| coverage(f64::from(percent) / 100.0)));
            let (least, mean) =
                (coverages.iter().copied().fold(1.0, f64::min), coverages.iter().sum::<f64>() / 99.0);
            assert!(
                mean >= 0.95 && least >= if games < 10 { 0.82 } else { 0.92 },
                "{games}: {least}, {mean}"
            );
        }
    }
}
