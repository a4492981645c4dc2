//! Puzzles, made ready by the code that exports them.

use std::time::Duration;

use serde_json::{Value, json};

use super::listing::listed;
use super::record::Result;
use crate::clock::Instant;
use crate::game::Rules;
use crate::puzzle::{Id, Kind, Level, Recipe, Solver};
use crate::records::Record;
use crate::render::catalogue::LANGUAGES;
use crate::render::entry::Entries;
use crate::render::proof::{drop_false_labels, prove_answer};
use crate::render::{Answers, Catalogue};
use crate::stop::Stop;

/// How long someone is kept waiting for an answer, or for what explains it.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn open(mut record: Record, tag: &str, stop: &dyn Stop) -> Result<Value> {
    if record.puzzle().is_none() {
        record = record.solve(&mut Solver::new(), &patiently(stop))?.record;
    }
    let mut opened = listed(&record)?;
    let proving = patiently(stop);
    prove_answer(&mut record, &proving)?;
    drop_false_labels(&mut record, &proving);
    let puzzle = record.puzzle().ok_or("the puzzle has no answer")?;
    let (_, language) = LANGUAGES.into_iter().find(|&(known, _)| known == tag).unwrap_or_default();
    let entry =
        Entries::new(&Catalogue::new(language)).puzzle(&record, puzzle, Answers::Shown, &patiently(stop))?;
    // The record stays as it was written, but a list must not repeat a level that is false.
    opened["about"] = listed(&record)?["about"].take();
    opened["puzzle"] = json!(entry);
    Ok(opened)
}

pub(super) fn compose(kind: Kind, level: Level, seed: u64, stop: &dyn Stop) -> Result<Record> {
    let recipe = Recipe::at_level(kind, level, Rules::default()).on_suitable_board();
    Ok(Id::new(recipe, seed, 0).compose(stop)?.into())
}

fn patiently(stop: &dyn Stop) -> impl Stop {
    let started = Instant::now();
    move || stop.is_due() || started.elapsed() >= PATIENCE
}
