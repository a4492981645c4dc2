//! What the results of games say about the strength of their players.

mod estimate;
mod ratings;
mod sprt;
mod summary;

pub use estimate::Estimate;
pub(crate) use ratings::Ratings;
pub use sprt::{Hypothesis, Sprt};
pub use summary::Summary;
