//! The player.

use std::sync::{Mutex, PoisonError};

use froglet::search::{self, Limits, Settings};
use pyo3::prelude::*;

use crate::error::value_error;
use crate::position::Position;
use crate::work;

/// Threads that share it take turns.
#[pyclass(frozen)]
pub struct Engine(Mutex<search::Engine>);

#[pymethods]
impl Engine {
    #[new]
    fn new(skill: u8, seed: u64, threads: usize, hash_mb: usize) -> PyResult<Self> {
        let mut settings = Settings::default();
        settings.skill = skill;
        settings.seed = seed;
        settings.threads = threads;
        settings.hash_mb = hash_mb;
        Ok(Engine(Mutex::new(search::Engine::new(settings).map_err(value_error)?)))
    }

    fn search(
        &self,
        py: Python,
        position: &Bound<Position>,
        lines: usize,
        depth: Option<u32>,
        nodes: Option<u64>,
        seconds: Option<f64>,
    ) -> PyResult<String> {
        let position = position.borrow().current.clone();
        let mut limits = Limits::default();
        limits.depth = depth;
        limits.nodes = nodes;
        limits.movetime = work::duration(seconds)?;
        work::run(py, None, |stop| {
            let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let mut settings = engine.settings().clone();
            settings.multi_pv = lines;
            engine.configure(settings).map_err(value_error)?;
            serde_json::to_string(&engine.search_until(&position, &limits, stop, |_| {})).map_err(value_error)
        })?
    }
}
