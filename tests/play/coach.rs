//! Reads the sentences of `analyse --format yaml` as a player would, and checks each on the board.

use std::collections::BTreeMap;

use froglet::game::{Move, Position};
use serde::Deserialize;

use crate::common::froglet;

#[derive(Deserialize)]
struct Annotated {
    rules: String,
    fen: String,
    moves: Vec<String>,
    #[serde(default)]
    variations: Vec<Variation>,
    #[serde(default)]
    comments: Vec<Comment>,
}

#[derive(Deserialize)]
struct Variation {
    after: usize,
    moves: Vec<String>,
}

#[derive(Deserialize)]
struct Comment {
    after: usize,
    text: String,
}

/// The position after some moves, and the points of the last.
fn play(start: &Position, moves: &[&str]) -> Option<(Position, u32)> {
    let (mut position, mut points) = (start.clone(), 0);
    for text in moves {
        points = position.play(&text.parse().unwrap()).ok()?;
    }
    Some((position, points))
}

fn every_move(position: &Position) -> Vec<(Position, u32)> {
    let moves = position.legal_moves(usize::MAX).unwrap();
    moves.iter().map(|tried| play(position, &[&tried.to_string()]).unwrap()).collect()
}

fn is_safe((after, points): &(Position, u32)) -> bool {
    every_move(after).iter().all(|(_, reply)| reply <= points)
}

/// Checks a sentence about the move `own` in `start`, and gives its kind.
fn check(start: &Position, own: &str, best: &str, sentence: &str) -> &'static str {
    let words = || sentence.split([' ', ',', ';', ':', '.']);
    // Squares count as moves here.
    let named = Vec::from_iter(words().filter_map(|word| Some(word.parse::<Move>().ok()?.to_string())));
    let named = Vec::from_iter(named.iter().map(String::as_str));
    let numbers =
        Vec::from_iter(words().filter_map(|word| if word == "A" { Some(1) } else { word.parse().ok() }));
    let line = |moves: &[&str]| play(start, moves).unwrap_or_else(|| panic!("{moves:?} in: {sentence}"));
    let points = |moves: &[&str]| line(moves).1;
    let after = |moves: &[&str]| Some(every_move(&line(moves).0)).filter(|moves| !moves.is_empty()).unwrap();
    let jumps = |text: &str| text.parse::<Move>().unwrap().jumps() as u32;
    let is_prevented = |reply| play(start, &[best, reply]).is_none();
    let kinds = [
        "too few",
        "while going on",
        "too many",
        "points behind",
        "This opens",
        "prevents it",
        "opponent a safe move",
        "safe moves are used up",
        "capture to come",
        "a move later",
        "too much",
        "cheap reply",
        "cheap moves are used up",
        "longer line",
    ];
    let kind = kinds.into_iter().find(|kind| sentence.contains(kind)).unwrap();
    let is_true = match (kind, &named[..], &numbers[..]) {
        ("too few", &[_, square], &[more, total]) => {
            best.starts_with(own)
                && own.ends_with(square)
                && jumps(own) + more == jumps(best)
                && points(&[best]) == total
        }
        ("too many", &[_, square], &[fewer, total]) => {
            own.starts_with(best)
                && best.ends_with(square)
                && jumps(best) + fewer == jumps(own)
                && points(&[best]) == total
        }
        ("while going on", &[_, square, reply], &[fewer, taken]) => {
            let stops = own.starts_with(best) && best.ends_with(square) && jumps(best) + fewer == jumps(own);
            stops && is_prevented(reply) && points(&[own, reply]) == taken
        }
        ("points behind", _, &[more, less]) => {
            more > less && [points(&[best]), points(&[own])] == [more, less]
        }
        ("too much", _, &[more, less]) => more > less && [points(&[own]), points(&[best])] == [more, less],
        ("This opens" | "prevents it", &[reply, _], &[taken]) => {
            let was_open = play(start, &[reply]).is_some();
            was_open == (kind == "prevents it") && is_prevented(reply) && points(&[own, reply]) == taken
        }
        ("opponent a safe move", &[reply, _], _) => {
            is_safe(&line(&[own, reply])) && !after(&[best]).iter().any(is_safe)
        }
        ("safe moves are used up", &[reply, _, answer, next], _) => {
            !after(&[own, reply]).iter().any(is_safe) && is_safe(&line(&[best, answer, next]))
        }
        ("capture to come", moves, &[taken]) => moves.len() == 3 && points(moves) == taken,
        ("a move later", &[reply, next, chain, _], &[taken]) => points(&[own, reply, next, chain]) == taken,
        ("cheap reply", &[reply, _], &[taken]) => {
            points(&[own, reply]) == taken && after(&[best]).iter().all(|&(_, other)| other > taken)
        }
        ("cheap moves are used up", &[_, answer, next, reply], &[taken]) => {
            points(&[best, answer, next]) == taken
                && after(&[own, reply]).iter().all(|&(_, other)| other > taken)
        }
        ("longer line", moves, _) => play(start, moves).is_some(),
        _ => false,
    };
    assert!(is_true && named.contains(&best), "{own} in {} {}: {sentence}", start.rules(), start.fen());
    kind
}

#[test]
fn every_sentence_is_true_of_the_board_in_every_preset() {
    let mut kinds = BTreeMap::<_, u32>::new();
    for (rules, count) in [("froglet", 6), ("sphere", 1), ("anti", 6), ("murray", 1)] {
        let players = "--white skill=4,nodes=300,hash=1 --black greedy";
        let games =
            froglet(&format!("match --seed 1 --count {count} --rules {rules} {players}"), "").success();
        let annotated = froglet("analyse --format yaml --nodes 1500", games).success();
        froglet("verify", &annotated).success();
        for record in annotated.split("---\n").skip(1) {
            let game: Annotated = serde_yaml::from_str(record).unwrap();
            assert!(!game.comments.is_empty() && game.comments.len() == game.variations.len());
            for (comment, better) in game.comments.iter().zip(&game.variations) {
                assert_eq!(comment.after, better.after + 1);
                let mut start = Position::from_fen(game.rules.parse().unwrap(), &game.fen).unwrap();
                start.play_all(&game.moves[..better.after]).unwrap();
                let (_, sentence) = comment.text.split_once("). ").unwrap();
                *kinds
                    .entry(check(&start, &game.moves[better.after], &better.moves[0], sentence))
                    .or_default() += 1;
            }
        }
    }
    assert!(kinds.len() >= 12 && kinds["longer line"] * 3 < kinds.values().sum(), "{kinds:?}");
}

#[test]
fn the_users_notes_stay_and_a_second_run_adds_nothing() {
    let game =
        "fen: gy2/4/4/1rb1\nmoves: [a4c4, b1d1]\ncomments: [{after: 1, text: Hasty}]\nevent: Club night\n";
    let annotated = froglet("analyse --format yaml", game).success();
    insta::assert_snapshot!(annotated);
    assert_eq!(froglet("analyse --format yaml", &annotated).success(), annotated);
    assert!(
        froglet("analyse --format yaml --lang de", game).success().contains("Das lässt Punkte liegen: b1-d1")
    );
}
