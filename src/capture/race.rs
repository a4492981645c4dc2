//! Decides what to sweep: which case, for how many points, and in which direction.
//!
//! Each case (a jumper and the jumps that it takes across the seam) has a ceiling on its points. The cases
//! with the highest ceiling are searched for that many: either the best chain turns up, or the ceiling comes
//! down. One direction can take a hundred times as long as another, so on a hard board all four race.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};

use super::best::Best;
use super::bound::Bounds;
use super::counter::{NodeCounter, Stopped};
use super::memo::Memo;
use super::schedule::{Direction, Schedule, WIDEST};
use super::sweep::{Halt, Sweep};
use crate::game::bits::{Chain, Word};
use crate::game::cpu::Cpu;

/// How far the target comes down at a time in a race. A sweep for fewer points repeats much of the one before.
const STRIDE: u16 = 8;

/// How many times longer than the others' is the turn of the direction that won last.
const LEADERS_SHARE: u64 = 3;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Case {
    ceiling: u16,
    jumper: Reverse<u16>,
    seam: u16,
}

/// The work in one direction.
struct Lane<W> {
    direction: Direction,
    schedules: Vec<(Chain<W>, Schedule)>,
    cases: BinaryHeap<Case>,
}

impl<W> Lane<W> {
    fn new(direction: Direction, schedules: Vec<(Chain<W>, Schedule)>) -> Self {
        let mut cases = BinaryHeap::new();
        for (jumper, (_, schedule)) in (0..).zip(&schedules) {
            let crossings = schedule.crossings().into_iter();
            cases.extend(crossings.map(|(seam, ceiling)| Case { ceiling, jumper: Reverse(jumper), seam }));
        }
        Lane { direction, schedules, cases }
    }

    fn ceiling(&self) -> u16 {
        self.cases.peek().map_or(0, |case| case.ceiling)
    }
}

pub(super) struct Race<'a, 'm, W, C> {
    cpu: C,
    best: &'a mut Best<W>,
    counter: &'a mut NodeCounter<'m>,
    bounds: Bounds,
    /// The case that `bounds` is for.
    filled_for: Option<u32>,
    memo: Memo,
}

impl<'a, 'm, W: Word, C: Cpu> Race<'a, 'm, W, C> {
    pub fn new(cpu: C, best: &'a mut Best<W>, counter: &'a mut NodeCounter<'m>) -> Self {
        Race { cpu, best, counter, bounds: Bounds::default(), filled_for: None, memo: Memo::default() }
    }

    /// Offers chains to `best` until no other can matter. One direction has `patience` nodes to do it alone.
    pub fn run(
        mut self,
        patience: u64,
        schedules: &dyn Fn(Direction) -> Vec<(Chain<W>, Schedule)>,
    ) -> Result<(), Stopped> {
        let lane = |direction| Lane::new(direction, schedules(direction));
        let mut first = lane(Direction::ALL[0]);
        let end = self.counter.nodes().saturating_add(patience);
        while self.matters(first.ceiling()) {
            let target = first.ceiling();
            if !self.clear(&mut first, target, end)? {
                let others = Direction::ALL[1..].iter().map(|&direction| lane(direction));
                return self.race(Vec::from_iter([first].into_iter().chain(others)), patience / 8 + 1);
            }
        }
        Ok(())
    }

    /// Gives each direction a turn of so many nodes at each target, and doubles the turns until one is enough.
    fn race(&mut self, mut lanes: Vec<Lane<W>>, mut turn: u64) -> Result<(), Stopped> {
        let mut leaders_share = 1;
        'targets: while self.matters(lanes[0].ceiling()) {
            let target = lanes[0].ceiling().saturating_sub(STRIDE - 1);
            loop {
                for place in 0..lanes.len() {
                    let nodes = if place == 0 { turn * leaders_share } else { turn };
                    if self.clear(&mut lanes[place], target, self.counter.nodes() + nodes)? {
                        lanes[..=place].rotate_right(1);
                        leaders_share = LEADERS_SHARE;
                        continue 'targets;
                    }
                }
                turn *= 2;
            }
        }
        Ok(())
    }

    fn matters(&self, points: u16) -> bool {
        u32::from(points) >= self.best.needed()
    }

    /// Searches until no case can reach `target` and matter. False if the count reached `end` first.
    fn clear(&mut self, lane: &mut Lane<W>, target: u16, end: u64) -> Result<bool, Stopped> {
        loop {
            let target = target.max(self.best.needed() as u16);
            let Some(mut case) = lane.cases.peek_mut().filter(|case| case.ceiling >= target) else {
                return Ok(true);
            };
            let (start, schedule) = &lane.schedules[usize::from(case.jumper.0)];
            let seam = case.seam;
            let id = (u32::from(case.jumper.0) << 2 | lane.direction.index()) << WIDEST | u32::from(seam);
            let Race { cpu, best, counter, bounds, filled_for, memo } = self;
            if filled_for.replace(id) != Some(id) {
                counter.spend(schedule.steps.len() as u64)?;
                cpu.run(
                    #[inline(always)]
                    || bounds.fill(schedule, seam),
                );
            }
            let sweep = Sweep { start: *start, schedule, id, seam, target, end, bounds, memo, best, counter };
            match sweep.run() {
                Continue(loss) => case.ceiling = schedule.points.saturating_sub(loss).min(target - 1),
                Break(Halt::Found) => {}
                Break(Halt::OutOfTurn) => return Ok(false),
                Break(Halt::Stopped) => return Err(Stopped),
            }
        }
    }
}
