//! The bitboard generator against the plain one, on every size and rule set.

use std::ops::ControlFlow;

use froglet::game::{Board, Move, Position};
use froglet::stop::Never;

use crate::common::boards::{Rng, after, plain_moves, random_switches, scattered};
use crate::common::{command, run};

/// Boards of every size, flat and wrapped, with few enough moves to list.
fn samples(seed: u64, per_size: usize) -> Vec<Position> {
    let mut rng = Rng::new(seed);
    let mut positions = Vec::new();
    for (width, height) in (4..=18).flat_map(|width| (4..=18).map(move |height| (width, height))) {
        let presets = ["froglet", "sphere"].map(|preset| format!("{preset}+{width}x{height}").parse());
        for rules in presets.into_iter().flatten() {
            for _ in 0..per_size {
                let (rules, percent) = (random_switches(rules, &mut rng), 15 + rng.below(90));
                positions.push(scattered(rules, &mut rng, percent));
            }
        }
    }
    positions.retain(|position| position.legal_moves(1000).is_some());
    assert!(positions.len() > 250 * per_size);
    positions
}

#[test]
fn the_generator_lists_what_the_checker_accepts_in_sorted_order() {
    for position in samples(1, 6) {
        let mut listed = Vec::new();
        let _ = position.for_each_move(|path, points| {
            listed.push((Move::new(path).unwrap(), points));
            ControlFlow::Continue(())
        });
        assert_eq!(listed, plain_moves(&position), "{} {}", position.rules(), position.fen());
        assert_eq!(position.is_over(), listed.is_empty());
    }
}

#[test]
fn perft_agrees_with_listed_moves_on_every_instruction_set() {
    let (mut commands, mut counts) = (String::new(), Vec::new());
    for position in samples(2, 2) {
        let replies =
            |(mv, _): &(Move, u32)| after(&position, mv).legal_moves(usize::MAX).unwrap().len() as u64;
        let (rules, fen, moves) = (position.rules(), position.fen(), plain_moves(&position));
        let expected = [moves.len() as u64, moves.iter().map(replies).sum()];
        assert_eq!(
            [1, 2].map(|depth| position.perft_until(depth, &Never).unwrap()),
            expected,
            "{rules} {fen}"
        );
        commands += &format!("setoption name Rules value {rules}\nposition fen {fen}\nperft 1\nperft 2\n");
        counts.extend(expected);
    }
    let portable = run(command("").env("FROGLET_CPU", "portable"), commands).success();
    let totals = portable.lines().filter_map(|line| line.strip_prefix("nodes ")?.parse::<u64>().ok());
    assert_eq!(Vec::from_iter(totals), counts);
}

#[test]
fn every_written_form_reads_back() {
    for position in samples(4, 1) {
        assert_eq!(Position::from_fen(position.rules(), &position.fen()).as_ref(), Ok(&position));
        assert_eq!(position.rules().to_string().parse(), Ok(position.rules()));
        assert_eq!(position.board().to_string().parse::<Board>().as_ref(), Ok(position.board()));
        for mv in position.legal_moves(1000).unwrap() {
            assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }
}
