//! Generator 2, which composes puzzles by level.
//!
//! An id names its puzzle for ever, so **nothing in this folder may change what it draws or decides**, and
//! tests/frozen/generator-2.tsv holds it to that. From outside it takes the dice, exact answers, and the
//! measures behind the levels, themes and tries.

mod anneal;
mod capture;
mod endgame;
mod refusal;
mod sketch;
mod solitaire;

pub(super) use anneal::{Draft, Effort, Objective, Penalty, anneal, trim};
pub(super) use refusal::against_level;
pub(super) use sketch::Sketch;

use super::{Id, Kind, Level, Puzzle, Recipe, Refusal, Theme, v1};
use crate::game::{Dice, Rules, Size};
use crate::stop::Stop;

/// A recipe is accepted if it yields this many puzzles for one trial's effort.
const TRIAL_PUZZLES: u32 = 2;
/// The boards begun for one draw of the wishes. Fewer would favour whatever is easy to make.
const BOARDS_A_WISH: u32 = 8;
/// The draws after which a board is taken to have no room for wishes.
const WISHES: u32 = 3;
/// Themes that come after this one are not written into its records.
const LAST_THEME: Theme = Theme::Parry;

/// What a objective holds a board to.
#[derive(Clone, Copy)]
pub(super) struct Constraints<'a> {
    pub level: Level,
    pub rules: Rules,
    pub turns: Option<u32>,
    pub themes: &'a [Theme],
    pub strictness: Strictness,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strictness {
    /// Only that it is unique, lean and at its level.
    Sound,
    /// Also all that a generated puzzle promises.
    Polished,
    /// Also wishes drawn by lot, which make one puzzle unlike the next.
    Varied,
}

impl Constraints<'_> {
    /// The files and ranks that the frogs should spread over, or a small puzzle huddles in a corner of its board.
    fn span(&self, method: &Method) -> u8 {
        if self.strictness == Strictness::Varied { self.level.pick(method.sides[0]) - 1 } else { 0 }
    }
}

/// How one kind of puzzle is composed.
pub(super) struct Method {
    /// The side of the board that suits each level, flat and on a torus.
    sides: [[u8; 10]; 2],
    /// The boards that a trial may judge.
    pub trial_effort: u64,
    pub objective: for<'a> fn(Constraints<'a>, &mut Dice, &'a dyn Stop) -> Box<dyn Objective + 'a>,
}

pub(super) use capture::METHOD as CAPTURES;
pub(super) use endgame::METHOD as ENDGAMES;
pub(super) use solitaire::METHOD as SOLITAIRES;

pub(super) fn suitable_size(kind: Kind, level: Level, wrap: bool) -> Size {
    let side = level.pick(super::kinds::of(kind).method().sides[usize::from(wrap)]).into();
    Size::new(side, side).expect("the tables hold sizes that exist")
}

/// How an id is spelt. The dice are seeded from this text.
pub(super) fn name(Id { recipe, seed, number }: &Id, level: Level) -> String {
    v1::spell(recipe, &format!("level{}", level.get()), *seed, *number)
}

pub(super) struct Composer {
    recipe: Recipe,
    level: Level,
}

impl Composer {
    /// Refuses a recipe that is impossible on its face.
    pub fn new(mut recipe: Recipe) -> Result<Self, Refusal> {
        let level = refusal::screen(&recipe)?;
        // One puzzle, one id.
        recipe.turns.take_if(|turns| *turns == solitaire::usual_turns(level));
        Ok(Self { recipe, level })
    }

    /// Refuses a recipe whose puzzles are too rare.
    pub fn try_out(&self, stop: &dyn Stop) -> Result<(), Refusal> {
        let (mut dice, mut effort) = (Dice::new(0), self.effort(1, stop));
        (0..TRIAL_PUZZLES).try_for_each(|_| self.search(&mut dice, &mut effort).map(drop))
    }

    /// One puzzle, for at most the work of some `trials`.
    pub fn compose(&self, seed: u64, number: u64, trials: u64, stop: &dyn Stop) -> Result<Puzzle, Refusal> {
        let id = name(&Id { recipe: self.recipe.clone(), seed, number }, self.level);
        let mut dice = Dice::new(id.bytes().fold(0, |hash, byte| Dice::scramble(hash ^ u64::from(byte))));
        let puzzle = self.search(&mut dice, &mut self.effort(trials, stop))?;
        Ok(Puzzle { id: Some(id), ..puzzle })
    }

    fn method(&self) -> &'static Method {
        super::kinds::of(self.recipe.kind).method()
    }

    fn effort<'a>(&self, trials: u64, stop: &'a dyn Stop) -> Effort<'a> {
        Effort { boards: trials * self.method().trial_effort, stop }
    }

    fn search(&self, dice: &mut Dice, effort: &mut Effort) -> Result<Puzzle, Refusal> {
        let (Recipe { kind, rules, turns, .. }, level, stop) = (self.recipe.clone(), self.level, effort.stop);
        let turns = (kind == Kind::Solitaire).then(|| turns.unwrap_or(solitaire::usual_turns(level)));
        let themes = Vec::from_iter(self.recipe.themes.iter().copied());
        let suits = |puzzle: &Puzzle| {
            puzzle.level == Some(level)
                && themes.iter().all(|theme| puzzle.themes.contains(theme))
                && puzzle.verify_until(stop).is_ok()
        };
        for draw in 0.. {
            let strictness = if draw < WISHES { Strictness::Varied } else { Strictness::Polished };
            let mut objective = (self.method().objective)(
                Constraints { level, rules, turns, themes: &themes, strictness },
                dice,
                stop,
            );
            for _ in 0..BOARDS_A_WISH {
                let mut sketch = Sketch::empty(rules);
                objective.plant(&mut sketch, dice);
                let draft = anneal(&mut *objective, sketch, None, dice, effort);
                let puzzle =
                    draft.and_then(|draft| objective.puzzle(&draft)?.graded(stop).ok()).filter(suits);
                // A stop can spoil a judgement, and what is found after that is not the id's puzzle.
                match puzzle {
                    _ if stop.is_due() => return Err(Refusal::stopped()),
                    Some(mut puzzle) => {
                        puzzle.themes.retain(|&theme| theme <= LAST_THEME);
                        return Ok(puzzle);
                    }
                    None if effort.boards == 0 => return Err(refusal::too_rare(&self.recipe, level)),
                    None => {}
                }
            }
        }
        unreachable!("every board costs effort")
    }
}
