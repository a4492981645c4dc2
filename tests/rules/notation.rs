//! What the notations accept, and what they say of the rest.

use std::fmt::Display;

use froglet::game::{Move, ParseError, Position, Rules};
use insta::assert_snapshot;

fn readings<T: Display>(inputs: &[&str], read: impl Fn(&str) -> Result<T, ParseError>) -> String {
    let reading = |input: &&str| match read(input) {
        Ok(value) => format!("{input:?} is {value}\n"),
        Err(cause) => format!("{input:?} is refused: {cause}\n"),
    };
    inputs.iter().map(reading).collect()
}

#[test]
fn rules_strings() {
    let inputs = [
        "froglet",
        "murray",
        "sphere",
        "Anti+8X8",
        "murray+free+unscored+12x12",
        "froglet+fewest+wrap+most+flat",
        "sphere+5x5+6x8",
        "",
        "wrap",
        "froglet+",
        "froglet+forsed",
        "froglet+3x19",
        "sphere+7x8",
        "sphere+4x4",
    ];
    assert_snapshot!(readings(&inputs, str::parse::<Rules>));
}

#[test]
fn moves() {
    let inputs =
        ["f7", "L12-J12xJ10", "", "0000", "c3c", "c3-", "c3--c5", "s1", "a19", "a0", "a01", "c3\u{1b}c5"];
    assert_snapshot!(readings(&inputs, str::parse::<Move>));
}

#[test]
fn fens() {
    let inputs = [
        "gy2/4/1rb1/4 b 3 5",
        "GY../..../.RB./4",
        "gy2/4/1rb1/4 B 7",
        "",
        "gy2/4/1rb1/3",
        "gy2/4/1rb1",
        "gy2/4/1rx1/4",
        "gy2/04/1rb1/4",
        "gy2/99999999999999999999/1rb1/4",
        "gy2/4/1rb1/4 white",
        "gy2/4/1rb1/4 w -1 0",
        "gy2/4/1rb1/4 w 0 10000000",
        "gy2/4/1rb1/4 w 0 0 1",
    ];
    assert_snapshot!(
        readings(&inputs, |fen| Position::from_fen(Rules::default(), fen).map(|read| read.fen()))
    );
}

#[test]
fn moves_sort_by_file_then_by_rank_as_a_number_and_a_prefix_first() {
    let sorted = ["a2", "a2a4", "a2a4c4", "a2c2", "a10", "b1"].map(|text| text.parse::<Move>().unwrap());
    assert!(sorted.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_faulty_list_of_moves_names_the_move_and_plays_none() {
    let start = Position::from_fen(Rules::default(), "2g2/2y2/2r2/gg3/yy3").unwrap();
    let mut position = start.clone();
    let refusal = position.play_all(["a1a3", "b1b3", "c3c5"]).unwrap_err();
    assert_eq!(refusal.to_string(), "move 3 'c3c5': c5 is occupied");
    assert_eq!(position, start);
}
