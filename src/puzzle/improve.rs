//! Turning a composer's own board into a puzzle that is unique, lean and at a level, by as few edits as can be found.

use std::fmt;

use super::anneal::{Constraints, Draft, Effort, Method, Objective, Penalty, Sketch, anneal, trim};
use super::line::captured;
use super::{Level, Puzzle, Question, Refusal, Solver, kinds};
use crate::capture;
use crate::game::{Frog, Position, Rng, Square};
use crate::stop::Stop;

/// The nearest of several drafts is kept: of this many, or of fewer once their edits add up to [`ENOUGH_EDITS`].
const CANDIDATES: usize = 8;
const ENOUGH_EDITS: usize = 60;
/// The edited boards that are graded to find a level for a board that has none.
const NEIGHBOURS: u32 = 200;
/// So few frogs are never a crowd.
const FEW_FROGS: u32 = 24;
/// A board that is too crowded to grade is thinned as for this level, if none is asked for.
const MIDDLE_LEVEL: Level = Level::new(5).unwrap();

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
    /// A puzzle near the position that is unique, lean and at `level`, or else at the board's own. A crowded
    /// board is first thinned to the frogs around its richest capture. The same seed gives the same puzzle within one version.
    pub fn improve(
        &mut self,
        question: Question,
        position: &Position,
        level: Option<Level>,
        seed: u64,
        stop: &dyn Stop,
    ) -> Result<Puzzle, Refusal> {
        let method = kinds::of(question.kind()).method();
        let rng = &mut Rng::new(seed);
        let gave_up =
            |reason: String| if stop.is_due() { Refusal::stopped() } else { Refusal::because(reason) };
        let mut home = position.clone();
        if frog_count(&home) > method.max_frogs_to_grade {
            home = thinned(&home, level.unwrap_or(MIDDLE_LEVEL).pick(method.frogs), rng, stop);
        }
        let level = level.or_else(|| self.level_near(question, &home, rng, stop));
        let level = level.ok_or_else(|| gave_up("no board near this one has one best answer".into()))?;
        let constraints = Constraints::new(level, position.rules(), question.turns(), Vec::new());
        (method.check)(&constraints)?;
        if is_crowded(&home, level, method) {
            home = thinned(&home, level.pick(method.frogs), rng, stop);
        }
        let mut objective = (method.objective)(constraints, rng, stop);
        let mut effort = Effort { boards: method.trial_effort, stop };
        let nearest = nearest_draft(&mut *objective, &home, rng, &mut effort);
        let puzzle = nearest.and_then(|draft| objective.puzzle(&draft)?.graded(stop).ok());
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
        rng: &mut Rng,
        stop: &dyn Stop,
    ) -> Option<Level> {
        (0..NEIGHBOURS).take_while(|_| !stop.is_due()).find_map(|attempt| {
            let mut sketch = Sketch::of(position);
            for _ in 0..attempt.min(1 + attempt / 20) {
                sketch.edit(&[], None, rng);
            }
            self.grade(question, &sketch.position(), stop).ok()?.level
        })
    }
}

fn frog_count(position: &Position) -> u32 {
    position.board().frog_count() as u32
}

/// In a crowd nearly every frog blocks some jump, so none would count as idle. A sparse board may have a design
/// that takes many frogs, and is held only to what the top level has.
fn is_crowded(position: &Position, level: Level, method: &Method) -> bool {
    let frogs = frog_count(position);
    let is_sparse = 3 * frogs as usize <= position.board().size().area();
    let usual = if is_sparse { Level::MAX } else { level }.pick(method.frogs);
    frogs > FEW_FROGS.max(usual + usual / 2)
}

/// The position with only the `keep` frogs that are nearest to its richest capture.
fn thinned(position: &Position, keep: u32, rng: &mut Rng, stop: &dyn Stop) -> Position {
    let mut frogs = Vec::from_iter(position.board().frogs().map(|(square, _)| square));
    rng.shuffle(&mut frogs);
    let chain = match capture::Solver::new().solve(position, stop).best {
        Some(best) => [vec![best.start()], captured(position, &best)].concat(),
        None => frogs[..1].to_vec(),
    };
    let distance = |a: Square, b: Square| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank());
    frogs.sort_by_cached_key(|&frog| chain.iter().map(|&link| distance(frog, link)).min());
    let mut sketch = Sketch::of(position);
    for &frog in frogs.iter().skip(keep as usize) {
        sketch.clear(frog);
    }
    sketch.position()
}

fn nearest_draft(
    objective: &mut dyn Objective,
    home: &Position,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Option<Draft> {
    let edits = |draft: &Draft| Edit::between(home, &draft.position).len();
    let mut drafts = Vec::new();
    let mut all_edits = 0;
    while drafts.len() < CANDIDATES && all_edits < ENOUGH_EDITS && !effort.is_spent() {
        let Some(draft) = anneal(objective, Sketch::of(home), Some(home), rng, effort) else { continue };
        let draft = undo_needless_edits(objective, draft, home);
        if edits(&draft) == 0 {
            return Some(draft);
        }
        all_edits += edits(&draft);
        drafts.push(draft);
    }
    drafts.into_iter().min_by_key(edits)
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
