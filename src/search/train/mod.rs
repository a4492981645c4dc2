//! Learns the evaluation's weights from self-play. The same recipe gives the same bytes with any number
//! of threads.

mod fit;
mod selfplay;

use rayon::prelude::*;

use self::fit::Model;
use self::selfplay::Player;
use super::SettingsError;
use super::eval::{Family, Network};
use crate::game::{Dice, Rules};

/// Training deals start here, far from the small seeds that matches use.
const FIRST_SEED: u64 = 1 << 48;

/// How the weights of one family of rule sets are made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    /// The weight file's name, without `.bin`.
    pub name: &'static str,
    family: Family,
    /// The rule sets that the games take in turn.
    rules: &'static [&'static str],
    /// The games of the last round. Each round has twice those of the one before.
    games: u64,
}

/// What one round did.
pub(crate) struct Round {
    pub games: u64,
    pub samples: usize,
    /// The root-mean-square error in points, on games that were not trained on.
    pub error: f32,
}

impl Recipe {
    const ROUNDS: u32 = 5;

    pub const ALL: [Recipe; 5] = [
        Recipe { name: "standard", family: Family::Standard, rules: &["froglet"], games: 12_000 },
        Recipe {
            name: "free",
            family: Family::Free,
            rules: &["sphere", "froglet+8x8", "sphere+8x8", "murray+free+15x15", "froglet+10x6"],
            games: 1_600,
        },
        Recipe {
            name: "forced",
            family: Family::Forced,
            rules: &["murray", "froglet+forced", "froglet+forced+8x8", "sphere+forced+10x10"],
            games: 800,
        },
        Recipe {
            name: "fewest",
            family: Family::Fewest,
            rules: &["anti", "anti", "anti+8x8", "anti+wrap+10x10"],
            games: 800,
        },
        Recipe {
            name: "forced-fewest",
            family: Family::ForcedFewest,
            rules: &["anti+forced", "anti+forced+8x8", "anti+forced+wrap+10x10"],
            games: 800,
        },
    ];

    /// The contents of the weight file, from `percent` of the usual games. Each round plays with the weights
    /// of the one before, and the first with none.
    pub fn train(&self, percent: u64, mut on_round: impl FnMut(Round)) -> Result<Vec<u8>, SettingsError> {
        let rules: Vec<Rules> = self.rules.iter().filter_map(|rules| rules.parse().ok()).collect();
        debug_assert!(
            rules.len() == self.rules.len() && rules.iter().all(|&rules| Family::of(rules) == self.family)
        );
        let mut dice = Dice::new(FIRST_SEED);
        let (mut model, mut weights, mut seed) = (Model::new(&mut dice), Vec::new(), FIRST_SEED);
        for round in (0..Recipe::ROUNDS).rev() {
            let (network, games) =
                (Network::from_bytes(&weights), ((self.games * percent / 100) >> round).max(4));
            let play = |player: &mut Result<Player, SettingsError>, seed: u64| {
                let player = player.as_mut().map_err(|refusal| refusal.clone())?;
                Ok(player.play(rules[seed as usize % rules.len()], seed))
            };
            let played = (seed..seed + games).into_par_iter().map_init(|| Player::new(&network), play);
            let mut samples = played.collect::<Result<Vec<_>, SettingsError>>()?.concat();
            let (held_out, training) = {
                let count = samples.len();
                samples.split_at_mut(count / 20)
            };
            model.fit(training, &mut dice);
            on_round(Round { games, samples: training.len(), error: model.error(held_out) });
            (weights, seed) = (model.to_bytes(), seed + games);
        }
        Ok(weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_recipe_repeats_itself_and_fills_a_weight_file() {
        for recipe in Recipe::ALL {
            let weights = recipe.train(0, |round| assert!(round.error.is_finite())).unwrap();
            assert_eq!(weights.len(), recipe.family.bytes().len(), "{}", recipe.name);
            if recipe.family == Family::Standard {
                assert_eq!(weights, recipe.train(0, |_| {}).unwrap());
            }
        }
    }
}
