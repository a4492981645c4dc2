//! Matches, in which a Python function can be a player.

use std::sync::{Arc, OnceLock};

use froglet::game::{self, Rules};
use froglet::play::{Match, Opening, PlayError, Player, Summary};
use pyo3::prelude::*;

use crate::error::{parse, value_error};
use crate::position::Position;
use crate::records::Record;
use crate::work;

/// The first exception that a player's function raised. It ends the match.
type Raised = Arc<OnceLock<PyErr>>;

/// The wins, draws and losses of the first player.
type Tally = (u64, u64, u64);
/// An Elo difference, and the ends of its interval.
type Elo = (f64, f64, f64);

/// The games, the cause of each forfeit, and the figures.
type Outcome = (Vec<Record>, Vec<String>, Tally, Option<Elo>);

fn player(given: &Bound<PyAny>, raised: &Raised) -> PyResult<Player> {
    if !given.is_callable() {
        return parse(&given.extract::<String>()?);
    }
    let name: String =
        given.getattr("__name__").or_else(|_| given.get_type().getattr("__name__"))?.extract()?;
    let function = given.clone().unbind();
    let raised = Arc::clone(raised);
    Ok(Player::from_fn(&name, move |position: &game::Position| {
        let argument = (Position::from(position.clone()),);
        match Python::attach(|py| function.call1(py, argument)?.extract::<String>(py)) {
            Ok(text) => text.parse().map_err(|cause: game::ParseError| cause.to_string()),
            Err(exception) => Err(raised.get_or_init(|| exception).to_string()),
        }
    }))
}

#[pyfunction]
pub fn play_match(
    first: &Bound<PyAny>,
    second: &Bound<PyAny>,
    rules: &str,
    seeds: Vec<u64>,
    swap: bool,
) -> PyResult<Outcome> {
    let py = first.py();
    let rules: Rules = parse(rules)?;
    let raised = Raised::default();
    let contest = Match::new(player(first, &raised)?, player(second, &raised)?).with_swap(swap);
    let mut summary = Summary::new(&contest);
    let mut played = Vec::new();
    let outcome = work::run(py, None, |stop| {
        let stop = || stop.is_due() || raised.get().is_some();
        for seed in seeds {
            let games = contest.play(&Opening::deal(rules, seed), &stop)?;
            summary.add(&games);
            played.extend(games);
        }
        Ok::<(), PlayError>(())
    })?;
    if let Some(exception) = raised.get() {
        return Err(exception.clone_ref(py));
    }
    outcome.map_err(value_error)?;
    let forfeits = played.iter().filter_map(|game| game.forfeit.clone()).collect();
    let records = played.into_iter().map(|played| Record(played.game.into())).collect();
    let tally = (summary.wins(), summary.draws(), summary.losses());
    Ok((records, forfeits, tally, summary.elo().map(|elo| (elo.value, elo.low, elo.high))))
}
