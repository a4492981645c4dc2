//! The search for boards with too many chains to list.
//!
//! It decides one jumper's jumps square by square, keeping only which frontier squares are odd and which are
//! joined.

use std::ops::ControlFlow::{self, Break, Continue};

use super::best::Best;
use super::bound::{Bounds, Parity};
use super::counter::NodeCounter;
use super::frontier::{Frontier, Passed};
use super::memo::Memo;
use super::schedule::{Schedule, Step, WIDEST};
use crate::game::bits::{Chain, Word};

/// More than any board holds.
const EVERYTHING: u16 = 1 << 14;

pub(super) enum Halt {
    /// A chain is found, and a second one if ties matter, so the target no longer matters.
    Found,
    OutOfTurn,
    Stopped,
}

/// The jumps taken at one step.
#[derive(Clone, Copy, Default)]
struct Choice {
    /// The columns of the squares joined in the same row.
    beside: u16,
    up: bool,
}

/// The choice at each step so far.
type Choices = [Choice; WIDEST * WIDEST];

/// One search of one case for chains worth `target` or more.
pub(super) struct Sweep<'a, 'm, W> {
    pub start: Chain<W>,
    pub schedule: &'a Schedule,
    /// Tells the case's states from all others in the memo.
    pub id: u32,
    pub seam: u16,
    pub target: u16,
    /// The node count at which its turn is over.
    pub end: u64,
    pub bounds: &'a Bounds,
    pub memo: &'a mut Memo,
    pub best: &'a mut Best<W>,
    pub counter: &'a mut NodeCounter<'m>,
}

impl<W: Word> Sweep<'_, '_, W> {
    /// Offers the chains, and returns a number of points that every other one leaves behind.
    pub fn run(mut self) -> ControlFlow<Halt, u16> {
        let parity = Parity { odd: self.seam, ended: false };
        let frontier = Frontier::above_seam(self.seam);
        let choices = &mut [Choice::default(); WIDEST * WIDEST];
        self.descend(0, parity, frontier, self.schedule.points - self.target, choices)
    }

    /// Offers every way to finish that leaves at most `allowance` points behind.
    /// Returns a number of points that every way to finish leaves behind.
    fn descend(
        &mut self,
        index: usize,
        parity: Parity,
        frontier: Frontier,
        allowance: u16,
        choices: &mut Choices,
    ) -> ControlFlow<Halt, u16> {
        let Some(step) = self.schedule.steps.get(index) else {
            let is_chain = parity.ended && parity.odd == self.seam && frontier.closes(self.seam);
            return if is_chain { self.offer(&choices[..index], 0) } else { Continue(EVERYTHING) };
        };
        let key = self.key(index, parity, frontier);
        let known = self.memo.loss(key);
        if known > allowance {
            return Continue(known);
        }
        if self.counter.nodes() >= self.end {
            return Break(Halt::OutOfTurn);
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
                    choices[index] = Choice { beside, up };
                    loss = lost
                        + match frontier.pass(step.column, beside, up, step.is_start) {
                            Passed::Open(rest) => {
                                self.descend(index + 1, next, rest, allowance - lost, choices)?
                            }
                            Passed::Whole if index < self.schedule.start => EVERYTHING,
                            Passed::Whole if lost + step.later > allowance => step.later,
                            Passed::Whole => self.offer(&choices[..=index], step.later)?,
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

    /// Hands over the chain of these choices, and passes on `loss` if the search must go on.
    fn offer(&mut self, choices: &[Choice], loss: u16) -> ControlFlow<Halt, u16> {
        let mut chain = self.start;
        let mut points = 0;
        for (step, choice) in self.schedule.steps.iter().zip(choices) {
            let sides = step.sides().filter(|side| choice.beside >> side.column & 1 == 1);
            for jump in sides.chain(step.up.filter(|_| choice.up)) {
                jump.add_to(&mut chain);
                points += u32::from(jump.points);
            }
        }
        self.best.offer(chain, points);
        if self.best.needed() > self.target.into() { Break(Halt::Found) } else { Continue(loss) }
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
