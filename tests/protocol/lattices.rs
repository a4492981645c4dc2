//! Composed boards with more moves than could ever be listed.

use super::live::{Engine, assert_legal, best_move, field, position};
use crate::common::cases;

/// Every fifth lattice board, of both sizes, with its maximum capture.
fn lattices() -> Vec<(String, String)> {
    let rows = cases("capture").into_iter().filter(|row| row["class"].starts_with("lattice"));
    rows.step_by(5).map(|row| (row["fen"].clone(), row["points"].clone())).collect()
}

#[test]
fn every_limit_ends_a_search_in_bounded_memory() {
    let mut engine = Engine::start();
    for (fen, _) in lattices() {
        engine.send(format!("position fen {fen}"));
        for goal in ["", "solve", "capture"] {
            for limit in ["movetime 10", "nodes 1000", "wtime 100 btime 100"] {
                assert_legal(
                    &position(&fen),
                    best_move(&engine.ask(&format!("go {goal} {limit}"), "bestmove")),
                );
            }
            engine.ask(&format!("go {goal} infinite\nisready"), "readyok");
            assert_legal(&position(&fen), best_move(&engine.ask("stop", "bestmove")));
        }
    }
    assert!(engine.peak_megabytes() < Some(16 + 30));
}

#[test]
fn stop_ends_a_perft() {
    let (mut engine, (fen, _)) = (Engine::start(), lattices().pop().unwrap());
    engine.ask(&format!("position fen {fen}\nperft 1\nisready"), "readyok");
    assert!(!engine.ask("stop\nisready", "readyok").iter().any(|line| line.starts_with("nodes")));
}

#[test]
fn the_maximum_capture_can_be_entered_traced_and_played() {
    let (mut engine, mut longest) = (Engine::start(), 0);
    for (fen, points) in lattices() {
        let lines = engine.ask(&format!("position fen {fen}\ngo capture"), "bestmove");
        assert!(lines.contains(&format!("info string capture {points}")), "{lines:?}");
        assert_eq!(engine.query("moves"), "toomany");
        let (best, mut entered) = (best_move(&lines), String::new());
        for square in best.parse::<froglet::game::Move>().unwrap().squares() {
            assert!(
                engine.query(&format!("next {entered}")).split(' ').any(|next| next == square.to_string())
            );
            entered += &square.to_string();
        }
        assert_eq!(field(&engine.query(&format!("trace {best}")), "points"), points);
        engine.send(format!("moves {best}"));
        assert_eq!(engine.query("score"), format!("{points} 0"));
        longest = longest.max(best.matches(char::is_alphabetic).count() - 1);
    }
    assert!(longest >= 50);
}

#[test]
fn the_search_reaches_the_outcomes_past_its_first_chains() {
    let mut engine = Engine::start();
    engine.send("setoption name Rules value anti+forced");
    let board = "position fen gg1b1g1r/g1r1y1r1/1g1r1y1r/r1r1y1b1/1r1r1r1y/r1y1r1g1/1b1r1b1y/2b1b1r1";
    let lines = engine.ask(&format!("{board}\ngo nodes 1000000"), "bestmove");
    let proof = engine.ask(&format!("go solve searchmoves {}", best_move(&lines)), "bestmove");
    assert!(proof.contains(&"info string exact -6".to_owned()), "{proof:?}");
}
