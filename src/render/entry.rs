//! A puzzle as a page reads it.

use serde::Serialize;

use super::tree::{MOST_MOVES, Tree};
use super::walkthrough::packed;
use super::wording::{moves_to_find, spelled};
use super::{Answers, Catalogue, ExportError};
use crate::capture::Proof;
use crate::game::Move;
use crate::puzzle::{Idea, Kind, Motif, Puzzle, Solver};
use crate::records::Record;
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};
use crate::text::spaced;

const ENDGAME_HASH_MB: usize = 16;

/// The `Puzzle` of solver/attempt.js.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleEntry {
    kind: &'static str,
    pub(super) title: String,
    facts: String,
    pub(super) question: String,
    notes: String,
    id: String,
    fen: String,
    wrap: bool,
    forced: bool,
    fewest: bool,
    opening_points: u32,
    turns: usize,
    points: i32,
    answer: Option<AnswerEntry>,
}

#[derive(Serialize)]
struct AnswerEntry {
    solution: Vec<Move>,
    text: String,
    remark: Option<String>,
    idea: Option<Motif>,
    steps: Vec<String>,
    tree: Tree,
}

impl PuzzleEntry {
    /// Its main idea, unless the answer is withheld.
    pub(super) fn idea(&self) -> Option<Idea> {
        Some(self.answer.as_ref()?.idea?.idea)
    }

    /// Puts a remark in the place of the walkthrough.
    pub(super) fn explain_by(&mut self, remark: String) {
        if let Some(answer) = &mut self.answer {
            answer.remark = Some(remark);
            answer.idea = None;
            answer.steps.clear();
        }
    }
}

/// Makes entries. Keep one for many puzzles, as endgames need a large table.
pub(crate) struct Entries<'a> {
    words: &'a Catalogue,
    solver: Solver,
    endgame: Option<Endgame>,
    /// What the publisher should know of the puzzles so far.
    pub(crate) notes: Vec<String>,
}

impl<'a> Entries<'a> {
    pub(crate) fn new(words: &'a Catalogue) -> Self {
        Self { words, solver: Solver::new().unique(true), endgame: None, notes: Vec::new() }
    }

    /// The entry of a record whose body is `puzzle`, which `prove_answer` has passed. `stop` bounds the searches for its
    /// explanation, its ties and an endgame's tree; the entry does without what they have not found by then.
    pub(crate) fn puzzle(
        &mut self,
        record: &Record,
        puzzle: &Puzzle,
        answers: Answers,
        stop: &dyn Stop,
    ) -> Result<PuzzleEntry, ExportError> {
        let (words, rules) = (self.words, puzzle.position.rules());
        let answer = match answers {
            Answers::Shown => Some(self.answer(puzzle, stop)?),
            Answers::Withheld => self.ties(puzzle, stop).map(|_| None)?,
        };
        Ok(PuzzleEntry {
            kind: puzzle.kind.name(),
            title: record.text("title").unwrap_or_default().to_owned(),
            facts: words.facts(record),
            question: words.question(puzzle),
            notes: words.puzzle_notes(record, puzzle),
            id: record.id().unwrap_or_default().to_owned(),
            fen: puzzle.position.fen(),
            wrap: rules.wrap(),
            forced: rules.forced(),
            fewest: rules.fewest(),
            opening_points: rules.scored().into(),
            turns: moves_to_find(puzzle),
            points: puzzle.points,
            answer,
        })
    }

    fn answer(&mut self, puzzle: &Puzzle, stop: &dyn Stop) -> Result<AnswerEntry, ExportError> {
        let explanation = puzzle.try_explain(stop).unwrap_or_else(|_| {
            self.notes.push("no walkthrough was found in the time, so its answer is only played".into());
            puzzle.bare_explanation()
        });
        let (tree, remark) = self.ties(puzzle, stop)?;
        Ok(AnswerEntry {
            solution: puzzle.solution.clone(),
            text: self.words.answer(puzzle),
            remark,
            idea: explanation.idea,
            steps: explanation.steps.iter().map(packed).collect(),
            tree,
        })
    }

    /// Looks for other answers that are as good, and returns an endgame's tree and a sentence on its other keys.
    fn ties(&mut self, puzzle: &Puzzle, stop: &dyn Stop) -> Result<(Tree, Option<String>), ExportError> {
        if puzzle.kind == Kind::Endgame {
            let tree = self.tree(puzzle, stop)?;
            let right = tree.first_moves().iter().filter(|branch| branch.keeps_goal(puzzle));
            let right = Vec::from_iter(right.map(|branch| &branch.played));
            let rivals = (right.len() > 1).then(|| {
                self.notes.push(format!(
                    "it has {} best answers, and each counts: {}",
                    right.len(),
                    spaced(&right)
                ));
                self.words.say("answer.rivals", &[("moves", &spelled(right[1..].iter().copied()))])
            });
            return Ok((tree, rivals));
        }
        // A puzzle with a level has been proven to have no tie.
        let question = puzzle.question().filter(|_| puzzle.level.is_none());
        let best = question.map(|question| self.solver.solve(question, &puzzle.position, stop));
        if best.is_some_and(|best| best.proof == Proof::Tied) {
            self.notes.push("it has several best answers, and each counts".into());
        }
        Ok((Tree::default(), None))
    }

    fn tree(&mut self, puzzle: &Puzzle, stop: &dyn Stop) -> Result<Tree, ExportError> {
        let solver = match &mut self.endgame {
            Some(solver) => solver,
            none => none.insert(Endgame::new(ENDGAME_HASH_MB).map_err(std::io::Error::other)?),
        };
        let cause = match Tree::grow(puzzle, solver, stop) {
            Ok(tree) => return Ok(tree),
            Err(Unfinished::TooLarge) => format!("it has more than {MOST_MOVES} first moves"),
            Err(_) => "time ran out before its first moves were solved".to_owned(),
        };
        self.notes.push(format!("{cause}, so no move but those of the solution can be judged"));
        Ok(Tree::along_solution(puzzle))
    }
}
