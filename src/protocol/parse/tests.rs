use std::time::Duration;

use super::*;
use crate::protocol::command::{Go, Goal};

fn go(text: &str) -> Go {
    match parse_text(text) {
        Some(Command::Go(go)) => *go,
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn both_dialects_name_the_same_clock() {
    let milliseconds = Duration::from_millis;
    let expected = Go {
        time: [Some(Duration::from_micros(1500)), Some(Duration::ZERO)],
        increment: [milliseconds(250), milliseconds(500)],
        moves_to_go: Some(5),
        ..Go::default()
    };
    assert_eq!(go("go wtime 1.5 btime -2 winc 250 binc 500 movestogo 5"), expected);
    assert_eq!(go("go p2inc 500 p1inc 250 p2time -0 p1time +1.5 movestogo 5"), expected);
}

#[test]
fn searchmoves_runs_to_the_next_key() {
    let searchmoves = Words("a1a3 b2".into());
    let expected = Go { goal: Goal::Solve, depth: Some(3), searchmoves, ..Go::default() };
    assert_eq!(go("go searchmoves a1a3 b2 depth 3 solve"), expected);
}

#[test]
fn only_a_bare_or_infinite_go_is_endless() {
    let texts = ["go", " go \t", "go depth 1 infinite", "go solve", "go ponder", "go searchmoves a1"];
    assert_eq!(texts.map(|text| go(text).endless), [true, true, true, false, false, false]);
}

#[test]
fn a_command_is_a_whole_word_and_owns_the_rest_of_its_line() {
    for text in ["gone", "quitter", "x d", "x moves a1", "setoption name go value quit"] {
        assert!(matches!(parse_text(text), Some(Command::Malformed(Subject::Other, _))), "{text}");
    }
    assert!(matches!(parse_text("position stop"), Some(Command::Malformed(Subject::Position, _))));
    assert_eq!(parse_text("x y stop go"), Some(Command::Stop));
}
