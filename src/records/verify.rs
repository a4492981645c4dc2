//! Proves a record afresh, trusting nothing that it says.

use std::fmt::Display;

use super::body::{Body, Snapshot};
use super::error::Fault;
use super::keys;
use super::note::Note;
use super::record::Record;
use crate::game::{Position, Side};
use crate::play::{Game, GameResult, Termination, Tree};
use crate::puzzle::{Flaw, Kind, Puzzle, Subject};
use crate::stop::{Stop, Unfinished};

/// What a record that passes has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verified {
    /// All that it claims holds.
    Proven,
    /// It is only a board, and claims nothing.
    NoClaim,
}

type Checked = Result<(), Fault>;

impl Record {
    /// Proves all that the record claims. [`Record::unchecked`] tells what only looks like a claim.
    pub fn verify(&self, stop: &dyn Stop) -> Result<Verified, Fault> {
        match self.body() {
            Body::Puzzle(puzzle) => puzzle.verify_until(stop).map_err(|flaw| self.fault_of(puzzle, flaw))?,
            Body::Unsolved(_) => {
                let missing = if self.text("points").is_some() { "solution" } else { "points" };
                let cause = format!("the puzzle has no '{missing}'; solve --format yaml finds its answer");
                return Err(Fault::Unusable(cause));
            }
            Body::Position(Snapshot { seed: None, .. }) => return Ok(Verified::NoClaim),
            Body::Position(Snapshot { seed: Some(seed), moves, position }) => {
                let reached = Position::deal(position.rules(), *seed).after(moves)?;
                let after = if moves.is_empty() { "" } else { " after these moves" };
                check_same(position, &reached, format_args!("the deal of seed {seed}{after}"))?;
            }
            Body::Game(game) => check_game(game)?,
        }
        Ok(Verified::Proven)
    }

    /// The keys that [`Record::verify`] passes over although they look like claims, and why it does.
    pub fn unchecked(&self) -> Vec<Note> {
        const CLAIMS: [(&[&str], &str); 3] = [
            (
                &["difficulty", "rating", "themes", "points", "solution"],
                "only a puzzle claims that, and this record's kind is not capture, solitaire or endgame",
            ),
            (&["turns"], "this record's kind is not solitaire"),
            (&["result", "termination"], "this record's kind is not game"),
        ];
        let given = self.user_keys.iter().filter(|(_, value)| !value.is_blank());
        let idle = given.filter_map(|(key, _)| keys::find(key.scalar()?));
        let idle = Vec::from_iter(idle.filter(|key| !key.applies(self.body.kind())).map(|key| key.name));
        let note = |(claims, reason): (&[&str], _)| {
            let keys = Vec::from_iter(idle.iter().copied().filter(|key| claims.contains(key)));
            (!keys.is_empty()).then_some(Note::Unchecked { keys, reason })
        };
        let proof = matches!(self.text("proof"), Some("unique" | "tied")).then(|| Note::Unchecked {
            keys: vec!["proof"],
            reason: "it is only a remark; solve --unique proves it",
        });
        CLAIMS.into_iter().filter_map(note).chain(self.unchecked_labels()).chain(proof).collect()
    }

    fn unchecked_labels(&self) -> Option<Note> {
        let puzzle = self.puzzle()?;
        let labels = [puzzle.difficulty.map(|_| "difficulty"), puzzle.rating.map(|_| "rating")];
        let keys = Vec::from_iter(labels.into_iter().flatten());
        let reason = "that is only a label; grade gives a puzzle a level, which can be proven";
        (!keys.is_empty()).then_some(Note::Unchecked { keys, reason })
    }

    fn fault_of(&self, puzzle: &Puzzle, flaw: Flaw) -> Fault {
        // An unproven answer claims only to be playable. In an endgame, its points are an estimate.
        let is_excused = match flaw {
            Flaw::CutShort | Flaw::Points { subject: Subject::Solution, .. } => puzzle.kind == Kind::Endgame,
            Flaw::Beaten { .. } | Flaw::Imperfect { subject: Subject::Solution, .. } => true,
            _ => false,
        };
        match flaw {
            Flaw::Unproven => Unfinished::Stopped.into(),
            Flaw::TooLarge => Unfinished::TooLarge.into(),

            _ if is_excused && self.is_marked_unproven() => {
                Fault::Unproven(format!("unproven: solve did not finish this answer, and {flaw}"))
            }
            _ => wrong(flaw),
        }
    }
}

fn wrong(cause: impl Display) -> Fault {
    Fault::Wrong(cause.to_string())
}

fn check_game(game: &Game) -> Checked {
    if let Some(seed) = game.seed {
        check_same(
            &game.start,
            &Position::deal(game.start.rules(), seed),
            format_args!("the deal of seed {seed}"),
        )?;
    }
    let end = game.end()?;
    Tree::of(game).map_err(wrong)?;
    if game.score != end.score() {
        return Err(wrong(format_args!("the score is {:?}, not {:?}", end.score(), game.score)));
    }
    let result = match game.termination {
        None => GameResult::of(&end),
        Some(cause) if end.is_over() => {
            return Err(wrong(format_args!("the game was played out, so it has no termination '{cause}'")));
        }
        // A player may resign out of turn.
        Some(Termination::Resignation) if game.result.winner().is_some() => game.result,
        Some(_) => GameResult::won_by(end.side().opponent()),
    };
    if game.result == result {
        Ok(())
    } else {
        let is_given_up = result == GameResult::Unfinished && game.result.winner().is_some();
        let advice =
            if is_given_up { "; if the loser gave up, write 'termination: resignation'" } else { "" };
        Err(wrong(format_args!("the result is {result}, not {}{advice}", game.result)))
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
