//! What a seed gives, and that every sort of request is met.

use std::process::Command;
use std::sync::atomic::AtomicBool;

use froglet::game::Frog;
use froglet::puzzle::{Composer, Difficulty, Id, Kind, Puzzle, Recipe, Theme};

use super::{generate, values};
use crate::common::{FROGLET, Folder, froglet, repository, run};

/// Two puzzles of a recipe, each of which passes its proof and keeps within a deal's frogs.
#[track_caller]
fn proven(recipe: Recipe) -> [Puzzle; 2] {
    let composer = Composer::new(recipe.clone()).unwrap_or_else(|refusal| panic!("{refusal}"));
    let deal = froglet::game::Position::deal(recipe.rules, 0);
    [0, 1].map(|number| {
        let puzzle = composer.compose(9, number).unwrap();
        assert_eq!(puzzle.verify(&AtomicBool::new(false)), Ok(()), "{:?}", puzzle.id);
        assert_eq!((puzzle.kind, puzzle.difficulty), (recipe.kind, Some(recipe.difficulty)));
        for colour in Frog::ALL {
            let [held, dealt] = [&puzzle.position, &deal]
                .map(|at| at.board().frogs().filter(|&(_, frog)| frog == colour).count());
            assert!(held <= dealt, "{:?}", puzzle.id);
        }
        puzzle
    })
}

fn recipe(words: &str) -> Recipe {
    format!("v1-{words}-0-0").parse::<Id>().unwrap().recipe
}

#[test]
fn every_grade_of_capture_is_composed_under_every_sort_of_rules() {
    for rules in
        ["froglet", "murray", "anti", "sphere", "sphere+10x14+forced", "froglet+11x9", "froglet+6x18"]
    {
        for &difficulty in Difficulty::ALL {
            proven(Recipe::new(Kind::Capture, difficulty, rules.parse().unwrap()));
        }
    }
}

#[test]
fn the_other_kinds_are_composed_under_every_sort_of_rules() {
    for rules in ["froglet+5x7", "murray", "anti", "sphere+8x8"] {
        for kind in [Kind::Solitaire, Kind::Endgame] {
            proven(Recipe::new(kind, Difficulty::Easy, rules.parse().unwrap()));
        }
    }
}

#[test]
fn small_boards_serve_the_grades_that_fit() {
    for words in ["capture-easy-froglet+4x4", "capture-medium-froglet+5x5", "capture-hard-froglet+7x7"] {
        proven(recipe(words));
    }
}

#[test]
fn a_theme_asked_for_is_in_every_puzzle() {
    for &theme in Theme::ALL.iter().filter(|&&theme| theme <= Theme::Stop) {
        let kind = if theme == Theme::Stop { "solitaire2" } else { "capture" };
        for puzzle in proven(recipe(&format!("{kind}-medium-sphere-{theme}"))) {
            assert!(puzzle.themes.contains(&theme), "{:?}", puzzle.id);
        }
    }
    assert_eq!(generate("--seed 1 --theme bait,LOOP"), generate("--seed 1 --theme loop --theme bait"));
}

#[test]
fn a_played_puzzle_is_a_position_of_the_frozen_random_game() {
    for puzzle in proven(recipe("capture-easy-froglet-played")) {
        let played = puzzle.played.unwrap();
        let flags = format!("--seed {} --plies {} --format fen", played.seed, played.moves.len());
        let fen = froglet(&format!("generate positions {flags}"), "").success();
        assert_eq!(fen.split(' ').next(), puzzle.position.fen().split(' ').next());
    }
}

#[test]
fn threads_and_split_runs_give_the_same_bytes() {
    let whole = generate("--seed 5 --count 40 --threads 1");
    assert_eq!(generate("--seed 5 --count 40 --threads 3"), whole);
    assert_eq!(
        generate("--seed 5 --count 15") + &generate("--seed 5 --first 15 --count 25 --generator 1"),
        whole
    );
    assert_eq!(
        values(&froglet("merge", whole.repeat(2) + &generate("--seed 6 --count 40")).success(), "id").len(),
        80
    );
}

#[test]
fn an_id_gives_its_puzzle_again() {
    for flags in [
        "--seed 18446744073709551615 --first 18446744073709551615",
        "--seed 3 --first 8 --rules sphere+8x8 --theme edge,loop",
        "--seed 3 --source played --difficulty easy",
        "--seed 3 --kind solitaire --turns 2",
        "--seed 3 --kind endgame --difficulty easy --rules anti",
    ] {
        let record = generate(flags);
        assert_eq!(generate(&format!("--id {}", values(&record, "id")[0])), record);
    }
    let solitaire = "--seed 3 --kind solitaire --difficulty easy";
    assert_eq!(generate(&format!("{solitaire} --turns 2")), generate(solitaire));
}

#[test]
fn without_a_seed_one_is_picked_and_reported() {
    let first = froglet("generate puzzles --count 2", "");
    let flag = first.stderr.trim().strip_prefix("using ").unwrap();
    assert_eq!(generate(&format!("{flag} --count 2")), first.stdout);
}

#[test]
fn a_generated_file_reads_well() {
    let records = [
        "--rules froglet+6x6 --count 2",
        "--rules froglet+6x6 --source played --difficulty easy",
        "--rules froglet+6x6 --kind solitaire --difficulty easy",
        "--rules froglet+6x6 --kind endgame --difficulty easy",
    ];
    insta::assert_snapshot!(records.map(|flags| generate(&format!("--seed 1 {flags}"))).concat());
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_keeps_its_records_and_says_how_to_go_on() {
    let folder = Folder::new();
    let child =
        folder.command("generate puzzles --seed 4 --first 10 --count 100000000 -o big.yaml").spawn().unwrap();
    while !folder.names().iter().any(|name| folder.path(name).metadata().is_ok_and(|file| file.len() > 0)) {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    run(Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]), "").success();
    let advice = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();

    let [name] = &folder.names()[..] else { panic!("{:?}", folder.names()) };
    let kept = folder.read(name);
    let done = values(&kept, "id").len();
    assert_ne!(name, "big.yaml");
    assert_eq!(kept, generate(&format!("--seed 4 --first 10 --count {done}")));
    assert!(
        advice.contains(&format!("--seed 4 --first {} --count {}", 10 + done, 100_000_000 - done)),
        "{advice}"
    );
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

#[test]
#[ignore = "needs Python with ortools and PyYAML"]
fn the_referee_and_the_peer_agree_with_a_sample() {
    let mut script = Command::new("python3");
    script.arg(repository("tests/bench/puzzles.py")).args([
        "grades",
        "peer",
        "--count",
        "8",
        "--froglet",
        FROGLET,
    ]);
    run(&mut script, "").success();
}
