//! Finding capture puzzles, unaltered, in games between two `random` players.

use super::anneal::{Constraints, Effort};
use super::kinds::capture::{analyse, level};
use super::{Kind, Level, Played, Puzzle, Refusal};
use crate::capture::{Proof, Solver};
use crate::game::{Move, Position, Rng, SimplePlayer};
use crate::stop::Stop;

/// The positions that a trial may look at.
pub(super) const TRIAL_EFFORT: u64 = 200_000;
/// Higher levels hardly ever come up in play.
const MAX_LEVEL: u32 = 5;
/// A shorter answer is no puzzle.
const MIN_JUMPS: usize = 3;
/// Seeds of games have this many bits: enough that none repeats, and exact in a JSON number.
const SEED_BITS: u32 = 48;

/// Refuses what games do not offer.
pub(super) fn check(kind: Kind, level: Level) -> Result<(), Refusal> {
    if kind != Kind::Capture {
        return Err(Refusal::because(format!(
            "the source 'played' is for capture puzzles, not the kind {kind}"
        )));
    }
    if level.get() > MAX_LEVEL {
        return Err(Refusal::because(format!(
            "played games offer levels 1 to {MAX_LEVEL}, not {level}; composed puzzles have every level"
        )));
    }
    Ok(())
}

/// Plays games until one has a puzzle that `suits`.
pub(super) fn search(
    constraints: &Constraints,
    suits: &dyn Fn(&Puzzle) -> bool,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Option<Puzzle> {
    loop {
        let seed = rng.next_u64() >> (u64::BITS - SEED_BITS);
        let (moves, positions) = random_game(constraints, seed);
        // From a random point on, or nearly every puzzle of level 1 would come from the first few moves.
        let start = rng.below(positions.len());
        for ply in (start..positions.len()).chain(0..start) {
            effort.spend()?;
            if let Some(puzzle) = puzzle_in(&positions[ply], constraints.level, effort.stop).filter(suits) {
                return Some(Puzzle {
                    played: Some(Played { seed, moves: moves[..ply].to_vec() }),
                    ..puzzle
                });
            }
        }
    }
}

/// The moves of a seed's game, and its positions from the deal on.
fn random_game(constraints: &Constraints, seed: u64) -> (Vec<Move>, Vec<Position>) {
    let mut rng = Rng::new(seed);
    let mut position = Position::deal_with(constraints.rules, &mut rng);
    let mut moves = Vec::new();
    let mut positions = vec![position.clone()];
    while let Some(played) = SimplePlayer::Random.choose(&position, &mut rng) {
        position.play(&played).expect("the move was listed");
        moves.push(played);
        positions.push(position.clone());
    }
    (moves, positions)
}

fn puzzle_in(position: &Position, wanted: Level, stop: &dyn Stop) -> Option<Puzzle> {
    let best = Solver::new().unique(true).solve(position, stop);
    // A walker who sees to the end of the answer finds it.
    let min_jumps = MIN_JUMPS.max(wanted.get() as usize - 1);
    let answer = best.best.filter(|answer| best.proof == Proof::Unique && answer.jumps() >= min_jumps)?;
    if analyse(position, &answer, stop, level).ok()? != wanted {
        return None;
    }
    // The side and the score are no part of a capture puzzle.
    let board = Position::new(position.rules(), position.board().clone()).ok()?;
    Puzzle::new(Kind::Capture, board, best.points as i32, vec![answer]).graded(stop).ok()
}
