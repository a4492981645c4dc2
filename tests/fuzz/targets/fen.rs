//! FENs, flat and on a torus. Whatever is accepted reads back, and its maximum capture can be played.
#![no_main]

use froglet::capture;
use froglet::game::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in ["froglet", "sphere+forced+scored"] {
        let rules = rules.parse().unwrap();
        let Some(mut position) = froglet_fuzz::accepted(Position::from_fen(rules, text)) else { continue };
        // A last field of switches may have brought other rules.
        assert_eq!(Position::from_fen(position.rules(), &position.fen()).as_ref(), Ok(&position));
        let capture = capture::solve_unique(&position);
        assert_eq!(capture.best.is_none(), position.is_over());
        assert_eq!(capture.best.map_or(0, |best| position.play(&best).unwrap()), capture.points);
    }
});
