//! The compiled part of the Python package. Results cross as JSON, to which the Python side gives types.

mod engine;
mod error;
mod matches;
mod position;
mod puzzles;
mod records;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        engine::Engine,
        error::{IllegalMoveError, UnprovenError, WrongClaimError},
        matches::play_match,
        position::Position,
        puzzles::{compose, compose_id, solve},
        records::{Reader, Record},
    };

    /// Runs the command line, and returns its exit code.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| froglet::cli::run(arguments))
    }
}
