//! The bitboard generator against the plain one, on every size and rule set.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::cpu::Isa;
use super::testing::{after, plain_moves, random_rules, scattered};
use super::{Board, Move, Position, Rng, Rules, Size};

/// Boards of every size, flat and wrapped, with few enough moves to list.
fn samples(seed: u64, per_size: usize) -> Vec<Position> {
    let mut rng = Rng::new(seed);
    let mut positions = Vec::new();
    for (width, height) in (4..=18).flat_map(|width| (4..=18).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        for wrap in [false, true].into_iter().filter(|&wrap| !wrap || size.can_wrap()) {
            for _ in 0..per_size {
                let rules = Rules { size, wrap, ..random_rules(&mut rng, 18) };
                let percent = 15 + rng.below(90);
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
            listed.push((Move::along(path), points));
            ControlFlow::Continue(())
        });
        assert_eq!(listed, plain_moves(&position), "{} {}", position.rules(), position.fen());
        assert_eq!(position.is_over(), listed.is_empty());
    }
}

#[test]
fn perft_agrees_with_listed_moves_on_every_instruction_set() {
    let running = AtomicBool::new(false);
    for position in samples(2, 2) {
        let replies =
            |(mv, _): &(Move, u32)| after(&position, mv).legal_moves(usize::MAX).unwrap().len() as u64;
        let moves = plain_moves(&position);
        let expected = [moves.len() as u64, moves.iter().map(replies).sum()].map(Some);
        for isa in [Isa::Portable, Isa::best()] {
            let counted = [1, 2].map(|depth| position.perft_on(isa, depth, &running));
            assert_eq!(counted, expected, "{isa:?} {} {}", position.rules(), position.fen());
        }
    }
}

#[test]
fn an_outcome_leads_back_to_its_first_sorting_route() {
    let mut shared_outcomes = 0;
    for position in samples(3, 2) {
        let mut first_routes = HashMap::new();
        for (mv, _) in plain_moves(&position) {
            let mut captured = position.trace_move(&mv).unwrap().captured;
            captured.sort();
            let first = first_routes.entry((mv.start(), captured.clone())).or_insert(mv.clone());
            shared_outcomes += usize::from(*first != mv);
            assert_eq!(position.route(mv.start(), captured).as_ref(), Some(&*first));
        }
    }
    assert!(shared_outcomes > 100);
}

#[test]
fn every_written_form_reads_back() {
    for position in samples(4, 1) {
        assert_eq!(Position::from_fen(position.rules(), &position.fen()).as_ref(), Ok(&position));
        assert_eq!(position.rules().to_string().parse(), Ok(position.rules()));
        for diagram in [position.board().to_string(), position.board().labelled()] {
            assert_eq!(diagram.parse::<Board>().as_ref(), Ok(position.board()));
        }
        for mv in position.legal_moves(1000).unwrap() {
            assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }
}
