//! Records in words, the same on the page, on paper and in a picture.

use std::fmt::Display;

use super::Catalogue;
use crate::game::{Move, Position, Side, Square};
use crate::play::Game;
use crate::puzzle::{Kind, Puzzle};
use crate::records::{Body, Record};

impl Catalogue {
    pub(super) fn word(&self, key: impl Display) -> String {
        self.say(&key.to_string(), &[])
    }

    pub(super) fn question(&self, puzzle: &Puzzle) -> String {
        let (position, points) = (&puzzle.position, puzzle.points);
        match puzzle.kind {
            Kind::Capture => self.say("question.capture", &[("points", &points)]),
            Kind::Solitaire => {
                self.say("question.solitaire", &[("points", &points), ("turns", &moves_to_find(puzzle))])
            }
            Kind::Endgame => {
                let task = if points > 0 { "question.win" } else { "question.best" };
                sentences([self.score(position), self.of_side(task, position.side())])
            }
        }
    }

    /// The solution, and what it achieves.
    pub(super) fn answer(&self, puzzle: &Puzzle) -> String {
        let outcome = match puzzle.kind {
            Kind::Endgame => self.ending(puzzle.position.side(), puzzle.points),
            Kind::Capture | Kind::Solitaire => self.say("outcome.points", &[("points", &puzzle.points)]),
        };
        joined([spelled(&puzzle.solution), outcome], ". ")
    }

    /// How a game ends in which `side` is better off by `margin`.
    fn ending(&self, side: Side, margin: i32) -> String {
        let winner = self.side(if margin > 0 { side } else { side.opponent() });
        match margin.unsigned_abs() {
            0 => self.word("outcome.draw"),
            gap => self.say("outcome.win", &[("side", &winner), ("points", &gap)]),
        }
    }

    /// The rules in force that a reader would not expect.
    pub(super) fn notes(&self, position: &Position, has_winner: bool) -> String {
        let rules = position.rules();
        let notes = [
            (rules.wrap(), "note.wrap"),
            (rules.forced(), "note.forced"),
            (rules.fewest() && has_winner, "note.fewest"),
        ];
        sentences(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| self.word(key)))
    }

    /// The unusual rules, and a warning if the answer is not proven.
    pub(super) fn puzzle_notes(&self, record: &Record, puzzle: &Puzzle) -> String {
        let rules = self.notes(&puzzle.position, puzzle.kind == Kind::Endgame);
        if record.is_marked_unproven() { sentences([rules, self.word("note.unproven")]) } else { rules }
    }

    /// `Capture · Level 4 · author: Ann`. The themes are left out, as they give the answer away.
    pub(super) fn facts(&self, record: &Record) -> String {
        let ours = match record.body() {
            Body::Puzzle(Puzzle { kind, level, difficulty, rating, .. }) => vec![
                Some(self.word(format_args!("kind.{kind}"))),
                level.map(|level| self.say("fact.level", &[("level", &level)])),
                difficulty.map(|grade| self.word(format_args!("difficulty.{grade}"))),
                rating.map(|rating| self.say("fact.rating", &[("rating", &rating)])),
            ],
            Body::Game(Game { seed, .. }) => {
                vec![seed.map(|seed| self.say("fact.seed", &[("seed", &seed)]))]
            }
            _ => Vec::new(),
        };
        let is_heading = |key: &str| {
            ["title", "id"].iter().any(|own| key.eq_ignore_ascii_case(own) && record.text(own).is_some())
        };
        let theirs = record
            .user_keys()
            .filter(|(key, value)| !is_heading(key) && (key != "proof" || value != "unproven"))
            .map(|(key, value)| format!("{key}: {value}"));
        joined(ours.into_iter().flatten().chain(theirs), " · ")
    }

    /// How a position that is no puzzle stands.
    pub(super) fn standing(&self, position: &Position) -> String {
        let state = if position.is_over() { "game.over" } else { "turn.side" };
        sentences([self.score(position), self.of_side(state, position.side())])
    }

    /// Nothing if neither player has a name.
    pub(super) fn players(&self, Game { white, black, .. }: &Game) -> String {
        if white.is_none() && black.is_none() {
            return String::new();
        }
        let [white, black] = [white, black].map(|name| name.as_deref().unwrap_or("?"));
        self.say("game.players", &[("white", &white), ("black", &black)])
    }

    /// How a game came out whose last position is `end`.
    pub(super) fn result(&self, game: &Game, end: &Position) -> String {
        match game.termination {
            Some(cause) => {
                let loser = game.result.winner().map_or(end.side(), Side::opponent);
                self.of_side(&format!("game.forfeit.{cause}"), loser)
            }
            None if end.is_over() => self.ending(end.side(), end.lead()),
            None => self.word("game.unfinished"),
        }
    }

    fn score(&self, position: &Position) -> String {
        let [white, black] = position.score();
        self.say("question.score", &[("white", &white), ("black", &black)])
    }

    fn side(&self, side: Side) -> String {
        self.word(format_args!("side.{side}"))
    }

    fn of_side(&self, key: &str, side: Side) -> String {
        self.say(key, &[("side", &self.side(side))])
    }
}

/// Moves with hyphens between their squares, so that a line can break there.
pub(super) fn spelled<'a>(moves: impl IntoIterator<Item = &'a Move>) -> String {
    joined(moves.into_iter().map(|mv| joined(mv.squares().iter().map(Square::to_string), "-")), ", ")
}

/// Joins the parts that are not empty.
pub(super) fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(separator)
}

pub(super) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    joined(parts, " ")
}

/// The moves that an answer's diagrams show. Of an endgame that is the key.
pub(super) fn moves_to_find(puzzle: &Puzzle) -> usize {
    match puzzle.kind {
        Kind::Solitaire => puzzle.turns.map_or(puzzle.solution.len(), |turns| turns as usize),
        Kind::Capture | Kind::Endgame => 1,
    }
}
