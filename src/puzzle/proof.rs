//! Proving a puzzle afresh, trusting nothing that it says.

use std::sync::atomic::{AtomicBool, Ordering};

use super::pond::{Grid, Pond};
use super::{Flaw, Kind, Played, Puzzle, Theme, endgame, grade, solitaire};
use crate::capture::{Capture, Proof, Solver};
use crate::game::{Frog, Move, Position};

impl Puzzle {
    /// Proves the points and the solution, which may take any route to a best outcome. Where the
    /// puzzle claims them, it also proves the game that it came from, its grade with the uniqueness
    /// of the answer, its rating and each of its themes. The id is only a name.
    ///
    /// Setting `stop` ends the proof with [`Flaw::Unproven`].
    pub fn verify(&self, stop: &AtomicBool) -> Result<(), Flaw> {
        if let Some(played) = &self.played {
            self.replay(played)?;
        }
        let grid = Grid::new(self.position.rules());
        let examiner = Examiner::new(self, &grid, stop)?;
        let actual = examiner.prove()?;
        for &theme in &self.themes {
            holds(examiner.has(theme)?, || Flaw::Theme(theme))?;
        }
        match self.rating {
            Some(claimed) if actual != Some(claimed) => Err(Flaw::Rating { claimed, actual }),
            _ => Ok(()),
        }
    }

    /// Checks, with no search, that the solution can be played and that a capture or solitaire makes its points.
    pub(crate) fn check_playable(&self) -> Result<(), Flaw> {
        let line = self.line()?;
        if self.kind == Kind::Endgame { Ok(()) } else { self.scores(points_won(&line)) }
    }

    /// The position before each move of the solution, and the one after the last.
    fn line(&self) -> Result<Vec<Position>, Flaw> {
        let mut position = self.position.clone();
        let mut line = vec![position.clone()];
        for (number, played) in (1..).zip(&self.solution) {
            position.play(played).map_err(|cause| Flaw::Illegal { number, played: played.clone(), cause })?;
            line.push(position.clone());
        }
        Ok(line)
    }

    fn scores(&self, actual: i32) -> Result<(), Flaw> {
        holds(actual == self.points, || Flaw::Points { claimed: self.points, actual })
    }

    fn replay(&self, played: &Played) -> Result<(), Flaw> {
        let reached =
            Position::deal(self.position.rules(), played.seed).after(&played.moves).map_err(Flaw::Replay)?;
        let same = match self.kind {
            Kind::Endgame => reached == self.position,
            Kind::Capture | Kind::Solitaire => reached.board() == self.position.board(),
        };
        holds(same, || Flaw::Elsewhere(reached.fen()))
    }
}

/// What both sides score from the first position of a line to its last.
fn points_won(line: &[Position]) -> i32 {
    let total = |position: Option<&Position>| position.map_or(0, |at| at.score().iter().sum::<u32>() as i32);
    total(line.last()) - total(line.first())
}

fn holds(condition: bool, flaw: impl FnOnce() -> Flaw) -> Result<(), Flaw> {
    if condition { Ok(()) } else { Err(flaw()) }
}

/// A puzzle whose solution is legal.
pub(super) struct Examiner<'a> {
    puzzle: &'a Puzzle,
    grid: &'a Grid,
    stop: &'a AtomicBool,
    line: Vec<Position>,
}

impl<'a> Examiner<'a> {
    pub fn new(puzzle: &'a Puzzle, grid: &'a Grid, stop: &'a AtomicBool) -> Result<Self, Flaw> {
        Ok(Self { puzzle, grid, stop, line: puzzle.line()? })
    }

    /// Proves the points, the solution and any grade. Returns the rating, if there is one; an
    /// endgame is rated only if it claims a grade or a rating.
    pub fn prove(&self) -> Result<Option<u32>, Flaw> {
        match (self.puzzle.kind, self.puzzle.turns) {
            (Kind::Solitaire, Some(turns)) => self.prove_solitaire(turns).map(Some),
            (Kind::Solitaire, None) => Err(Flaw::Length("a solitaire must state its turns".into())),
            (Kind::Capture, _) => self.prove_capture(),
            (Kind::Endgame, _) => self.prove_endgame(),
        }
    }

    fn last(&self) -> &Position {
        &self.line[self.puzzle.solution.len()]
    }

    /// Checks a solution of at most `turns` moves whose points add up, whoever is to move.
    fn scores_in(&self, turns: u32) -> Result<(), Flaw> {
        let moves = self.puzzle.solution.len();
        holds(moves <= turns as usize, || {
            Flaw::Length(format!("the solution has {moves} moves, but the puzzle allows {turns}"))
        })?;
        self.puzzle.scores(points_won(&self.line))
    }

