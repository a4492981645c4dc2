//! The solver against answers from the CP-SAT peer.

use froglet::capture::{self, Proof};
use froglet::game::{Board, Position, Square};

use crate::common::cases;

/// Checks the points, by the solver's word and by playing its move, and returns the proof.
fn check(rules: &str, fen: &str, points: &str) -> Proof {
    let position = Position::from_fen(rules.parse().unwrap(), fen).unwrap();
    let answers = [capture::solve(&position), capture::solve_unique(&position)];
    for capture in &answers {
        assert_eq!(capture.points.to_string(), points, "{rules} {fen}");
        assert_eq!(
            position.clone().play(capture.best.as_ref().unwrap()),
            Ok(capture.points),
            "{rules} {fen}"
        );
    }
    answers[1].proof
}

#[test]
fn every_case_has_its_points_under_every_flat_rule_set() {
    for row in cases("capture") {
        for rules in ["froglet", "murray", "anti"] {
            assert_ne!(check(rules, &row["fen"], &row["points"]), Proof::Unproven);
        }
    }
}

#[test]
fn ties_and_the_torus_agree_with_the_peer() {
    for row in cases("ties") {
        let proof = if row["best"] == "unique" { Proof::Unique } else { Proof::Tied };
        assert_eq!(check(&row["rules"], &row["fen"], &row["points"]), proof, "{row:?}");
    }
}

/// The release took up to 1.6 and 22 million nodes on these, where it swept in a bad direction.
#[test]
fn a_slow_board_has_no_bad_orientation() {
    for (row, most_nodes) in cases("slow-captures").iter().zip([160_000, 1_000_000]) {
        let mut position = Position::from_fen(row["rules"].parse().unwrap(), &row["fen"]).unwrap();
        // Two mirrors in turn give all eight orientations.
        for turn in 0..8 {
            let mut board = Board::empty(position.board().size());
            for (square, frog) in position.board().frogs() {
                let (file, rank) = (square.file(), square.rank());
                let mirrored =
                    if turn % 2 == 0 { Square::new(rank, file) } else { Square::new(17 - file, rank) };
                board.set(mirrored.unwrap(), Some(frog));
            }
            position = Position::new(position.rules(), board).unwrap();
            let capture = capture::solve(&position);
            assert_eq!(position.clone().play(&capture.best.unwrap()).unwrap().to_string(), row["points"]);
            assert!(capture.nodes < most_nodes, "{} nodes for {}", capture.nodes, position.fen());
        }
    }
}
