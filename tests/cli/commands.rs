//! `generate positions`, `perft`, `show` and `merge`.

use super::{FEN, PUZZLE};
use crate::common::{Folder, cases, froglet};

#[test]
fn positions_are_the_deals_of_their_seeds() {
    for case in cases("deals") {
        let arguments =
            format!("generate positions --format fen --seed {} --rules {}", case["seed"], case["rules"]);
        let line = froglet(&arguments, "").success();
        assert_eq!(Vec::from_iter(line.split_whitespace().take(4)).join(" "), case["fen"]);
    }
}

#[test]
fn a_run_of_positions_is_its_seeds_one_by_one() {
    let positions = |flags: String| froglet(&format!("generate positions --plies 9 {flags}"), "").success();
    let singly: String = (5..8).map(|seed| positions(format!("--seed {seed}"))).collect();
    assert_eq!(positions("--seed 5 --count 3".to_owned()), singly);
    assert_eq!(froglet("verify", singly).success(), "3 records: 3 proven\n");
}

#[test]
fn plies_past_the_end_stop_at_the_end() {
    let ended = froglet("generate positions --seed 1 --rules froglet+6x6 --plies 1000", "").success();
    assert_eq!(froglet("perft 1", ended).success(), "0\n");
}

#[test]
fn a_seed_that_was_picked_is_reported_and_repeats_the_run() {
    let first = froglet("generate positions", "");
    let seed: u32 = first.stderr.trim_end().strip_prefix("using --seed ").unwrap().parse().unwrap();
    assert_eq!(froglet(&format!("generate positions --seed {seed}"), "").success(), first.stdout);
}

#[test]
fn perft_counts_under_the_rules_given() {
    let mut cases = cases("perft");
    cases.sort_by(|a, b| a["rules"].cmp(&b["rules"]));
    for group in cases.chunk_by(|a, b| a["rules"] == b["rules"]) {
        let column = |name| String::from_iter(group.iter().map(|case| format!("{}\n", case[name])));
        let counts = froglet(&format!("perft 2 --rules {}", group[0]["rules"]), column("fen")).success();
        assert_eq!(counts, column("depth2"));
    }
}

#[test]
fn show_draws_each_kind_of_record() {
    let position = froglet("generate positions --seed 42 --plies 5", "").success();
    let game = format!("---\nkind: game\nwhite: Ann\nblack: Bo\nfen: {FEN}\nmoves: [a2a4c4c2a2]\n");
    insta::assert_snapshot!(froglet("show", format!("{PUZZLE}title: The pond\n{position}{game}")).success());
}

#[test]
fn what_show_prints_keeps_the_rules_the_side_and_the_score() {
    let flags = "generate positions --seed 3 --count 2 --plies 7 --rules sphere+forced+10x6";
    let shown = froglet("show", froglet(flags, "").success()).success();
    let direct =
        froglet("merge --rules sphere+forced", froglet(&format!("{flags} --format fen"), "").success());
    assert_eq!(froglet("merge --rules anti", shown).success(), direct.success());
}

#[test]
fn merge_keeps_the_first_of_a_puzzle_and_its_mirror_image() {
    let mirrored = "board: 2g1/1r1y/2bg/4\npoints: 10\nsolution: [d2b2b4d4d2]\n";
    let other = PUZZLE.replace("gb..", "gy..").replace("10", "8") + "author: 'no'\n";
    let folder = Folder::new();
    folder.write("a.yaml", PUZZLE);
    folder.write("b.yaml", format!("{mirrored}{other}"));
    let merged = folder.froglet("merge a.yaml b.yaml a.yaml");
    assert_eq!(merged.stderr, "2 records kept, 2 duplicates dropped\n");
    assert_eq!(merged.success(), format!("{PUZZLE}{other}"));
}

#[test]
fn merge_does_not_drop_an_answer_for_a_bare_board() {
    let merged = froglet("merge", format!("{FEN}\n{FEN}\nkind: capture\nboard: {FEN}\n{PUZZLE}")).success();
    assert!(merged.ends_with(PUZZLE) && merged.matches("---").count() == 3, "{merged}");
}

#[test]
fn merge_names_a_duplicate_that_takes_a_users_keys_with_it() {
    let titled = format!("{PUZZLE}title: The pond\n");
    let merged = froglet("merge", format!("{PUZZLE}{titled}"));
    assert!(merged.stderr.starts_with("stdin:15: pond: this duplicate is dropped with keys"), "{merged:?}");
    assert_eq!(
        froglet("merge", format!("{titled}{titled}{PUZZLE}")).stderr,
        "1 record kept, 2 duplicates dropped\n"
    );
}

#[test]
fn merge_compares_a_users_keys_one_by_one() {
    let warns = |first: &str, second: &str| {
        froglet("merge", format!("{PUZZLE}{first}{PUZZLE}{second}")).stderr.contains("keys of yours")
    };
    assert!(!warns("title: A\nauthor: B\n", "title: A\n"));
    assert!(!warns("title: A\nauthor: B\n", "author: B\ntitle: A\n"));
    assert!(warns("title: A\n", "title: A\nauthor: B\n"));
    assert!(warns("title: A\n", "title: C\n"));
}

#[test]
fn a_puzzle_without_its_answer_is_graded_back_into_itself() {
    for flags in ["--source played", "--kind solitaire", "--kind endgame"] {
        let puzzle = froglet(&format!("generate puzzles --seed 1 --difficulty easy {flags}"), "").success();
        let question = froglet("export --format jsonl --answers no", &puzzle).success();
        assert_eq!(froglet("grade", &question).success(), puzzle);
        // Another question must not inherit the level.
        froglet("verify", froglet("solve --turns 1 --format yaml", &question).success()).success();
    }
}

#[test]
fn solve_writes_no_record_that_cannot_be_read() {
    let message = froglet("solve --format yaml", format!("board: {FEN}\ndifficulty: tricky")).failure(2);
    assert!(message.starts_with("error: stdin:1: difficulty: unknown difficulty 'tricky'"), "{message}");
}

#[test]
fn solving_replaces_its_own_note_on_the_proof_and_keeps_a_users() {
    let solved = |proof| froglet("solve --format yaml", format!("{PUZZLE}proof: {proof}")).success();
    assert_eq!(solved("unproven"), PUZZLE);
    assert_eq!(solved("by hand"), format!("{PUZZLE}proof: by hand\n"));
}

#[test]
fn show_draws_a_game_after_any_of_its_moves() {
    let game = "kind: game\nrules: froglet+4x4\nseed: 42\nmoves: [b2, b4b2]\n";
    let fens = |flag: &str, input: &str| {
        let shown = froglet(&format!("show {flag}"), input).success();
        Vec::from_iter(
            froglet("merge", shown)
                .success()
                .lines()
                .filter(|line| line.starts_with("fen"))
                .map(String::from),
        )
    };
    let all = fens("--ply all", game);
    assert_eq!((all.len(), &all[2..]), (3, &fens("", game)[..]));
    assert_eq!(all[2], "fen: r1yg/y1gr/gggy/bygy w 0 2");
    for (ply, fen) in all.iter().enumerate() {
        assert_eq!(fens(&format!("--ply {ply}"), &game.replace("kind: game", "")), [fen.as_str()]);
    }
    assert!(
        froglet("show --ply 1", game).success().starts_with("# ? against ?, seed 42, after move 1 (b2)\n")
    );
    assert!(froglet("show --ply 3", game).failure(2).contains("the game has 2 moves"));
    assert_eq!(froglet("show --ply 3", PUZZLE), froglet("show", PUZZLE));
}
