//! The first lesson: tiny puzzles that the page has the reader play, and the book prints as worked examples.

use serde::Serialize;

use super::entry::{Entries, PuzzleEntry};
use super::{Answers, Catalogue, ExportError};
use crate::game::{Position, Rules};
use crate::puzzle::{Kind, Puzzle, Question, Solver};
use crate::stop::Never;

/// The `Lesson` of page/collection.js.
#[derive(Serialize)]
pub(super) struct Lesson {
    name: &'static str,
    example: String,
    #[serde(flatten)]
    entry: PuzzleEntry,
}

/// The lessons that some puzzles need. The catalogue's words speak of the squares of these boards.
pub(super) fn lessons(kinds: &[Kind], wrap: bool, words: &Catalogue) -> Result<Vec<Lesson>, ExportError> {
    let boards = [
        ("jump", Question::Capture, "4/gr2/4/4", !kinds.is_empty()),
        ("chain", Question::Capture, "5/5/3r1/2g2/gy3", !kinds.is_empty()),
        ("capture", Question::Capture, "5/1y3/2r1g/gy1g1/5", !kinds.is_empty()),
        ("wrap", Question::Capture, "6/6/r4g/6/6/6", wrap),
        ("solitaire", Question::Solitaire { turns: 2 }, "2g1/bg2/4/4", kinds.contains(&Kind::Solitaire)),
        ("endgame", Question::Endgame, "2g2/by3/5/5/3gg", kinds.contains(&Kind::Endgame)),
    ];
    let (mut solver, mut entries) = (Solver::new(), Entries::new(words));
    let lesson = |(name, question, fen, _)| {
        let rules = if name == "wrap" { "sphere".parse().expect("a preset") } else { Rules::default() };
        let position = Position::from_fen(rules, fen).expect("a lesson's board is well formed");
        let puzzle: Puzzle = solver.solve(question, &position, &Never).into_puzzle(question, position);
        let mut entry = entries.puzzle(&puzzle.clone().into(), &puzzle, Answers::Shown, &Never)?;
        let [title, task, example] =
            ["title", "task", "why"].map(|part| words.word(format_args!("lesson.{name}.{part}")));
        (entry.title, entry.question) = (title, task);
        if let Some(answer) = &mut entry.answer {
            (answer.ideas, answer.remarks) = (vec![example.clone()], Vec::new());
        }
        Ok(Lesson { name, example, entry })
    };
    boards.into_iter().filter(|&(.., is_needed)| is_needed).map(lesson).collect()
}
