//! Outcomes, and the themes of single moves.

use std::collections::BTreeSet;

use super::{line, position, samples};
use crate::game::testing::plain_moves;
use crate::game::{Move, Position, Square};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Kind, Puzzle, Theme, kinds, outcomes};
use crate::stop::Never;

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

#[test]
fn themes_are_found_where_they_are() {
    for (kind, rules, fen, solution, themes) in [
        (Kind::Capture, "froglet", "gy1r1/5/5/5", "a4c4e4", ""),
        (Kind::Capture, "froglet", "1g2/y1r1/gb2/4", "a2a4c4c2a2", "loop return"),
        (Kind::Capture, "froglet", "3g1/2g1g/gg1g1/5/5", "a3c3c5e5e3c3", "loop"),
        (Kind::Capture, "froglet", "3g1/2g1g/gg1g1/2g2/5", "a3c3c5e5e3c3c1", "loop crossing"),
        (Kind::Capture, "sphere", "6/6/6/6/6/y4g", "f1b1", "edge"),
        (Kind::Capture, "froglet", "7/7/7/2b4/gg1r1r1", "a1c1e1g1", "bait"),
        (Kind::Capture, "froglet", "gg1g1/5/5/gb3", "a1c1", "short"),
        (Kind::Solitaire, "froglet", "gy1r1/5/5/5", "a4c4 d4b4", "stop"),
        (Kind::Endgame, "froglet", "gy1r1/5/5/gg3", "a1c1 a4c4 d4b4", ""),
    ] {
        let puzzle = Puzzle::new(kind, position(rules, fen), 0, line(solution));
        let verifier = Verifier::new(&puzzle, &Never).unwrap();
        let found = Theme::ALL.iter().filter(|&&theme| {
            theme <= Theme::Stop && kinds::of(kind).find_theme(theme, &verifier).unwrap().is_some()
        });
        assert_eq!(found.map(|theme| theme.name()).collect::<Vec<_>>().join(" "), themes, "{fen}");
    }
}
