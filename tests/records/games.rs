//! Games as people type them.

use super::*;
use froglet::records::Verified;
use froglet::stop::Never;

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

const DIAGRAM: &str = "g y . .\n. . . .\n. . . .\n. r b .\n";

#[test]
fn moves_may_stand_under_a_diagram_or_a_fen() {
    let expected = rewritten(format!("{START}moves: [a4c4, b1d1]"));
    let lists = [
        "1. a4-c4 b1-d1",
        "\n1. a4-c4\n\n2. b1-d1",
        "a4c4\nb1d1",
        "1 a4-c4 # small\n2 b1-d1",
        "```\n\n1. a4c4 b1d1",
        "\nMoves: 1. a4–c4 1… b1–d1",
        "1.A4xC4 $1 b1d1!?",
    ];
    for board in [DIAGRAM, "gy2/4/4/1rb1\n", "gy2/4/4/1rb1 w 0 0\n"] {
        for moves in lists {
            let game = format!("{board}{moves}\n");
            assert_eq!(rewritten(&game), expected, "{game}");
            assert_eq!(
                rewritten(format!("{game}\n{game}\n{FEN}")),
                expected.repeat(2) + &rewritten(FEN),
                "{game}"
            );
        }
        for slip in ["1. a4-c4\nb1-z1", "1. z4-c4", "1. a4-c4 {open", "1. a4-c4 (b1-d1", "1. a4-c4 1-0 b1-d1"]
        {
            assert!(refusal(format!("{board}{slip}\n")).contains(": moves: "), "{slip}");
        }
    }
}

#[test]
fn moves_that_do_not_start_from_the_board_are_refused() {
    for game in [". . g .\n. . . .\n. . . .\n. . . r\n\n1. a4-c4 b1-d1\n", "1. a4-c4 b1-d1\n"] {
        assert!(froglet("analyse", game).failure(2).contains("the starting board is needed"), "{game}");
    }
}

#[test]
fn tags_comments_and_variations_become_the_records_keys() {
    let pgn = r#"[Event "Club \"night\""]
[Site "?"]
[White "A"] [Black "B"]
[Result "0-1"]
[FEN "gy2/4/4/1rb1 w 0 0"]

{Start} 1. a4-c4 {too small: see
the variation} ({Better is} 1. b1-d1 (1. c1-a1) a4-c4 {even}) 1... b1-d1 0-1 {The end}
"#;
    let expected = "
        {format: 2, white: A, black: B, fen: gy2/4/4/1rb1, moves: [a4c4, b1d1], score: [2, 4], result: black,
         variations: [{after: 0, moves: [b1d1, a4c4]}, {in_variation: 1, after: 0, moves: [c1a1]}],
         comments: [{after: 0, text: Start}, {after: 1, text: \"too small: see\\nthe variation\"},
           {in_variation: 1, after: 1, text: Better is}, {in_variation: 1, after: 2, text: even}, {after: 2, text: The end}],
         event: Club \"night\"}";
    assert_eq!(rewritten(format!("{pgn}\n{pgn}")), rewritten(expected).repeat(2));
    assert_eq!(records(pgn)[0].verify(&Never), Ok(Verified::Proven));
}

#[test]
fn moves_that_come_down_a_pipe_after_their_board_was_answered_are_still_played_on_it() {
    let source = std::io::Read::chain(&b"gy2/4/4/1rb1\n"[..], &b"1. a4c4\n"[..]);
    let read = Vec::from_iter(Reader::new(source, Rules::default()).map(|entry| entry.unwrap().record));
    assert_eq!(read, records(format!("{START}---\n{START}moves: a4c4")));
}
