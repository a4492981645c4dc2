//! A position that remembers its moves.

use std::fmt::Write;
use std::ops::ControlFlow;

use froglet::game::{self, Move, Side, Square, Verdict};
use froglet::play::Game;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyType};

use crate::error::{IllegalMoveError, parse, value_error};

/// A board, the side to move and the points, with the moves that led there.
#[pyclass(module = "froglet")]
#[derive(Clone)]
pub struct Position {
    pub current: game::Position,
    /// Each move, and the position before it.
    history: Vec<(Move, game::Position)>,
}

impl From<game::Position> for Position {
    fn from(current: game::Position) -> Self {
        Position { current, history: Vec::new() }
    }
}

impl Position {
    fn start(&self) -> &game::Position {
        self.history.first().map_or(&self.current, |(_, before)| before)
    }

    pub fn game(&self) -> PyResult<Game> {
        let moves = self.history.iter().map(|(played, _)| played.clone()).collect();
        Game::new(self.start().clone(), moves).map_err(value_error)
    }
}

fn illegal(text: &str, cause: impl std::fmt::Display) -> PyErr {
    IllegalMoveError::new_err(format!("{text:?}: {cause}"))
}

fn read_move(text: &str) -> PyResult<Move> {
    text.parse().map_err(|cause| illegal(text, cause))
}

/// Nearly all moves are single jumps, and making their strings anew would take longer than listing them.
fn move_text<'py>(py: Python<'py>, path: &[Square]) -> Bound<'py, PyString> {
    const SIDE: usize = 18;
    static JUMPS: [[[PyOnceLock<Py<PyString>>; 4]; SIDE]; SIDE] =
        [const { [const { [const { PyOnceLock::new() }; 4] }; SIDE] }; SIDE];

    let spell = || {
        let mut text = String::with_capacity(3 * path.len());
        for square in path {
            write!(text, "{square}").expect("a string can grow");
        }
        PyString::new(py, &text)
    };
    let &[from, to] = path else { return spell() };
    let direction =
        match (to.file().wrapping_sub(from.file()) as i8, to.rank().wrapping_sub(from.rank()) as i8) {
            (2, 0) => 0,
            (-2, 0) => 1,
            (0, 2) => 2,
            (0, -2) => 3,
            _ => return spell(),
        };
    let known = &JUMPS[usize::from(from.file())][usize::from(from.rank())][direction];
    known.get_or_init(py, || spell().unbind()).bind(py).clone()
}

fn texts<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (fen, rules = "froglet", moves = Vec::new()))]
    fn new(fen: &str, rules: &str, moves: Vec<String>) -> PyResult<Self> {
        let start = game::Position::from_fen(parse(rules)?, fen).map_err(value_error)?;
        let mut position = Position::from(start);
        for text in moves {
            position.play(&text)?;
        }
        Ok(position)
    }

    /// The full starting board of a seed.
    #[staticmethod]
    #[pyo3(signature = (seed, rules = "froglet"))]
    fn deal(seed: u64, rules: &str) -> PyResult<Self> {
        Ok(game::Position::deal(parse(rules)?, seed).into())
    }

    #[getter]
    fn fen(&self) -> String {
        self.current.fen()
    }

    #[getter]
    fn rules(&self) -> String {
        self.current.rules().to_string()
    }

    /// The rows from the top, in the letters g, y, r and b, with a dot for an empty square.
    #[getter]
    fn rows(&self) -> Vec<String> {
        self.current.board().to_string().lines().map(String::from).collect()
    }

    /// "white" or "black".
    #[getter]
    fn side(&self) -> String {
        self.current.side().to_string()
    }

    /// White's points and Black's.
    #[getter]
    fn score(&self) -> (u32, u32) {
        (self.current.points(Side::White), self.current.points(Side::Black))
    }

    /// The moves played since it was made.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.history.iter().map(|(played, _)| played.to_string()).collect()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.current.is_over()
    }

    /// "white", "black" or "draw", once the game is over.
    #[getter]
    fn result(&self) -> Option<String> {
        self.current.verdict().map(|verdict| match verdict {
            Verdict::Win(side) => side.to_string(),
            Verdict::Draw => "draw".to_owned(),
        })
    }

    /// The legal moves in sorted order. A composed board can have more than `limit`, which is a ValueError.
    #[pyo3(signature = (limit = 100_000))]
    fn legal_moves<'py>(&self, py: Python<'py>, limit: usize) -> PyResult<Vec<Bound<'py, PyString>>> {
        let mut moves = Vec::with_capacity(64);
        let listed = self.current.for_each_move(|path, _| {
            moves.push(move_text(py, path));
            if moves.len() > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if listed.is_break() {
            return Err(value_error(format!("there are more than {limit} legal moves; try next_squares")));
        }
        Ok(moves)
    }

    /// The squares that can follow a partly entered move. With none, those on which a move can start.
    #[pyo3(signature = (entered = ""))]
    fn next_squares(&self, entered: &str) -> PyResult<Vec<String>> {
        let squares: Vec<Square> =
            if entered.is_empty() { Vec::new() } else { read_move(entered)?.squares().to_vec() };
        Ok(texts(&self.current.next_squares(&squares).map_err(|cause| illegal(entered, cause))?))
    }

    /// What a move, or the start of one, would do: its points, captured, complete and position.
    fn trace<'py>(&self, py: Python<'py>, entered: &str) -> PyResult<Bound<'py, PyDict>> {
        let trace =
            self.current.trace(read_move(entered)?.squares()).map_err(|cause| illegal(entered, cause))?;
        let facts = PyDict::new(py);
        facts.set_item("points", trace.points)?;
        facts.set_item("captured", texts(&trace.captured))?;
        facts.set_item("complete", trace.complete)?;
        facts.set_item("position", Position::from(trace.position))?;
        Ok(facts)
    }

    /// Plays a move and returns its points. An illegal one raises IllegalMoveError and changes nothing.
    fn play(&mut self, r#move: &str) -> PyResult<u32> {
        let played = read_move(r#move)?;
        let before = self.current.clone();
        let points = self.current.play(&played).map_err(|cause| illegal(r#move, cause))?;
        self.history.push((played, before));
        Ok(points)
    }

    /// Takes back the last move and returns it.
    fn undo(&mut self) -> PyResult<String> {
        let (played, before) = self.history.pop().ok_or_else(|| PyIndexError::new_err("no move to undo"))?;
        self.current = before;
        Ok(played.to_string())
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    /// The board as an SVG picture.
    fn svg(&self) -> String {
        froglet::render::position_svg(&self.current)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, String, Vec<String>)) {
        (py.get_type::<Self>(), (self.start().fen(), self.rules(), self.moves()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.current == other.current
    }

    fn __str__(&self) -> String {
        self.rows().join("\n")
    }

    fn __repr__(&self) -> String {
        format!("Position({:?}, {:?})", self.fen(), self.rules())
    }
}
