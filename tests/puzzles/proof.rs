//! Each claim of a puzzle, true and false.

use froglet::capture;
use froglet::game::Position;
use froglet::puzzle::{Flaw, Kind, Level, Played, Puzzle, Theme, Try};
use froglet::stop::Never;

use super::boards::{line, position};
use super::values;
use crate::common::froglet;

const LOOP: &str = "1g2/y1r1/gb2/4";

fn puzzle(kind: Kind, fen: &str, points: i32, solution: &str) -> Puzzle {
    Puzzle::new(kind, position("froglet", fen), points, line(solution))
}

/// `Puzzle` may grow, so only its own crate can write `Puzzle { level, ..puzzle }`.
fn with(mut puzzle: Puzzle, edit: impl FnOnce(&mut Puzzle)) -> Puzzle {
    edit(&mut puzzle);
    puzzle
}

fn solved(position: Position) -> Puzzle {
    let best = capture::solve(&position);
    Puzzle::new(Kind::Capture, position, best.points as i32, Vec::from_iter(best.best))
}

#[track_caller]
fn assert_verdict(puzzle: Puzzle, expected: &str) {
    assert_eq!(
        puzzle.verify_until(&Never).map_or_else(|flaw| flaw.to_string(), |()| "proven".into()),
        expected
    );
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
fn themes_are_checked_where_claimed() {
    let plain = || puzzle(Kind::Capture, LOOP, 10, "a2a4c4c2a2");
    assert_verdict(with(plain(), |puzzle| puzzle.themes = vec![Theme::Loop]), "proven");
    assert_verdict(
        with(plain(), |puzzle| puzzle.themes = vec![Theme::Bait]),
        "the solution does not have the theme 'bait'",
    );
}

#[test]
fn a_played_puzzle_is_replayed() {
    let mut reached = Position::deal("froglet+4x4".parse().unwrap(), 7);
    let removal = reached.legal_moves(16).unwrap()[..2].to_vec();
    reached.play(&removal[0]).unwrap();
    let verdict = |moves: &[_]| {
        let played = Played { seed: 7, moves: moves.to_vec() };
        with(solved(reached.clone()), |puzzle| puzzle.played = Some(played)).verify_until(&Never)
    };
    assert_eq!(verdict(&removal[..1]), Ok(()));
    assert!(matches!(verdict(&removal[1..]), Err(Flaw::Elsewhere(_))));
    assert!(matches!(verdict(&removal), Err(Flaw::Replay(_))));
}

#[test]
fn a_solitaire_needs_the_best_line_within_its_turns() {
    let solitaire = |turns, points, solution| {
        with(puzzle(Kind::Solitaire, "gy1r1/5/5/5", points, solution), |puzzle| puzzle.turns = turns)
    };
    assert_verdict(solitaire(Some(2), 5, "a4c4e4"), "proven");
    assert_verdict(solitaire(Some(2), 3, "a4c4 d4b4"), "the solution gives 3, but a4c4 c4e4 gives 5");
    assert_verdict(solitaire(Some(1), 5, "a4c4 c4e4"), "the solution has 2 moves, but the puzzle allows 1");
    assert_verdict(solitaire(None, 5, "a4c4e4"), "a solitaire must state its turns");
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

fn lattices() -> impl Iterator<Item = Position> {
    let rows = include_str!("../cases/capture.tsv").lines().filter(|row| row.starts_with("lattice"));
    rows.step_by(7).map(|row| position("froglet", row.split('\t').nth(1).unwrap()))
}

#[test]
fn a_lattice_is_proven_without_listing_its_moves() {
    assert!(lattices().count() > 2);
    for lattice in lattices().map(solved) {
        assert_verdict(lattice, "proven");
    }
}

#[test]
fn a_stopped_proof_is_wrong_only_if_it_has_found_better() {
    let capture = solved(lattices().next().unwrap());
    assert_eq!(capture.verify_until(&|| true), Err(Flaw::Unproven));
    for (kind, turns) in [(Kind::Capture, None), (Kind::Solitaire, Some(3))] {
        let mut idle = Puzzle::new(kind, capture.position.clone(), 0, Vec::new());
        idle.turns = turns;
        assert!(matches!(idle.verify_until(&|| true), Err(Flaw::Beaten { .. })));
    }
}

#[test]
fn a_level_is_checked_and_needs_one_answer() {
    let at = |level, puzzle| with(puzzle, |puzzle| puzzle.level = Level::new(level));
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
        (&capture, "a2a4c4", 4, "points is 4, but try 1 of 'tries' gives 3"),
        (&capture, "a2c2c4a4a2", 10, "try 1 of 'tries' gives 10, so it is no wrong answer"),
        (&capture, "a2a4 a4c4", 3, "try 1 of 'tries' has 2 moves, but the puzzle allows 1"),
        (
            &capture,
            "a2a3",
            0,
            "tries: try 1: move 1 'a2a3': a2 to a3 is not a jump of two squares along a rank or file",
        ),
        (&capture, "", 0, "try 1 of 'tries' has no move"),
        (&endgame, "a3c3", 0, "proven"),
        (&endgame, "a3c3 a5c5 a1c1", 0, "proven"),
        (&endgame, "a3c3", -1, "points is -1, but try 1 of 'tries' gives 0"),
        (&endgame, "a1c1 a3c3 a5c5", 2, "tries: try 1: move 2 'a3c3' is not perfect play"),
    ] {
        assert_verdict(
            with(puzzle.clone(), |puzzle| puzzle.tries = vec![Try::new(line(moves), points)]),
            verdict,
        );
    }
}

#[test]
fn solve_drops_only_the_claims_that_are_false() {
    let claims = "format: 2\nkind: capture\nid: v2-capture-level1-froglet+4x4-1-0\nlevel: 5\nthemes: [loop, bridge]\nrating: 7";
    let solved = froglet("solve --format yaml", format!("{claims}\nboard: {LOOP}\n")).success();
    assert_eq!(["id", "level", "rating"].map(|key| values(&solved, key).concat()), ["", "", "7"]);
    assert!(solved.contains("themes:\n- loop\nboard"), "{solved}");
}

#[test]
fn a_turned_board_is_the_same_puzzle_but_another_question_is_not() {
    let kept = |records: &[(&str, &str, &str)]| {
        let record = |(kind, rules, fen): &(&str, &str, &str)| {
            format!("---\nkind: {kind}\nrules: {rules}\nfen: {fen}\n")
        };
        values(&froglet("merge", String::from_iter(records.iter().map(record))).success(), "kind").len()
    };
    let turned =
        ["gy3/r4/5/5", "3yg/4r/5/5", "5/5/r4/gy3", "5/5/4r/3yg", "gr2/y3/4/4/4", "4/4/4/3y/2rg b 3 9"];
    assert_eq!(kept(&turned.map(|fen| ("capture", "froglet", fen))), 1);
    let others = [
        ("capture", "froglet", "gy3/r4/5/5"),
        ("capture", "froglet", "gr3/y4/5/5"),
        ("capture", "froglet", "1gy2/1r3/5/5"),
        ("capture", "froglet+forced", "gy3/r4/5/5"),
        ("endgame", "froglet", "gy3/r4/5/5"),
        ("endgame", "froglet", "gy3/r4/5/5 w 1 0"),
    ];
    assert_eq!(kept(&others), others.len());
}
