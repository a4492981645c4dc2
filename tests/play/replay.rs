//! `verify --replay`.

use crate::common::{FROGLET, Folder, froglet};

fn play(flags: &str) -> String {
    froglet(&format!("match --seed 3 --rules froglet+6x6 {flags}"), "").success()
}

#[test]
fn named_players_keep_their_settings_and_play_the_same_again() {
    let games = play("--swap --white 'skill=4,name=Ann,nodes=200' --black random,name=greedy");
    assert!(games.starts_with("---\nformat: 3\n"));
    assert!(games.contains("\nwhite_settings: skill=4,nodes=200\nblack_settings: random\n"), "{games}");
    for form in ["merge", "export --format jsonl", "export --format csv"] {
        let copy = froglet(form, &games).success();
        assert_eq!(froglet("verify --replay", copy).success(), "2 records: 2 proven\n", "{form}");
    }
    let forged = games.replacen("black_settings: random", "black_settings: greedy", 1);
    froglet("verify", &forged).success();
    assert!(froglet("verify --replay", forged).failure(1).contains(", but its player plays "));
}

#[test]
fn a_record_needs_no_new_key_where_the_names_say_it_all() {
    let game = play("--white depth=2 --black greedy");
    assert!(game.starts_with("---\nformat: 1\n"));
    froglet("verify --replay", game).success();
}

#[test]
fn a_game_from_a_book_keeps_the_seed_of_its_choices() {
    let folder = Folder::new();
    folder.froglet("generate positions --seed 1 --count 2 --rules froglet+6x6 --plies 2 -o book").success();
    let games =
        folder.froglet("match --seed 7 --book book --white random --black skill=2,nodes=99").success();
    froglet("verify --replay", &games).success();
    let message = froglet("verify --replay", games.replace("play_seed: 8\n", "")).failure(3);
    assert!(message.contains("it lacks the seed") && message.contains("1 of 2"), "{message}");
}

#[test]
fn what_cannot_be_replayed_is_unproven_with_its_reason() {
    let bot = format!("engine={},depth=1,name=greedy", shell_words::quote(FROGLET));
    let searched = play("--white depth=1 --black random");
    let version = searched.lines().find(|line| line.starts_with("engine: ")).unwrap();
    for (game, reason) in [
        (play("--white movetime=1 --black greedy"), "white is timed"),
        (
            play(&format!("--white greedy --black {}", shell_words::quote(&bot))),
            "black is not known to be a built-in",
        ),
        (searched.replace("white: depth=1", "white: Ann"), "white is not known"),
        (searched.replace("white: depth=1", "white: engine=touch ran"), "white is not known"),
        (
            searched.replace("random", "greedy").replace(version, "engine: Froglet 0.1.0"),
            "Froglet 0.1.0 played it",
        ),
    ] {
        let folder = Folder::new();
        folder.write("game", game);
        let message = folder.froglet("verify --replay game").failure(3);
        assert!(message.contains(reason), "{message}");
        assert_eq!(folder.names(), ["game"]);
    }
}
