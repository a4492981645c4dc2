//! The engine and the endgame solver, through the library.

mod play;
mod proofs;

use froglet::game::Position;
use froglet::search::{Engine, Limits, Report, Settings};
use froglet::stop::Never;

use crate::common::boards::{Rng, random_game};

fn engine(change: impl FnOnce(&mut Settings)) -> Engine {
    let mut settings = Settings::default();
    settings.hash_mb = 1;
    change(&mut settings);
    Engine::new(settings).unwrap()
}

fn limits(nodes: Option<u64>, solve: bool) -> Limits {
    let mut limits = Limits::default();
    limits.nodes = nodes;
    limits.solve = solve;
    limits
}

fn go(engine: &mut Engine, position: &Position, limits: &Limits) -> Report {
    engine.search_until(position, limits, &Never, |_| {})
}

fn middlegame(rules: &str, seed: u64, plies: usize) -> Position {
    random_game(Position::deal(rules.parse().unwrap(), seed), &mut Rng::new(seed)).swap_remove(plies)
}
