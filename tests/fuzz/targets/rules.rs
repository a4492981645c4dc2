//! Rules strings. Whatever is accepted can be dealt.
#![no_main]

use froglet::game::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(rules) = froglet_fuzz::parse::<Rules>(text) {
        assert!(Position::deal(rules, 0).is_opening());
    }
});
