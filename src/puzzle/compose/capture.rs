//! Composing a capture puzzle: plant the answer in a position from a game, then mend the board
//! around it, one fault at a time, until it meets the grade.

use std::ops::RangeInclusive;

use super::sketch::Sketch;
use super::survey::{Survey, survey};
use super::{Effort, Workshop, choose::Choose};
use crate::game::{Dice, Position};
use crate::puzzle::Puzzle;
use crate::puzzle::grade::{self, COLOURS, DECOYS, EASY_JUMPERS};
use crate::puzzle::luck::Luck;
use crate::puzzle::pond::{BLUE, Chain, Hop, square};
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
    survey: Survey,
    /// What is still wrong, and by how much.
    faults: Vec<(Fault, u32)>,
}

impl Draft<'_> {
    fn cost(&self) -> u32 {
        self.faults.iter().map(|&(_, amount)| amount).sum()
    }
}

pub(super) fn attempt(shop: &Workshop, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    effort.spend(TRAILS + shop.grid.area() / 4);
    let (sketch, answer) = plant(shop, dice)?;
    let mender = Mender { shop, answer };
    let mut draft = mender.settle(sketch, FIRST_CUTS, dice, effort)?;
    for _ in 0..MENDS_A_JUMP * mender.answer.jumps() {
        let Some((fault, amount)) = dice.among(draft.faults.iter().copied()) else { break };
        let mut sketch = draft.sketch.clone();
        mender.mend(&mut sketch, &draft.survey, fault, amount, dice);
        if let Some(mended) = mender.settle(sketch, LATER_CUTS, dice, effort)
            && mended.cost() <= draft.cost()
        {
            draft = mended;
        }
    }
    if !draft.faults.is_empty() {
        return None;
    }
    let (pond, answer) = (&draft.sketch.pond, &mender.answer);
    let position = shop.position(pond);
    let route = position.route(square(answer.start), answer.overs().map(square))?;
    Some(Puzzle::new(Kind::Capture, position, pond.points(answer) as i32, vec![route]))
}

/// A position from a game with a random trail laid through it and locked.
fn plant<'g>(shop: &'g Workshop, dice: &mut Dice) -> Option<(Sketch<'g>, Chain)> {
    let difficulty = shop.recipe.difficulty;
    let percent_full = match difficulty {
        Difficulty::Easy => 30..=50,
        _ => 52..=68,
    };
    let mut base = Sketch::new(&shop.grid, &Position::deal_with(shop.recipe.rules, dice));
    base.thin_to(shop.grid.area() * dice.within(percent_full) / 100, dice);
    let mut starts = base.pond.jumpers();
    if starts.is_empty() {
        starts.extend(shop.grid.cells().filter(|&cell| base.pond.frogs[cell] > 0));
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
        let mut shapes = shop.recipe.themes.iter().filter(|theme| theme.is_shape());
        (trail.jumps() == jumps && shapes.all(|theme| theme.shows_in(&sketch.pond, &trail)))
            .then_some((sketch, trail))
    })
}

