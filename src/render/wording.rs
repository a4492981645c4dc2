//! A puzzle's question and answer in words, the same on the page, on paper and in a picture.

use crate::game::{Position, Side, Square};
use crate::play::Game;
use crate::puzzle::{Kind, Puzzle};
use crate::records::{Body, Record, Snapshot};
use crate::text::counted;

pub(super) fn question(puzzle: &Puzzle) -> String {
    let points = counted(puzzle.points, "point");
    match (puzzle.kind, moves_to_find(puzzle)) {
        (Kind::Endgame, _) => {
            let ([white, black], mover) = (puzzle.position.score(), name(puzzle.position.side()));
            let task = if puzzle.points > 0 { "win" } else { "do best" };
            format!("White has {white} and Black {black}. {mover} to move and {task}.")
        }
        (_, 1) => format!("Take {points} in one move."),
        (_, turns) => format!("Take {points} in {turns} moves in a row."),
    }
}

/// The solution, with hyphens between its squares so that a line can break there.
pub(super) fn answer(puzzle: &Puzzle) -> String {
    let moves = puzzle.solution.iter().map(|mv| joined(mv.squares().iter().map(Square::to_string), "-"));
    joined([joined(moves, ", "), outcome(puzzle)], ". ")
}

/// What the solution achieves.
pub(super) fn outcome(puzzle: &Puzzle) -> String {
    let (mover, gap) = (name(puzzle.position.side()), counted(puzzle.points.unsigned_abs(), "point"));
    match (puzzle.kind, puzzle.points) {
        (Kind::Endgame, 0) => "The game is drawn.".to_owned(),
        (Kind::Endgame, 1..) => format!("{mover} wins by {gap}."),
        (Kind::Endgame, _) => format!("{mover} loses by {gap}."),
        _ => format!("That makes {gap}."),
    }
}

/// The rules in force that a solver would not expect.
pub(super) fn notes(puzzle: &Puzzle) -> String {
    let rules = puzzle.position.rules();
    let notes = [
        (rules.wrap(), "Jumps may cross the edges."),
        (rules.forced(), "A frog that can jump on must."),
        (rules.fewest() && puzzle.kind == Kind::Endgame, "Fewer points win."),
    ];
    Vec::from_iter(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))).join(" ")
}

/// `hard capture · rating 1200 · author: Ann`. The themes are left out, as they give the answer away.
pub(super) fn facts(record: &Record) -> String {
    let ours = match &record.body {
        Body::Puzzle(Puzzle { kind, difficulty, rating, .. }) => vec![
            difficulty.map_or_else(|| kind.to_string(), |grade| format!("{grade} {kind}")),
            rating.map(|rating| format!("rating {rating}")).unwrap_or_default(),
        ],
        Body::Position(Snapshot { seed: Some(seed), .. }) | Body::Game(Game { seed: Some(seed), .. }) => {
            vec![format!("seed {seed}")]
        }
        _ => Vec::new(),
    };
    let is_heading = |key: &str| {
        ["title", "id"].iter().any(|own| key.eq_ignore_ascii_case(own) && record.text(own).is_some())
    };
    let theirs =
        record.user_keys().filter(|(key, _)| !is_heading(key)).map(|(key, value)| format!("{key}: {value}"));
    joined(ours.into_iter().chain(theirs), " · ")
}

/// Joins the parts that are not empty.
pub(super) fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(separator)
}

/// How a position that is no puzzle stands.
pub(super) fn standing(position: &Position) -> String {
    let [white, black] = position.score();
    let state = if position.is_over() {
        "Game over".to_owned()
    } else {
        format!("{} to move", name(position.side()))
    };
    format!("White has {white} and Black {black}. {state}.")
}

/// In an endgame the solver finds the key move and is shown the rest.
pub(super) fn moves_to_find(puzzle: &Puzzle) -> usize {
    match puzzle.kind {
        Kind::Solitaire => puzzle.turns.map_or(puzzle.solution.len(), |turns| turns as usize),
        Kind::Capture | Kind::Endgame => 1,
    }
}

fn name(side: Side) -> &'static str {
    ["White", "Black"][side as usize]
}
