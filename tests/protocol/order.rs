//! What waits for a search, what overtakes it, and what ends it.

use super::live::{Engine, LONG_SEARCH, ONE_MOVE, assert_legal, best_move, deal, field, outline, script};

#[test]
fn nothing_is_said_before_the_first_command_and_the_end_of_input_ends_the_engine() {
    assert_eq!(Engine::start().finish(), [""; 0]);
}

#[test]
fn commands_wait_for_a_finite_search() {
    let lines = script("go movetime 30\nquery p1turn\nposition seed 1\ngo depth 2\nuci");
    assert!(outline(&lines).starts_with("bestmove response bestmove id"), "{lines:?}");
}

#[test]
fn isready_overtakes_a_search_and_all_that_waits_for_it() {
    for go in ["go", "go infinite", LONG_SEARCH, "go solve"] {
        let mut engine = Engine::start();
        let lines = engine.ask(&format!("{go}\nposition seed 1\nquery fen\nisready"), "readyok");
        assert_eq!(outline(&lines), "readyok");
        assert_eq!(outline(&engine.ask("isready", "readyok")), "readyok");
        assert_eq!(outline(&engine.ask("stop", "response")), "bestmove response");
    }
}

#[test]
fn isready_waits_for_a_search_that_has_been_stopped() {
    let lines = script("go infinite\nisready\nstop\nisready\n".repeat(50));
    assert_eq!(outline(&lines), ["readyok bestmove readyok"; 50].join(" "));
}

#[test]
fn isready_is_answered_once_a_later_search_runs() {
    let mut engine = Engine::start();
    assert_eq!(
        outline(&engine.ask("go infinite\nstop\ngo infinite\nisready", "readyok")),
        "bestmove readyok"
    );
    assert_eq!(outline(&engine.finish()), "bestmove");
}

#[test]
fn a_query_is_answered_during_an_endless_search() {
    let mut engine = Engine::start();
    engine.send("position seed 7\ngo infinite\ndebug on");
    assert_eq!(engine.query("fen"), deal(7).fen());
    assert_eq!(outline(&engine.ask("query nonsense", "response")), "error response");
    assert_eq!(
        outline(&engine.ask("query p1turn\nisready\nquery score", "response 0")),
        "response readyok response"
    );
    assert_eq!(outline(&engine.ask("query p1turn\nstop", "bestmove")), "response bestmove");
}

#[test]
fn a_query_waits_behind_a_stop_a_finite_search_or_another_command() {
    assert_eq!(outline(&script("go infinite\nstop\nquery fen")), "bestmove response");
    assert_eq!(
        outline(&script(format!("{LONG_SEARCH}\nquery fen\nisready\nstop"))),
        "readyok bestmove response"
    );
    let lines = script("go infinite\nposition seed 3\nquery fen\nisready\nstop");
    assert_eq!(outline(&lines), "readyok bestmove response");
    assert_eq!(lines.last(), Some(&format!("response {}", deal(3).fen())));
}

#[test]
fn stop_ends_every_search_asked_for_before_it() {
    let mut engine = Engine::start();
    engine.send(format!("go infinite\n{LONG_SEARCH}\ngo solve\ngo\nperft 30\nstop"));
    for _ in 0..4 {
        assert_legal(&deal(0), best_move(&engine.until("bestmove")));
    }
    assert_eq!(engine.ask("isready", "readyok"), ["readyok"]);
}

#[test]
fn an_idle_stop_prints_nothing_and_spares_the_next_search() {
    assert_eq!(script("stop\nstop\nisready"), ["readyok"]);
    let nodes = |commands| script(commands).iter().rev().nth(1).map(|line| field(line, "nodes").to_owned());
    assert_eq!(nodes("stop\ngo depth 4"), nodes("go depth 4"));
}

#[test]
fn stop_position_and_go_in_one_write_search_the_new_position_in_full() {
    let mut engine = Engine::start();
    engine.ask("go infinite\nisready", "readyok");
    let first = engine.ask("stop\nposition seed 42 moves a12\ngo depth 4", "bestmove");
    assert_legal(&deal(0), best_move(&first));
    let second = engine.until("bestmove");
    assert_legal(&deal(42), &format!("a12 {}", best_move(&second)));
    assert_eq!(field(&second[second.len() - 2], "depth"), "4");
}

