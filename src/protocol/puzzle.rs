//! `query puzzle`.

use std::error::Error;

use serde::Serialize;

use super::command::{PuzzleField, PuzzleQuery};
use crate::game::Rules;
use crate::puzzle::{Difficulty, Explanation, Id, Kind, Recipe};
use crate::records::Record;
use crate::render::{Catalogue, Language};
use crate::stop::Never;

#[derive(Serialize)]
struct Worded {
    #[serde(flatten)]
    facts: Explanation,
    /// Each step in English.
    text: Vec<String>,
}

/// The puzzle's record as one line of JSON, with its explanation. `rules` and `seed` are the options.
pub(super) fn answer(query: &PuzzleQuery, rules: &str, seed: u64) -> Result<String, Box<dyn Error>> {
    let id = match query {
        PuzzleQuery::Id(id) => id.parse()?,
        PuzzleQuery::Fields(fields) => id_of(fields, rules, seed)?,
    };
    let puzzle = id.compose(&Never)?;
    let facts = puzzle.explain(&Never);
    let words = Catalogue::new(Language::English);
    let text = facts.steps.iter().map(|step| words.step(step)).collect();
    let explanation = serde_json::to_string(&Worded { facts, text })?;
    let record = Record::from(puzzle).to_json();
    let keys = record.strip_suffix('}').expect("a record is an object");
    Ok(format!("{keys},\"explanation\":{explanation}}}"))
}

fn id_of(fields: &[PuzzleField], rules: &str, mut seed: u64) -> Result<Id, Box<dyn Error>> {
    let mut kind = Kind::Capture;
    let mut level = None;
    let mut number = 0;
    for field in fields {
        match field {
            PuzzleField::Kind(word) => kind = word.parse()?,
            PuzzleField::Level(word) => level = Some(word.parse()?),
            PuzzleField::Seed(given) => seed = *given,
            PuzzleField::Number(given) => number = *given,
        }
    }
    let level = level.unwrap_or_else(|| Difficulty::Medium.level(number));
    let recipe = Recipe::at_level(kind, level, Rules::default()).with_rules(rules)?;
    Ok(Id::new(recipe, seed, number))
}
