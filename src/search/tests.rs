//! The list of outcomes against a plain one. tests/search has the rest.

use std::collections::BTreeSet;

use super::generate::MoveGenerator;
use super::variant::Variant;
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::{Cpu, Isa};
use crate::game::{Move, Position, Rules};
use crate::testing::{Rng, plain_moves, random_rules, scattered};

struct Outcomes<'a>(&'a Position);

impl Job for Outcomes<'_> {
    type Output = Vec<Move>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> Vec<Move> {
        let (variant, bits) = (Variant::new(grid, self.0.rules()), Bits::of(self.0.board()));
        let mut generator = MoveGenerator::default();
        assert!(generator.generate(&variant, &bits, MoveGenerator::<L::Word>::few));
        generator.list.iter().map(|candidate| variant.written(&candidate.chain).unwrap()).collect()
    }
}

#[test]
fn each_outcome_is_listed_once() {
    let (mut rng, mut merged) = (Rng::new(1), 0);
    for _ in 0..400 {
        let position = scattered(random_rules(&mut rng, 18), &mut rng, 45);
        let free: Rules = format!("{}+free", position.rules()).parse().unwrap();
        if Position::new(free, position.board().clone()).unwrap().legal_moves(390).is_none() {
            continue;
        }
        let moves = plain_moves(&position);
        let first_route =
            |(mv, _): &(Move, u32)| position.route(mv.start(), position.trace_move(mv).unwrap().captured);
        let expected: BTreeSet<Move> = moves.iter().filter_map(first_route).collect();
        let mut listed = bits::dispatch_on(Isa::best(), position.rules(), Outcomes(&position));
        listed.sort();
        merged += moves.len() - listed.len();
        assert_eq!(listed, Vec::from_iter(expected), "{} {}", position.rules(), position.fen());
    }
    assert!(merged > 100);
}
