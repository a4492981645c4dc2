//! `show --explain` and `show --answers no`.

use crate::common::froglet;

const PRIVATE: &str = "title: Pond\nauthor: Ann\nnotes: start at a2\nthemes: [loop]\nfen: 1g2/y1r1/gb2/4\npoints: 10\n\
    solution: [a2a4c4c2a2]\nformat: 2\ntries: [{moves: [a2c2], points: 4}]\n";

#[test]
fn a_walkthrough_of_each_kind_is_numbered_steps() {
    let ids = [
        "capture-level6-froglet+8x8-2027-0",
        "solitaire-level2-froglet+5x5-1-3",
        "endgame-level2-froglet+5x5-1-3",
    ];
    let records = ids.map(|id| froglet(&format!("generate puzzles --id v2-{id}"), "").success());
    insta::assert_snapshot!(froglet("show --explain", records.concat()).success());
}

#[test]
fn a_bare_board_is_solved_to_be_explained() {
    let shown = froglet("show --explain --lang de", "1g2/y1r1/gb2/4").success();
    assert!(shown.contains("points: 10") && shown.contains("\n3. Spiele a2-a4-c4-c2-a2"), "{shown}");
    assert!(froglet("show --explain", "g3/4/4/4").success().contains("\n1. No frog can jump.\n"));
}

#[test]
fn without_answers_only_the_question_is_shown() {
    let shown = froglet("show --answers no", PRIVATE).success();
    assert!(["title: Pond", "author: Ann", "points: 10"].iter().all(|line| shown.contains(line)), "{shown}");
    assert!(["a2", "loop", "notes", "tries"].iter().all(|secret| !shown.contains(secret)), "{shown}");
    assert!(froglet("solve", shown).success().starts_with("10\t"));
    assert!(froglet("show --answers no --explain", PRIVATE).failure(2).contains("--answers no"));
}
