//! The library's errors as Python's exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::create_exception;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

create_exception!(froglet, IllegalMoveError, PyValueError, "A move cannot be read or played.");
create_exception!(froglet, WrongClaimError, PyValueError, "A record claims something that is not so.");
create_exception!(froglet, UnprovenError, PyRuntimeError, "A proof did not end, so it decides nothing.");

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}
