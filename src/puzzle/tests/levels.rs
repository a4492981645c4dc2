//! What holds for the levels of every kind.

use std::collections::BTreeSet;

use super::{line, position, samples};
use crate::game::testing::{after, plain_moves};
use crate::game::{Board, Move, Position, Size, Square};
use crate::puzzle::kinds::endgame::level::{positions_analysed, sight};
use crate::puzzle::kinds::solitaire::tree::overview;
use crate::puzzle::solitaire::solve_until;
use crate::puzzle::{GradeError, Question, Solver, Theme};
use crate::stop::{Never, Unfinished};

/// The position mirrored and then transposed, which is a quarter turn, or only mirrored.
fn turned(position: &Position, transposes: bool) -> Position {
    let (width, height) = (position.rules().size().width(), position.rules().size().height());
    let sides = if transposes { (height, width) } else { (width, height) };
    let mut board = Board::empty(Size::new(sides.0.into(), sides.1.into()).unwrap());
    for (square, frog) in position.board().frogs() {
        let file = width - 1 - square.file();
        let rank = square.rank();
        board.set(if transposes { Square::at(rank, file) } else { Square::at(file, rank) }, Some(frog));
    }
    Position::new(position.rules(), board).unwrap().with_state(position.side(), position.score())
}

fn sparse() -> impl Iterator<Item = Position> {
    samples(6, 12).filter(|position| position.board().frog_count() <= 11)
}

#[test]
fn a_graded_board_passes_its_proof_and_keeps_its_level_when_turned() {
    let mut solver = Solver::new();
    let questions = [
        (Question::Capture, 18, 3000),
        (Question::Solitaire { turns: 3 }, 7, 12),
        (Question::Endgame, 5, 10),
    ];
    for (question, side, moves) in questions {
        let mut levels = BTreeSet::new();
        for sample in samples(side, moves).take(120) {
            let graded = solver.grade(question, &sample, &Never);
            let level = graded.as_ref().ok().and_then(|puzzle| puzzle.level);
            match graded {
                Ok(puzzle) => assert_eq!(puzzle.verify_until(&Never), Ok(()), "{sample:?}"),
                Err(GradeError::Tied { answer, rival }) => {
                    assert!(answer != rival && !rival.is_empty(), "{sample:?}")
                }
                Err(other) => panic!("{other} in {sample:?}"),
            }
            for image in [turned(&sample, true), turned(&sample, false)] {
                assert_eq!(
                    solver.grade(question, &image, &Never).ok().and_then(|puzzle| puzzle.level),
                    level,
                    "{sample:?}"
                );
            }
            levels.insert(level);
        }
        assert!(levels.len() >= 4, "{question:?} {levels:?}");
    }
}

/// One move for each outcome, with its points.
fn plain_outcomes(position: &Position) -> Vec<(Move, u32)> {
    let mut seen = BTreeSet::new();
    let outcome =
        |played: &Move| (played.start(), BTreeSet::from_iter(position.trace_move(played).unwrap().captured));
    plain_moves(position).into_iter().filter(|(played, _)| seen.insert(outcome(played))).collect()
}

/// Each way to play out the turns, as its points and its moves in sorted order.
fn plain_solitaires(position: &Position, turns: u32) -> BTreeSet<(u32, Vec<Move>)> {
    if turns == 0 || position.is_over() {
        return BTreeSet::from([(0, Vec::new())]);
    }
    let lines = plain_outcomes(position).into_iter().flat_map(|(first, won)| {
        plain_solitaires(&after(position, &first), turns - 1).into_iter().map(move |(points, mut moves)| {
            moves.push(first.clone());
            moves.sort();
            (won + points, moves)
        })
    });
    lines.collect()
}

#[test]
fn a_solitaire_is_unique_when_every_best_line_has_the_same_moves() {
    let mut unique = 0;
    for (sample, turns) in sparse().take(200).zip((1..=4).cycle()) {
        let lines = plain_solitaires(&sample, turns);
        let best = lines.last().unwrap().0;
        let solutions = lines.iter().filter(|(points, _)| *points == best).count();
        let tree = overview(&sample, turns, usize::MAX, &Never).unwrap();
        assert_eq!((tree.points, tree.rival.is_none()), (best, solutions == 1), "{turns} {sample:?}");
        if solutions == 1 {
            assert_eq!(tree.line, solve_until(&sample, turns, &Never).line, "{turns} {sample:?}");
            unique += 1;
        }
    }
    assert!((40..160).contains(&unique), "{unique}");
}

