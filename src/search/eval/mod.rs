//! The evaluation: bitboards count what the board offers, and a small network weighs the counts.

mod chains;
mod features;
mod network;

#[cfg(feature = "train")]
pub(super) use features::{FEATURES, Features, INPUTS};
#[cfg(feature = "train")]
pub(super) use network::{ACTIVATION_SCALE, HIDDEN, OUTPUT_SCALE};
pub(super) use network::{Family, Network};
