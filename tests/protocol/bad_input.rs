//! Input that is odd or wrong, and an output that goes away.

use std::io::Write;
use std::time::{Duration, Instant};

use super::live::{Engine, ONE_MOVE, STUCK, assert_legal, best_move, deal, field, outline, script};
use crate::common;

#[test]
fn crlf_tabs_a_bom_and_capitals_change_nothing() {
    let clean = script("position seed 42 moves a12\nquery fen\nisready");
    assert_eq!(outline(&clean), "response readyok");
    assert_eq!(script("\u{feff}position\tseed  42 moves\ta12 \r\n\r\n\t \n query fen\r\nisready\r"), clean);
    assert_eq!(script("POSITION Seed 42 MOVES A12\nQuery FEN\nIsReady"), clean);
}

#[test]
fn a_script_may_have_comments_and_be_saved_as_utf16() {
    let clean = script("position seed 42\nquery fen");
    let commented = "\u{feff}# go on, and then quit\r\nposition seed 42 # moves later\r\nquery fen\r\n";
    assert_eq!(script(commented), clean);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = Vec::from_iter(commented.encode_utf16().flat_map(order));
        assert_eq!(Vec::from_iter(common::froglet("", saved).success().lines()), clean);
    }
}

#[test]
fn a_first_command_of_one_letter_is_answered_at_once() {
    assert!(Engine::start().ask("d", "fen").len() > 12);
}

#[test]
fn a_last_line_needs_no_ending() {
    assert_eq!(common::froglet("", "isready").success(), "readyok\n");
}

#[test]
fn bytes_that_are_not_utf8_are_one_bad_line() {
    let lines = script(b"\xff\x00\x1b[2J\nposition fen \xc3\x28\n\x80 isready");
    assert_eq!(outline(&lines), "error error readyok");
    assert!(lines[0].contains("save the file as UTF-8"));
    assert!(!lines.concat().contains(char::is_control));
}

#[test]
fn a_line_past_the_limit_is_refused_in_bounded_memory() {
    let mut engine = Engine::start();
    let lines = engine.ask(&("x".repeat(64 << 20) + " quit\nisready"), "readyok");
    assert_eq!(lines, ["info string error: a line longer than the limit of 1 MiB was skipped", "readyok"]);
    assert!(engine.peak_megabytes() < Some(16 + 30));
}

#[test]
fn a_skipped_line_leaves_no_client_waiting_or_misled() {
    let padding = " ".repeat(1 << 20);
    let lines =
        script(format!("go depth 1{padding}\nquery fen{padding}\nposition seed 1{padding}\ngo depth 1"));
    assert_eq!(outline(&lines), "error bestmove error response error error bestmove");
    assert_eq!(best_move(&lines), "0000");
}

#[test]
fn a_long_line_of_nonsense_gets_a_short_answer() {
    let starts = ["", "go", "go searchmoves", "moves", "position fen", "query next", "setoption name"];
    for start in starts.into_iter().chain(["setoption name Rules value", "setoption name Hash value"]) {
        for nonsense in ["z ", "z", "a1"] {
            let lines = script(format!("{start} {}", nonsense.repeat(50_000)));
            assert!(outline(&lines).starts_with("error") && lines.concat().len() < 4000, "{start}");
        }
    }
}

#[test]
fn the_smallest_and_oddest_limits_still_give_a_legal_move() {
    let limits = [
        "nodes 1",
        "nodes 0",
        "depth 0",
        "movetime 0",
        "movetime -5",
        "movetime 0.25",
        "wtime -100 btime -100",
        "wtime 0 btime 0 winc -1 binc -1",
        "p1time 20.5 p2time 20.5 movestogo 0",
        "depth 99999999999999999999999 nodes 100",
        "movetime 1e300 wtime 1e300 winc 1e300 movestogo 99999999999 depth 1",
    ];
    let mut engine = Engine::start();
    for limit in limits {
        for goal in ["", "solve", "capture"] {
            let lines =
                engine.ask(&format!("position seed 42 moves a12 c12a12\ngo {goal} {limit}"), "bestmove");
            assert_eq!(outline(&lines), "bestmove", "{limit}: {lines:?}");
            assert_legal(&deal(42), &format!("a12 c12a12 {}", best_move(&lines)));
        }
    }
}

#[test]
fn a_go_left_with_no_usable_limit_moves_at_once() {
    let complaining = ["soon", "depth", "depth x", "depth -1", "movetime nan", "searchmoves", "mate 3"];
    let silent = ["btime 100000000", "winc 100000000", "movestogo 5", "searchmoves a12"];
    let mut engine = Engine::start();
    for words in complaining.into_iter().chain(silent) {
        let lines = engine.ask(&format!("position seed 42\ngo {words}"), "bestmove");
        assert_eq!(outline(&lines).starts_with("error"), complaining.contains(&words), "{words}");
        assert_legal(&deal(42), best_move(&lines));
    }
}

#[test]
fn an_unknown_word_in_go_leaves_the_rest_in_force() {
    let lines = script("go soon nodes depth 3");
    assert_eq!(outline(&lines), "error error bestmove");
    assert_eq!(field(&lines[lines.len() - 2], "depth"), "3");
}

#[test]
fn increment_not_yet_received_is_not_spent() {
    // An engine that spent any real part of a day's increment would be taken for stuck.
    assert_legal(&deal(0), best_move(&script("go wtime 50 btime 50 winc 86400000 binc 86400000")));
}

#[test]
fn a_refused_go_infinite_is_closed_without_stop() {
    let lines = Engine::start().ask("position fen x\ngo infinite", "bestmove");
    assert_eq!((outline(&lines).as_str(), best_move(&lines)), ("error error bestmove", "0000"));
}

#[test]
fn a_closed_stdout_ends_the_engine_quietly() {
    let solved = format!("position fen {ONE_MOVE}\ngo infinite\nisready");
    for commands in ["uci", "go infinite", "go solve", "perft 30\nisready", &solved] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = common::command("").stdout(writer).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(format!("{commands}\n").as_bytes()).unwrap();
        // Another test's child can hold a copy of the pipe while it starts, and let a write through.
        let started = Instant::now();
        while child.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < STUCK, "{commands}");
            stdin.write_all(b"isready\n").ok();
            std::thread::sleep(Duration::from_millis(50));
        }
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{commands}");
    }
}
