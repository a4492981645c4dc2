//! The ideas in a solitaire. It also has the themes of each of its moves.

use super::tree::whole_tree;
use crate::game::Square;
use crate::puzzle::Theme;
use crate::puzzle::kinds::move_themes;
use crate::puzzle::line::{Line, captured};
use crate::puzzle::verifier::Verifier;
use crate::stop::Unfinished;

pub(super) const OWN: [Theme; 3] = [Theme::Clearance, Theme::Feed, Theme::Patience];

pub(super) fn find(theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished> {
    let line = &verifier.solution;
    let mut turns = 0..line.moves.len();
    Ok(match theme {
        Theme::Clearance => turns.find_map(|turn| cleared(line, turn)),
        Theme::Feed => turns.find_map(|turn| fed(line, turn)),
        Theme::Patience => {
            let overview = whole_tree(verifier.puzzle, verifier.stop)?;
            let wrong = overview.greediest().filter(|greedy| greedy.value < overview.points as i32);
            wrong.and_then(|wrong| captured(&verifier.puzzle.position, &wrong.first).first().copied())
        }
        _ => line.turns().find_map(|(position, played)| move_themes::find(theme, position, played)),
    })
}

/// A square that this turn empties and a later one lands on.
fn cleared(line: &Line, turn: usize) -> Option<Square> {
    let before = line.positions[turn].board();
    let after = line.positions[turn + 1].board();
    let mut landings = line.moves[turn + 1..].iter().flat_map(|played| &played.squares()[1..]).copied();
    landings.find(|&square| before.get(square).is_some() && after.get(square).is_none())
}

/// The square on which this turn puts a frog that a later one takes.
fn fed(line: &Line, turn: usize) -> Option<Square> {
    let played = &line.moves[turn];
    let end = played.squares()[played.jumps()];
    let is_taken = line.turns().skip(turn + 1).any(|(before, later)| captured(before, later).contains(&end));
    (end != played.start() && is_taken).then_some(end)
}
