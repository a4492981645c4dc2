//! `grade` and `improve`, as someone who composes by hand would use them.

use super::{crowded, generate, values};
use crate::common::{FEN, Folder, froglet};

const TIED: &str = "gg1g1/5/5/gg1g1";

#[test]
fn a_graded_board_reads_well_and_keeps_its_authors_keys() {
    let run =
        froglet("grade", "title: Crosswise\nlevel: for beginners\nboard: 6/2g3/1rr2r/g1yyg1/1y1y2/2g3\n");
    assert!(froglet("verify", &run.stdout).success().contains("1 proven"));
    insta::assert_snapshot!(run.stderr + &run.stdout);
}

#[test]
fn grading_a_generated_puzzle_changes_nothing() {
    for kind in ["capture", "solitaire", "endgame"] {
        let puzzles = generate(&format!("--seed 1 --level 2..4 --kind {kind}"));
        let run = froglet("grade", &puzzles);
        assert_eq!((run.stdout, run.stderr), (puzzles, String::new()));
    }
}

#[test]
fn a_labelled_puzzle_gains_a_level_and_keeps_its_labels() {
    let graded = froglet("grade", crowded("capture-expert")).success();
    for key in ["id", "difficulty", "rating", "level"] {
        assert_eq!(values(&graded, key).len(), 3, "{key}");
    }
    froglet("verify", &graded).success();
}

#[test]
fn a_tie_names_both_answers_and_the_other_boards_are_still_graded() {
    let run = froglet("grade", format!("{TIED}\n{FEN}\n"));
    assert_eq!((values(&run.stdout, "points"), values(&run.stdout, "level")), (vec!["2", "10"], vec!["1"]));
    let message = run.failure(1);
    assert!(message.starts_with("stdin:1: no level: there are two answers, "), "{message}");
    assert!(message.contains("a1c1e1") && message.contains("a4c4e4"), "{message}");
}

#[test]
fn a_solitaire_with_two_ways_to_one_board_is_a_tie() {
    let message = froglet("grade", "kind: solitaire\nturns: 2\nboard: 6/1r4/g3g1/2gg2/2y1yg/g2y2").failure(1);
    assert!(message.contains("there are two answers"), "{message}");
}

#[test]
fn a_proof_that_is_cut_short_gives_no_level() {
    let run = froglet(
        "grade --kind endgame --time-limit 20ms",
        froglet("generate positions --seed 1 --plies 9", "").success(),
    );
    assert_eq!((values(&run.stdout, "proof"), values(&run.stdout, "level")), (vec!["unproven"], vec![]));
    run.failure(3);
}

/// The board with the edits of an `improve` message made to it.
fn edited(board: &str, message: &str) -> String {
    let mut board: froglet::game::Board = board.replace('/', "\n").parse().unwrap();
    for edit in message.trim().rsplit(": ").next().unwrap().split(", ") {
        let words = Vec::from_iter(edit.split(' '));
        let colour = |name: &str| froglet::game::Frog::ALL.into_iter().find(|frog| frog.to_string() == name);
        match words[..] {
            ["remove", square] => board.set(square.parse().unwrap(), None),
            ["add", name, "on", square] | ["turn", square, "from", _, "to", name] => {
                board.set(square.parse().unwrap(), colour(name))
            }
            _ => panic!("{message}"),
        }
    }
    board.to_string().lines().map(|row| format!("  {row}\n")).collect()
}

#[test]
fn improve_lists_the_very_edits_that_give_the_level() {
    let board = "......./.g.y.../gy.g.g./.r.y.../..g.y../......./...g...";
    for level in 1..=5 {
        let run =
            froglet(&format!("improve --seed 1 --level {level}"), format!("author: A\nboard: {board}\n"));
        assert_eq!(
            (values(&run.stdout, "level").concat(), values(&run.stdout, "author")),
            (level.to_string(), vec!["A"])
        );
        assert!(run.stdout.contains(&edited(board, &run.stderr)), "{}{}", run.stderr, run.stdout);
        froglet("verify", run.success()).success();
    }
}

#[test]
fn improve_breaks_a_tie_with_one_edit_and_leaves_a_good_puzzle_alone() {
    let run = froglet("improve --seed 1", TIED);
    assert!(run.stderr.contains("after 1 edit: "), "{}", run.stderr);
    assert_eq!(run, froglet("improve --seed 1", TIED));
    for kind in ["capture", "solitaire", "endgame"] {
        let improved =
            froglet("improve --seed 2", generate(&format!("--seed 1 --level 3 --kind {kind}"))).success();
        let again = froglet("improve --seed 3", &improved);
        assert!(again.stderr.contains("no edit") && again.stdout == improved, "{}", again.stderr);
    }
}

#[test]
fn improve_drops_the_labels_that_it_outdates() {
    let improved = froglet("improve --seed 1 --level 4", crowded("played-easy")).success();
    assert_eq!(
        [values(&improved, "id"), values(&improved, "rating"), values(&improved, "level")].concat(),
        ["4"]
    );
    froglet("verify", &improved).success();
}

#[test]
fn improve_makes_a_small_puzzle_of_a_game_in_progress() {
    let board = froglet("generate positions --seed 1 --plies 20 --format fen", "").success();
    for (flags, most_frogs) in
        [("", 15), ("--level 6", 35), ("--turns 3", 18), ("--kind endgame --level 4", 18)]
    {
        let improved = froglet(&format!("improve --seed 1 {flags}"), &board).success();
        let rows = improved
            .lines()
            .filter(|line| line.len() == 14 && line.chars().all(|square| " .gyrb".contains(square)));
        let frogs = rows.flat_map(str::chars).filter(|square| "gyrb".contains(*square)).count();
        assert!((3..=most_frogs).contains(&frogs), "{flags}: {improved}");
        froglet("verify", &improved).success();
    }
}

#[test]
fn a_board_that_cannot_be_improved_leaves_its_file_alone() {
    let folder = Folder::new();
    folder.write("board.txt", FEN);
    let message = folder.froglet("improve --seed 1 --level 9 board.txt -o board.txt").failure(2);
    assert!(message.starts_with("board.txt:1: ") && message.contains("level 9"), "{message}");
    assert_eq!((folder.read("board.txt"), folder.names().len()), (FEN.to_owned(), 1));
}
