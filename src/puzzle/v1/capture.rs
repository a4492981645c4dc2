//! Composing a capture puzzle: plant the answer in a position from a game, then mend the board
//! around it, one fault at a time, until it meets the grade.

use std::ops::RangeInclusive;

use super::grade::{self, COLOURS, DECOYS, EASY_JUMPERS};
use super::luck::Luck;
use super::mailbox::{BLUE, Chain, Jump, square};
use super::rivals::{Rivals, rivals_on};
use super::sketch::Sketch;
use super::{Composer, Effort, choose::Choose};
use crate::game::{Dice, Position};
use crate::puzzle::Puzzle;
use crate::puzzle::{Difficulty, Kind, Theme};

/// Random trails tried on one board in search of one with the length and shape wanted.
const TRAILS: u32 = 30;
/// Rival chains cut before a newly planted answer is given up.
const FIRST_CUTS: u32 = 40;
/// Rival chains cut before a mend is undone.
const LATER_CUTS: u32 = 2;
/// Mends tried on one board, for each jump of its answer.
const MENDS_A_JUMP: u32 = 6;

/// A way in which a draft falls short.
#[derive(Clone, Copy)]
enum Fault {
    TooManyJumpers,
    TooFewJumpers,
    TooFewFrogs,
    TooFewColours,
    GreedWins,
    TooLucky,
    WeakDecoy(usize),
    NoBait,
    NoLongerChain,
}

/// A board on which the planted answer is the only best move.
struct Draft<'g> {
    sketch: Sketch<'g>,
    rivals: Rivals,
    /// What is still wrong, and by how much.
    faults: Vec<(Fault, u32)>,
}

impl Draft<'_> {
    fn cost(&self) -> u32 {
        self.faults.iter().map(|&(_, amount)| amount).sum()
    }
}

pub(super) fn attempt(composer: &Composer, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    effort.spend(TRAILS + composer.grid.area() / 4);
    let (sketch, answer) = plant(composer, dice)?;
    let mender = Mender { composer, answer };
    let mut draft = mender.settle(sketch, FIRST_CUTS, dice, effort)?;
    for _ in 0..MENDS_A_JUMP * mender.answer.jumps() {
        let Some((fault, amount)) = dice.among(draft.faults.iter().copied()) else { break };
        let mut sketch = draft.sketch.clone();
        mender.mend(&mut sketch, &draft.rivals, fault, amount, dice);
        if let Some(mended) = mender.settle(sketch, LATER_CUTS, dice, effort)
            && mended.cost() <= draft.cost()
        {
            draft = mended;
        }
    }
    if !draft.faults.is_empty() {
        return None;
    }
    let (board, answer) = (&draft.sketch.board, &mender.answer);
    let position = composer.position(board);
    let route = position.route(square(answer.start), answer.overs().map(square))?;
    Some(Puzzle::new(Kind::Capture, position, board.points(answer) as i32, vec![route]))
}

/// A position from a game with a random trail laid through it and locked.
fn plant<'g>(composer: &'g Composer, dice: &mut Dice) -> Option<(Sketch<'g>, Chain)> {
    let difficulty = composer.recipe.difficulty;
    let percent_full = match difficulty {
        Difficulty::Easy => 30..=50,
        _ => 52..=68,
    };
    let mut base = Sketch::new(&composer.grid, &Position::deal_with(composer.recipe.rules, dice));
    base.thin_to(composer.grid.area() * dice.within(percent_full) / 100, dice);
    let mut starts = base.board.jumpers();
    if starts.is_empty() {
        starts.extend(composer.grid.cells().filter(|&cell| base.board.frogs[cell] > 0));
    }
    let mut jumps = dice.within(difficulty.capture().jumps);
    if difficulty == Difficulty::Expert {
        // The very longest trails are the hardest to hide, so they come up less often.
        jumps = jumps.min(dice.within(difficulty.capture().jumps));
    }
    (0..TRAILS).find_map(|_| {
        let (mut sketch, mut trail) = (base.clone(), Chain::at(dice.among(starts.iter().copied())?));
        sketch.grow(&mut trail, jumps, dice);
        sketch.lock(&trail);
        let mut shapes = composer.recipe.themes.iter().filter(|theme| theme.is_shape());
        (trail.jumps() == jumps && shapes.all(|theme| theme.shows_in(&sketch.board, &trail).is_some()))
            .then_some((sketch, trail))
    })
}

struct Mender<'g> {
    composer: &'g Composer,
    answer: Chain,
}

