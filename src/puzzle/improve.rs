//! Turning a composer's own board into a puzzle that is unique, lean and at a level, by as few edits as can be found.

use std::fmt;

use super::v2::{self, Constraints, Draft, Effort, Objective, Penalty, Sketch, Strictness, anneal, trim};
use super::{Level, Puzzle, Question, Refusal, Solver, kinds};
use crate::game::{Dice, Frog, Position, Square};
use crate::stop::Stop;

/// The nearest of several drafts is kept: of this many, or of fewer once their edits add up to [`ENOUGH_EDITS`].
const CANDIDATES: u32 = 8;
const ENOUGH_EDITS: usize = 60;
/// The edited boards that are graded to find a level for a board that has none.
const NEIGHBOURS: u32 = 200;

/// One change to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// A frog is added, removed or given another colour.
    Square {
        /// Where.
        square: Square,
        /// What stood there.
        from: Option<Frog>,
        /// What stands there now.
        to: Option<Frog>,
    },
    /// White's and Black's points are now these.
    Score([u32; 2]),
}

impl Edit {
    /// All that differs between two positions of one size.
    pub fn between(old: &Position, new: &Position) -> Vec<Self> {
        let edit =
            |square| Self::Square { square, from: old.board().get(square), to: new.board().get(square) };
        let score = (old.score() != new.score()).then(|| Self::Score(new.score()));
        changed(old, new).into_iter().map(edit).chain(score).collect()
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Square { square, from: Some(from), to: Some(to) } => {
                write!(f, "turn {square} from {from} to {to}")
            }
            Self::Square { square, to: Some(to), .. } => write!(f, "add {to} on {square}"),
            Self::Square { square, .. } => write!(f, "remove {square}"),
            Self::Score([white, black]) => write!(f, "set the score to [{white}, {black}]"),
        }
    }
}

impl Solver {
    /// A puzzle near the position that is unique, lean and at `level`, or else at the board's own.
    /// The same seed gives the same puzzle within one version.
    pub fn improve(
        &mut self,
        question: Question,
        position: &Position,
        level: Option<Level>,
        seed: u64,
        stop: &dyn Stop,
    ) -> Result<Puzzle, Refusal> {
        let (method, dice) = (kinds::of(question.kind()).method(), &mut Dice::new(seed));
        let level = level.or_else(|| self.level_near(question, position, dice, stop));
        let gave_up =
            |reason: String| if stop.is_due() { Refusal::stopped() } else { Refusal::because(reason) };
        let level = level.ok_or_else(|| gave_up("no board near this one has one best answer".into()))?;
        if let Some(reason) = v2::against_level(question.kind(), question.turns(), level, position.rules()) {
            return Err(Refusal::because(reason));
        }
        let constraints = Constraints {
            level,
            rules: position.rules(),
            turns: question.turns(),
            themes: &[],
            strictness: Strictness::Sound,
        };
        let (mut objective, mut effort) =
            ((method.objective)(constraints, dice, stop), Effort { boards: method.trial_effort, stop });
        let (mut nearest, mut found, mut all_edits) = (None::<(usize, Draft)>, 0, 0);
        while found < CANDIDATES
            && all_edits < ENOUGH_EDITS
            && effort.boards > 0
            && !stop.is_due()
            && !matches!(nearest, Some((0, _)))
        {
            if let Some(draft) =
                anneal(&mut *objective, Sketch::of(position), Some(position), dice, &mut effort)
            {
                let draft = undo_needless_edits(&mut *objective, draft, position);
                let edits = Edit::between(position, &draft.position).len();
                nearest = nearest.into_iter().chain([(edits, draft)]).min_by_key(|&(edits, _)| edits);
                (found, all_edits) = (found + 1, all_edits + edits);
            }
        }
        let puzzle = nearest.and_then(|(_, draft)| objective.puzzle(&draft)?.graded(stop).ok());
        puzzle.ok_or_else(|| {
            gave_up(format!(
                "no lean puzzle of level {level} was found near this board; try another level or seed"
            ))
        })
    }

    /// The board's level, or that of the first board an edit or two away that has one.
    fn level_near(
        &mut self,
        question: Question,
        position: &Position,
        dice: &mut Dice,
        stop: &dyn Stop,
    ) -> Option<Level> {
        (0..NEIGHBOURS).take_while(|_| !stop.is_due()).find_map(|attempt| {
            let mut sketch = Sketch::of(position);
            (0..attempt.min(1 + attempt / 20)).for_each(|_| sketch.edit(&[], None, dice));
            self.grade(question, &sketch.position(), stop).ok()?.level
        })
    }
}

fn changed(old: &Position, new: &Position) -> Vec<Square> {
    let (old, new) = (old.board(), new.board());
    let mut squares =
        Vec::from_iter(old.size().squares().filter(|&square| old.get(square) != new.get(square)));
    squares.sort_unstable();
    squares
}

fn undo_needless_edits(objective: &mut dyn Objective, mut draft: Draft, home: &Position) -> Draft {
    for square in changed(home, &draft.position) {
        let mut sketch = Sketch::of(home);
        sketch.take_board(&draft.position);
        sketch.set(square, home.board().get(square));
        let was_empty = draft.position.board().get(square).is_none();
        let is_better = |objective: &dyn Objective, undone: &Draft| {
            objective.is_lean(undone) && !(was_empty && objective.spare_frogs(undone).contains(&square))
        };
        let undone = objective.judge(sketch.position(), Penalty::up_to(0));
        draft = undone.filter(|undone| is_better(objective, undone)).unwrap_or(draft);
    }
    trim(objective, draft)
}
