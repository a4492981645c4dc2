//! Diagrams.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    froglet_fuzz::parse::<froglet::game::Board>(text);
});
