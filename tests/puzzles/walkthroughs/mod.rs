//! Every fact of a walkthrough, and its main idea, against brute force.

mod brute;
mod captures;
mod endgames;
mod solitaires;

use std::collections::BTreeMap;

use froglet::game::{Position, Rules};
use froglet::puzzle::{Fact, Id, Idea, Kind, Puzzle, Question, Solver};
use froglet::records::Reader;
use froglet::stop::Never;

use crate::common::{froglet, repository};

/// Checks a puzzle's explanation, and returns its main idea.
pub fn check(puzzle: &Puzzle) -> Option<Idea> {
    let explanation = puzzle.explain(&Never);
    println!("{} {}", puzzle.position.rules(), puzzle.position.fen());
    match puzzle.kind {
        Kind::Capture => captures::check(puzzle, &explanation),
        Kind::Solitaire => solitaires::check(puzzle, &explanation),
        _ => endgames::check(puzzle, &explanation),
    }
    explanation.idea.map(|motif| motif.idea)
}

fn stored(path: &str) -> Vec<Puzzle> {
    let records = Reader::new(std::fs::File::open(repository(path)).unwrap(), Rules::default());
    records.map(|entry| entry.unwrap().record.puzzle().unwrap().clone()).collect()
}

fn ladder(name: &str) -> Vec<Puzzle> {
    stored(&format!("puzzles/{name}-ladder.yaml"))
}

fn solved(question: Question, position: Position) -> Puzzle {
    Solver::new().solve(question, &position, &Never).into_puzzle(question, position)
}

#[test]
fn the_ladders_are_explained_truly_and_by_varied_ideas() {
    for name in ["capture", "solitaire", "endgame", "anti"] {
        let puzzles = ladder(name);
        let mut counts = BTreeMap::new();
        puzzles.iter().for_each(|puzzle| *counts.entry(check(puzzle)).or_insert(0) += 1);
        assert!(counts.values().all(|count| 2 * count < puzzles.len()), "{name}: {counts:?}");
    }
}

#[test]
fn the_presets_are_explained_truly() {
    ["sphere", "murray", "played"].into_iter().flat_map(ladder).for_each(|puzzle| _ = check(&puzzle));
}

#[test]
fn crowded_boards_are_explained_truly() {
    for name in ["small-easy", "capture-easy", "played-easy", "sphere-hard"] {
        stored(&format!("tests/cases/crowded/{name}.yaml"))
            .iter()
            .take(3)
            .for_each(|puzzle| _ = check(puzzle));
    }
}

/// Under rules that it was not composed for, a board is like a user's own: it may be tied, lost or won by greed.
#[test]
fn every_level_is_explained_truly_under_each_preset() {
    for name in ["capture", "solitaire", "endgame"] {
        let by_level = BTreeMap::from_iter(ladder(name).into_iter().map(|puzzle| (puzzle.level, puzzle)));
        assert_eq!(by_level.len(), 10);
        for puzzle in by_level.values() {
            let size = puzzle.position.board().size();
            for rules in ["anti", "murray", "sphere"] {
                let mut board = froglet::game::Board::empty(match rules {
                    "sphere" => {
                        let side = usize::from(size.width().next_multiple_of(2).max(6));
                        froglet::game::Size::new(side, side).unwrap()
                    }
                    _ => size,
                });
                puzzle.position.board().frogs().for_each(|(square, frog)| board.set(square, Some(frog)));
                check(&solved(
                    puzzle.question().unwrap(),
                    Position::new(rules.parse().unwrap(), board).unwrap(),
                ));
            }
        }
    }
}

#[test]
fn a_try_is_lost_where_the_answer_goes_out_of_reach() {
    let id: Id = "v2-capture-level6-froglet+8x8-2027-0".parse().unwrap();
    let explanation = id.compose(&Never).unwrap().explain(&Never);
    let mut facts = explanation.steps.iter().flat_map(|step| &step.facts);
    let lost = facts.find_map(|fact| match fact {
        Fact::Strays { square, jump, .. } | Fact::Hurries { square, jump, .. } => {
            Some((square.to_string(), *jump))
        }
        _ => None,
    });
    assert_eq!(lost, Some(("c3".into(), 1)));
}

#[test]
fn a_wrong_or_unproven_answer_is_only_played() {
    let position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4").unwrap();
    let beaten = Puzzle::new(Kind::Capture, position.clone(), 2, vec!["a2a4".parse().unwrap()]);
    let right = solved(Question::Capture, position);
    for (puzzle, explanation) in [(&beaten, beaten.explain(&Never)), (&right, right.explain(&|| true))] {
        let play = Fact::Play { r#move: puzzle.solution[0].clone(), points: puzzle.points as u32 };
        assert_eq!(Vec::from_iter(explanation.steps.into_iter().flat_map(|step| step.facts)), [play]);
        assert_eq!(explanation.idea, None);
    }
    let refusal = froglet("show --explain", "fen: 1g2/y1r1/gb2/4\npoints: 2\nsolution: [a2a4]\n").failure(1);
    assert!(refusal.contains("10"), "{refusal}");
}
