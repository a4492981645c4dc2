//! What a seed gives, and that every sort of request is met.

use super::{crowded, generate, values};
use crate::common::{Folder, froglet, repository};

#[test]
fn a_difficulty_takes_the_levels_of_its_band_in_turn() {
    for (flags, levels) in [
        ("--difficulty easy --count 4", "1 2 3 1"),
        ("--difficulty medium --count 3", "4 5 4"),
        ("--difficulty hard --count 2 --first 1", "7 6"),
        ("--difficulty expert --count 3 --first 4", "9 10 8"),
        ("--count 2", "4 5"),
        ("--count 3 --source played", "1 2 3"),
    ] {
        assert_eq!(values(&generate(&format!("--seed 1 {flags}")), "level").join(" "), levels, "{flags}");
    }
    assert_eq!(generate("--seed 1 --first 7 --difficulty easy"), generate("--seed 1 --first 7 --level 2"));
}

#[test]
fn a_mixed_run_has_the_count_of_each_kind() {
    let of = |kinds: &str| generate(&format!("--seed 1 --count 2 --level 1..2 --kind {kinds}"));
    assert_eq!(
        of("endgame,capture,endgame,solitaire --turns 3"),
        of("endgame") + &of("capture") + &of("solitaire --turns 3")
    );
}

#[test]
fn a_played_puzzle_is_a_position_of_the_seeds_random_game() {
    let puzzles = generate("--seed 1 --level 1..4 --source played");
    assert_eq!(values(&puzzles, "level").concat(), "1234");
    froglet("verify", &puzzles).success();
    for entry in froglet::records::Reader::new(puzzles.as_bytes(), Default::default()) {
        let puzzle = entry.unwrap().record.puzzle().unwrap().clone();
        let played = puzzle.played.unwrap();
        let flags = format!("--seed {} --plies {} --format fen", played.seed, played.moves.len());
        let fen = froglet(&format!("generate positions {flags}"), "").success();
        assert_eq!(fen.split(' ').next(), puzzle.position.fen().split(' ').next());
    }
    assert!(puzzles.contains(&generate("--id v2-capture-level3-froglet-played-1-0")));
}

#[test]
fn stored_labels_go_unchecked_and_stored_themes_are_proven() {
    let stored = crowded("sphere-hard").replace("difficulty: hard", "difficulty: easy");
    let run = froglet("verify", &stored);
    assert!(run.stderr.contains("'difficulty' and 'rating' went unchecked"), "{}", run.stderr);
    assert_eq!(run.success(), "3 records: 3 proven\n");
    assert!(froglet("verify", stored.replace("- edge", "- stop")).failure(1).contains("theme 'stop'"));
}

#[test]
fn an_id_is_written_as_it_is_read() {
    for text in [
        "v2-solitaire3-level1-froglet+8x8+wrap-18446744073709551615-7",
        "v2-endgame-level10-froglet+7x7-stop-parry-3-4",
        "v2-capture-level2-froglet+forced-played-loop-bait-0-12",
    ] {
        assert_eq!(text.to_uppercase().parse::<froglet::puzzle::Id>().unwrap().to_string(), text);
    }
}

#[test]
fn without_a_seed_one_is_picked_and_reported() {
    let first = froglet("generate puzzles --count 2", "");
    let flag = first.stderr.trim().strip_prefix("using ").unwrap();
    assert_eq!(generate(&format!("{flag} --count 2")), first.stdout);
}

#[test]
fn a_generated_file_reads_well() {
    let records = ["", "--rules froglet+6x6 --source played", "--kind solitaire", "--kind endgame"];
    insta::assert_snapshot!(records.map(|flags| generate(&format!("--seed 1 --level 2 {flags}"))).concat());
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_documented_parallel_recipe_equals_one_run() {
    let page = std::fs::read_to_string(repository("docs/puzzles.md")).unwrap();
    let script = page.split("```sh\n").find(|block| block.starts_with("parallel")).unwrap();
    // The same split, a thousand times smaller.
    let script = script.split("```").next().unwrap().replace("000 ", " ").replace("000)", ")");
    let folder = Folder::new();
    folder.shell(&script).success();
    assert_eq!(folder.read("all.yaml"), generate("--seed 7 --level 3 --count 100"));
}
