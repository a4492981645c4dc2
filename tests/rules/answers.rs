//! Answers from the yardsticks. These are plain assertions, so that accepting a snapshot cannot change them.

use froglet::stop::Never;

use froglet::game::{Position, Rules};
use froglet::search::Endgame;

use crate::common::cases;

#[test]
fn every_seed_gives_its_deal() {
    for row in cases("deals") {
        let deal = Position::deal(row["rules"].parse().unwrap(), row["seed"].parse().unwrap());
        assert_eq!(deal.fen(), row["fen"], "{} seed {}", row["rules"], row["seed"]);
    }
}

#[test]
fn perft_counts_under_every_rule_set() {
    for row in cases("perft") {
        let position = Position::from_fen(row["rules"].parse().unwrap(), &row["fen"]).unwrap();
        for depth in 1..=3 {
            assert_eq!(
                position.perft_until(depth, &Never).unwrap().to_string(),
                row[&format!("depth{depth}")],
                "{row:?}"
            );
        }
    }
}

#[test]
fn perft_counts_of_middlegames() {
    for row in cases("middlegames") {
        let position = Position::from_fen(Rules::default(), &row["fen"]).unwrap();
        assert_eq!(position.perft_until(4, &Never).unwrap().to_string(), row["depth4"], "{}", row["fen"]);
    }
}

#[test]
fn margins_of_endgames() {
    let mut solver = Endgame::new(16).unwrap();
    for row in cases("endgames") {
        let position = Position::from_fen(Rules::default(), &row["fen"]).unwrap();
        let margin = solver.margin_until(&position, &Never).ok();
        assert_eq!(margin, row["margin"].parse().ok(), "{}", row["fen"]);
    }
}
