//! Records, and reading them.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use froglet::puzzle::{Puzzle, Solver};
use froglet::records::{self, Fault, Verified};
use froglet::render::{self, Catalogue, Language};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::error::{UnprovenError, WrongClaimError, parse, value_error};
use crate::position::Position;
use crate::work;

#[pyclass(frozen)]
pub struct Record(pub records::Record);

fn exception(fault: Fault) -> PyErr {
    match fault {
        Fault::Wrong(cause) => WrongClaimError::new_err(cause),
        Fault::Unusable(cause) => value_error(cause),
        unproven => UnprovenError::new_err(unproven.to_string()),
    }
}

impl Record {
    fn puzzle(&self) -> PyResult<&Puzzle> {
        self.0.puzzle().ok_or_else(|| value_error("the record is not a solved puzzle"))
    }
}

#[pymethods]
impl Record {
    #[staticmethod]
    fn of_position(position: &Position) -> PyResult<Self> {
        let game = position.game()?;
        Ok(Record(if game.moves.is_empty() { game.start.into() } else { game.into() }))
    }

    fn json(&self) -> String {
        self.0.to_json()
    }

    fn yaml(&self) -> String {
        self.0.to_yaml()
    }

    fn position(&self) -> PyResult<Position> {
        Ok(self.0.position().map_err(value_error)?.into())
    }

    fn svg(&self) -> PyResult<String> {
        Ok(render::puzzle_svg(self.puzzle()?))
    }

    fn verify(&self, py: Python, seconds: Option<f64>) -> PyResult<bool> {
        let verified = work::run(py, seconds, |stop| self.0.verify(stop))?.map_err(exception)?;
        Ok(verified == Verified::Proven)
    }

    fn solve(&self, py: Python, seconds: Option<f64>) -> PyResult<Self> {
        let solved = work::run(py, seconds, |stop| self.0.solve(&mut Solver::new(), stop))?;
        Ok(Record(solved.map_err(exception)?.record))
    }

    fn explain(&self, py: Python, language: &str) -> PyResult<Vec<String>> {
        let puzzle = self.puzzle()?;
        let unknown = || value_error(format!("there is no language {language:?}; try en, de or eo"));
        let catalogue = Catalogue::new(Language::from_tag(language).ok_or_else(unknown)?);
        work::run(py, None, |stop| render::walkthrough(puzzle, &catalogue, stop))
    }
}

#[pyclass(frozen)]
pub struct Reader {
    name: String,
    entries: Mutex<records::Reader<Box<dyn Read + Send>>>,
}

impl Reader {
    fn new(name: String, source: impl Read + Send + 'static, rules: &str) -> PyResult<Self> {
        Ok(Reader { name, entries: Mutex::new(records::Reader::new(Box::new(source), parse(rules)?)) })
    }
}

#[pymethods]
impl Reader {
    #[staticmethod]
    fn of_file(path: PathBuf, rules: &str) -> PyResult<Self> {
        let name = path.display().to_string();
        // From these three arguments Python picks the subclass, such as FileNotFoundError.
        let os_error = |cause: std::io::Error| {
            PyOSError::new_err((cause.raw_os_error(), cause.kind().to_string(), name.clone()))
        };
        let file = File::open(path).map_err(os_error)?;
        Reader::new(name, file, rules)
    }

    #[staticmethod]
    fn of_text(text: String, rules: &str) -> PyResult<Self> {
        Reader::new("<text>".to_owned(), Cursor::new(text), rules)
    }

    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Record>> {
        let next = py.detach(|| self.entries.lock().unwrap_or_else(PoisonError::into_inner).next());
        let entry = next
            .transpose()
            .map_err(|error| value_error(format!("{}:{}: {}", self.name, error.line, error.cause)))?;
        Ok(entry.map(|entry| Record(entry.record)))
    }
}
