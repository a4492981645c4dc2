//! Whole games, in the ways that real clients talk.

use std::process::Command;

use froglet::game::{Position, Rules, Side, Verdict};

use super::live::{Engine, best_move, deal, outline};
use crate::common::{FROGLET, repository, run};

fn result_word(position: &Position) -> &'static str {
    match position.verdict().expect("the game was played to its end") {
        Verdict::Win(Side::White) => "p1win",
        Verdict::Win(Side::Black) => "p2win",
        Verdict::Draw => "draw",
    }
}

/// cutegames sends options that were never declared, and its own in lower case.
fn as_cutegames_starts_it(rules: Rules) -> Engine {
    let mut engine = Engine::start();
    engine.ask("ugi", "ugiok");
    for option in ["debug value false", "hash value 2", "threads value 1", "ownbook value false"] {
        engine.send(format!("setoption name {option}"));
    }
    let lines = engine.ask(&format!("setoption name Rules value {rules}\nisready"), "readyok");
    assert_eq!(outline(&lines), "error error readyok");
    engine
}

#[test]
fn cutegames_sends_the_whole_position_before_every_question() {
    let gos = ["go p1time 100 p2time 100 p1inc 1 p2inc 1", "go movetime 1", "go depth 2", "go nodes 300"];
    for (rules, go) in ["froglet", "anti+8x8", "sphere+6x6", "murray+10x10"].into_iter().zip(gos) {
        let rules = rules.parse().unwrap();
        let mut engines = [(); 2].map(|()| as_cutegames_starts_it(rules));
        for seed in 0..2 {
            engines.iter_mut().for_each(|engine| engine.send("uginewgame"));
            play_as_cutegames(&mut engines, Position::deal(rules, seed), go);
        }
    }
}

fn play_as_cutegames(engines: &mut [Engine; 2], mut referee: Position, go: &str) {
    let mut line = format!("position fen {}", referee.fen());
    loop {
        let turn = engines[0].ask(&format!("{line}\nquery p1turn"), "response");
        assert_eq!(turn, [format!("response {}", referee.side() == Side::White)]);
        let mover = &mut engines[referee.side() as usize];
        assert_eq!(mover.ask("isready", "readyok"), ["readyok"]);
        if mover.ask(&format!("{line}\n{line}\nquery gameover"), "response") == ["response true"] {
            break;
        }
        let lines = mover.ask(go, "bestmove");
        referee.play_all([best_move(&lines)]).unwrap();
        line += if line.contains("moves") { " " } else { " moves " };
        line += best_move(&lines);
    }
    for engine in engines {
        let result = engine.ask(&format!("{line}\nquery result"), "response");
        assert_eq!(result, [format!("response {}", result_word(&referee))]);
    }
}

#[test]
fn one_position_and_then_only_moves_make_a_game() {
    let (mut engine, mut referee) = (Engine::start(), deal(5));
    engine.send("position seed 5");
    while engine.query("gameover") == "false" {
        let lines = engine.ask("go nodes 200", "bestmove");
        referee.play_all([best_move(&lines)]).unwrap();
        engine.send(format!("moves {}", best_move(&lines)));
    }
    assert_eq!([engine.query("fen"), engine.query("result")], [referee.fen(), result_word(&referee).into()]);
}

/// Runs a client from the guide, and gives the end of the game that it printed and its last line.
fn game_of(client: &mut Command) -> (Position, String) {
    let printed = run(client.args([FROGLET, "7"]), "").success();
    let (moves, last) = printed.trim_end().rsplit_once('\n').unwrap();
    let mut referee = deal(7);
    referee.play_all(moves.lines().filter_map(|line| line.split(' ').nth(1))).unwrap();
    (referee, last.to_owned())
}

#[test]
#[ignore = "needs Python"]
fn the_python_client_plays_a_whole_game() {
    let (end, last) = game_of(Command::new("python3").arg(repository("docs/clients/client.py")));
    assert_eq!(
        last,
        format!("{} {} {}", result_word(&end), end.points(Side::White), end.points(Side::Black))
    );
}

#[test]
#[ignore = "needs Node and npm ci in tests/web"]
fn the_node_client_plays_a_whole_game() {
    let mut node = Command::new("node");
    node.env("NODE_PATH", repository("tests/web/node_modules")).arg(repository("docs/clients/client.cjs"));
    let (end, last) = game_of(&mut node);
    assert!(end.is_over());
    let margin = i64::from(end.points(Side::White)) - i64::from(end.points(Side::Black));
    assert_eq!(last, format!("White's margin: {margin}"));
}
