//! Proves a record afresh, trusting nothing that it says.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;

use super::{Body, Record, Snapshot};
use crate::game::{Position, Side};
use crate::play::{Game, GameResult};
use crate::puzzle::{Flaw, Kind};

/// What came of an attempt to prove a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Proven,
    /// It is only a board.
    NoClaim,
    Wrong(String),
    /// It lacks what a proof would need.
    Incomplete(String),
    /// The proof was stopped.
    Unproven,
}

type Checked = Result<(), Finding>;

impl Record {
    pub(crate) fn check(&self, stop: &AtomicBool) -> Finding {
        let checked = match &self.body {
            Body::Puzzle(puzzle) => puzzle.verify(stop).map_err(|flaw| match flaw {
                Flaw::Unproven => Finding::Unproven,
                // `solve` stops an endgame's line short when its time is up.
                Flaw::Length(_) if puzzle.kind == Kind::Endgame && self.is_marked_unproven() => {
                    Finding::Unproven
                }
                flaw => wrong(flaw),
            }),
            Body::Unsolved(_) => {
                let missing = if self.text("points").is_some() { "solution" } else { "points" };
                Err(Finding::Incomplete(format!(
                    "the puzzle has no '{missing}'; solve --format yaml finds its answer"
                )))
            }
            Body::Position(snapshot) => check_snapshot(snapshot),
            Body::Game(game) => check_game(game),
        };
        checked.err().unwrap_or(Finding::Proven)
    }

    pub(crate) fn is_marked_unproven(&self) -> bool {
        self.text("proof") == Some("unproven")
    }
}

fn wrong(cause: impl Display) -> Finding {
    Finding::Wrong(cause.to_string())
}

fn check_snapshot(Snapshot { seed, moves, position }: &Snapshot) -> Checked {
    let seed = seed.ok_or(Finding::NoClaim)?;
    let reached = Position::deal(position.rules(), seed).after(moves).map_err(wrong)?;
    let after = if moves.is_empty() { "" } else { " after these moves" };
    check_same(position, &reached, format_args!("the deal of seed {seed}{after}"))
}

fn check_game(game: &Game) -> Checked {
    if let Some(seed) = game.seed {
        check_same(
            &game.start,
            &Position::deal(game.start.rules(), seed),
            format_args!("the deal of seed {seed}"),
        )?;
    }
    let end = game.end().map_err(wrong)?;
    if game.score != end.score() {
        return Err(wrong(format_args!("the score is {:?}, not {:?}", end.score(), game.score)));
    }
    let result = match game.termination {
        None => GameResult::of(&end),
        Some(cause) if end.is_over() => {
            return Err(wrong(format_args!("the game was played out, so it has no termination '{cause}'")));
        }
        Some(_) => GameResult::won_by(end.side().opponent()),
    };
    if game.result == result {
        Ok(())
    } else {
        Err(wrong(format_args!("the result is {result}, not {}", game.result)))
    }
}

fn check_same(claimed: &Position, actual: &Position, origin: impl Display) -> Checked {
    let differs = |&square: &_| claimed.board().get(square) != actual.board().get(square);
    if let Some(square) = actual.board().size().squares().find(differs) {
        return Err(wrong(format_args!("the board differs at {square} from {origin}")));
    }
    let state = |position: &Position| -> (Side, _) { (position.side(), position.score()) };
    match state(actual) {
        found if found == state(claimed) => Ok(()),
        (side, score) => Err(wrong(format_args!("{origin} has {side} to move and the score {score:?}"))),
    }
}
