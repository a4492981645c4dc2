//! The solitaire solver against trying every line.

use std::collections::HashSet;

use froglet::game::{Board, Move, Position};
use froglet::puzzle::solitaire::solve_until;
use froglet::stop::Never;

use super::boards::{line, position, samples};

/// Every line of play in sorted order, with the points of each move and the board at its end.
fn plain_lines(position: &Position, turns: u32) -> Vec<(Vec<Move>, Vec<u32>, Board)> {
    if turns == 0 || position.is_over() {
        return vec![(Vec::new(), Vec::new(), position.board().clone())];
    }
    let mut lines = Vec::new();
    for first in position.legal_moves(usize::MAX).unwrap() {
        let mut after = position.clone();
        let won = after.play(&first).unwrap();
        for (moves, points, end) in plain_lines(&after, turns - 1) {
            lines.push(([vec![first.clone()], moves].concat(), [vec![won], points].concat(), end));
        }
    }
    lines
}

#[test]
fn the_solver_agrees_with_trying_every_line() {
    let mut unique = 0;
    for (position, turns) in samples(7, 9).take(240).zip((1..=4).cycle()) {
        let lines = plain_lines(&position, turns);
        let total = |points: &[u32]| points.iter().sum::<u32>();
        let best = lines.iter().map(|(_, points, _)| total(points)).max().unwrap();
        let best_lines: Vec<_> = lines.iter().filter(|(_, points, _)| total(points) == best).collect();
        let ends: HashSet<&Board> = best_lines.iter().map(|(_, _, end)| end).collect();

        let plan = solve_until(&position, turns, &Never);
        let expected = (true, best, ends.len() == 1);
        assert_eq!((plan.proven, plan.points, plan.unique), expected, "{turns} {position:?}");
        let allowed = if plan.unique { &best_lines[..1] } else { &best_lines[..] };
        assert!(allowed.iter().any(|(moves, ..)| *moves == plan.line), "{turns} {position:?}");
        unique += u32::from(plan.unique);
    }
    assert!((20..220).contains(&unique), "{unique}");
}

#[test]
fn the_opening_removal_takes_a_turn() {
    let fen = "ybgy/yyyy/yyyy/yyyy";
    let plan = solve_until(&position("froglet", fen), 2, &Never);
    assert_eq!((plan.points, plan.line), (4, line("c4 a4c4")));
    assert_eq!(solve_until(&position("froglet+scored", fen), 2, &Never).points, 5);
}

#[test]
fn a_line_is_as_short_as_the_turns_or_the_game() {
    for (fen, turns, moves) in [("g3/4/4/4", 3, ""), ("gy2/4/4/4", 0, ""), ("gy2/4/4/4", u32::MAX, "a4c4")] {
        let plan = solve_until(&position("froglet", fen), turns, &Never);
        assert_eq!((plan.proven, plan.line), (true, line(moves)), "{fen}");
    }
}

#[test]
fn a_stopped_search_gives_a_legal_line_and_no_proof() {
    let mut position = position("froglet", "gy1r/4/4/gb2");
    let plan = solve_until(&position, 3, &|| true);
    assert!(!plan.proven && !plan.line.is_empty());
    assert_eq!(plan.line.iter().map(|played| position.play(played).unwrap()).sum::<u32>(), plan.points);
}
