//! The moves of a mailbox that take more than one frog.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::code::MoveCode;
use super::lanes::{Arrow, Direction};
use super::mailbox::Mailbox;
use super::sweep::Sweep;
use crate::game::bits::Word;
use crate::game::{Rng, Rules};

/// The most chains that are followed. The root [widens](crate::search::widening) past them.
pub(super) const MOST_CHAINS: usize = 400;

/// Where the fewest points win and nobody has to jump on, chains abound, and richer ones are hardly ever good.
const MOST_POINTS_IF_FEWEST: u16 = 3;

/// A move by its places.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub start: Arrow,
    pub last_victim: Arrow,
    pub end: Arrow,
    /// The end of the jump before the last. A single jump has its start here.
    pub previous: Arrow,
    pub code: MoveCode,
    pub jumps: u16,
    pub points: u16,
    /// The richest reply that lands where a frog was taken.
    pub at_victims: i8,
    pub may_end: bool,
}

impl Path {
    #[inline(always)]
    pub fn of_jump<W: Word>(board: &Mailbox<W>, sweep: &Sweep, start: Arrow) -> Path {
        let [victim, end] = board.jump(start);
        Path {
            start,
            last_victim: victim,
            end,
            previous: start,
            code: MoveCode::of_jump(start),
            jumps: 1,
            points: u16::from(board.points[victim.place()] as u8),
            at_victims: sweep.at_victim(victim),
            may_end: true,
        }
    }

    /// The chain that goes on by a jump, and has this index.
    #[inline(always)]
    fn then(&self, jump: Path, index: usize) -> Path {
        Path {
            start: self.start,
            previous: self.end,
            code: self.code.then(jump.start.way(), index),
            jumps: self.jumps + 1,
            points: self.points + jump.points,
            at_victims: self.at_victims.max(jump.at_victims),
            ..jump
        }
    }
}

pub(super) struct Chains {
    /// In depth-first order.
    pub list: Vec<Path>,
    /// The hashes of the outcomes that are long enough to have several routes.
    outcomes: FxHashSet<u64>,
    forced: bool,
    most_points: u16,
    /// The fewest jumps that can lead back to a square.
    shortest_loop: u16,
}

impl Chains {
    pub fn new(rules: Rules) -> Chains {
        Chains {
            list: Vec::with_capacity(64),
            outcomes: FxHashSet::default(),
            forced: rules.forced(),
            most_points: if rules.fewest() && !rules.forced() { MOST_POINTS_IF_FEWEST } else { u16::MAX },
            shortest_loop: if rules.wrap() { 3 } else { 4 },
        }
    }

    /// Lists each outcome that begins with one of these jumps, and has more.
    pub fn find<W: Word>(&mut self, board: &mut Mailbox<W>, sweep: &Sweep, starts: &[Arrow]) {
        self.list.clear();
        self.outcomes.clear();
        for &start in starts {
            let jump = Path::of_jump(board, sweep, start);
            let jumper = take(&mut board.points[start.place()]);
            self.follow(board, sweep, &jump, sweep.exits(jump.end), Rng::scramble(start.place() as u64));
            board.points[start.place()] = jumper;
        }
    }

    /// Follows a chain through each of its `exits`. `hash` covers its frogs but for the last victim.
    fn follow<W: Word>(&mut self, board: &mut Mailbox<W>, sweep: &Sweep, path: &Path, exits: u8, hash: u64) {
        let victim = take(&mut board.points[path.last_victim.place()]);
        let hash = hash ^ Rng::scramble(path.last_victim.place() as u64);
        for way in u64::from(exits).ones() {
            let index = self.list.len();
            let mut longer = path.then(Path::of_jump(board, sweep, path.end.turned(way as Direction)), index);
            if index == MOST_CHAINS || longer.points > self.most_points {
                continue;
            }
            let outcome = hash ^ Rng::scramble(longer.last_victim.place() as u64);
            if longer.jumps >= self.shortest_loop && !self.outcomes.insert(outcome) {
                continue;
            }
            // The sweep does not know which frogs the chain has moved, but only a loop comes back to them.
            let exits = match longer.jumps + 1 < self.shortest_loop {
                true => sweep.exits(longer.end),
                false => board.exits(longer.end.place()) & longer.end.onward(),
            };
            longer.may_end = !self.forced || exits == 0;
            self.list.push(longer);
            if exits != 0 {
                self.follow(board, sweep, &longer, exits, hash);
            }
        }
        board.points[path.last_victim.place()] = victim;
    }

    /// The first jump of a listed chain, and the directions of the others.
    pub fn route(&self, index: usize) -> Option<(Arrow, Vec<Direction>)> {
        let mut ways = Vec::new();
        for path in self.list.get(..=index)? {
            ways.truncate(usize::from(path.jumps) - 2);
            ways.push(path.end.way());
        }
        Some((self.list[index].start, ways))
    }
}
