use std::sync::atomic::AtomicBool;

use super::{GO_ON, line, position};
use crate::capture;
use crate::game::Position;
use crate::puzzle::Difficulty::{Easy, Expert, Hard, Medium};
use crate::puzzle::{Difficulty, Flaw, Kind, Level, Played, Puzzle, Question, Solver, Theme, Try};
use crate::stop::Never;

const LOOP: &str = "1g2/y1r1/gb2/4";

fn puzzle(kind: Kind, fen: &str, points: i32, solution: &str) -> Puzzle {
    Puzzle::new(kind, position("froglet", fen), points, line(solution))
}

fn graded(difficulty: Difficulty, puzzle: Puzzle) -> Puzzle {
    Puzzle { difficulty: Some(difficulty), ..puzzle }
}

fn solved(position: Position) -> Puzzle {
    let best = capture::solve(&position);
    Puzzle::new(Kind::Capture, position, best.points as i32, Vec::from_iter(best.best))
}

#[track_caller]
fn assert_verdict(puzzle: Puzzle, expected: &str) {
    assert_eq!(puzzle.verify(&GO_ON).map_or_else(|flaw| flaw.to_string(), |()| "proven".into()), expected);
}

#[test]
fn a_capture_needs_the_best_points_by_any_route() {
    for (points, solution, verdict) in [
        (10, "a2a4c4c2a2", "proven"),
        (10, "a2c2c4a4a2", "proven"),
        (11, "a2a4c4c2a2", "points is 11, but the solution gives 10"),
        (6, "a2a4c4c2", "the solution gives 6, but a2a4c4c2a2 gives 10"),
        (0, "", "the solution gives 0, but a2a4c4c2a2 gives 10"),
        (10, "a2a4a2", "solution: move 1 'a2a4a2': there is no frog on a3 to jump over"),
        (10, "a2a4 a4c4c2a2", "the solution has 2 moves, but the puzzle allows 1"),
    ] {
        assert_verdict(puzzle(Kind::Capture, LOOP, points, solution), verdict);
    }
    assert_verdict(puzzle(Kind::Capture, "g3/4/4/4", 0, ""), "proven");
}

#[test]
fn only_a_graded_puzzle_must_be_unique() {
    let twins = puzzle(Kind::Capture, "gg1g1g1/7/7/gg1g1g1", 3, "a1c1e1g1");
    assert_verdict(twins.clone(), "proven");
    assert_eq!(graded(Easy, twins).verify(&GO_ON), Err(Flaw::Tied));
}

#[test]
fn each_condition_of_a_capture_grade_is_checked() {
    // The referee finds that each of these boards fails in the one way named, but the sparse one in several.
    for (grade, fen, verdict) in [
        (Easy, "6/3y1g/4g1/5g/y2gg1/ggrgr1", "proven"),
        (Easy, "6/r2y1g/4g1/5g/y2g2/ggrgr1", "not easy: the number of jumps is 1, not 3 to 5"),
        (
            Easy,
            "1yg2b/gg1g2/1rg1gy/1r1yy1/1grr2/gy2gg",
            "not easy: the number of frogs that can jump is 13, not 2 to 12",
        ),
        (Medium, "2y4/rr1gggr/4gg1/yr1gygg/1g2gg1/1grybgy/r2g1r1", "proven"),
        (Medium, "gg1y1r1g1g1g1/13/13/13", "not medium: the number of frogs is 7, not 21 or more"),
        (
            Medium,
            "yyyg2y/1g2gry/g1g3y/gy1y2y/gy1y2g/1g4g/1ggg1r1",
            "not medium: the number of colours taken is 2, not 3 or more",
        ),
        (
            Medium,
            "2y4/rr1gggr/4gg1/yy1gygg/1g2gg1/1grybgy/r2g3",
            "not medium: always taking the dearest frog in reach can find the answer",
        ),
        (
            Medium,
            "2y4/rr1gggr/4gg1/ry1gygg/1g3g1/1grybgy/r2g1r1",
            "not medium: the number of other frogs with a separate chain worth half the answer is 0, not 2 or more",
        ),
        (Hard, "1g1y3/g2b1by/1g1g1r1/r1g1y1r/1r2gg1/r1r1g1y/1y5", "proven"),
        (
            Hard,
            "1g1y1r1/y1g1r2/1r1r1g1/g2g2r/1g1g3/grgygyr/y1y1y2",
            "not hard: luck is 1 in 32, not below 1 in 50",
        ),
    ] {
        assert_verdict(graded(grade, solved(position("froglet", fen))), verdict);
    }
}