    fn is_unbeaten(&self, best: i32, line: Vec<Move>) -> Result<(), Flaw> {
        holds(best == self.puzzle.points, || Flaw::Beaten { claimed: self.puzzle.points, best, line })
    }

    fn capture(&self, position: &Position, unique: bool) -> Result<Capture, Flaw> {
        let best = Solver::new().unique(unique).solve_until(position, |_| self.stop.load(Ordering::Relaxed));
        Some(best).filter(Capture::is_proven).ok_or(Flaw::Unproven)
    }

    fn prove_capture(&self) -> Result<Option<u32>, Flaw> {
        let Puzzle { position, difficulty, solution, .. } = self.puzzle;
        self.scores_in(1)?;
        let best = self.capture(position, difficulty.is_some())?;
        self.is_unbeaten(best.points as i32, Vec::from_iter(best.best))?;
        let pond = Pond::new(self.grid, position.board());
        let answer = solution.first().map(|played| self.grid.chain(played)).unwrap_or_default();
        let measures = grade::Capture::new(&pond, &answer);
        if let Some(grade) = *difficulty {
            holds(best.proof != Proof::Tied, || Flaw::Tied)?;
            measures.check(grade, self.stop)?;
        }
        Ok(measures.rating())
    }

    fn prove_solitaire(&self, turns: u32) -> Result<u32, Flaw> {
        let Puzzle { position, difficulty, solution, .. } = self.puzzle;
        self.scores_in(turns)?;
        let plan = solitaire::solve(position, turns, self.stop);
        holds(plan.proven, || Flaw::Unproven)?;
        let (loss, unique) = (plan.loss(), plan.unique);
        self.is_unbeaten(plan.points as i32, plan.line)?;
        let measures = grade::Solitaire {
            turns,
            moves: solution.len() as u32,
            jumps: solution.iter().map(|played| played.jumps() as u32).sum(),
            jumpers: position.starts().len() as u32,
            loss,
        };
        if let Some(grade) = *difficulty {
            holds(unique, || Flaw::Tied)?;
            measures.check(grade)?;
        }
        Ok(measures.rating())
    }

    fn prove_endgame(&self) -> Result<Option<u32>, Flaw> {
        let Puzzle { position, difficulty, solution, points, rating, .. } = self.puzzle;
        holds(self.last().is_over(), || Flaw::Length("the solution stops before the game is over".into()))?;
        let for_mover =
            |at: &Position, margin: i32| if at.side() == position.side() { margin } else { -margin };
        self.puzzle.scores(for_mover(self.last(), self.last().lead()))?;
        // From the end backwards: the small searches come first, and find most faults.
        let mut solver = endgame::solver(solution.len())?;
        for (index, (at, played)) in self.line.iter().zip(solution).enumerate().rev() {
            let can_do_better =
                solver.reaches(at, for_mover(at, *points) + 1, self.stop).ok_or(Flaw::Unproven)?;
            holds(!can_do_better, || Flaw::Imperfect { number: index + 1, played: played.clone() })?;
        }
        if difficulty.is_none() && rating.is_none() {
            return Ok(None);
        }
        let choices = endgame::Choices::of(position, &mut solver, self.stop)?;
        let measures = grade::Endgame { moves: solution.len() as u32, choices: choices.count() };
        if let Some(grade) = *difficulty {
            choices.check(grade)?;
            measures.check(grade)?;
        }
        Ok(Some(measures.rating()))
    }

    /// Every theme that the solution has.
    pub fn themes(&self) -> Result<Vec<Theme>, Flaw> {
        Theme::ALL
            .iter()
            .filter_map(|&theme| self.has(theme).map(|has| has.then_some(theme)).transpose())
            .collect()
    }

    /// Whether the theme shows in the solution: in an endgame, in its key move.
    pub fn has(&self, theme: Theme) -> Result<bool, Flaw> {
        let Puzzle { kind, solution, .. } = self.puzzle;
        if theme == Theme::Short && *kind == Kind::Capture {
            return Ok(self.most_jumps()? as usize > solution.first().map_or(0, Move::jumps));
        }
        let moves = if *kind == Kind::Endgame { 1 } else { solution.len() };
        let shows = |(at, played): (&Position, &Move)| {
            theme.shows_in(&Pond::new(self.grid, at.board()), &self.grid.chain(played))
        };
        Ok(self.line.iter().zip(solution).take(moves).any(shows))
    }

    /// The jumps of the longest chain, which are the maximum capture when every frog is green.
    fn most_jumps(&self) -> Result<u32, Flaw> {
        let position = &self.puzzle.position;
        let mut board = position.board().clone();
        position.board().frogs().for_each(|(square, _)| board.set(square, Some(Frog::Green)));
        match Position::new(position.rules(), board) {
            Ok(greens) if !greens.is_opening() => Ok(self.capture(&greens, false)?.points),
            _ => Ok(0),
        }
    }
}
