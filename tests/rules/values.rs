//! Building positions, and storing the plain types with serde.

use std::fmt::Debug;

use froglet::game::{Board, Frog, Move, Position, Rules, SetupError, Side, Size, Square, Verdict};
use froglet::search::{Endgame, Engine, Limits, Settings};
use froglet::{capture, stop::Never};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn position() -> Position {
    Position::from_fen("anti".parse().unwrap(), "4/4/1gb1/4 b 7 3").unwrap()
}

fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn a_position_is_built_from_a_board_a_side_and_a_score() {
    let board = position().board().clone();
    let build =
        |rules: &str, score| Position::from_parts(rules.parse().unwrap(), board.clone(), Side::Black, score);
    assert_eq!(build("anti", [7, 3]), Ok(position()));
    assert_eq!(position().score(), [7, 3]);
    assert_eq!(build("anti", [0, 10_000_000]), Err(SetupError::Points(Side::Black, 10_000_000)));
    assert!(matches!(build("sphere", [0, 0]), Err(SetupError::Size(_))));
}

#[test]
fn plain_types_are_stored_as_they_are_written() {
    let position = position();
    assert_eq!(stored(&position), r#"{"rules":"froglet+4x4+fewest","fen":"4/4/1gb1/4 b 7 3"}"#);
    assert_eq!(stored(position.board()), r#""4/4/1gb1/4""#);
    assert_eq!(stored(&Size::new(6, 10).unwrap()), r#""6x10""#);
    assert_eq!(stored(&"r18".parse::<Square>().unwrap()), r#""r18""#);
    assert_eq!(
        stored(&(Frog::Blue, Verdict::Win(Side::White), Verdict::Draw)),
        r#"["blue",{"win":"white"},"draw"]"#
    );
    let solution = Endgame::new(1).unwrap().best_line_until(&position, &Never).unwrap();
    assert_eq!(stored(&solution), r#"{"margin":3,"line":["c2a2"]}"#);
    assert!(
        stored(&capture::solve_unique(&position))
            .starts_with(r#"{"points":4,"best":"b2d2","proof":"unique""#)
    );
    let mut engine = Engine::new(Settings::default()).unwrap();
    assert!(
        stored(&engine.search_until(&position, &Limits::default(), &Never, |_| {})).contains(r#""exact":3"#)
    );
}

#[test]
fn what_is_read_is_checked() {
    assert!(refusal::<Move>(r#""a1z9""#).starts_with("expected a square"));
    assert!(refusal::<Rules>(r#""chess""#).starts_with("rules start with"));
    assert!(refusal::<Size>(r#""3x40""#).contains("out of range"));
    assert!(refusal::<Size>(r#""big""#).starts_with("expected a size"));
    assert!(refusal::<Board>(r#""4/4/4/4 b""#).starts_with("expected only the rows"));
    assert!(refusal::<Position>(r#"{"rules":"sphere","fen":"4/4/4/4"}"#).starts_with("wrap needs"));
}
