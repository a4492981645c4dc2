//! The search for boards with too many chains to list.
//!
//! It decides one jumper's jumps square by square, keeping only which frontier squares are odd and which are
//! joined. Each case (a jumper and the jumps that it takes across the seam) has a ceiling on its points. The
//! case with the highest ceiling is searched for exactly that many: either the best chain turns up, or the
//! ceiling comes down.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};

use super::best::Best;
use super::bound::{Bounds, Parity};
use super::counter::{NodeCounter, Stopped};
use super::frontier::{Frontier, Passed};
use super::memo::Memo;
use super::schedule::{Schedule, Step, WIDEST};
use crate::game::bits::{Chain, Word};
use crate::game::cpu::Cpu;

/// More than any board holds.
const EVERYTHING: u16 = 1 << 14;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Case {
    ceiling: u16,
    schedule: Reverse<u16>,
    seam: u16,
}

/// Offers chains to `best` until no other can matter.
pub(super) fn prove<W: Word>(
    cpu: impl Cpu,
    schedules: &[(Chain<W>, Schedule)],
    best: &mut Best<W>,
    counter: &mut NodeCounter,
) -> Result<(), Stopped> {
    let mut cases = BinaryHeap::new();
    for (index, (_, schedule)) in (0..).zip(schedules) {
        cases.extend(schedule.crossings().into_iter().map(|(seam, ceiling)| Case {
            ceiling,
            schedule: Reverse(index),
            seam,
        }));
    }
    let (mut bounds, mut memo, mut filled_for) = (Bounds::default(), Memo::default(), None);
    while let Some(mut case) = cases.peek_mut().filter(|case| u32::from(case.ceiling) >= best.needed()) {
        let (start, ref schedule) = schedules[usize::from(case.schedule.0)];
        let id = u32::from(case.schedule.0) << WIDEST | u32::from(case.seam);
        if filled_for.replace(id) != Some(id) {
            counter.spend(schedule.steps.len() as u64)?;
            cpu.run(
                #[inline(always)]
                || bounds.fill(schedule, case.seam),
            );
        }
        let (seam, target, choices) = (case.seam, case.ceiling, [Choice::default(); WIDEST * WIDEST]);
        let mut sweep = Sweep {
            start,
            schedule,
            id,
            seam,
            target,
            bounds: &bounds,
            memo: &mut memo,
            best,
            counter,
            choices,
        };
        let parity = Parity { odd: seam, ended: false };
        case.ceiling = match sweep.descend(0, parity, Frontier::above_seam(seam), schedule.points - target) {
            Continue(loss) => schedule.points.saturating_sub(loss).min(target - 1),
            Break(Halt::Settled) => break,
            Break(Halt::Stopped) => return Err(Stopped),
        };
    }
    Ok(())
}

enum Halt {
    /// The best chain is found, and a second one if ties matter.
    Settled,
    Stopped,
}

/// The jumps taken at one step.
#[derive(Clone, Copy, Default)]
struct Choice {
    /// The columns of the squares joined in the same row.
    beside: u16,
    up: bool,
}

/// One search of one case for chains worth `target`.
struct Sweep<'a, 'm, W> {
    start: Chain<W>,
    schedule: &'a Schedule,
    id: u32,
    seam: u16,
    target: u16,
    bounds: &'a Bounds,
    memo: &'a mut Memo,
    best: &'a mut Best<W>,
    counter: &'a mut NodeCounter<'m>,
    choices: [Choice; WIDEST * WIDEST],
}

impl<W: Word> Sweep<'_, '_, W> {
    /// Offers every way to finish that leaves at most `allowance` points behind.
    /// Returns a number of points that every way to finish leaves behind.
    fn descend(
        &mut self,
        index: usize,
        parity: Parity,
        frontier: Frontier,
        allowance: u16,
    ) -> ControlFlow<Halt, u16> {
        let Some(step) = self.schedule.steps.get(index) else {
            let is_chain = parity.ended && parity.odd == self.seam && frontier.closes(self.seam);
            return if is_chain { self.offer(index, 0) } else { Continue(EVERYTHING) };
        };
        let key = self.key(index, parity, frontier);
        let known = self.memo.loss(key);
        if known > allowance {
            return Continue(known);
        }
        if self.counter.spend(1).is_err() {
            return Break(Halt::Stopped);
        }
        let mut least = EVERYTHING;
        for (beside, skipped) in step.ways() {
            for ends_here in [false, true] {
                if ends_here && parity.ended {
                    break;
                }
                let Some((up, next, lost)) = last_jump(step, parity, beside, ends_here) else { continue };
                let lost = lost + skipped;
                let mut loss = lost + self.bounds.loss(index + 1, next);
                if loss <= allowance {
                    self.choices[index] = Choice { beside, up };
                    loss = lost
                        + match frontier.pass(step.column, beside, up, step.is_start) {
                            Passed::Open(rest) => self.descend(index + 1, next, rest, allowance - lost)?,
                            Passed::Whole if index < self.schedule.start => EVERYTHING,
                            Passed::Whole if lost + step.later > allowance => step.later,
                            Passed::Whole => self.offer(index + 1, step.later)?,
                            Passed::Broken => EVERYTHING,
                        };
                }
                least = least.min(loss);
            }
        }
        self.memo.store(key, least);
        Continue(least)
    }

    fn key(&self, index: usize, parity: Parity, frontier: Frontier) -> u128 {
        let place = u64::from(self.id) << 7 | index as u64;
        let rest = (place << WIDEST | u64::from(parity.odd)) << 1 | u64::from(parity.ended);
        u128::from(rest) << Frontier::BITS | frontier.bits()
    }

    /// Hands over the chain chosen in the first `steps` steps, and passes on `loss` if the search must go on.
    fn offer(&mut self, steps: usize, loss: u16) -> ControlFlow<Halt, u16> {
        let mut chain = self.start;
        for (step, choice) in self.schedule.steps.iter().zip(&self.choices[..steps]) {
            for side in step.sides().filter(|side| choice.beside >> side.column & 1 == 1) {
                chain.across |= W::bit(side.bit.into());
            }
            if let Some(jump) = step.up.filter(|_| choice.up) {
                chain.up |= W::bit(jump.bit.into());
            }
        }
        self.best.offer(chain, self.target.into());
        if self.best.needed() > self.target.into() { Break(Halt::Settled) } else { Continue(loss) }
    }
}

/// Whether parity now demands the jump upward, the parity after that, and the points that it leaves behind.
fn last_jump(step: &Step, parity: Parity, beside: u16, ends_here: bool) -> Option<(bool, Parity, u16)> {
    let flips = beside.count_ones() as u16 + u16::from(step.is_start) + u16::from(ends_here);
    let odd = parity.odd ^ beside ^ (flips & 1) << step.column;
    let up = odd >> step.column & 1 == 1;
    let lost = match (up, step.up) {
        (true, None) => return None,
        (false, Some(jump)) => jump.points.into(),
        _ => 0,
    };
    Some((up, Parity { odd, ended: parity.ended || ends_here }, lost))
}
