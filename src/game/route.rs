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
