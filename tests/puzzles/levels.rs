//! What a level's puzzles promise, and that every sort of request is met.

use std::collections::BTreeMap;
use std::process::Command;

use froglet::game::{Frog, Position, Size};
use froglet::puzzle::{Composer, Id, Kind, Level, Puzzle, Recipe, Theme};
use froglet::stop::Never;

use super::{generate, values};
use crate::common::{FROGLET, froglet, repository, run};

fn recipe(kind: Kind, level: u32, rules: &str) -> Recipe {
    Recipe::at_level(kind, Level::new(level).unwrap(), rules.parse().unwrap())
}

/// Some puzzles of a recipe, each of which passes its proof and keeps within a deal's frogs.
#[track_caller]
fn proven(recipe: Recipe, count: u64) -> Vec<Puzzle> {
    let composer = Composer::new(recipe.clone()).unwrap_or_else(|refusal| panic!("{refusal}"));
    let count_of = |at: &Position, colour| at.board().frogs().filter(|&(_, frog)| frog == colour).count();
    let puzzles = Vec::from_iter((0..count).map(|number| composer.compose(9, number).unwrap()));
    for puzzle in &puzzles {
        assert_eq!(puzzle.verify_until(&Never), Ok(()), "{:?}", puzzle.id);
        assert_eq!(
            (puzzle.kind, puzzle.level, puzzle.position.rules()),
            (recipe.kind, Some(recipe.level), recipe.rules)
        );
        assert!(recipe.themes.iter().all(|theme| puzzle.themes.contains(theme)), "{:?}", puzzle.id);
        assert!(!puzzle.tries.is_empty());
        super::walkthroughs::check(puzzle);
        let deal = Position::deal(recipe.rules, 0);
        assert!(
            Frog::ALL.into_iter().all(|colour| count_of(&puzzle.position, colour) <= count_of(&deal, colour))
        );
    }
    puzzles
}

#[test]
fn every_level_of_capture_is_composed_on_a_small_board_and_on_the_real_one() {
    for level in 1..=10 {
        let real = recipe(Kind::Capture, level, "froglet");
        for puzzle in [proven(real.clone().on_suitable_board(), 2), proven(real, 1)].concat() {
            assert!(puzzle.points - puzzle.tries[0].points <= 2, "{:?}", puzzle.id);
            assert!(puzzle.position.next_squares(&[]).unwrap().len() <= 10, "{:?}", puzzle.id);
        }
    }
}

#[test]
fn every_kind_is_composed_under_every_sort_of_rules() {
    for rules in ["anti+6x6", "sphere+8x6", "murray", "froglet+5x9+forced+fewest"] {
        for &kind in Kind::ALL {
            proven(recipe(kind, 3, rules), 1);
        }
    }
}

#[test]
fn presets_compose_where_puzzles_are_rarest() {
    for (level, rules) in [(7, "sphere"), (10, "sphere"), (10, "murray")] {
        let puzzle = generate(&format!("--seed 1 --kind endgame --level {level} --rules {rules}"));
        assert_eq!(values(&puzzle, "level"), [level.to_string()]);
    }
}

#[test]
fn every_theme_can_be_asked_for() {
    for &theme in Theme::ALL {
        let (kind, level) = match theme {
            Theme::Stop | Theme::Clearance | Theme::Feed => (Kind::Solitaire, 3),
            Theme::Zugzwang | Theme::Gambit | Theme::Parry => (Kind::Endgame, 3),
            _ => (Kind::Capture, 5),
        };
        let mut recipe =
            recipe(kind, level, if theme == Theme::Edge { "sphere" } else { "froglet" }).on_suitable_board();
        recipe.themes.insert(theme);
        proven(recipe, 1);
    }
}

#[test]
fn no_sort_of_key_makes_up_half_of_a_levels_endgames() {
    let mut sorts = BTreeMap::new();
    for mut puzzle in proven(recipe(Kind::Endgame, 1, "froglet").on_suitable_board(), 40) {
        let key = &puzzle.solution[0];
        *sorts.entry((key.jumps(), puzzle.position.play(key).unwrap())).or_insert(0) += 1;
    }
    assert!(sorts.len() >= 5 && sorts.values().all(|&count| count < 20), "{sorts:?}");
}

#[test]
fn the_board_suits_the_level_unless_the_rules_spell_a_size() {
    let rules =
        |flags: &str| values(&generate(&format!("--seed 1 --level 1 {flags}")), "rules")[0].to_owned();
    assert_eq!(rules(""), "froglet+5x5");
    assert_eq!(rules("--rules sphere"), "froglet+6x6+wrap");
    assert_eq!(rules("--rules FROGLET+12X12"), "froglet");
    assert_eq!(
        rules("--rules murray").parse::<froglet::game::Rules>().unwrap().size(),
        Size::new(18, 18).unwrap()
    );
}

#[test]
fn a_range_is_its_levels_in_order_for_any_threads_or_split() {
    let ladder = generate("--seed 5 --level 2..4 --count 4 --threads 3");
    assert_eq!(values(&ladder, "level").concat(), "222233334444");
    assert_eq!(values(&ladder, "format").concat(), "2".repeat(12));
    let pieces = ["2 --count 4", "3 --count 1", "3 --first 1 --count 3 --generator 2", "4 --count 4"];
    assert_eq!(
        pieces.map(|piece| generate(&format!("--seed 5 --threads 1 --level {piece}"))).concat(),
        ladder
    );
}

#[test]
fn an_id_gives_its_puzzle_again() {
    for flags in [
        "--level 4 --seed 18446744073709551615 --first 18446744073709551615",
        "--level 2 --seed 3 --rules froglet+12x12 --theme decoy,loop",
        "--level 3 --seed 3 --kind solitaire --turns 2",
        "--level 2 --seed 3 --kind endgame --rules anti",
    ] {
        let record = generate(flags);
        assert_eq!(generate(&format!("--id {}", values(&record, "id")[0])), record);
    }
}

#[test]
fn a_run_says_how_many_of_its_puzzles_merge_would_drop() {
    let run = froglet("generate puzzles --seed 1 --count 400 --level 1 --rules froglet+4x4", "");
    let repeats = 400 - values(&froglet("merge", &run.stdout).success(), "id").len();
    assert!(
        repeats > 1 && run.stderr.contains(&format!("{repeats} of 400 puzzles repeat an earlier one")),
        "{}",
        run.stderr
    );
    assert!(!froglet("generate puzzles --seed 1 --count 20", "").stderr.contains("repeat"));
}

#[test]
fn composing_can_be_stopped() {
    let recipe = recipe(Kind::Capture, 10, "froglet");
    assert!(Id::new(recipe, 1, 0).compose(&|| true).unwrap_err().is_stopped());
}

#[test]
#[ignore = "needs Python with ortools and PyYAML"]
fn the_walkers_and_the_peer_agree_with_a_sample() {
    let mut script = Command::new("python3");
    script.arg(repository("tests/bench/levels.py")).args([
        "walkers",
        "peer",
        "--count",
        "8",
        "--froglet",
        FROGLET,
    ]);
    run(&mut script, "").success();
}