#[test]
fn themes_and_rating_are_checked_where_claimed() {
    let plain = || puzzle(Kind::Capture, LOOP, 10, "a2a4c4c2a2");
    assert_verdict(Puzzle { themes: vec![Theme::Loop], ..plain() }, "proven");
    assert_verdict(
        Puzzle { themes: vec![Theme::Bait], ..plain() },
        "the solution does not have the theme 'bait'",
    );
    // Four jumps, no luck needed, and two frogs that can jump.
    assert_verdict(Puzzle { rating: Some(42), ..plain() }, "proven");
    assert_verdict(Puzzle { rating: Some(43), ..plain() }, "rating is 43, but should be 42");
}

#[test]
fn a_played_puzzle_is_replayed() {
    let mut reached = Position::deal("froglet+4x4".parse().unwrap(), 7);
    let removal = reached.legal_moves(16).unwrap()[..2].to_vec();
    reached.play(&removal[0]).unwrap();
    let verdict = |moves: &[_]| {
        Puzzle { played: Some(Played { seed: 7, moves: moves.to_vec() }), ..solved(reached.clone()) }
            .verify(&GO_ON)
    };
    assert_eq!(verdict(&removal[..1]), Ok(()));
    assert!(matches!(verdict(&removal[1..]), Err(Flaw::Elsewhere(_))));
    assert!(matches!(verdict(&removal), Err(Flaw::Replay(_))));
}

#[test]
fn a_solitaire_needs_the_best_line_within_its_turns() {
    let solitaire = |turns, points, solution| Puzzle {
        turns,
        ..puzzle(Kind::Solitaire, "gy1r1/5/5/5", points, solution)
    };
    assert_verdict(solitaire(Some(2), 5, "a4c4e4"), "proven");
    assert_verdict(solitaire(Some(2), 3, "a4c4 d4b4"), "the solution gives 3, but a4c4 c4e4 gives 5");
    assert_verdict(solitaire(Some(1), 5, "a4c4 c4e4"), "the solution has 2 moves, but the puzzle allows 1");
    assert_verdict(solitaire(None, 5, "a4c4e4"), "a solitaire must state its turns");
}

#[test]
fn a_graded_solitaire_punishes_the_best_single_move() {
    let solitaire =
        |fen, points, solution| Puzzle { turns: Some(2), ..puzzle(Kind::Solitaire, fen, points, solution) };
    // The d1 frog comes up to d3 and so lengthens the chain along the third rank.
    let set_up = solitaire("5/gy3/3g1/3r1", 6, "d1d3 a3c3e3");
    assert_verdict(graded(Easy, set_up.clone()), "proven");
    assert_verdict(graded(Medium, set_up), "not medium: the number of jumps is 3, not 6 to 8");
    assert_verdict(
        graded(Easy, solitaire("gy1r1/5/5/gg3", 6, "a4c4e4 a1c1")),
        "not easy: the loss from starting with the best single move is 0, not 1 or more",
    );
    let twins = solitaire("gy1r1/5/gg3/5/gg3", 6, "a5c5e5 a1c1");
    assert_eq!(graded(Easy, twins).verify(&GO_ON), Err(Flaw::Tied));
}

#[test]
fn an_endgame_needs_a_whole_perfect_line() {
    let fen = "gb2/4/4/gy2 b 5 4";
    for (points, solution, verdict) in [
        (1, "a4c4 a1c1", "proven"),
        (2, "a4c4 a1c1", "points is 2, but the solution gives 1"),
        (-3, "a1c1 a4c4", "solution: move 1 'a1c1' is not perfect play"),
        (1, "a4c4", "the solution stops before the game is over"),
    ] {
        assert_verdict(puzzle(Kind::Endgame, fen, points, solution), verdict);
    }
    let lax_defence = puzzle(Kind::Endgame, "gb2/4/gr2/4/gg2", 6, "a5c5 a1c1 a3c3");
    assert_verdict(lax_defence, "solution: move 2 'a1c1' is not perfect play");
}

#[test]
fn a_graded_endgame_has_one_winning_move_that_greed_misses() {
    let easy = |score: &str, points| {
        graded(Easy, puzzle(Kind::Endgame, &format!("gb2/4/4/gy2 w {score}"), points, "a4c4 a1c1"))
    };
    assert_verdict(easy("0 0", 2), "not easy: greedy might play the winning move");
    assert_verdict(easy("0 2", 0), "not easy: no move wins");
    assert_eq!(easy("3 0", 5).verify(&GO_ON), Err(Flaw::Tied));
}

fn lattices() -> impl Iterator<Item = Position> {
    let rows =
        include_str!("../../../tests/cases/capture.tsv").lines().filter(|row| row.starts_with("lattice"));
    rows.step_by(7).map(|row| position("froglet", row.split('\t').nth(1).unwrap()))
}

