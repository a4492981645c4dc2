//! What searches report, and what the options do to them.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use super::live::{Engine, assert_legal, best_move, deal, field, position, script};
use crate::common::{Folder, cases, repository};

/// The replies without the figures that depend on the clock.
fn untimed(lines: &[String]) -> Vec<String> {
    let without = |line: &String| match (line.split_once(" nps "), line.split_once(" hashfull ")) {
        (Some((before, _)), Some((_, after))) => format!("{before} {after}"),
        _ => line.clone(),
    };
    lines.iter().map(without).collect()
}

fn middlegame() -> String {
    cases("middlegames")[0]["fen"].clone()
}

#[test]
fn info_has_every_field_and_its_last_line_leads_to_the_move() {
    for go in ["go depth 4", "go nodes 500", "go movetime 5", "go solve nodes 500", "go capture"] {
        let lines = script(format!("position fen {}\n{go}", middlegame()));
        let last = &lines[lines.len() - 2];
        for name in ["depth", "seldepth", "multipv", "cp", "nodes", "nps", "time", "hashfull"] {
            field(last, name).parse::<i64>().unwrap();
        }
        assert_eq!(field(last, "pv"), best_move(&lines));
        assert_legal(&position(&middlegame()), last.split_once(" pv ").unwrap().1);
        assert!(!lines.iter().any(|line| line.starts_with("info string exact")), "{go} proves no margin");
    }
}

#[test]
fn only_a_timed_search_keeps_its_first_iterations_to_itself() {
    let times_of_iterations = |go: &str| {
        let lines = script(format!("position fen {}\n{go}", middlegame()));
        Vec::from_iter(
            lines[..lines.len() - 2].iter().map(|line| field(line, "time").parse::<u32>().unwrap()),
        )
    };
    assert!(times_of_iterations("go depth 4").len() >= 3);
    assert!(times_of_iterations("go depth 4 movetime 60000").iter().all(|&time| time >= 10));
}

#[test]
fn a_script_repeats_itself_and_a_new_game_forgets() {
    let commands = "position seed 42\ngo depth 5\nmoves a12\ngo nodes 5000\n";
    let once = untimed(&script(commands));
    assert_eq!(untimed(&script(format!("{commands}ucinewgame\n{commands}"))), [&once[..], &once].concat());
}

#[test]
fn solve_proves_the_known_margins() {
    let mut endgames = cases("endgames");
    endgames.sort_by_key(|row| row["fen"].matches(char::is_alphabetic).count());
    let mut engine = Engine::start();
    for row in &endgames[..3] {
        let lines = engine.ask(&format!("position fen {}\ngo solve", row["fen"]), "bestmove");
        assert_eq!(lines[lines.len() - 3], format!("info string exact {}", row["margin"]));
        assert_eq!(field(&lines[lines.len() - 2], "cp").parse(), row["margin"].parse().map(|m: i32| m * 100));
    }
}

#[test]
fn a_capture_that_was_cut_short_claims_nothing() {
    let fen = &cases("capture").into_iter().find(|row| row["class"] == "lattice18").unwrap()["fen"];
    for ending in ["nodes 0", "movetime 0", "wtime -1"] {
        let lines = script(format!("position fen {fen}\ngo capture {ending}"));
        assert!(!lines.iter().any(|line| line.starts_with("info string")), "{lines:?}");
        assert_legal(&position(fen), best_move(&lines));
    }
}

#[test]
fn searchmoves_confines_the_choice() {
    let (mut engine, fen) = (Engine::start(), middlegame());
    engine.send(format!("position fen {fen}"));
    for only in engine.query("moves").split(' ').step_by(7) {
        for go in [format!("go searchmoves {only} depth 2"), format!("go capture searchmoves {only}")] {
            assert_eq!(best_move(&engine.ask(&go, "bestmove")), only);
        }
    }
}

