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
