//! From an outcome back to a move.

use super::{Move, Position, Rules, Size, Square};

/// The frogs that a route has still to jump.
#[derive(Clone)]
struct Remaining {
    frogs: [bool; Size::MAX_SQUARES],
    count: usize,
}

impl Remaining {
    fn remove(&mut self, square: Square) -> bool {
        let present = std::mem::take(&mut self.frogs[square.index()]);
        self.count -= usize::from(present);
        present
    }
}

impl Position {
    /// The first-sorting move by which `jumper` takes exactly the frogs on `captured`, if one is legal.
    pub(crate) fn route(&self, jumper: Square, captured: impl IntoIterator<Item = Square>) -> Option<Move> {
        self.rules.route(jumper, captured).filter(|mv| self.trace_move(mv).is_ok())
    }
}

impl Rules {
    /// The first-sorting path from `jumper` over exactly the squares `captured`, whatever the board holds.
    pub(crate) fn route(self, jumper: Square, captured: impl IntoIterator<Item = Square>) -> Option<Move> {
        let mut remaining = Remaining { frogs: [false; Size::MAX_SQUARES], count: 0 };
        for square in captured {
            remaining.count += usize::from(!std::mem::replace(&mut remaining.frogs[square.index()], true));
        }
        let (mut path, mut at) = (vec![jumper], jumper);
        while remaining.count > 0 {
            // Fleury's rule: any jump will do that cuts none of the rest off.
            let leaps = self.size.leaps(at, self.wrap);
            let mut open = leaps.filter(|leap| remaining.frogs[leap.over.index()]).peekable();
            let leap = loop {
                let leap = open.next()?;
                if open.peek().is_none() || self.reaches_all(remaining.clone(), leap.over, leap.to) {
                    break leap;
                }
            };
            drop(open);
            remaining.remove(leap.over);
            at = leap.to;
            path.push(at);
        }
        Move::new(path)
    }

    /// Whether every remaining frog but `jumped` is connected to `landing`.
    fn reaches_all(self, mut remaining: Remaining, jumped: Square, landing: Square) -> bool {
        remaining.remove(jumped);
        let mut frontier = vec![landing];
        while let Some(at) = frontier.pop() {
            let leaps = self.size.leaps(at, self.wrap);
            frontier.extend(leaps.filter(|leap| remaining.remove(leap.over)).map(|leap| leap.to));
        }
        remaining.count == 0
    }
}
