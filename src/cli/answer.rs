//! Puts a question about a position to the solver of its kind.

use std::sync::atomic::{AtomicBool, Ordering};

use super::error::{Error, Result};
use super::input::Item;
use crate::capture::{Proof, Solver};
use crate::game::{Move, Position};
use crate::puzzle::{Kind, Played, Puzzle, outcomes, solitaire};
use crate::records::{Body, Record, Snapshot};
use crate::search::{Endgame, Engine, Limits, Settings, Solution};

const ENDGAME_HASH_MB: usize = 32;
/// The search for an estimate once the time for an endgame's proof is up: some milliseconds.
const ESTIMATE_NODES: u64 = 20_000;

#[derive(Clone, Copy)]
pub(super) enum Question {
    Capture,
    Solitaire { turns: u32 },
    Endgame,
}

impl Question {
    /// What `kind` and `turns` ask, with the record filling in what they leave open.
    pub(super) fn about(item: &Item, kind: Option<Kind>, turns: Option<u32>) -> Result<Self> {
        let (own_kind, own_turns) = match item.record.body {
            Body::Puzzle(Puzzle { kind, turns, .. }) | Body::Unsolved(Puzzle { kind, turns, .. }) => {
                (kind, turns)
            }
            Body::Position(_) | Body::Game(_) => (Kind::Capture, None),
        };
        match (kind.or(turns.map(|_| Kind::Solitaire)).unwrap_or(own_kind), turns.or(own_turns)) {
            (Kind::Capture, _) => Ok(Self::Capture),
            (Kind::Endgame, _) => Ok(Self::Endgame),
            (Kind::Solitaire, Some(turns)) => Ok(Self::Solitaire { turns }),
            (Kind::Solitaire, None) => {
                Err(item
                    .refuse("a solitaire needs its number of moves: solve's --turns N, or the key 'turns'"))
            }
        }
    }
}

pub(super) struct Answer {
    pub(super) points: i32,
    pub(super) moves: Vec<Move>,
    pub(super) proof: Proof,
}

impl Answer {
    /// What was read, as a puzzle with this answer and a note of its proof.
    pub(super) fn into_record(self, question: Question, position: Position, read: &Item) -> Result<Record> {
        let remark = self.remark();
        let puzzle = self.into_puzzle(question, position, &read.record.body);
        let mut record = read.record.clone().answered_by(puzzle).map_err(|error| read.refuse(error.cause))?;
        // An earlier note is out of date, but a user's own `proof` is not.
        if remark.is_some() || matches!(record.text("proof"), Some("unproven" | "unique" | "tied")) {
            record.set_text("proof", remark);
        }
        Ok(record)
    }

    /// What there is to say of the proof.
    pub(super) fn remark(&self) -> Option<&'static str> {
        match self.proof {
            Proof::Maximum => None,
            Proof::Unproven => Some("unproven"),
            Proof::Unique => Some("unique"),
            Proof::Tied => Some("tied"),
        }
    }

    /// A grade stays only if the question does.
    fn into_puzzle(self, question: Question, position: Position, read: &Body) -> Puzzle {
        let (kind, turns) = match question {
            Question::Capture => (Kind::Capture, None),
            Question::Solitaire { turns } => (Kind::Solitaire, Some(turns)),
            Question::Endgame => (Kind::Endgame, None),
        };
        let played = match read {
            Body::Puzzle(old) | Body::Unsolved(old) if (old.kind, old.turns) == (kind, turns) => {
                return Puzzle { points: self.points, solution: self.moves, ..old.clone() };
            }
            Body::Position(Snapshot { seed: Some(seed), moves, .. }) => {
                Some(Played { seed: *seed, moves: moves.clone() })
            }
            _ => None,
        };
        Puzzle { turns, played, ..Puzzle::new(kind, position, self.points, self.moves) }
    }
}

pub(super) struct Solvers {
    unique: bool,
    /// Made when first needed, as its table is large.
    endgame: Option<Endgame>,
}

impl Solvers {
    /// With `unique`, each answer also says whether it is the only one.
    pub(super) fn new(unique: bool) -> Self {
        Self { unique, endgame: None }
    }

    pub(super) fn answer(
        &mut self,
        question: Question,
        position: &Position,
        stop: &AtomicBool,
    ) -> Result<Answer> {
        match question {
            Question::Capture => {
                let solver = Solver::new().unique(self.unique);
                let capture = solver.solve_until(position, |_| stop.load(Ordering::Relaxed));
                // An opening removal that scores nothing is "no jump", like no move at all.
                let moves = Vec::from_iter(capture.best.filter(|_| capture.points > 0));
                let proof = if moves.is_empty() { Proof::of(self.unique, false) } else { capture.proof };
                Ok(Answer { points: capture.points as i32, moves, proof })
            }
            Question::Solitaire { turns } => {
                let plan = solitaire::solve(position, turns, stop);
                let proof = if plan.proven { Proof::of(self.unique, !plan.unique) } else { Proof::Unproven };
                Ok(Answer { points: plan.points as i32, moves: plan.line, proof })
            }
            Question::Endgame => self.endgame(position, stop),
        }
    }

    fn endgame(&mut self, position: &Position, stop: &AtomicBool) -> Result<Answer> {
        let solver = match &mut self.endgame {
            Some(solver) => solver,
            none => none.insert(Endgame::new(ENDGAME_HASH_MB).map_err(Error::refused)?),
        };
        let Some(solution) = solver.best_line(position, stop) else { return estimate(position) };
        let tied = if self.unique { has_rival(solver, position, &solution, stop) } else { Some(false) };
        let proof = tied.map_or(Proof::Unproven, |tied| Proof::of(self.unique, tied));
        Ok(Answer { points: solution.margin, moves: solution.line, proof })
    }
}

/// Whether a first move with another outcome keeps the same margin, unless stopped.
fn has_rival(solver: &mut Endgame, position: &Position, best: &Solution, stop: &AtomicBool) -> Option<bool> {
    let mut found = false;
    outcomes::for_each(position, stop, |path, trace| {
        if !found && best.line.first().is_some_and(|first| first.squares() != path) {
            found = !solver.reaches_until(&trace.position, 1 - best.margin, stop)?;
        }
        Ok(())
    })
    .ok()?;
    Some(found)
}

/// The player's opinion of an endgame that could not be proven.
fn estimate(position: &Position) -> Result<Answer> {
    let mut engine = Engine::new(Settings { hash_mb: 1, ..Settings::default() }).map_err(Error::refused)?;
    let limits = Limits { nodes: Some(ESTIMATE_NODES), ..Limits::default() };
    let report = engine.search(position, &limits, &AtomicBool::new(false), |_| {});
    let (points, moves) = match report.lines.into_iter().next() {
        Some(line) => ((f64::from(line.score_cp) / 100.0).round() as i32, line.pv),
        None => (position.lead(), Vec::new()),
    };
    Ok(Answer { points, moves, proof: Proof::Unproven })
}