impl<'g> Mender<'g> {
    /// Cuts chains that match or beat the answer until there are none, and finds the faults left.
    fn settle(
        &self,
        mut sketch: Sketch<'g>,
        cuts: u32,
        dice: &mut Dice,
        effort: &mut Effort,
    ) -> Option<Draft<'g>> {
        for _ in 0..=cuts {
            match rivals_on(&sketch.board, &self.answer, effort) {
                Err(rival) => sketch.cut(&rival, dice),
                Ok(rivals) => return Some(Draft { faults: self.faults(&sketch, &rivals)?, sketch, rivals }),
            }
        }
        None
    }

    fn faults(&self, sketch: &Sketch, rivals: &Rivals) -> Option<Vec<(Fault, u32)>> {
        let (board, answer, recipe) = (&sketch.board, &self.answer, &self.composer.recipe);
        let luck = Luck::of(board, answer)?;
        let decoy = |index: usize| {
            let missing =
                board.points(answer).div_ceil(2).saturating_sub(board.points(&rivals.decoys[index]));
            (Fault::WeakDecoy(index), missing)
        };
        let mut faults = Vec::with_capacity(8);
        if recipe.difficulty == Difficulty::Easy {
            let (jumpers, wanted) = (rivals.jumpers.len() as u32, self.easy_jumpers());
            faults.push((Fault::TooManyJumpers, jumpers.saturating_sub(*wanted.end())));
            faults.push((Fault::TooFewJumpers, wanted.start().saturating_sub(jumpers)));
            // The grade asks for no more, but a puzzle with nothing to weigh up is no fun.
            if self.composer.is_roomy() {
                faults.extend([decoy(0), (Fault::TooLucky, 2 * u32::from(luck.one_in() < 2))]);
            }
        } else {
            faults.extend((0..DECOYS).map(decoy));
            faults.extend([
                (
                    Fault::TooFewFrogs,
                    grade::fewest_frogs(board.grid.area()).saturating_sub(board.population()),
                ),
                (Fault::TooFewColours, 2 * COLOURS.saturating_sub(grade::colours(board, answer))),
                (Fault::GreedWins, 2 * u32::from(luck.greed_wins)),
            ]);
            faults.extend(
                recipe.difficulty.capture().odds.map(|odds| (Fault::TooLucky, excess_luck(luck, odds))),
            );
        }
        if recipe.themes.contains(&Theme::Bait) {
            faults.push((Fault::NoBait, 4 * u32::from(Theme::Bait.shows_in(board, answer).is_none())));
        }
        if recipe.themes.contains(&Theme::Short) {
            faults.push((
                Fault::NoLongerChain,
                2 * (answer.jumps() + 1).saturating_sub(rivals.longest.jumps()),
            ));
        }
        faults.retain(|&(_, amount)| amount > 0);
        Some(faults)
    }

    fn easy_jumpers(&self) -> RangeInclusive<u32> {
        if self.composer.is_roomy() { 4..=*EASY_JUMPERS.end() } else { EASY_JUMPERS }
    }

    /// Makes one random edit that is likely to lessen a fault.
    fn mend(
        &self,
        sketch: &mut Sketch,
        rivals: &Rivals,
        fault: Fault,
        amount: u32,
        dice: &mut Dice,
    ) -> Option<()> {
        let grid = &self.composer.grid;
        let others = rivals.jumpers.iter().copied().filter(|&jumper| jumper != self.answer.start);
        match fault {
            Fault::TooManyJumpers => {
                for _ in 0..amount.div_ceil(2) {
                    let start = dice.among(others.clone())?;
                    sketch.cut(&Chain { start, jumps: sketch.board.open(start).take(1).collect() }, dice);
                }
            }
            Fault::TooFewJumpers | Fault::TooFewFrogs => {
                sketch.fill(
                    dice.among(grid.cells().filter(|&c| sketch.board.frogs[c] == 0 && !sketch.is_locked(c)))?,
                    dice,
                );
            }
            Fault::TooFewColours => {
                sketch.paint(dice.among(self.answer.overs())?, dice.within(1..=3) as u8, dice)
            }
            Fault::GreedWins => self.branch(sketch, 0, dice).map(|jump| sketch.raise(jump.over, dice))?,
            Fault::NoBait => self.branch(sketch, 0, dice).map(|jump| sketch.paint(jump.over, BLUE, dice))?,
            Fault::TooLucky => _ = self.branch(sketch, 1, dice),
            Fault::WeakDecoy(index) => match dice.below(6) {
                0 => sketch.lower(dice.among(self.answer.overs())?, dice),
                1 => sketch.raise(dice.among(rivals.decoys[index].overs())?, dice),
                2 => sketch.grow(&mut Chain::at(dice.among(others)?), self.answer.jumps() / 2, dice),
                _ => regrow(sketch, &rivals.decoys[index], amount.div_ceil(2), dice),
            },
            Fault::NoLongerChain => match dice.below(4) {
                0 => sketch.raise(dice.among(self.answer.overs())?, dice),
                1 => sketch.lower(dice.among(rivals.longest.overs())?, dice),
                _ => regrow(sketch, &rivals.longest, 1, dice),
            },
        }
        Some(())
    }

    /// Opens a wrong turn off the answer's path, and returns it. With no `least_edits` it may be
    /// one that is open already.
    fn branch(&self, sketch: &mut Sketch, least_edits: u32, dice: &mut Dice) -> Option<Jump> {
        let start = self.answer.start;
        let turns = self
            .answer
            .stands()
            .filter(|&cell| cell != self.answer.end())
            .flat_map(|cell| self.composer.grid.jumps_from(cell));
        let jump = dice.among(turns.filter(|&jump| {
            !sketch.is_locked(jump.over) && sketch.edits_to_open(jump, start) >= Some(least_edits)
        }))?;
        sketch.open(jump, start, dice);
        Some(jump)
    }
}

/// Roughly twice the number of further two-way forks that would bring luck below one in `odds`.
fn excess_luck(luck: Luck, odds: u64) -> u32 {
    if luck.is_below_one_in(odds) { 0 } else { 1 + (odds.pow(2) / luck.one_in().pow(2)).ilog2() }
}

/// Lengthens a chain by `jumps`, after backing up a little in case it ends in a corner.
fn regrow(sketch: &mut Sketch, chain: &Chain, jumps: u32, dice: &mut Dice) {
    if chain.jumps() > 0 {
        let back = dice.within(0..=chain.jumps().min(2));
        let mut chain = chain.clone();
        chain.jumps.truncate((chain.jumps() - back) as usize);
        sketch.grow(&mut chain, back + jumps, dice);
    }
}
