//! Putting a question about a position to the solver of its kind.

use serde::{Deserialize, Serialize};

use super::verifier::Verifier;
use super::{GradeError, Kind, Puzzle, Theme, kinds};
use crate::capture::Proof;
use crate::game::{Move, Position};
use crate::search::Endgame;
use crate::stop::{Stop, Unfinished};

const ENDGAME_HASH_MB: usize = 32;

/// What is asked about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Which move scores most?
    Capture,
    /// What is the most that some moves in a row can score?
    Solitaire {
        /// The number of moves.
        turns: u32,
    },
    /// Which move is best against perfect play?
    Endgame,
}

impl Question {
    /// The question of a kind. Only a solitaire looks at `turns`, and it has no question without them.
    pub fn new(kind: Kind, turns: Option<u32>) -> Option<Self> {
        match kind {
            Kind::Capture => Some(Self::Capture),
            Kind::Solitaire => turns.map(|turns| Self::Solitaire { turns }),
            Kind::Endgame => Some(Self::Endgame),
        }
    }

    /// The kind of puzzle that asks it.
    pub fn kind(self) -> Kind {
        match self {
            Self::Capture => Kind::Capture,
            Self::Solitaire { .. } => Kind::Solitaire,
            Self::Endgame => Kind::Endgame,
        }
    }

    /// The turns of a solitaire.
    pub fn turns(self) -> Option<u32> {
        if let Self::Solitaire { turns } = self { Some(turns) } else { None }
    }
}

/// The best that was found for a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// What the moves score; in an endgame, the final margin.
    pub points: i32,
    /// The best move, or the whole line. It is empty if there is nothing to play.
    pub moves: Vec<Move>,
    /// How much is proven about it.
    pub proof: Proof,
    /// Why the proof did not end, if it is [`Proof::Unproven`].
    pub unfinished: Option<Unfinished>,
}

impl Answer {
    /// `tied` is `None` if ties were not looked for.
    pub(super) fn new(points: i32, moves: Vec<Move>, tied: Result<Option<bool>, Unfinished>) -> Self {
        let proof = tied.map_or(Proof::Unproven, |tied| Proof::of(tied.is_some(), tied == Some(true)));
        Self { points, moves, proof, unfinished: tied.err() }
    }

    /// The puzzle that asks the question and claims this answer.
    pub fn into_puzzle(self, question: Question, position: Position) -> Puzzle {
        Puzzle { turns: question.turns(), ..Puzzle::new(question.kind(), position, self.points, self.moves) }
    }
}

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

    /// Whether each answer also says if it is [`Proof::Unique`] or [`Proof::Tied`].
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// How many threads share the proof of an endgame: one, unless this is called. The answers are the same.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The best answer. A search that does not end gives the best that it found, as [`Proof::Unproven`].
    pub fn solve(&mut self, question: Question, position: &Position, stop: &dyn Stop) -> Answer {
        kinds::of(question.kind()).solve(self, question, position, stop)
    }

    /// The position as a solved puzzle, with its level, themes and tries.
    pub fn grade(
        &mut self,
        question: Question,
        position: &Position,
        stop: &dyn Stop,
    ) -> Result<Puzzle, GradeError> {
        let answer = self.solve(question, position, stop);
        answer.unfinished.map_or(Ok(()), Err)?;
        answer.into_puzzle(question, position.clone()).graded(stop)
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

impl Puzzle {
    /// A puzzle that a solver has answered, with its level, themes and tries.
    pub(crate) fn graded(self, stop: &dyn Stop) -> Result<Self, GradeError> {
        let mut verifier = Verifier::new(&self, stop).expect("a solver's answer is legal");
        let level = Some(verifier.kind().level(&mut verifier)?);
        let tries = verifier.kind().tries(&mut verifier)?;
        let mut themes = Vec::new();
        for &theme in Theme::ALL {
            match verifier.find(theme) {
                Err(Unfinished::TooLarge) => {}
                square => themes.extend(square?.map(|_| theme)),
            }
        }
        Ok(Self { level, tries, themes, ..self })
    }
}
