//! `froglet solve`, run as users run it.

use std::io::{BufRead, BufReader, Write};

use froglet::game::{Position, Rules};
use insta::assert_snapshot;

use crate::common::{Folder, PUZZLE, cases, command, froglet};

const LOOP: &str = "1g2/y1r1/gb2/4";
const TWO_WAYS: &str = "4/4/1gg1/4";
const STUCK: &str = "g3/4/4/3b b 2 7";
const FULL: &str = "yyyy/ygyy/yyyy/yyyg";

fn solve(arguments: &str, lines: &[&str]) -> String {
    froglet(&format!("solve {arguments}"), lines.join("\n")).success()
}

/// A 12x12 deal, whose endgame no machine can prove.
fn deal() -> Position {
    Position::deal(Rules::default(), 42)
}

#[test]
fn each_position_gets_a_line() {
    assert_eq!(solve("", &[LOOP, STUCK, FULL]), "10\ta2a4c4c2a2\n0\t0000\n0\t0000\n");
    assert_eq!(solve("--rules froglet+scored", &[FULL]), "1\tb3\n");
    assert_eq!(solve("", &[]), "");
}

#[test]
fn every_case_gets_its_points_in_order() {
    let rows = cases("capture");
    let output = solve("", &Vec::from_iter(rows.iter().map(|row| row["fen"].as_str())));
    let points = Vec::from_iter(output.lines().map(|line| line.split('\t').next().unwrap()));
    assert_eq!(points, Vec::from_iter(rows.iter().map(|row| &row["points"])));
}

#[test]
fn the_rules_decide_what_a_jump_is_but_never_that_less_is_better() {
    let at_the_edge = "6/6/6/6/6/g4b";
    assert_eq!(solve("", &[at_the_edge]), "0\t0000\n");
    assert_eq!(solve("--rules sphere", &[at_the_edge]), "4\ta1e1\n");
    assert_eq!(solve("--rules anti", &[LOOP]), solve("", &[LOOP]));
}

#[test]
fn uniqueness_is_a_third_field_for_every_kind() {
    let remarks = |arguments: &str, lines: &[&str]| {
        let output = solve(&format!("--unique {arguments}"), lines);
        Vec::from_iter(output.lines().map(|line| line.split('\t').nth(2).unwrap())).join(" ")
    };
    for kind in ["", "--kind solitaire --turns 2", "--kind endgame"] {
        assert_eq!(remarks(kind, &["4/4/1gb1/4", TWO_WAYS, STUCK]), "unique tied unique", "{kind}");
        assert_eq!(remarks(kind, &[LOOP]), "unique", "a loop run either way is one outcome: {kind}");
    }
}

#[test]
fn a_solitaire_gives_its_moves_in_a_row() {
    assert_eq!(solve("--kind solitaire --turns 2", &["gy1r/4/4/4"]), "3\ta4c4 d4b4\n");
    assert_eq!(solve("--turns 1", &["gy1r/4/4/4"]), "2\ta4c4\n");
}

#[test]
fn an_endgame_gives_its_margin_and_the_whole_line() {
    assert_eq!(solve("--kind endgame", &["gy1r/4/4/4 w 0 5", STUCK]), "-4\ta4c4 d4b4\n5\t0000\n");
    assert_eq!(solve("--kind endgame --rules anti", &["4/4/1gb1/4"]), "-1\tc2a2\n");
}

#[test]
fn a_record_brings_its_own_question_unless_a_flag_asks_another() {
    let record = "kind: solitaire\nturns: 2\nboard: gy1r/4/4/4\n";
    assert_eq!(solve("", &[record]), "3\ta4c4 d4b4\n");
    assert_eq!(solve("--kind capture", &[record]), "2\ta4c4\n");
    assert_eq!(solve("--turns 1", &[record]), "2\ta4c4\n");
}

#[test]
fn turns_go_with_solitaire_and_nothing_else() {
    let refusal = |arguments| froglet(arguments, LOOP).failure(2);
    assert_snapshot!(refusal("solve --kind solitaire"), @"error: stdin:1: a solitaire needs its number of moves: solve's --turns N, or the key 'turns'");
    assert_snapshot!(refusal("solve --kind endgame --turns 2"), @"error: --turns is for --kind solitaire, not endgame");
    assert!(refusal("solve --turns 0").contains("--turns"));
}

#[test]
fn yaml_keeps_what_the_user_wrote() {
    let record = "title: The loop\nid: pond\nboard: 1g2/y1r1/gb2/4\n";
    assert_eq!(
        solve("--format yaml --unique", &[record]),
        format!("{PUZZLE}title: The loop\nproof: unique\n")
    );
}

#[test]
fn yaml_of_every_kind_passes_verify() {
    let played = froglet("generate positions --rules froglet+5x5 --seed 1 --count 5 --plies 6", "").success();
    let boards = [LOOP, TWO_WAYS, STUCK, FULL].join("\n");
    for arguments in ["", "--rules murray", "--turns 3", "--kind endgame", "--kind endgame --rules anti"] {
        for (input, count) in [(&played, 5), (&boards, 4)] {
            let records = solve(&format!("--format yaml {arguments}"), &[input]);
            assert_eq!(records.matches("\nsolution:").count(), count);
            froglet("verify", records).success();
        }
    }
}

#[test]
fn solving_a_generated_puzzle_gives_it_back() {
    for kind in ["capture", "solitaire", "endgame"] {
        let generate = format!("generate puzzles --seed 1 --count 2 --difficulty easy --kind {kind}");
        let puzzles = froglet(&generate, "").success();
        assert_eq!(solve("--format yaml", &[&puzzles]), puzzles);
    }
}

#[test]
fn at_the_time_limit_the_answer_is_legal_and_called_unproven_and_the_run_goes_on() {
    for kind in ["--kind endgame", "--kind endgame --unique", "--turns 40"] {
        let run = froglet(&format!("solve {kind} --time-limit 50ms"), format!("{0}\n{0}\n", deal().fen()));
        assert_eq!(run.stdout.lines().count(), 2, "{kind}");
        for line in run.stdout.lines() {
            let [_, moves, "unproven"] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
            deal().play_all(moves.split(' ')).unwrap();
        }
        let complaint = run.failure(3);
        assert!(complaint.contains("stdin:2: the answer is unproven"), "{complaint}");
        assert!(complaint.ends_with("2 answers unproven\n"), "{complaint}");
    }
}

#[test]
fn an_unproven_record_is_written_and_says_so() {
    let folder = Folder::new();
    folder.write("deal.txt", deal().fen());
    folder.froglet("solve --kind endgame --time-limit 10ms --format yaml deal.txt -o out.yaml").failure(3);
    assert!(folder.read("out.yaml").ends_with("\nproof: unproven\n"));
}

#[test]
fn a_long_search_says_that_it_is_working() {
    let mut child = command("solve --kind endgame --time-limit 60").spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{}", deal().fen()).unwrap();
    let notice = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(notice.unwrap().unwrap().starts_with("stdin:1: still working"));
}

#[test]
fn a_bad_line_is_named_after_the_answers_before_it() {
    let run = froglet("solve", format!("{LOOP}\n4/4/3/4\n{LOOP}\n"));
    assert_eq!(run.stdout, "10\ta2a4c4c2a2\n");
    assert_snapshot!(run.failure(2), @"error: stdin:2: row 3 has 3 squares, row 1 has 4");
}
