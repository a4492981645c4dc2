//! The weights that are built in, and which rule sets each serves.

use std::sync::OnceLock;

use super::Network;
use crate::game::{Rules, Size};

/// Rule sets that are played so much alike that they share weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Family {
    /// The flat 12x12 board, with free chains, where more points win.
    Standard,
    /// The same on any other board.
    Free,
    Forced,
    Fewest,
    ForcedFewest,
}

impl Family {
    pub fn of(rules: Rules) -> Family {
        match (rules.forced(), rules.fewest()) {
            (false, false) if rules.size() == Size::STANDARD && !rules.wrap() => Family::Standard,
            (false, false) => Family::Free,
            (true, false) => Family::Forced,
            (false, true) => Family::Fewest,
            (true, true) => Family::ForcedFewest,
        }
    }

    pub fn network(self) -> &'static Network {
        static NETWORKS: [OnceLock<Box<Network>>; 5] = [const { OnceLock::new() }; 5];
        NETWORKS[self as usize]
            .get_or_init(|| Network::from_bytes(self.bytes()).expect("a test reads each file"))
    }

    fn bytes(self) -> &'static [u8] {
        match self {
            Family::Standard => include_bytes!("weights/standard.bin"),
            Family::Free => include_bytes!("weights/free.bin"),
            Family::Forced => include_bytes!("weights/forced.bin"),
            Family::Fewest => include_bytes!("weights/fewest.bin"),
            Family::ForcedFewest => include_bytes!("weights/forced-fewest.bin"),
        }
    }
}
