//! Tunes the search's constants by SPSA: each pair of games sets all of them nudged one random way against all
//! nudged the other, and moves them toward the winner.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::game::{Position, Rng, Rules, SimplePlayer};
use crate::search::tuning::Tuning;
use crate::search::{Controls, Engine, Limits, Settings, SettingsError};
use crate::stop::Never;

/// The pairs that are played side by side from the same constants.
const BATCH: u64 = 16;

/// The steps that a constant moves for each point of margin, at the start. It falls evenly to zero.
const RATE: f64 = 0.02;

/// A larger margin says no more about the constants.
const MOST_MARGIN: i32 = 3;

pub(crate) struct Tuner {
    pub rules: Rules,
    /// For each move.
    pub nodes: u64,
    pub pairs: u64,
    pub seed: u64,
    pub eval_file: Option<PathBuf>,
}

impl Tuner {
    /// Each constant's name and its tuned value.
    pub fn run(&self, mut on_pair: impl FnMut()) -> Result<Vec<(&'static str, i32)>, SettingsError> {
        // How far each constant has moved, in its own steps.
        let mut moved = vec![0.0; self.shifted([]).constants().len()];
        for first in (0..self.pairs).step_by(BATCH as usize) {
            let batch = (first..self.pairs.min(first + BATCH)).into_par_iter();
            let pulls = batch.map(|pair| self.pull(&moved, self.seed.wrapping_add(pair)));
            let pulls = pulls.collect::<Result<Vec<_>, _>>()?;
            let rate = RATE * (self.pairs - first) as f64 / self.pairs as f64;
            for pull in &pulls {
                moved.iter_mut().zip(pull).for_each(|(moved, pull)| *moved += rate * pull);
                on_pair();
            }
        }
        Ok(self.shifted(moved).constants().into_iter().map(|(name, _, _, value)| (name, *value)).collect())
    }

    /// Plays one deal from both sides, and returns which way and how hard it pulls each constant.
    fn pull(&self, moved: &[f64], seed: u64) -> Result<Vec<f64>, SettingsError> {
        let mut rng = Rng::new(seed);
        let mut start = Position::deal_with(self.rules, &mut rng);
        if let Some(removal) = SimplePlayer::Random.choose(&start, &mut rng) {
            let _ = start.play(&removal);
        }
        let nudges = Vec::from_iter(moved.iter().map(|_| [-1.0, 1.0][rng.below(2)]));
        let [up, down] = [1.0, -1.0]
            .map(|way| self.shifted(moved.iter().zip(&nudges).map(|(moved, nudge)| moved + way * nudge)));
        let margin = self.margin(&start, [&up, &down])? - self.margin(&start, [&down, &up])?;
        Ok(nudges.iter().map(|nudge| nudge * f64::from(margin.clamp(-MOST_MARGIN, MOST_MARGIN))).collect())
    }

    /// The margin by which the player who moves first wins.
    fn margin(&self, start: &Position, players: [&Tuning; 2]) -> Result<i32, SettingsError> {
        let engine =
            || Engine::new(Settings { hash_mb: 2, eval_file: self.eval_file.clone(), ..Settings::default() });
        let mut engines = [engine()?, engine()?];
        let mut position = start.clone();
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        for turn in [0, 1].into_iter().cycle() {
            let controls = Controls { tuning: Some(players[turn]), ..Controls::new(&Never) };
            let report = engines[turn].search_to_end(&position, &limits, controls);
            if report.best_move().is_none_or(|mv| position.play(mv).is_err()) {
                break;
            }
        }
        Ok(if position.side() == start.side() { position.lead() } else { -position.lead() })
    }

    /// The constants in use, each moved by so many of its steps.
    fn shifted(&self, steps: impl IntoIterator<Item = f64>) -> Tuning {
        let mut tuning = *Tuning::of(self.rules);
        for ((_, step, least, value), steps) in tuning.constants().into_iter().zip(steps) {
            *value = (*value + (steps * f64::from(step)).round() as i32).max(least);
        }
        tuning
    }
}
