//! The page on which puzzles are played, and from which they are printed.

use std::io::{self, Write};

use serde::Serialize;

use super::document::Document;
use super::{Answers, wording};
use crate::game::Move;
use crate::puzzle::Puzzle;
use crate::records::Record;

const PAGE: Document = Document {
    style: include_str!("page/page.css"),
    body: include_str!("page/body.html"),
    modules: &[
        include_str!("page/attempt.js"),
        include_str!("page/hint.js"),
        include_str!("page/booklet.js"),
        include_str!("page/solving.js"),
        include_str!("page/main.js"),
    ],
    connects_to: "'none'",
};

/// One puzzle as the page reads it: the `Puzzle` of page/attempt.js.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    kind: &'static str,
    title: String,
    facts: String,
    question: String,
    notes: String,
    id: String,
    fen: String,
    wrap: bool,
    forced: bool,
    opening_points: u32,
    turns: usize,
    points: i32,
    solution: Option<Vec<String>>,
    answer: Option<String>,
    outcome: String,
}

impl Entry {
    pub(crate) fn new(record: &Record, puzzle: &Puzzle, answers: Answers) -> Self {
        let rules = puzzle.position.rules();
        Self {
            kind: puzzle.kind.name(),
            title: record.text("title").unwrap_or_default().to_owned(),
            facts: wording::facts(record),
            question: wording::question(puzzle),
            notes: wording::notes(puzzle),
            id: record.id().unwrap_or_default().to_owned(),
            fen: puzzle.position.fen(),
            wrap: rules.wrap(),
            forced: rules.forced(),
            opening_points: rules.scored().into(),
            turns: wording::moves_to_find(puzzle),
            points: puzzle.points,
            solution: (answers == Answers::Shown)
                .then(|| puzzle.solution.iter().map(Move::to_string).collect()),
            answer: (answers == Answers::Shown).then(|| wording::answer(puzzle)),
            outcome: wording::outcome(puzzle),
        }
    }
}

pub(crate) fn write_page(out: &mut dyn Write, entries: &[Entry]) -> io::Result<()> {
    let catalogue = super::Catalogue::default();
    PAGE.write(out, &catalogue.say("page.title", &[]), &catalogue, &entries)
}