/// What the mover gains in so many moves of both sides.
fn plain_count(position: &Position, moves: u32) -> i32 {
    let gain = |(played, won): (Move, u32)| {
        won as i32 * position.rules().sign() - plain_count(&after(position, &played), moves - 1)
    };
    if moves == 0 { 0 } else { plain_outcomes(position).into_iter().map(gain).max().unwrap_or(0) }
}

fn plain_proof(position: &Position, need: i32, met: &mut BTreeSet<(String, i32)>) -> bool {
    let outcomes = plain_outcomes(position);
    if outcomes.len() > 1 {
        met.push((format!("{:?}", position.board()), need));
    }
    let appeal = |won: u32| won as i32 * position.rules().sign();
    let greediest_first = BTreeSet::from_iter(outcomes.iter().map(|&(_, won)| appeal(won))).into_iter().rev();
    let works = greediest_first.into_iter().any(|gain| {
        let group = outcomes.iter().filter(|&&(_, won)| appeal(won) == gain);
        group.filter(|(played, _)| !plain_proof(&after(position, played), gain - need + 1, met)).count() > 0
    });
    if outcomes.is_empty() { need <= 0 } else { works }
}

#[test]
fn an_endgames_measures_are_those_of_plain_search() {
    let mut solver = Solver::new();
    let mut sights = BTreeSet::new();
    for puzzle in
        sparse().take(150).filter_map(|sample| solver.grade(Question::Endgame, &sample, &Never).ok())
    {
        let at = &puzzle.position;
        let key = &puzzle.solution[0];
        let goal = puzzle.points.min(1);
        let mut met = BTreeSet::new();
        assert!(plain_proof(at, goal - at.lead(), &mut met));
        assert_eq!(positions_analysed(at, goal, 100_000, &Never), Ok(met.len() as u32), "{at:?}");
        let is_in_front = |moves: u32| {
            let count = |(played, won): &(Move, u32)| {
                *won as i32 * at.rules().sign() - plain_count(&after(at, played), moves - 1)
            };
            let (keys, others): (Vec<_>, Vec<_>) =
                plain_outcomes(at).into_iter().partition(|(played, _)| played == key);
            others.iter().all(|other| count(other) < count(&keys[0]))
        };
        let expected = (1..=3).find(|&moves| is_in_front(moves) && is_in_front(moves + 1)).unwrap_or(4);
        assert_eq!(sight(at, key, 3, &Never), Ok(expected), "{at:?}");
        sights.insert(expected);
    }
    assert!(sights.len() >= 3, "{sights:?}");
}

#[test]
fn the_ideas_of_solitaires_and_endgames_are_found() {
    let two_turns = Question::Solitaire { turns: 2 };
    for (question, fen, first, theme) in [
        (two_turns, "5/gy3/3g1/3r1", "d1d3", Theme::Feed),
        (two_turns, "5/gy3/3g1/3r1", "d1d3", Theme::Patience),
        (two_turns, "5/5/2g2/gbr2", "c1c3", Theme::Clearance),
        (Question::Endgame, "1yyr1/3b1/5/5/5 w 0 2", "c5e5", Theme::Parry),
        (Question::Endgame, "1yyr1/3b1/5/5/5 w 0 2", "c5e5", Theme::Patience),
        (Question::Endgame, "5/5/g4/1ybyr/2y2 w 0 3", "c2a2a4", Theme::Zugzwang),
        (Question::Endgame, "4/4/4/bg1g w 0 0", "a1c1", Theme::Gambit),
    ] {
        let puzzle = Solver::new().grade(question, &position("froglet", fen), &Never).unwrap();
        assert_eq!(puzzle.solution[..1], line(first), "{fen}");
        assert!(puzzle.themes.contains(&theme), "{theme} in {fen}");
        let plain = Solver::new().grade(question, &position("froglet", "gg2/4/4/gy2"), &Never).unwrap();
        assert!(!plain.themes.contains(&theme), "{theme}");
    }
}

#[test]
fn a_board_with_no_level_says_why() {
    let mut solver = Solver::new();
    let grade = |solver: &mut Solver, question, fen| {
        solver.grade(question, &position("froglet", fen), &Never).map(drop)
    };
    for question in [Question::Capture, Question::Solitaire { turns: 2 }, Question::Endgame] {
        assert_eq!(grade(&mut solver, question, "g3/4/4/3g"), Err(GradeError::NoJump));
    }
    let lattice =
        include_str!("../../../tests/cases/capture.tsv").lines().find(|row| row.starts_with("lattice18"));
    let lattice = position("froglet", lattice.unwrap().split('\t').nth(1).unwrap());
    assert_eq!(solver.grade(Question::Capture, &lattice, &|| true), Err(Unfinished::Stopped.into()));
    assert_eq!(overview(&lattice, 2, usize::MAX, &Never).err(), Some(Unfinished::TooLarge));
}
