use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::luck::Luck;
use super::mailbox::{Grid, Mailbox, square};
use super::{THEMES, find_theme};
use crate::capture;
use crate::game::testing::plain_moves;
use crate::game::{Move, Position, Square};
use crate::puzzle::tests::{GO_ON, line, position, samples};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Kind, Puzzle, outcomes};

fn captured(position: &Position, path: &[Square]) -> BTreeSet<Square> {
    position.trace(path).unwrap().captured.into_iter().collect()
}

#[test]
fn a_mailbox_has_the_moves_of_the_game() {
    for position in samples(18, 2000).take(200) {
        let grid = Grid::new(position.rules());
        let mailbox = Mailbox::new(&grid, position.board());
        let mut moves = Vec::new();
        for jumper in mailbox.jumpers() {
            let _ = mailbox.walk(jumper, |step| {
                let path: Vec<Square> = step.chain.stands().map(square).collect();
                moves.extend(step.legal.then(|| (Move::along(&path), step.points)));
                ControlFlow::<()>::Continue(())
            });
        }
        moves.sort();
        assert_eq!(moves, plain_moves(&position), "{position:?}");
        assert_eq!(&mailbox.board(), position.board());
    }
}

#[test]
fn each_outcome_is_listed_once_by_its_first_route() {
    for position in samples(12, 2000).take(200) {
        let mut seen = BTreeSet::new();
        let mut expected: Vec<Move> = plain_moves(&position).into_iter().map(|(legal, _)| legal).collect();
        expected.retain(|legal| seen.insert((legal.start(), captured(&position, legal.squares()))));
        let mut listed = Vec::new();
        outcomes::for_each(&position, &GO_ON, |path, _| {
            listed.push(Move::along(path));
            Ok(())
        })
        .unwrap();
        assert_eq!(listed, expected, "{position:?}");
    }
}

/// The chance of going on from `path` to take just `wanted`, and whether greed can.
fn plain_luck(position: &Position, path: &[Square], wanted: &BTreeSet<Square>) -> (f64, bool) {
    let next = position.trace(path).unwrap().next;
    if next.is_empty() {
        let is_hit = captured(position, path) == *wanted;
        return (f64::from(is_hit), is_hit);
    }
    let paths: Vec<Vec<Square>> = next.iter().map(|&to| [path, &[to]].concat()).collect();
    let points = |path: &[Square]| position.trace(path).unwrap().points;
    let richest = paths.iter().map(|path| points(path)).max();
    paths.iter().fold((0.0, false), |(chance, greed), path| {
        let onward = plain_luck(position, path, wanted);
        (chance + onward.0 / paths.len() as f64, greed || onward.1 && Some(points(path)) == richest)
    })
}

#[test]
fn luck_is_the_chance_found_by_trying_every_turn() {
    let (mut with_loops, mut beating_greed) = (0, 0);
    for position in samples(14, 2000).take(400) {
        let best = capture::solve(&position).best.unwrap();
        let grid = Grid::new(position.rules());
        let luck = Luck::of(&Mailbox::new(&grid, position.board()), &grid.chain(&best)).unwrap();
        let (chance, greed_wins) =
            plain_luck(&position, &[best.start()], &captured(&position, best.squares()));
        assert!((luck.routes as f64 / luck.odds as f64 - chance).abs() < 1e-12, "{luck:?} {position:?}");
        assert_eq!(luck.greed_wins, greed_wins, "{position:?}");
        with_loops += u32::from(luck.routes > 1);
        beating_greed += u32::from(!greed_wins);
    }
    assert!(with_loops > 10 && beating_greed > 10, "{with_loops} {beating_greed}");
}

#[test]
fn luck_of_exactly_the_bound_is_not_below_it() {
    let luck = |routes, odds| Luck { routes, odds, greed_wins: false };
    assert!(!luck(2, 100).is_below_one_in(50));
    assert!(luck(2, 101).is_below_one_in(50));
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
        let verifier = Verifier::new(&puzzle, &GO_ON).unwrap();
        let found = THEMES.into_iter().filter(|&theme| find_theme(theme, &verifier).unwrap().is_some());
        assert_eq!(found.map(|theme| theme.name()).collect::<Vec<_>>().join(" "), themes, "{fen}");
    }
}