struct Mender<'g> {
    shop: &'g Workshop,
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
            match survey(&sketch.pond, &self.answer, effort) {
                Err(rival) => sketch.cut(&rival, dice),
                Ok(survey) => return Some(Draft { faults: self.faults(&sketch, &survey)?, sketch, survey }),
            }
        }
        None
    }

    fn faults(&self, sketch: &Sketch, survey: &Survey) -> Option<Vec<(Fault, u32)>> {
        let (pond, answer, recipe) = (&sketch.pond, &self.answer, &self.shop.recipe);
        let luck = Luck::of(pond, answer)?;
        let decoy = |index: usize| {
            let missing = pond.points(answer).div_ceil(2).saturating_sub(pond.points(&survey.decoys[index]));
            (Fault::WeakDecoy(index), missing)
        };
        let mut faults = Vec::with_capacity(8);
        if recipe.difficulty == Difficulty::Easy {
            let (jumpers, wanted) = (survey.jumpers.len() as u32, self.easy_jumpers());
            faults.push((Fault::TooManyJumpers, jumpers.saturating_sub(*wanted.end())));
            faults.push((Fault::TooFewJumpers, wanted.start().saturating_sub(jumpers)));
            // The grade asks for no more, but a puzzle with nothing to weigh up is no fun.
            if self.shop.is_roomy() {
                faults.extend([decoy(0), (Fault::TooLucky, 2 * u32::from(luck.one_in() < 2))]);
            }
        } else {
            faults.extend((0..DECOYS).map(decoy));
            faults.extend([
                (Fault::TooFewFrogs, grade::fewest_frogs(pond.grid.area()).saturating_sub(pond.population())),
                (Fault::TooFewColours, 2 * COLOURS.saturating_sub(grade::colours(pond, answer))),
                (Fault::GreedWins, 2 * u32::from(luck.greed_wins)),
            ]);
            faults.extend(
                recipe.difficulty.capture().odds.map(|odds| (Fault::TooLucky, excess_luck(luck, odds))),
            );
        }
        if recipe.themes.contains(&Theme::Bait) {
            faults.push((Fault::NoBait, 4 * u32::from(!Theme::Bait.shows_in(pond, answer))));
        }
        if recipe.themes.contains(&Theme::Short) {
            faults.push((
                Fault::NoLongerChain,
                2 * (answer.jumps() + 1).saturating_sub(survey.longest.jumps()),
            ));
        }
        faults.retain(|&(_, amount)| amount > 0);
        Some(faults)
    }

    fn easy_jumpers(&self) -> RangeInclusive<u32> {
        if self.shop.is_roomy() { 4..=*EASY_JUMPERS.end() } else { EASY_JUMPERS }
    }

    /// Makes one random edit that is likely to lessen a fault.
    fn mend(
        &self,
        sketch: &mut Sketch,
        survey: &Survey,
        fault: Fault,
        amount: u32,
        dice: &mut Dice,
    ) -> Option<()> {
        let grid = &self.shop.grid;
        let others = survey.jumpers.iter().copied().filter(|&jumper| jumper != self.answer.start);
        match fault {
            Fault::TooManyJumpers => {
                for _ in 0..amount.div_ceil(2) {
                    let start = dice.among(others.clone())?;
                    sketch.cut(&Chain { start, hops: sketch.pond.open(start).take(1).collect() }, dice);
                }
            }
            Fault::TooFewJumpers | Fault::TooFewFrogs => {
                sketch.fill(
                    dice.among(grid.cells().filter(|&c| sketch.pond.frogs[c] == 0 && !sketch.is_locked(c)))?,
                    dice,
                );
            }
            Fault::TooFewColours => {
                sketch.paint(dice.among(self.answer.overs())?, dice.within(1..=3) as u8, dice)
            }
            Fault::GreedWins => self.branch(sketch, 0, dice).map(|hop| sketch.raise(hop.over, dice))?,
            Fault::NoBait => self.branch(sketch, 0, dice).map(|hop| sketch.paint(hop.over, BLUE, dice))?,
            Fault::TooLucky => _ = self.branch(sketch, 1, dice),
            Fault::WeakDecoy(index) => match dice.below(6) {
                0 => sketch.lower(dice.among(self.answer.overs())?, dice),
                1 => sketch.raise(dice.among(survey.decoys[index].overs())?, dice),
                2 => sketch.grow(&mut Chain::at(dice.among(others)?), self.answer.jumps() / 2, dice),
                _ => regrow(sketch, &survey.decoys[index], amount.div_ceil(2), dice),
            },
            Fault::NoLongerChain => match dice.below(4) {
                0 => sketch.raise(dice.among(self.answer.overs())?, dice),
                1 => sketch.lower(dice.among(survey.longest.overs())?, dice),
                _ => regrow(sketch, &survey.longest, 1, dice),
            },
        }
        Some(())
    }

    /// Opens a wrong turn off the answer's path, and returns it. With no `least_edits` it may be
    /// one that is open already.
    fn branch(&self, sketch: &mut Sketch, least_edits: u32, dice: &mut Dice) -> Option<Hop> {
        let start = self.answer.start;
        let turns = self
            .answer
            .stands()
            .filter(|&cell| cell != self.answer.end())
            .flat_map(|cell| self.shop.grid.hops(cell));
        let hop = dice.among(turns.filter(|&hop| {
            !sketch.is_locked(hop.over) && sketch.edits_to_open(hop, start) >= Some(least_edits)
        }))?;
        sketch.open(hop, start, dice);
        Some(hop)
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
        chain.hops.truncate((chain.jumps() - back) as usize);
        sketch.grow(&mut chain, back + jumps, dice);
    }
}