#[test]
fn multipv_gives_that_many_lines_best_first() {
    let lines = script(format!("setoption name multipv value 3\nposition fen {}\ngo depth 4", middlegame()));
    let last = &lines[lines.len() - 4..lines.len() - 1];
    assert_eq!(Vec::from_iter(last.iter().map(|line| field(line, "multipv"))), ["1", "2", "3"]);
    assert_eq!(HashSet::<_>::from_iter(last.iter().map(|line| field(line, "pv"))).len(), 3);
    assert!(last.iter().map(|line| -field(line, "cp").parse::<i32>().unwrap()).is_sorted());
    assert_eq!(field(&last[0], "pv"), best_move(&lines));
}

#[test]
fn the_seed_decides_the_mistakes_of_a_low_skill() {
    let choice = |seed: u64| {
        let options = format!("setoption name Skill value 0\nsetoption name Seed value {seed}");
        best_move(&script(format!("{options}\nposition fen {}\ngo nodes 2000", middlegame()))).to_owned()
    };
    let choices = Vec::from_iter((0..12).map(choice));
    assert_eq!(Vec::from_iter((0..12).map(choice)), choices);
    assert!(HashSet::<_>::from_iter(&choices).len() > 1);
}

#[test]
fn a_weight_file_changes_the_search_and_a_damaged_one_is_refused() {
    let search = |files: &[&Path]| {
        let go = format!("position fen {}\ngo depth 5\n", middlegame());
        let load =
            |file: &&Path| format!("{go}setoption name EvalFile value {}\nucinewgame\n", file.display());
        let lines = untimed(&script(String::from_iter(files.iter().map(load)) + &go));
        let errors = Vec::from_iter(lines.iter().filter(|line| line.contains("error")).cloned());
        (lines[lines.len() - 2..].to_vec(), errors)
    };
    let [standard, fewest] =
        ["standard", "fewest"].map(|name| repository(&format!("src/search/eval/weights/{name}.bin")));
    let (usual, other) = (search(&[]), search(&[&fewest]));
    assert_ne!(usual, other);
    assert_eq!(search(&[&fewest, &standard]), usual);
    assert_eq!(search(&[&fewest, Path::new("<empty>")]), usual);

    let (folder, mut bytes) = (Folder::new(), fs::read(&standard).unwrap());
    bytes[1000] ^= 1;
    fs::write(folder.path("my weights"), bytes).unwrap();
    for (name, cause) in [
        ("my weights", "its checksum is wrong"),
        ("nosuch", "(os error 2)"),
        ("", "not a froglet weight file"),
    ] {
        let (lines, errors) = search(&[&fewest, &folder.path(name)]);
        assert!(errors.len() == 1 && errors[0].contains(name) && errors[0].ends_with(cause), "{errors:?}");
        assert_eq!(lines, other.0);
    }
}

#[test]
fn hash_and_threads_can_change_between_searches() {
    let mut engine = Engine::start();
    for (hash, threads) in [(1, 2), (32, 1), (2, 3)] {
        engine.send(format!("setoption name hash value {hash}\nsetoption name THREADS value {threads}"));
        let lines = engine.ask("go depth 4", "bestmove");
        assert!(lines[0].starts_with("info depth"), "{lines:?}");
        assert_legal(&deal(0), best_move(&lines));
    }
}

#[test]
fn perft_agrees_with_the_known_counts() {
    let mut engine = Engine::start();
    for row in cases("perft").iter().step_by(3) {
        engine.send(format!("setoption name Rules value {}\nposition fen {}", row["rules"], row["fen"]));
        let lines = engine.ask("perft 2", "nodes");
        let (total, divided) = lines.split_last().unwrap();
        let (moves, counts): (Vec<_>, Vec<_>) =
            divided.iter().filter_map(|line| line.split_once(": ")).unzip();
        assert_eq!(*total, format!("nodes {}", row["depth2"]));
        assert_eq!(
            counts.iter().map(|count| count.parse::<u64>().unwrap()).sum::<u64>().to_string(),
            row["depth2"]
        );
        assert_eq!(moves.len().to_string(), row["depth1"]);
        assert_eq!(moves.join(" "), engine.query("moves"));
    }
}

