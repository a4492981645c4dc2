//! Moves, read and then tried on a torus with many long chains.
#![no_main]

use froglet::game::{Move, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(mv) = froglet_fuzz::parse::<Move>(text) {
        let rules = "sphere+forced".parse().unwrap();
        let before = Position::from_fen(rules, "g1y1r1/1b1g1y/r1g1g1/1y1gbg/g1r1y1/gg1y1b").unwrap();
        let mut after = before.clone();
        let played = froglet_fuzz::accepted(after.play(&mv));
        assert_eq!(played.is_none(), after == before);
    }
});
