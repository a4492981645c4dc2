//! The settings and the table that last from one question to the next.

use crate::search::Endgame;
use crate::stop::Unfinished;

const ENDGAME_HASH_MB: usize = 32;

/// Answers and grades questions of every kind. Keep one for many positions, as endgames need a large table.
///
/// ```
/// use froglet::game::{Position, Rules};
/// use froglet::puzzle::{Question, Solver};
/// use froglet::stop::Never;
///
/// let position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4")?;
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(Question::Capture, &position, &Never).points, 10);
/// let puzzle = solver.grade(Question::Capture, &position, &Never)?;
/// assert_eq!(puzzle.level.map(u32::from), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    pub(super) unique: bool,
    threads: usize,
    endgame: Option<Endgame>,
}

impl Solver {
    /// A solver that does not look for ties.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether each answer also says if it is unique or tied.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// How many threads share the proof of an endgame: one, unless this is called. The answers are the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    pub(super) fn endgame(&mut self) -> Result<&mut Endgame, Unfinished> {
        let solver = match &mut self.endgame {
            Some(solver) => solver,
            none => none.insert(Endgame::new(ENDGAME_HASH_MB).map_err(|_| Unfinished::TooLarge)?),
        };
        solver.set_threads(self.threads);
        Ok(solver)
    }
}