#[test]
fn lines_descend_and_the_first_is_played_wherever_a_search_is_cut_short() {
    let mut engine = Engine::start();
    engine.send("setoption name MultiPV value 3");
    let board = "position fen y2g1y/2yr1g/g1yyyg/r1ggyg/gybggg/rgyyyg w 5 8";
    for nodes in (100..=4000).step_by(100) {
        let lines = engine.ask(&format!("ucinewgame\n{board}\ngo nodes {nodes}"), "bestmove");
        let last = &lines[lines.len() - 4..lines.len() - 1];
        assert!(last.is_sorted_by_key(|line| -field(line, "cp").parse::<i32>().unwrap()), "{last:?}");
        assert_eq!(field(&last[0], "pv"), best_move(&lines));
    }
}

#[test]
fn with_ponder_set_bestmove_names_a_legal_reply_unless_it_ends_the_game() {
    let mut engine = Engine::start();
    engine.send("setoption name Ponder value true\nposition seed 3");
    for go in ["go depth 1", "go depth 5", "go capture"] {
        let lines = engine.ask(go, "bestmove");
        let (best, reply) = best_move(&lines).split_once(" ponder ").unwrap();
        assert_legal(&deal(3), &format!("{best} {reply}"));
    }
    assert_eq!(best_move(&engine.ask("position fen gy2/4/4/4\ngo depth 2", "bestmove")), "a4c4");
}

#[test]
fn a_hash_sign_is_part_of_a_path_and_a_comment_after_a_number() {
    let lines = script("setoption name Hash value 2 # small\nsetoption name EvalFile value run #3/net.bin");
    assert!(lines.len() == 1 && lines[0].contains("run #3/net.bin"), "{lines:?}");
}

#[test]
fn a_long_proof_reports_progress_and_ends_when_its_client_has_gone() {
    let mut engine = crate::common::command("").spawn().unwrap();
    let mut commands = engine.stdin.take().unwrap();
    commands.write_all(b"position seed 1\ngo solve\n").unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(replies.any(|line| line.starts_with("info nodes ")));
    drop((commands, replies));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_puzzle_is_the_one_that_generate_gives_and_leaves_the_position_alone() {
    let mut engine = Engine::start();
    for (rules, query, flags) in [
        ("froglet", "", "--seed 7"),
        ("froglet+12x12", "level 2 seed 1", "--level 2 --seed 1"),
        ("anti", "KIND Endgame number 1 level 2", "--kind endgame --level 2 --seed 7 --count 2"),
    ] {
        engine.send(format!(
            "setoption name Seed value 7\nsetoption name Rules value {rules}\nposition seed 3"
        ));
        let before = engine.query("fen");
        let answer = engine.query(&format!("puzzle {query}"));
        let mut puzzle: serde_json::Value = serde_json::from_str(&answer).unwrap();
        assert_eq!(engine.query(&format!("puzzle id {}", puzzle["id"].as_str().unwrap())), answer);
        assert_eq!(engine.query("fen"), before);

        let explanation = puzzle.as_object_mut().unwrap().remove("explanation").unwrap();
        assert!(explanation["text"][0].is_string() && explanation["steps"][0].is_object(), "{explanation}");
        let folder = Folder::new();
        folder.froglet(&format!("generate puzzles --rules {rules} {flags} -o made.jsonl")).success();
        assert_eq!(
            puzzle,
            folder.read("made.jsonl").lines().last().unwrap().parse::<serde_json::Value>().unwrap()
        );
    }
    for wrong in ["level 11", "kind chess", "seed -1", "id v1-x", "level", "colour red"] {
        assert_eq!(engine.query(&format!("puzzle {wrong}")), "error", "{wrong}");
    }
}
