//! Matches between the players that are built in.

use std::time::{Duration, Instant};

use froglet::game::Rules;
use froglet::play::{Match, Opening, PlayError, Player, Termination};
use froglet::stop::Never;
use insta::assert_snapshot;

use super::{Game, games};
use crate::common::{FROGLET, cases, froglet};

fn play(arguments: &str) -> Vec<Game> {
    games(&froglet(&format!("match {arguments}"), "").success())
}

/// tests/cases/games.tsv was played by tests/yardsticks/referee.py.
#[test]
fn random_and_greedy_play_the_referees_games() {
    for row in cases("games") {
        let flags = ["rules", "seed", "white", "black"].map(|flag| format!("--{flag} {}", row[flag]));
        let game = play(&flags.join(" ")).remove(0);
        assert_eq!(game.moves.join(" "), row["moves"]);
        assert_eq!(format!("{} {}", game.score[0], game.score[1]), row["score"]);
        assert_eq!(game.result, row["result"]);
    }
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let arguments =
        "match --seed 9 --count 5 --swap --rules froglet+8x8 --white nodes=300 --black skill=7,depth=2";
    let [one, three] = [1, 3].map(|threads| froglet(&format!("{arguments} --threads {threads}"), ""));
    assert_eq!(one, three);
    assert_eq!(games(&one.stdout).len(), 10);
}

#[test]
fn swap_plays_each_deal_from_both_sides_and_no_game_depends_on_another() {
    let both = play("--seed 3 --count 2 --swap --rules froglet+8x8 --white depth=3 --black random");
    let seating = Vec::from_iter(
        both.iter().map(|game| (game.seed.unwrap(), game.white.as_str(), game.black.as_str())),
    );
    let (first, second) = ("depth=3", "random");
    assert_eq!(seating, [(3, first, second), (3, second, first), (4, first, second), (4, second, first)]);
    assert_eq!(play("--seed 4 --rules froglet+8x8 --white random --black depth=3"), both[3..]);
}

#[test]
fn every_kind_of_limit_finishes_a_game() {
    for player in ["movetime=1", "tc=600+0.01,nodes=100", "threads=2,depth=3,hash=1", "skill=0", "nodes=0"] {
        let game = play(&format!("--seed 1 --rules froglet+6x6 --white {player} --black greedy")).remove(0);
        assert!(game.result != "unfinished" && game.termination.is_none(), "{player}: {game:?}");
    }
}

#[test]
fn a_clock_that_runs_out_loses() {
    let game = play("--seed 1 --white greedy --black tc=0.000000001+100").remove(0);
    assert_eq!(
        (game.moves.len(), game.result.as_str(), game.termination.as_deref()),
        (1, "white", Some("time"))
    );
}

#[test]
fn the_engine_plays_the_same_as_a_child_process() {
    let engine = format!("engine={},", shell_words::quote(FROGLET));
    for settings in ["nodes=200", "skill=5,depth=2"] {
        let [inside, outside] = [settings.to_owned(), engine.clone() + settings].map(|player| {
            let player = shell_words::quote(&player);
            play(&format!("--seed 8 --rules sphere+8x8+forced --white {player} --black greedy")).remove(0)
        });
        assert_eq!((outside.moves, outside.termination), (inside.moves, None));
    }
}

#[test]
fn the_summary_agrees_with_the_records() {
    let run = froglet("match --seed 1 --count 30 --swap --rules anti+4x4 --white greedy --black random", "");
    let leads = games(&run.stdout).into_iter().map(|game| game.score[1] - game.score[0]);
    let margins = Vec::from_iter(leads.zip([1, -1].into_iter().cycle()).map(|(lead, sign)| lead * sign));
    let share = |pair: &[i32]| f64::from(pair[0].signum() + pair[1].signum() + 2) / 4.0;
    let shares = Vec::from_iter(margins.chunks(2).map(share));
    let mean = shares.iter().sum::<f64>() / 30.0;
    assert!(run.stderr.contains(&format!("score        {:.1}% ± ", mean * 100.0)));
    assert!(run.stderr.contains(&format!("margin  {:+.2}", f64::from(margins.iter().sum::<i32>()) / 60.0)));
    assert_snapshot!(run.stderr);
}

