//! Puzzle ids.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    froglet_fuzz::parse::<froglet::puzzle::Id>(text);
});
