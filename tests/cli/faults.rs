//! The inputs in tests/cases/faults, each an example of a way to lose or falsify something, and their kin.

use std::fs;

use super::{FEN, PUZZLE};
use crate::common::{Run, froglet, repository};

fn case(name: &str) -> String {
    fs::read_to_string(repository("tests/cases/faults").join(name)).unwrap()
}

fn on(name: &str, command: &str) -> Run {
    froglet(command, case(name))
}

#[test]
fn a_users_values_come_out_as_they_went_in() {
    let endings = [
        ("board-in-note.yaml", "note: |\n  Board:\n    a b c d\n  4 . g . .\n  3 y . r .\n  end\n"),
        ("wrapped-note.yaml", "about a puzzle that was first set by R. B.\n"),
        ("float.json", "x: 223.22111021323866\n"),
        ("nested-keys.yaml", "mine:\n  rating: 4.50\n  format: 1.10\n  points: .inf\n"),
    ];
    for (name, ending) in endings {
        let merged = on(name, "merge").success();
        assert!(merged.ends_with(ending), "{merged}");
    }
    let json = on("long-numbers.yaml", "export --format jsonl").success();
    assert!(json.ends_with("\"edition\":1.10,\"serial\":123456789012345678901234567890}\n"), "{json}");
}

#[test]
fn what_cannot_be_read_without_a_guess_is_refused_by_line_and_cause() {
    let causes = [
        ("standard-tag.yaml", "stdin:2: a record may hold no !tag, such as '!!binary'"),
        ("side-by-side.txt", "stdin:1: is this one board, or several side by side?"),
        ("blank-column.txt", "stdin:1: row 1 has a blank"),
    ];
    for (name, cause) in causes {
        assert!(on(name, "merge").failure(2).contains(cause), "{name}");
    }
}

#[test]
fn keys_in_cells_markdown_and_words_are_understood() {
    for name in ["sheet-keys.csv", "sheet-colon.csv", "bold-rules.md"] {
        assert_eq!(on(name, "solve").success(), "2\ta6e6\n", "{name}");
    }
    assert!(on("sheet-keys.csv", "merge").success().ends_with(" b 3 5\n"));
    assert!(on("two-sides.txt", "merge").success().ends_with(" w 0 0\n"));
}

#[test]
fn a_typed_game_is_analysed() {
    assert_eq!(on("typed-game.yaml", "analyse --format tsv").success().lines().count(), 3);
    let seeded = froglet("analyse --format tsv", "rules: froglet+4x4\nseed: 42\nmoves: 1. b2 b4b2\n");
    assert_eq!(seeded.success().lines().count(), 3);
}

#[test]
fn a_users_proof_is_never_overwritten() {
    let solved = on("own-proof.yaml", "solve --unique --format yaml");
    assert!(
        solved.stderr.contains("the answer is unique")
            && solved.success().ends_with("proof: checked twice\n")
    );
    let timed_out = froglet("solve --kind endgame --time-limit 1ms --format yaml", "seed: 1\nproof: mine");
    assert!(timed_out.stdout.ends_with("user_proof: mine\nproof: unproven\n"), "{timed_out:?}");
}

#[test]
fn solve_drops_what_an_edit_has_made_untrue_and_keeps_the_rest() {
    let puzzle = froglet("generate puzzles --seed 1 --level 2", "").success();
    let kept = froglet("solve --format yaml", &puzzle);
    assert_eq!((kept.stderr.as_str(), &kept.stdout), ("", &puzzle));
    let (labels, _) = puzzle.split_once("board:").unwrap();
    let edited = froglet("solve --format yaml", format!("{labels}board: gy3/5/5/5/5"));
    for key in ["id", "level"] {
        assert!(
            edited.stderr.contains(&format!("'{key}' no longer holds")) && !edited.stdout.contains(key),
            "{edited:?}"
        );
    }
    froglet("verify", edited.success()).success();
}

