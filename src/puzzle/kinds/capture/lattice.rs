//! One frog's reach as a person sees it: squares joined by ways, and the frogs that Euler's rule leaves behind.

use std::collections::VecDeque;

use crate::game::{Position, Square};

/// The choices that one search may try: some milliseconds, and far more than a person would.
const MAX_NODES: u32 = 50_000;

/// A jump between two squares, in either direction.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub ends: [Square; 2],
    pub frog: Square,
    pub points: u32,
}

impl Way {
    fn beyond(&self, square: Square) -> Option<Square> {
        match self.ends {
            [near, far] | [far, near] if near == square => Some(far),
            _ => None,
        }
    }
}

/// The ways that a frog could get to, if it might take every turning.
pub(super) struct Lattice {
    pub start: Square,
    pub ways: Vec<Way>,
}

/// A search gave up.
pub(super) struct TooMany;

impl Lattice {
    pub fn new(position: &Position, start: Square) -> Self {
        let mut board = position.board().clone();
        board.set(start, None);
        let mut ways = Vec::new();
        let mut pending = vec![start];
        while let Some(from) = pending.pop() {
            for jump in Vec::from_iter(board.jumps(from, position.rules().wrap())) {
                let points = board.take(jump.over).map_or(0, |frog| frog.points());
                ways.push(Way { ends: [from, jump.to], frog: jump.over, points });
                pending.push(jump.to);
            }
        }
        Self { start, ways }
    }

    /// The squares where an odd number of ways meet, with one more counted at the start, sorted.
    pub fn odd(&self) -> Vec<Square> {
        let mut odd = vec![self.start];
        self.ways.iter().flat_map(|way| way.ends).for_each(|square| toggle(&mut odd, square));
        odd.sort_unstable();
        odd
    }

    pub fn without(&self, frogs: &[Square]) -> Vec<Way> {
        self.ways.iter().copied().filter(|way| !frogs.contains(&way.frog)).collect()
    }

    /// The ways that are out of reach once some are left.
    pub fn cut_off_by(&self, left: &[Way]) -> Vec<Way> {
        unreachable(self.without(&frogs(left)), self.start)
    }

    /// The cheapest ways to leave so that one square stays odd, of those that cost `most` or less and suit.
    pub fn cheapest(&self, most: u32, suits: &dyn Fn(&[Way]) -> bool) -> Result<Option<Vec<Way>>, TooMany> {
        let odd = self.odd();
        let mut search =
            Search { ends: &odd, suits, left: Vec::new(), best: None, limit: most + 1, nodes: 0 };
        search.even_out(&odd, &self.ways, false)?;
        Ok(search.best)
    }
}

/// Branch and bound for a minimum T-join, in which one odd square is let off.
struct Search<'a> {
    /// Where a chain that cannot be made longer may end.
    ends: &'a [Square],
    suits: &'a dyn Fn(&[Way]) -> bool,
    left: Vec<Way>,
    best: Option<Vec<Way>>,
    /// Only what costs less is of interest.
    limit: u32,
    nodes: u32,
}

impl Search<'_> {
    fn even_out(&mut self, odd: &[Square], free: &[Way], has_end: bool) -> Result<(), TooMany> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(TooMany);
        }
        let cost = points(&self.left);
        if cost + self.least_to_come(odd, free, has_end) >= self.limit {
            return Ok(());
        }
        let Some((&square, others)) = odd.split_first() else {
            if (self.suits)(&self.left) {
                self.best = Some(self.left.clone());
                self.limit = cost;
            }
            return Ok(());
        };
        let (mut here, mut free): (Vec<Way>, Vec<Way>) =
            free.iter().partition(|way| way.ends.contains(&square));
        if !has_end && self.ends.contains(&square) {
            self.even_out(others, &free, true)?;
        }
        // A way that has been tried is kept from then on, so that no set is met twice.
        here.sort_by_key(|way| std::cmp::Reverse(way.points));
        free.extend(&here);
        for way in here.into_iter().rev() {
            free.pop();
            let mut odd = odd.to_vec();
            way.ends.into_iter().for_each(|end| toggle(&mut odd, end));
            self.left.push(way);
            self.even_out(&odd, &free, has_end)?;
            self.left.pop();
        }
        Ok(())
    }

    /// Each odd square but the end keeps at least its cheapest frog, which may serve two of them.
    fn least_to_come(&self, odd: &[Square], free: &[Way], has_end: bool) -> u32 {
        let cheapest = odd.iter().map(|square| {
            let here = free.iter().filter(|way| way.ends.contains(square));
            here.map(|way| way.points).min().unwrap_or(2 * self.limit)
        });
        let let_off = if has_end { 0 } else { cheapest.clone().max().unwrap_or(0) };
        (cheapest.sum::<u32>() - let_off).div_ceil(2)
    }
}

fn toggle(squares: &mut Vec<Square>, square: Square) {
    match squares.iter().position(|&other| other == square) {
        Some(index) => _ = squares.remove(index),
        None => squares.insert(0, square),
    }
}

pub(super) fn points(ways: &[Way]) -> u32 {
    ways.iter().map(|way| way.points).sum()
}

/// Sorted.
pub(super) fn frogs(ways: &[Way]) -> Vec<Square> {
    let mut frogs = Vec::from_iter(ways.iter().map(|way| way.frog));
    frogs.sort_unstable();
    frogs
}

/// Those of some ways to which they do not lead from a square.
pub(super) fn unreachable(mut ways: Vec<Way>, from: Square) -> Vec<Way> {
    let mut pending = vec![from];
    while let Some(square) = pending.pop() {
        pending.extend(ways.iter().filter_map(|way| way.beyond(square)));
        ways.retain(|way| !way.ends.contains(&square));
    }
    ways
}

/// The nearest of some goals along some ways, and the path to it.
pub(super) fn nearest(ways: &[Way], from: Square, goals: &[Square]) -> Option<(Square, Vec<Way>)> {
    let mut seen = vec![from];
    let mut pending = VecDeque::from([(from, Vec::new())]);
    while let Some((square, path)) = pending.pop_front() {
        if goals.contains(&square) {
            return Some((square, path));
        }
        for way in ways {
            if let Some(next) = way.beyond(square).filter(|next| !seen.contains(next)) {
                seen.push(next);
                pending.push_back((next, [&path[..], &[*way]].concat()));
            }
        }
    }
    None
}
