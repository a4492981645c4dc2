//! Outcomes against a plain list of moves.

use std::collections::BTreeSet;

use super::samples;
use crate::game::{Move, Position, Square};
use crate::puzzle::outcomes;
use crate::stop::Never;
use crate::testing::plain_moves;

fn captured(position: &Position, path: &[Square]) -> BTreeSet<Square> {
    position.trace(path).unwrap().captured.into_iter().collect()
}

#[test]
fn each_outcome_is_listed_once_by_its_first_route() {
    for position in samples(12, 2000).take(200) {
        let mut seen = BTreeSet::new();
        let mut expected: Vec<Move> = plain_moves(&position).into_iter().map(|(legal, _)| legal).collect();
        expected.retain(|legal| seen.insert((legal.start(), captured(&position, legal.squares()))));
        let mut listed = Vec::new();
        outcomes::for_each(&position, &Never, |path, _| {
            listed.push(Move::along(path));
            Ok(())
        })
        .unwrap();
        assert_eq!(listed, expected, "{position:?}");
    }
}
