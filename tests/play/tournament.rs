//! `tournament` and `ratings`.

use insta::assert_snapshot;

use super::games;
use crate::common::{Folder, froglet, repository};

const FROZEN: &str = "--rules froglet+4x4 --player random --player greedy --player 'random,name=蛙 two'";

#[test]
fn everybody_meets_everybody_from_both_sides_and_ratings_gives_the_same_table() {
    let run = froglet(&format!("tournament --seed 5 --count 10 {FROZEN}"), "");
    let mut seatings =
        Vec::from_iter(games(&run.stdout).into_iter().map(|game| (game.seed, game.white, game.black)));
    seatings.sort();
    seatings.dedup();
    assert_eq!((seatings.len(), run.stdout.matches("---").count()), (60, 60));
    assert_eq!(froglet("ratings", &run.stdout).success(), run.stderr);
    assert_snapshot!(run.stderr);
}

#[test]
fn neither_threads_nor_splitting_change_a_byte() {
    let play = |flags: &str| froglet(&format!("tournament {FROZEN} --player skill=4,nodes=50 {flags}"), "");
    let whole = play("--seed 1 --count 4 --threads 1");
    assert_eq!(play("--seed 1 --count 4 --threads 3 --swap"), whole);
    let parts = ["--seed 1 --count 3", "--seed 4"].map(|flags| play(flags).success());
    assert_eq!(parts.concat(), whole.stdout);
    assert_eq!(froglet("ratings", format!("{}{}", parts[1], parts[0])).success(), whole.stderr);
}

#[test]
fn ratings_recover_the_order_of_five_skill_levels() {
    let players =
        [10, 0, 20, 5, 15].map(|skill| format!("--player skill={skill},nodes=2000,hash=1,name=s{skill}"));
    let run =
        froglet(&format!("tournament --seed 1 --count 12 --rules froglet+8x8 {}", players.join(" ")), "");
    let ranked = run.stderr.lines().skip(1).map(|row| row.split_whitespace().nth(1).unwrap());
    assert_eq!(Vec::from_iter(ranked), ["s20", "s15", "s10", "s5", "s0"], "{}", run.stderr);
}

#[test]
fn ratings_says_what_it_leaves_out_and_what_does_not_compare() {
    let play = |flags: &str| froglet(&format!("match --seed 1 --swap --rules {flags}"), "").success();
    let records = [
        play("froglet+4x4 --white greedy --black random").repeat(2),
        play("anti+4x4 --white greedy,name=a --black random,name=b"),
        play("froglet+4x4 --white random --black random"),
        "---\nkind: game\nfen: gy2/4/4/4\nwhite: a\nblack: b\nmoves: []\nscore: [0, 0]\nresult: unfinished\n"
            .into(),
    ];
    let run = froglet("ratings", records.concat());
    assert_snapshot!(run.stderr.clone() + &run.success());
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    for (arguments, stdin, cause) in [
        ("tournament --player greedy", "", "needs 2 to 500 of --player"),
        ("tournament --player greedy --player depth=1,name=greedy", "", "two players are called 'greedy'"),
        ("ratings", "", "there is no game to rate"),
        ("ratings", "gy2/4/4/4", "stdin:1: this is not a game"),
    ] {
        let message = froglet(arguments, stdin).failure(2);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_guides_recipe_for_gnu_parallel_gives_the_table_of_one_run() {
    let guide = std::fs::read_to_string(repository("docs/matches.md")).unwrap();
    let recipe =
        guide.split("```").find(|block| block.contains("| parallel ")).unwrap().strip_prefix("sh").unwrap();
    let folder = Folder::new();
    let table = folder.shell(recipe).success();
    let players = recipe.split("--player").skip(1).map(|rest| rest.split_whitespace().next().unwrap());
    let players = String::from_iter(players.map(|player| format!(" --player {player}")));
    assert_eq!(folder.names().len(), 4);
    assert_eq!(table, froglet(&format!("tournament --seed 0 --count 40{players}"), "").stderr);
}