#[test]
fn claims_about_a_lattice_are_refused_without_listing_its_moves() {
    assert!(lattices().count() > 2);
    for lattice in lattices().map(solved) {
        assert_verdict(lattice.clone(), "proven");
        let flaw = graded(Expert, lattice.clone()).verify(&GO_ON);
        assert!(matches!(flaw, Err(Flaw::Tied | Flaw::Grade { .. })), "{flaw:?}");
        assert_verdict(Puzzle { rating: Some(1), ..lattice }, "rating is 1, but so long an answer has none");
    }
}

#[test]
fn a_stopped_proof_is_neither_right_nor_wrong() {
    let stopped = AtomicBool::new(true);
    let capture = solved(lattices().next().unwrap());
    assert_eq!(capture.verify(&stopped), Err(Flaw::Unproven));
    assert_eq!(
        Puzzle { kind: Kind::Solitaire, turns: Some(3), ..capture }.verify(&stopped),
        Err(Flaw::Unproven)
    );
}

#[test]
fn a_level_is_checked_and_needs_one_answer() {
    let at = |level, puzzle| Puzzle { level: Level::new(level), ..puzzle };
    assert_verdict(at(1, puzzle(Kind::Capture, LOOP, 10, "a2c2c4a4a2")), "proven");
    assert_verdict(at(2, puzzle(Kind::Capture, LOOP, 10, "a2a4c4c2a2")), "level is 2, but should be 1");
    assert_verdict(
        at(1, puzzle(Kind::Capture, "gg1g1/5/5/gg1g1", 2, "a1c1e1")),
        "the puzzle has no level: there are two answers, a1c1e1 and a4c4e4",
    );
    assert_verdict(
        at(1, puzzle(Kind::Endgame, "gb2/4/4/gy2 w 3 0", 5, "a4c4 a1c1")),
        "the puzzle has no level: there are two answers, a4c4 and a1c1",
    );
}

#[test]
fn a_try_must_be_legal_wrong_and_worth_its_points() {
    let capture = puzzle(Kind::Capture, LOOP, 10, "a2a4c4c2a2");
    let endgame = puzzle(Kind::Endgame, "gb2/4/gr2/4/gg2", 2, "a5c5 a3c3 a1c1");
    for (puzzle, moves, points, verdict) in [
        (&capture, "a2a4c4", 3, "proven"),
        (&capture, "a2a4c4", 4, "tries: try 1: points is 4, but it gives 3"),
        (&capture, "a2c2c4a4a2", 10, "tries: try 1: it gives 10, so it is no wrong answer"),
        (&capture, "a2a4 a4c4", 3, "tries: try 1: it has 2 moves, but the puzzle allows 1"),
        (
            &capture,
            "a2a3",
            0,
            "tries: try 1: move 1 'a2a3': a2 to a3 is not a jump of two squares along a rank or file",
        ),
        (&capture, "", 0, "tries: try 1: it has no move"),
        (&endgame, "a3c3", 0, "proven"),
        (&endgame, "a3c3 a5c5 a1c1", 0, "proven"),
        (&endgame, "a3c3", -1, "tries: try 1: points is -1, but it gives 0"),
        (&endgame, "a1c1 a3c3 a5c5", 2, "tries: try 1: move 2 'a3c3' is not perfect play"),
    ] {
        assert_verdict(Puzzle { tries: vec![Try::new(line(moves), points)], ..puzzle.clone() }, verdict);
    }
}

#[test]
fn another_generators_puzzle_is_not_held_to_the_ratings_of_the_first() {
    let rated = |id: &str| {
        let plain = puzzle(Kind::Capture, LOOP, 10, "a2a4c4c2a2");
        Puzzle { id: Some(id.into()), rating: Some(1500), ..plain }.verify_until(&Never)
    };
    assert_eq!(rated("v7-capture-easy-froglet-1-0"), Err(Flaw::UnknownScale(7)));
    assert_eq!(rated("v1-capture-easy-froglet-1-0"), Err(Flaw::Rating { claimed: 1500, actual: Some(42) }));
}

#[test]
fn only_the_labels_that_are_false_are_dropped() {
    let right = Solver::new().grade(Question::Capture, &position("froglet", LOOP), &Never).unwrap();
    let mut edited = Puzzle {
        id: Some("v1-capture-easy-froglet+4x4-1-0".into()),
        difficulty: Some(Hard),
        themes: [&right.themes[..], &[Theme::Bridge]].concat(),
        ..right.clone()
    };
    assert_eq!(edited.drop_false_labels(&Never), ["id", "difficulty", "themes"]);
    assert_eq!(edited, right);
}