#[test]
fn an_endless_search_holds_its_move_even_with_nothing_left_to_find() {
    for (fen, expected) in [(ONE_MOVE, "a4c4"), ("g3/4/4/4", "0000")] {
        for go in ["go", "go infinite", "go infinite depth 1", "go solve infinite", "go capture infinite"] {
            let mut engine = Engine::start();
            engine.send(format!("position fen {fen}\n{go}"));
            for _ in 0..5 {
                std::thread::sleep(std::time::Duration::from_millis(5));
                assert_eq!(outline(&engine.ask("isready", "readyok")), "readyok", "{go}");
            }
            assert_eq!(best_move(&engine.ask("stop", "bestmove")), expected);
            assert_eq!(engine.finish(), [""; 0]);
        }
    }
}

#[test]
fn at_the_end_of_input_endless_searches_stop_and_all_else_finishes() {
    let lines = script("go infinite\ngo\nperft 1\ngo depth 5");
    assert!(outline(&lines).starts_with("bestmove bestmove a") && lines.contains(&"nodes 66".into()));
    assert_eq!(field(&lines[lines.len() - 2], "depth"), "5");
}

#[test]
fn quit_stops_every_search_and_ignores_what_follows() {
    for go in ["go infinite", LONG_SEARCH, "go solve"] {
        let mut engine = Engine::start();
        engine.ask(&format!("{go}\nisready"), "readyok");
        engine.send(format!("{go}\nmoves\nquery fen\nquit\nuci"));
        assert_eq!(outline(&engine.await_exit()), "bestmove bestmove response");
    }
}

#[test]
fn a_stopped_perft_gives_no_total() {
    let mut engine = Engine::start();
    assert_eq!(engine.ask("go perft 30\nisready", "readyok"), ["readyok"]);
    assert_eq!(engine.ask("stop\nisready", "readyok"), ["readyok"]);
}

#[test]
fn lines_from_different_threads_never_interleave() {
    let mut engine = Engine::start();
    engine.send("setoption name Threads value 2\nsetoption name MultiPV value 8\ngo infinite");
    let fen = format!("response {}", deal(0).fen());
    for _ in 0..500 {
        for line in engine.ask("query fen\nisready", "readyok") {
            match line.split_once(" pv ") {
                Some((_, moves)) => assert_legal(&deal(0), moves),
                None => assert!(line == fen || line == "readyok", "{line}"),
            }
        }
    }
}

#[test]
fn a_flood_behind_an_endless_search_loses_nothing_and_fills_no_memory() {
    let mut engine = Engine::start();
    engine.send("setoption name Hash value 1\ngo infinite");
    let padded = format!("position startpos{}\nquery p1turn", " ".repeat(100_000));
    (0..500).for_each(|_| engine.send(&padded));
    assert_eq!(outline(&engine.until("bestmove")), "error bestmove");
    (0..500).for_each(|_| assert_eq!(engine.until("response"), ["response true"]));
    assert!(engine.peak_megabytes() < Some(1 + 30));
}

#[test]
fn a_pondering_search_holds_its_move_until_ponderhit_or_stop() {
    for (go, release) in [
        ("depth 2", "ponderhit"),
        ("movetime 1", "ponderhit"),
        ("wtime 90 btime 90", "ponderhit"),
        ("", "ponderhit"),
        ("depth 99", "stop"),
    ] {
        let mut engine = Engine::start();
        engine.ask(&format!("ponderhit\ngo ponder {go}"), "info depth 2");
        assert_eq!(outline(&engine.ask("query p1turn\nisready", "readyok")), "response readyok", "{go}");
        assert_legal(&deal(0), best_move(&engine.ask(release, "bestmove")));
        assert_eq!(engine.finish(), [""; 0]);
    }
}

#[test]
fn after_ponderhit_a_search_keeps_to_its_limits() {
    let lines = script("go ponder depth 9\nquery p1turn\nponderhit\nquery p1turn");
    assert_eq!(outline(&lines), "response bestmove response");
    assert!(lines.iter().any(|line| line.starts_with("info depth 9 ")), "{lines:?}");
    let mut engine = Engine::start();
    assert_eq!(outline(&engine.ask("go ponder infinite depth 1\nponderhit\nisready", "readyok")), "readyok");
    assert_eq!(outline(&engine.ask("stop", "bestmove")), "bestmove");
}
