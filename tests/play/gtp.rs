//! `gtp`. gogui.txt has what GoGui 1.6.0 and the engine said in one game: all as a player, and samples as its referee.

use std::fs;

use froglet::game::{Position, Side};

use crate::common::{froglet, repository};

/// The answer to each command, without the blank line that ends it.
fn answers(flags: &str, commands: &[impl AsRef<str>]) -> Vec<String> {
    let script = String::from_iter(commands.iter().map(|command| format!("{}\n", command.as_ref())));
    let answers = Vec::from_iter(
        froglet(&format!("gtp {flags}"), script).success().split_terminator("\n\n").map(String::from),
    );
    assert_eq!(answers.len(), commands.len());
    answers
}

#[track_caller]
fn assert_dialogue(flags: &str, dialogue: &[(&str, &str)]) {
    let commands = Vec::from_iter(dialogue.iter().map(|(command, _)| command));
    for (number, (found, (command, expected))) in answers(flags, &commands).iter().zip(dialogue).enumerate() {
        assert_eq!(found.trim_end(), *expected, "command {number}: {command}");
    }
}

/// The search may change, so after each `genmove` its click is taken back and the recorded one is played.
#[test]
fn goguis_whole_game_is_answered_as_it_was() {
    let recording = fs::read_to_string(repository("tests/play/gogui.txt")).unwrap();
    for process in recording.split("$ froglet gtp ").skip(1) {
        let (flags, exchanges) = process.split_once('\n').unwrap();
        let mut dialogue = Vec::new();
        for (command, answer) in
            exchanges.split_terminator("\n\n").map(|exchange| exchange.split_once('\n').unwrap())
        {
            match command.strip_prefix("genmove") {
                Some(colour) => dialogue.extend([
                    (command.to_owned(), None),
                    ("undo".into(), Some("=")),
                    (format!("play{colour}{}", &answer[1..]), Some("=")),
                ]),
                None => dialogue.push((command.to_owned(), Some(answer).filter(|_| command != "version"))),
            }
        }
        let commands = Vec::from_iter(dialogue.iter().map(|(command, _)| command));
        for (found, (command, expected)) in
            answers(&format!("{flags} --nodes 10"), &commands).iter().zip(&dialogue)
        {
            assert!(
                expected.map_or(found.starts_with("= "), |expected| found.trim_end() == expected),
                "{command}: {found}"
            );
        }
    }
    let seen = ["\ngenmove w\n", "\nundo\n=", " PASS\n=", " wins: Black "];
    assert!(seen.iter().all(|part| recording.contains(part)));
}

/// The deal is ggygrg/ygygry/ggybgr/yyyygg.
#[test]
fn a_chain_is_entered_stopped_and_taken_back_by_clicks() {
    assert_dialogue(
        "--rules froglet+6x4 --seed 42",
        &[
            ("1 gogui-rules_side_to_move", "=1 black"),
            ("2 undo", "?2 cannot undo"),
            ("boardsize 19", "? unacceptable size"),
            ("boardsize 6", "="),
            ("play w b3", "? illegal move"),
            ("play b a3", "? illegal move"),
            ("play b b3", "="),
            ("gogui-rules_legal_moves", "= B1 D3"),
            ("play w d3", "="),
            ("play w pass", "? illegal move"),
            ("play w b3", "="),
            ("play b f3", "="),
            ("play b d3", "="),
            ("gogui-rules_side_to_move", "= white"),
            ("play w a3", "="),
            ("play w c3", "="),
            ("gogui-rules_legal_moves", "= E3 pass"),
            ("gogui-rules_captured_count", "= 3 3"),
            ("play w pass", "="),
            ("gogui-rules_final_result", "= Black to move: Black 3, White 3"),
            ("undo", "="),
            ("genmove b", "? illegal move"),
            ("play w e3", "="),
            ("final_score", "= W+2"),
            (
                "showboard",
                "= Black to move: Black 3, White 5\n 4 g g y g r g\n 3 . . . . y .\n 2 g g y b g r\n 1 y y y y g g\n   A B C D E F",
            ),
            ("clear_board", "="),
            ("final_score", "= 0"),
            ("known_command frog", "= false"),
            ("frog", "? unknown command"),
            ("quit", "="),
        ],
    );
}

#[test]
fn the_engines_clicks_make_a_legal_game_with_the_same_score_under_any_rules() {
    for rules in ["froglet+10x5", "anti+6x6", "sphere+6x6+forced+scored"] {
        let commands = ["genmove b", "genmove w"].repeat(150);
        let clicks = answers(
            &format!("--rules {rules} --seed 5 --nodes 50"),
            &[&commands[..], &["final_score"]].concat(),
        );
        let (mut position, mut entered) = (Position::deal(rules.parse().unwrap(), 5), String::new());
        for click in clicks[..commands.len()].iter().filter_map(|answer| answer.strip_prefix("= ")) {
            if position.is_over() {
                assert_eq!(click, "pass");
                continue;
            }
            if click != "pass" {
                entered += &click.replace('J', "I").replace('K', "J");
            }
            let squares = entered.parse::<froglet::game::Move>().unwrap();
            if click == "pass" || position.next_squares(squares.squares()).unwrap().is_empty() {
                position.play_all([std::mem::take(&mut entered)]).unwrap();
            }
        }
        let lead = if position.side() == Side::White { position.lead() } else { -position.lead() };
        let score = if lead == 0 {
            "= 0".into()
        } else {
            format!("= {}+{}", if lead > 0 { "B" } else { "W" }, lead.abs())
        };
        assert!(position.is_over() && clicks.last() == Some(&score), "{rules}");
    }
}