#[test]
fn merge_keeps_the_better_answer_in_the_place_of_the_first() {
    let merged = on("merge-unproven.yaml", "merge");
    assert!(merged.stderr.starts_with("stdin:6: this better answer takes the place"), "{merged:?}");
    assert!(merged.success().ends_with("points: 10\nsolution:\n- a2a4c4c2a2\n"));

    let other = froglet("merge", "gy2/4/4/4").success();
    let worse = PUZZLE.replace("10\nsolution:\n- a2a4c4c2a2", "3\nsolution:\n- a2a4c4");
    for first in
        [worse.clone(), PUZZLE.replace("points: 10", "points: 99"), format!("{PUZZLE}proof: unproven\n")]
    {
        assert_eq!(froglet("merge", format!("{first}{other}{PUZZLE}")).success(), format!("{PUZZLE}{other}"));
        assert_eq!(froglet("merge", format!("{PUZZLE}{other}{first}")).success(), format!("{PUZZLE}{other}"));
    }
    assert_eq!(froglet("merge", format!("{worse}---\nnonsense")).stdout, worse);
}

#[test]
fn merge_keeps_an_endgames_true_margin_and_not_its_largest() {
    let right = froglet("solve --kind endgame --format yaml", "gb1b/4/4/gy2").success();
    let flattering = "---\nkind: endgame\nboard: gb1b/4/4/gy2\npoints: 5\nsolution: [a4c4, d4b4, a1c1]\n";
    assert!(froglet("verify", flattering).failure(1).contains("not perfect play"));
    for input in [format!("{right}{flattering}"), format!("{flattering}{right}")] {
        assert_eq!(froglet("merge", input).success(), right);
    }
}

#[test]
fn verify_says_once_what_it_left_unchecked() {
    let run = froglet("verify", format!("{0}---\n{0}", case("position-with-points.yaml")));
    assert!(
        run.stderr.starts_with("stdin:1: 'points' and 'solution' went unchecked: only a puzzle"),
        "{run:?}"
    );
    assert!(run.stderr.ends_with("(so too in 1 later record)\n"));
    assert_eq!(run.success(), "2 records: 2 with nothing to prove\n");
    assert_eq!(froglet("verify", format!("{FEN}\n{PUZZLE}")).stderr, "");
}

#[test]
fn an_answer_that_is_marked_unproven_is_wrong_only_if_it_cannot_be_played_as_it_says() {
    let code = |keys: &str| froglet("verify", format!("proof: unproven\n{keys}")).code.unwrap();
    assert_eq!(code(&format!("board: {FEN}\npoints: 3\nsolution: a2a4c4")), 3);
    assert_eq!(code(&format!("board: {FEN}\npoints: 4\nsolution: a2a4c4")), 1);
    // Too short, with an estimate for its points, and with a mistake.
    for (points, line) in [(1, "b1d1"), (7, "a4c4 b1d1"), (-2, "a4c4 b1d1")] {
        assert_eq!(
            code(&format!("kind: endgame\nboard: gy2/4/4/1rb1\npoints: {points}\nsolution: {line}")),
            3
        );
    }
    assert_eq!(code("kind: endgame\nboard: gy2/4/4/1rb1\npoints: 0\nsolution: a1a3"), 1);
}

#[test]
fn export_publishes_nothing_false() {
    assert!(on("repeated-theme.yaml", "export --format csv").success().contains(",106,loop,capture,"));
    assert!(
        on("endgame-wrong-points.yaml", "export --format csv").failure(1).contains("the solution gives -4")
    );
}

#[test]
fn our_own_csv_reads_back_in_either_format() {
    let keys = "title: =1+1\nauthor: 'Ann, \"B\"'\ncode: '12'\nlist: '[1]'\nlot: 1.10\ntags:\n- a\n- b: 1\n";
    let first = format!("{PUZZLE}{keys}");
    let graded = PUZZLE.replace("format: 1", "format: 2").replace("themes", "level: 1\nthemes")
        + "tries:\n- moves:\n  - a2a4\n  points: 2\n";
    let second = graded.replace("pond", "two").replace("4x4", "4x4+scored");
    let no_jump = froglet("solve --format yaml", "g3/4/4/4").success();
    for file in [format!("{first}{second}{no_jump}"), format!("{second}{first}{no_jump}")] {
        let table = froglet("export --format csv --bom", &file).success();
        assert_eq!(froglet("merge", &table).success(), froglet("merge", &file).success(), "{table}");
    }
    let questions = froglet("export --format csv --answers no", PUZZLE).success();
    assert_eq!(froglet("solve --format yaml", questions).success(), PUZZLE);
}

#[test]
#[ignore = "needs python3 with PyYAML"]
fn any_values_survive_merge_whatever_wrote_them() {
    let mut python = std::process::Command::new("python3");
    crate::common::run(python.arg(repository("tests/cli/values.py")).arg(crate::common::FROGLET), "")
        .success();
}
