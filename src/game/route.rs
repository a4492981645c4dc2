//! From an outcome back to a move.

use super::bits::{self, Chain, Grid, Job, Layout, Word};
use super::cpu::Cpu;
use super::{Move, Position, Square};

impl Position {
    /// The canonical move by which `jumper` takes exactly the frogs on `captured`, if one is legal.
    pub(crate) fn route(&self, jumper: Square, captured: impl IntoIterator<Item = Square>) -> Option<Move> {
        bits::dispatch(self.rules, Outcome { jumper, captured }).filter(|mv| self.trace_move(mv).is_ok())
    }
}

struct Outcome<I> {
    jumper: Square,
    captured: I,
}

impl<I: IntoIterator<Item = Square>> Job for Outcome<I> {
    type Output = Option<Move>;
    const IS_FOR_SMALL_BOARDS: bool = true;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> Option<Move> {
        let mut plane = [L::Word::ZERO; 4];
        for (class, bit) in self.captured.into_iter().map(L::Word::locate) {
            plane[class] |= L::Word::bit(bit);
        }
        let (class, bit) = L::Word::locate(self.jumper);
        let (across, up) = grid.edges(&plane, class);
        let route = grid.route(&Chain { across, up, ..Chain::start(class, bit) });
        let frogs: u32 = plane.iter().map(|squares| squares.count()).sum();
        (route.jumps() == frogs as usize).then_some(route)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::testing::{Rng, plain_moves, random_rules, scattered};

    #[test]
    fn an_outcome_leads_back_to_its_first_route() {
        let (mut rng, mut shared_outcomes) = (Rng::new(3), 0);
        let positions =
            (0..600).map(|round| scattered(random_rules(&mut rng, 18), &mut rng, 15 + round % 90));
        for position in positions.filter(|position| position.legal_moves(1000).is_some()) {
            assert_eq!(position.board().labelled().parse().as_ref(), Ok(position.board()));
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
}
