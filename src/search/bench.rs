//! A fixed search, whose node count shows whether a change alters play.

use std::error::Error;

use super::{Engine, Limits, Report, Settings};
use crate::game::{Position, Rng, SimplePlayer};
use crate::stop::Never;

/// The depth that the published node count is for.
pub(crate) const DEPTH: u32 = 14;

/// The rules, seed and number of `greedy` moves that give each position.
const POSITIONS: [(&str, u64, usize); 9] = [
    ("froglet", 1, 0),
    ("froglet", 2, 10),
    ("froglet", 3, 25),
    ("froglet", 4, 40),
    ("froglet", 5, 55),
    ("froglet", 6, 65),
    ("anti", 7, 40),
    ("sphere", 8, 30),
    ("murray", 9, 60),
];

/// The name of each position and the report of its search, which runs when the item is asked for.
pub(crate) fn searches(depth: u32) -> impl Iterator<Item = Result<(String, Report), Box<dyn Error>>> {
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    let mut engine = Engine::new(Settings::default());
    POSITIONS.into_iter().map(move |(rules, seed, plies)| {
        let mut rng = Rng::new(seed);
        let mut position = Position::deal_with(rules.parse()?, &mut rng);
        for _ in 0..plies {
            let Some(mv) = SimplePlayer::Greedy.choose(&position, &mut rng) else { break };
            position.play(&mv)?;
        }
        let engine = engine.as_mut().map_err(|refusal| refusal.clone())?;
        engine.clear();
        Ok((
            format!("{rules} seed {seed} ply {plies}"),
            engine.search_until(&position, &limits, &Never, |_| {}),
        ))
    })
}
