//! The solver against answers from the CP-SAT peer.

use froglet::capture::{self, Proof};
use froglet::game::Position;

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
