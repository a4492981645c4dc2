//! The commands that only read and write records.

use super::*;
use crate::common::Folder;

#[test]
fn merge_keeps_the_graded_copy_with_the_keys_of_the_plain_one() {
    let graded = froglet("grade", PUZZLE).success();
    let other = froglet("solve --format yaml", "gy2/4/4/4").success();
    assert!(graded.contains("level: 1\n"));
    assert_eq!(froglet("merge", format!("{graded}{other}{PUZZLE}")).success(), format!("{graded}{other}"));
    let merged = froglet("merge", format!("{PUZZLE}title: Pond\n{other}{graded}")).success();
    assert_eq!(merged, format!("{graded}title: Pond\n{other}"));
    let labelled = PUZZLE.replace("themes", "difficulty: easy\nthemes");
    assert_eq!(froglet("merge", format!("{PUZZLE}{labelled}")).success(), labelled);
    assert_eq!(froglet("merge", format!("{labelled}{graded}")).success(), graded);
}

#[test]
fn show_and_export_take_several_files() {
    let folder = Folder::new();
    folder.write("a.yaml", PUZZLE);
    folder.write("b.txt", "gy2/4/4/4");
    for command in ["show", "export --format csv"] {
        let joined = froglet(command, format!("{PUZZLE}---\ngy2/4/4/4")).success();
        assert_eq!(folder.froglet(&format!("{command} a.yaml b.txt")).success(), joined);
        assert!(folder.froglet(&format!("{command} a.yaml c.txt")).failure(2).contains("c.txt"));
    }
}

#[test]
fn select_says_why_nothing_matched() {
    let graded = froglet("grade", PUZZLE).success();
    let solitaire = format!("{graded}---\nturns: 2\nboard: {FEN}\n");
    for (filter, input, cause) in [
        ("--level 1..10", PUZZLE, "none has a level; froglet grade adds that"),
        ("--level 4", &graded, "none passes --level; the input has 1"),
        ("--kind endgame", &solitaire, "none passes --kind; the input has capture, solitaire"),
        ("--kind capture", FEN, "none is a puzzle; solve --format yaml makes one of a board"),
        (
            "--kind solitaire --level 1",
            &solitaire,
            "each filter passes some records, but none passes them all",
        ),
    ] {
        let run = froglet(&format!("select {filter}"), input);
        assert!(run.stderr.ends_with(&format!(" read: {cause}\n")), "{run:?}");
    }
}
