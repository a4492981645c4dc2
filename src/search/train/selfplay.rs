//! Games of the engine against itself, turned into training samples.

use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Dice, Frozen, Position, Rules};
use crate::search::eval::{FEATURES, Features, Network};
use crate::search::threats::Threats;
use crate::search::variant::Variant;
use crate::search::{Controls, Engine, Limits, POINT, Settings, SettingsError};
use crate::stop::Never;

const NODES_A_MOVE: u64 = 1_000;

/// One move in so many is random, because a search mostly evaluates what poor moves leave.
const RANDOM_MOVE_ONE_IN: usize = 6;

/// How much of a label comes from how the game went on, and not from the position's own search.
const HINDSIGHT: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub inputs: [u16; FEATURES],
    /// The points that the network should put out.
    pub label: f32,
}

/// One turn of a game, in the mover's points.
struct Turn {
    features: Features,
    searched: f32,
    /// What the move gained, unless it was a random one.
    gain: Option<f32>,
}

pub(super) struct Player<'a> {
    engine: Engine,
    network: &'a Network,
}

impl<'a> Player<'a> {
    pub fn new(network: &'a Network) -> Result<Player<'a>, SettingsError> {
        Ok(Player { engine: Engine::new(Settings { hash_mb: 1, ..Settings::default() })?, network })
    }

    pub fn play(&mut self, rules: Rules, seed: u64) -> Vec<Sample> {
        let mut dice = Dice::new(seed);
        let (mut position, mut turns) = (Position::deal_with(rules, &mut dice), Vec::new());
        self.engine.clear();
        if let Some(removal) = Frozen::Random.choose(&position, &mut dice) {
            let _ = position.play(&removal);
        }
        while let Some(turn) = self.take_turn(&mut position, &mut dice) {
            turns.push(turn);
        }
        let mut later = 0.0;
        let sample = |turn: &Turn| {
            later = turn
                .gain
                .map_or(turn.searched, |gain| (1.0 - HINDSIGHT) * turn.searched + HINDSIGHT * (gain - later));
            let mut inputs = [0; FEATURES];
            inputs.iter_mut().zip(turn.features.inputs()).for_each(|(slot, input)| *slot = input as u16);
            Sample { inputs, label: later - turn.features.base as f32 / POINT as f32 }
        };
        turns.iter().rev().map(sample).collect()
    }

    fn take_turn(&mut self, position: &mut Position, dice: &mut Dice) -> Option<Turn> {
        let limits = Limits { nodes: Some(NODES_A_MOVE), ..Limits::default() };
        let controls = Controls { network: self.network, ..Controls::new(position, &Never) };
        let report = self.engine.search_to_end(position, &limits, controls);
        let searched = report.lines.first()?.score_cp as f32 / 100.0 - position.lead() as f32;
        let features = bits::dispatch(position.rules(), Measure(position));
        let random = dice.below(RANDOM_MOVE_ONE_IN) == 0;
        let mv = if random { Frozen::Random.choose(position, dice)? } else { report.best_move()?.clone() };
        let gain = position.play(&mv).ok()? as i32 * position.rules().sign();
        Some(Turn { features, searched, gain: (!random).then_some(gain as f32) })
    }
}

struct Measure<'a>(&'a Position);

impl Job for Measure<'_> {
    type Output = Features;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> Features {
        let bits = Bits::of(self.0.board());
        Threats::of(grid, &bits).features(&Variant::new(grid, self.0.rules()), &bits)
    }
}
