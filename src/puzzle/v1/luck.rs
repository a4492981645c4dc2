//! How often the right frog finds the answer without thinking.

use std::collections::HashMap;

use super::mailbox::{Cell, Cells, Chain, Mailbox};

/// The longest answer whose luck is worked out. It is the top of the highest grade, and keeps
/// both the counts and the work bounded on any board.
pub(super) const MAX_JUMPS: u32 = 30;

/// The chance, `routes` in `odds`, that the right frog makes the answer's outcome by choosing
/// each jump uniformly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Luck {
    pub routes: u64,
    pub odds: u64,
    /// Whether some way of always taking the richest frog in reach makes that outcome.
    pub greed_wins: bool,
}

impl Luck {
    /// The luck of an answer that ends with its frog stuck, or `None` past [`MAX_JUMPS`].
    pub fn of(board: &Mailbox, answer: &Chain) -> Option<Self> {
        if answer.jumps() > MAX_JUMPS {
            return None;
        }
        let mut counter =
            Counter { board: board.lifting(answer.start), bits: Cells::default(), known: HashMap::new() };
        // The choices on a square depend only on how often the frog has been there, so all
        // routes to one outcome have the same odds, and only the answer's frogs need be tried.
        let (mut along, mut odds) = (counter.board.clone(), 1);
        for (index, (from, jump)) in answer.stands().zip(&answer.jumps).enumerate() {
            odds *= along.open(from).count() as u64;
            along.frogs[jump.over] = 0;
            counter.bits[jump.over] = 1 << index;
        }
        let (routes, greed_wins) = counter.routes(answer.start, (1 << answer.jumps()) - 1);
        Some(Self { routes, odds, greed_wins })
    }

    pub fn is_below_one_in(self, bound: u64) -> bool {
        self.routes * bound < self.odds
    }

    /// The luck as "1 in this many", rounded down.
    pub fn one_in(self) -> u64 {
        self.odds / self.routes
    }
}

struct Counter<'g> {
    board: Mailbox<'g>,
    /// A bit of its own for each frog that the answer takes.
    bits: Cells<u32>,
    /// Results at forks, by the frogs left, which also fix where the jumper stands.
    known: HashMap<u32, (u64, bool)>,
}

impl Counter<'_> {
    /// The routes from a square that take all the frogs `left`, and whether a greedy one does.
    fn routes(&mut self, from: Cell, left: u32) -> (u64, bool) {
        if left == 0 {
            return (1, true);
        }
        let is_fork = self.board.open(from).filter(|jump| self.bits[jump.over] != 0).count() > 1;
        if is_fork && let Some(&known) = self.known.get(&left) {
            return known;
        }
        let richest = self.board.open(from).map(|jump| self.board.frogs[jump.over]).max();
        let (mut routes, mut greed_wins) = (0, false);
        for jump in self.board.open(from) {
            if self.bits[jump.over] == 0 {
                continue;
            }
            let taken = std::mem::take(&mut self.board.frogs[jump.over]);
            let (onward, greed_finishes) = self.routes(jump.to, left ^ self.bits[jump.over]);
            self.board.frogs[jump.over] = taken;
            routes += onward;
            greed_wins |= greed_finishes && Some(taken) == richest;
        }
        if is_fork {
            self.known.insert(left, (routes, greed_wins));
        }
        (routes, greed_wins)
    }
}
