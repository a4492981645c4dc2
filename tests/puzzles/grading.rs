//! What holds for the levels of every kind.

use std::collections::BTreeSet;

use froglet::game::{Board, Position, Size, Square};
use froglet::puzzle::{GradeError, Question, Solver, Theme};
use froglet::stop::{Never, Unfinished};

use super::boards::{line, position, samples};

/// The position mirrored and then transposed, which is a quarter turn, or only mirrored.
fn turned(position: &Position, transposes: bool) -> Position {
    let (width, height) = (position.rules().size().width(), position.rules().size().height());
    let sides = if transposes { (height, width) } else { (width, height) };
    let mut board = Board::empty(Size::new(sides.0.into(), sides.1.into()).unwrap());
    for (square, frog) in position.board().frogs() {
        let file = width - 1 - square.file();
        let rank = square.rank();
        let image = if transposes { Square::new(rank, file) } else { Square::new(file, rank) };
        board.set(image.unwrap(), Some(frog));
    }
    Position::from_parts(position.rules(), board, position.side(), position.score()).unwrap()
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

#[test]
fn the_themes_of_a_single_move_are_found_where_they_are() {
    for (question, rules, fen, themes) in [
        (Question::Capture, "froglet", "gy1r1/5/5/5", ""),
        (Question::Capture, "froglet", "1g2/y1r1/gb2/4", "loop return"),
        (Question::Capture, "froglet", "3g1/2g1g/gg1g1/5/5", "loop"),
        (Question::Capture, "froglet", "3g1/2g1g/gg1g1/2y2/5", "loop crossing"),
        (Question::Capture, "sphere", "6/6/6/6/6/y4g", "edge"),
        (Question::Capture, "froglet", "7/7/7/2b4/gg1r1r1", "bait"),
        (Question::Capture, "froglet", "gg1g1/5/5/gb3", "short"),
        (Question::Solitaire { turns: 2 }, "froglet", "by1r/4/4/4", ""),
        (Question::Solitaire { turns: 2 }, "froglet", "by1g1/5/5/5", "stop"),
        // The reply stops short, but only the key counts.
        (Question::Endgame, "froglet", "y4/r4/rggy1/g4/1y3 w 0 2", ""),
    ] {
        let puzzle = Solver::new().grade(question, &position(rules, fen), &Never).unwrap();
        let found = puzzle.themes.iter().filter(|&&theme| theme <= Theme::Stop).map(|theme| theme.name());
        assert_eq!(Vec::from_iter(found).join(" "), themes, "{fen}");
    }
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
    let lattice = include_str!("../cases/capture.tsv").lines().find(|row| row.starts_with("lattice18"));
    let lattice = position("froglet", lattice.unwrap().split('\t').nth(1).unwrap());
    assert_eq!(solver.grade(Question::Capture, &lattice, &|| true), Err(Unfinished::Stopped.into()));
}
