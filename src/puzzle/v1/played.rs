//! Finding capture puzzles, unaltered, in games between two `random` players.

use super::choose::Choose;
use super::{Composer, Effort, advance};
use crate::capture::{self, Proof};
use crate::game::{Dice, Frozen, Position};
use crate::puzzle::{Kind, Played, Puzzle};

/// Seeds of games have this many bits: enough that none repeats, and exact in a JSON number.
const SEED_BITS: u32 = 48;

/// Plays one game and returns one of its puzzles, if it has any.
pub(super) fn attempt(composer: &Composer, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    effort.spend(4 * composer.grid.area());
    let seed = dice.next_u64() >> (u64::BITS - SEED_BITS);
    let mut game_dice = Dice::new(seed);
    let mut position = Position::deal_with(composer.recipe.rules, &mut game_dice);
    let (mut moves, mut positions) = (Vec::new(), Vec::new());
    while let Some(played) = advance(&mut position, Frozen::Random, &mut game_dice) {
        moves.push(played);
        positions.push((moves.len(), Position::new(position.rules(), position.board().clone()).ok()?));
    }
    // From a random point on, or nearly every easy puzzle would come from the first few moves.
    let start = dice.among(0..positions.len())?;
    positions.rotate_left(start);
    let (plies, puzzle) =
        positions.into_iter().find_map(|(plies, position)| Some((plies, puzzle_in(composer, position)?)))?;
    moves.truncate(plies);
    Some(Puzzle { played: Some(Played { seed, moves }), ..puzzle })
}

fn puzzle_in(composer: &Composer, position: Position) -> Option<Puzzle> {
    let answer = capture::solve_unique(&position);
    let jumps = composer.recipe.difficulty.capture().jumps;
    let best =
        answer.best.filter(|best| answer.proof == Proof::Unique && jumps.contains(&(best.jumps() as u32)))?;
    composer.prove(Puzzle::new(Kind::Capture, position, answer.points as i32, vec![best]))
}
