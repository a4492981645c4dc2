//! Games as people type them.

use super::*;
use crate::records::Verified;
use crate::stop::Never;

const START: &str = "fen: gy2/4/4/1rb1\n";

#[test]
fn numbers_and_results_may_stand_among_the_moves() {
    let expected = rewritten(format!("{START}moves: [a4c4, b1d1]\nresult: black"));
    let forms = [
        "moves: 1. a4-c4 b1-d1\nresult: 0-1",
        "moves: 1.a4xc4! 1...b1d1?! 0–1",
        "moves: 1) a4c4, 2) b1d1\nresult: Black wins",
        "moves:\n- 1. a4c4\n- 1... b1d1",
        "moves:\n1. a4c4\n2. b1d1\nresult: '0:1'",
        "1. a4c4\n2. b1d1 0-1",
    ];
    for form in forms {
        assert_eq!(rewritten(format!("{START}{form}\n")), expected, "{form}");
    }
    assert!(refusal(format!("{START}moves: a4c4 b1d1 1-0\nresult: 0-1")).contains("two different results"));
    assert!(refusal(format!("{START}moves: 1. a4c4 oops")).contains("move 2 'oops'"));
}

#[test]
fn either_side_may_resign() {
    let forms = [
        ("moves: 1. a4c4 resigns", "white"),
        ("moves: a4c4\ntermination: resignation", "white"),
        ("moves: a4c4\nresult: 1-0 (Black resigned)", "white"),
        ("moves: a4c4\nresult: White wins by resignation", "white"),
        ("moves: 1. a4c4 White resigns 0-1", "black"),
        ("moves: a4c4\ntermination: White resigns", "black"),
    ];
    for (form, winner) in forms {
        let record = records(format!("{START}{form}\n")).remove(0);
        let written = record.to_yaml();
        assert!(written.starts_with("---\nformat: 2\n"), "{written}");
        assert!(written.ends_with(&format!("result: {winner}\ntermination: resignation\n")), "{written}");
        assert_eq!(record.verify(&Never), Ok(Verified::Proven));
        assert_eq!(records(written), [record]);
    }
}

#[test]
fn a_seed_and_its_moves_tell_of_a_game() {
    let game = records("rules: froglet+4x4\nseed: 42\nmoves: 1. b2 b4b2")[0].to_game().unwrap();
    assert_eq!((game.seed, game.moves.len(), game.score), (Some(42), 2, [0, 2]));
    assert_eq!(records(FEN)[0].to_game(), None);
}
