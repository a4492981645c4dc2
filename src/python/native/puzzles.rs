//! Solving and composing.

use froglet::game::Rules;
use froglet::puzzle::{Id, Question, Recipe, Solver};
use pyo3::prelude::*;

use crate::error::{parse, value_error};
use crate::position::Position;
use crate::records::Record;
use crate::work;

#[pyfunction]
pub fn solve(
    position: &Bound<Position>,
    kind: &str,
    turns: Option<u32>,
    unique: bool,
    threads: usize,
    seconds: Option<f64>,
) -> PyResult<String> {
    let question =
        Question::new(parse(kind)?, turns).ok_or_else(|| value_error("a solitaire needs turns"))?;
    let current = position.borrow().current.clone();
    let mut solver = Solver::new().unique(unique).threads(threads);
    let answer = work::run(position.py(), seconds, |stop| solver.solve(question, &current, stop))?;
    serde_json::to_string(&answer).map_err(value_error)
}

#[pyfunction]
pub fn compose(py: Python, kind: &str, level: &str, rules: &str, seed: u64, number: u64) -> PyResult<Record> {
    let recipe = Recipe::at_level(parse(kind)?, parse(level)?, Rules::default());
    let recipe = recipe.with_rules(rules).map_err(value_error)?;
    puzzle_of(py, &Id::new(recipe, seed, number))
}

#[pyfunction]
pub fn compose_id(py: Python, id: &str) -> PyResult<Record> {
    puzzle_of(py, &parse(id)?)
}

fn puzzle_of(py: Python, id: &Id) -> PyResult<Record> {
    let puzzle = work::run(py, None, |stop| id.compose(stop))?.map_err(value_error)?;
    Ok(Record(puzzle.into()))
}
