//! `perft`, counted in pieces so that it can pause.

use std::ops::ControlFlow;

use super::reply::Reply;
use crate::game::{Move, Position};
use crate::stop::Stop;

/// A count under way.
pub(super) struct Perft {
    position: Position,
    /// At least one.
    depth: u32,
    /// For each ply down to the move that was interrupted, how many moves are counted in full.
    done: Vec<usize>,
    /// The count so far for the first move that is not done.
    subtotal: u64,
    pub(super) total: u64,
}

impl Perft {
    pub(super) fn new(position: Position, depth: u32) -> Self {
        Self { position, depth, done: vec![0], subtotal: 0, total: 0 }
    }

    /// Counts on, telling of each first move, and breaks off if `halt` is due.
    pub(super) fn advance(&mut self, halt: &dyn Stop, tell: &dyn Fn(&[Reply])) -> ControlFlow<()> {
        self.count_moves(&self.position.clone(), 0, halt, tell)
    }

    /// Counts each move whole if it can. One that is interrupted is split into its replies the next time.
    fn count_moves(
        &mut self,
        position: &Position,
        ply: usize,
        halt: &dyn Stop,
        tell: &dyn Fn(&[Reply]),
    ) -> ControlFlow<()> {
        let mut to_skip = self.done[ply];
        position.for_each_move(|path, _| {
            if to_skip > 0 {
                to_skip -= 1;
                return ControlFlow::Continue(());
            }
            let Ok(after) = position.trace(path).map(|trace| trace.position) else {
                return ControlFlow::Continue(());
            };
            if self.done.len() > ply + 1 {
                self.count_moves(&after, ply + 1, halt, tell)?;
                self.done.pop();
            } else if let Some(count) = after.perft_until(self.depth - 1 - ply as u32, halt) {
                self.subtotal += count;
            } else {
                self.done.push(0);
                return ControlFlow::Break(());
            }
            self.done[ply] += 1;
            if ply == 0 {
                self.total += self.subtotal;
                tell(&[Reply::PerftMove(Move::along(path), std::mem::take(&mut self.subtotal))]);
            }
            if halt.is_due() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}