#[test]
fn two_wins_prove_little() {
    let summary = froglet("match --seed 1 --count 2 --swap --white greedy --black random", "").stderr;
    assert!(summary.contains("score        100.0% ± 71.0%\nElo          +inf (-155 to +inf)\n"), "{summary}");
}

#[test]
fn there_is_no_elo_where_the_colour_may_explain_the_score() {
    let run =
        froglet("match --seed 1 --count 20 --rules anti+4x4 --white greedy,name=a --black greedy,name=b", "");
    assert!(!run.stderr.contains("Elo") && run.stderr.contains("without --swap"), "{}", run.stderr);
    let table = froglet("ratings", run.stdout).success();
    assert!(!table.contains("Elo") && table.contains("they have no rating"), "{table}");
}

#[test]
#[cfg(unix)]
fn a_bots_command_stays_out_of_its_records() {
    let bot = |token: &str| {
        let player = format!("engine=env TOKEN={token} {},depth=1", shell_words::quote(FROGLET));
        format!("--player {}", shell_words::quote(&player))
    };
    let run =
        froglet(&format!("tournament --seed 1 --rules froglet+4x4 {} {}", bot("hush1"), bot("hush2")), "");
    let game = games(&run.stdout).remove(0);
    assert!(game.white != game.black && game.white.starts_with("bot-") && game.white.ends_with(",depth=1"));
    assert!(run.stderr.contains(&format!("player 2 is called {}", game.black)));
    assert!(!run.stdout.contains("hush") && !run.stdout.contains(FROGLET));
}

#[test]
fn a_caller_can_stop_a_game_and_tell_that_from_a_failure() {
    let opening = Opening::deal(Rules::default(), 1);
    let against_greedy = |player: &str| Match::new(player.parse().unwrap(), "greedy".parse().unwrap());
    for endless in
        ["movetime=1000000".to_owned(), format!("movetime=1000000,engine={}", shell_words::quote(FROGLET))]
    {
        let soon = Instant::now() + Duration::from_millis(100);
        assert!(matches!(against_greedy(&endless).play(&opening, &soon), Err(PlayError::Stopped)));
    }
    assert!(matches!(
        against_greedy("engine=./no-such-bot").play(&opening, &Never),
        Err(PlayError::CannotStart(_))
    ));
}

#[test]
fn a_function_can_play_and_forfeits_by_an_error() {
    let first = Player::from_fn("first", |position| Ok(position.legal_moves(1000).unwrap().remove(0)));
    let failing = Player::from_fn("failing", |_| Err("no idea".into()));
    let played =
        Match::new(first, failing).play(&Opening::deal(Rules::default(), 1), &Never).unwrap().remove(0);
    assert_eq!((played.game.moves.len(), played.game.termination), (1, Some(Termination::Crash)));
    assert!(played.forfeit.unwrap().ends_with("(failing) forfeits at move 2: no idea"));
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let players =
        ["''", "gredy", "node=5", "depth=-1", "depth=2,depth=3", "skill=21", "threads=0", "tc=0", "tc=1+x"];
    let more = [
        "movetime=nan",
        "timeout=3",
        "name=",
        "greedy,depth=1",
        "option.Luck=1",
        "option.Rules=anti",
        "engine=",
        "\"engine='a\"",
    ];
    let refusal = |arguments: String| {
        let message = froglet(&format!("match {arguments}"), "").failure(2);
        message.lines().next().unwrap().to_owned()
    };
    let mut messages =
        Vec::from_iter(players.iter().chain(&more).map(|player| refusal(format!("--white {player}"))));
    messages.push(refusal("--seed 18446744073709551615 --count 2".into()));
    assert_snapshot!(messages.join("\n"));
    assert!(
        refusal("--seed 1 --black engine=./no-such-bot".into()).contains("cannot start engine ./no-such-bot")
    );
}
