//! `verify` trusts nothing, and goes on past what it finds.

use super::{FEN, PUZZLE};
use crate::common::{Folder, froglet};

const GAME: &str = "---
format: 1
kind: game
rules: froglet+4x4
seed: 7
fen: gggr/ygbg/gryy/yygy w 0 0
moves: [c1, c3c1, a2c2, b4b2, d4b4, c2a2, a4c4, d2d4, d4b4, a2a4c4]
score: [8, 9]
result: black
";

#[track_caller]
fn assert_wrong(record: &str, [from, to]: [&str; 2], cause: &str) {
    assert!(record.contains(from), "{from}");
    let message = froglet("verify", record.replacen(from, to, 1)).failure(1);
    assert!(message.contains(cause), "{from} -> {to}: {message}");
}

#[test]
fn every_claim_of_a_game_is_checked() {
    assert_eq!(froglet("verify", GAME).success(), "1 record: 1 proven\n");
    assert_wrong(GAME, ["seed: 7", "seed: 8"], "from the deal of seed 8");
    assert_wrong(GAME, ["4x4", "6x6"], "seed 7 deals 6x6");
    assert_wrong(GAME, [" w 0 0", " b 0 0"], "has white to move");
    assert_wrong(GAME, ["4x4", "4x4+scored"], "the score is");
    assert_wrong(GAME, ["4x4", "4x4+fewest"], "the result is");
    assert_wrong(GAME, ["]\nscore", ", a1a3]\nscore"], "'a1a3'");
    assert_wrong(GAME, ["score: [", "score: [1"], "the score is");
    assert_wrong(GAME, ["result: black", "result: unfinished"], "the result is black, not unfinished");
    assert_wrong(GAME, ["result:", "termination: time\nresult:"], "played out");
}

#[test]
fn the_side_to_move_loses_a_forfeited_game() {
    let game = format!("fen: {FEN}\nmoves: [a2a4]\nscore: [2, 0]\nresult: white\ntermination: crash\n");
    froglet("verify", &game).success();
    assert_wrong(&game, ["white", "black"], "the result is white, not black");
    assert_wrong(&game, ["termination: crash", ""], "the result is unfinished, not white");
}

#[test]
fn every_claim_of_a_position_is_checked() {
    let position = froglet("generate positions --seed 42 --plies 3", "").success();
    assert_wrong(&position, ["seed: 42", "seed: 43"], "from the deal of seed 43 after these moves");
    assert_wrong(&position, ["fen:", "- a1a3\nfen:"], "move 4 'a1a3': a3 is occupied");
    assert_wrong(&position, ["fen: g", "fen: b"], "differs at a12");
    assert_wrong(&position, [" b 1 3", " b 1 4"], "the score [1, 3]");
}

#[test]
fn a_puzzle_is_proven_and_not_just_replayed() {
    froglet("verify", PUZZLE.replace("a2a4c4c2a2", "a2c2c4a4a2")).success();
    assert_wrong(PUZZLE, ["points: 10", "points: 11"], "pond: points is 11");
    assert_wrong(PUZZLE, ["10\nsolution:\n- a2a4c4c2a2", "3\nsolution:\n- a2a4c4"], "gives 10");
}

#[test]
fn a_proof_that_runs_out_of_time_is_unproven_and_the_next_record_gets_its_own() {
    // Thirty-six pairs that never meet: every line is perfect, but they can be taken in too many orders.
    let board = ["1gg3gg3gg3gg/18"; 9].join("/");
    let pairs = (2..=18).step_by(2).flat_map(|rank| {
        [("c", "a"), ("h", "f"), ("m", "k"), ("r", "p")].map(|(from, to)| format!("{from}{rank}{to}{rank}"))
    });
    let hard = format!(
        "kind: endgame\nboard: {board}\npoints: 0\nsolution: [{}]\n",
        pairs.collect::<Vec<_>>().join(", ")
    );
    let run = froglet("verify --time-limit 0.05", format!("{hard}{GAME}"));
    assert_eq!(run.stdout, "2 records: 1 proven, 1 unproven\n");
    assert!(run.failure(3).starts_with("stdin:1: unproven"));
}

#[test]
fn faults_are_named_in_order_and_counted_for_any_number_of_threads() {
    let folder = Folder::new();
    let wrong = GAME.replace("seed: 7", "id: final\nseed: 8");
    folder.write("a.yaml", format!("{GAME}{wrong}---\nboard: [\n{GAME}"));
    folder.write("b.txt", format!("{FEN}\n{}", PUZZLE.replace("points: 10\n", "")));
    folder.write("empty.yaml", "");
    let run = folder.froglet("verify a.yaml empty.yaml b.txt --threads 1");
    assert_eq!(folder.froglet("verify a.yaml empty.yaml b.txt --threads 3"), run);
    assert_eq!(run.code, Some(2));
    insta::assert_snapshot!(format!("{}{}", run.stderr, run.stdout));

    folder.froglet("verify a.yaml -o report.txt").failure(2);
    assert_eq!(folder.read("report.txt").lines().count(), 3);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let folder = Folder::new();
    folder.write("a.yaml", GAME);
    assert_eq!(folder.froglet("verify missing.yaml a.yaml").stdout, "2 records: 1 proven, 1 unreadable\n");
}

#[test]
fn an_answer_that_solve_could_not_finish_is_unproven_and_not_wrong() {
    let cut_short = froglet("solve --kind endgame --time-limit 1ms --format yaml", "seed: 1").stdout;
    assert!(froglet("verify", &cut_short).failure(3).contains("solve did not finish"));
    assert!(froglet("export --format csv", &cut_short).stderr.contains("marked unproven"));
    froglet("verify", cut_short.replace("proof: unproven", "")).failure(1);
}
