//! Learns the network's weights from self-play, and tunes the search. The same steps give the same bytes with
//! any number of threads.

mod data;
mod fit;
mod model;
mod sample;
mod selfplay;
#[cfg(test)]
mod tests;
mod tune;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::data::Labelled;
pub(crate) use self::fit::Errors;
use self::sample::Sample;
pub(crate) use self::tune::Tuner;
use super::eval::Network;
use super::tables::Tables;
use crate::game::{Rng, Rules};

/// Training deals start here, far from the small seeds that matches use.
const FIRST_SEED: u64 = 1 << 48;

/// A fit uses the data of this many rounds, the latest.
const ROUNDS_FITTED: usize = 3;

/// One position in so many is kept from the fit, to measure it by.
const HELD_OUT: usize = 40;

/// How the weights of one family of rule sets are made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    /// The weight file's name, without `.bin`.
    pub name: &'static str,
    /// The rule sets that the games take in turn.
    rules: &'static [&'static str],
    /// The games of the last round. Each round has twice those of the one before.
    games: u64,
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

impl Recipe {
    pub const ROUNDS: usize = 6;

    pub const ALL: [Recipe; 5] = [
        Recipe { name: "standard", rules: &["froglet"], games: 36_000 },
        Recipe {
            name: "free",
            rules: &[
                "sphere",
                "froglet+8x8",
                "sphere",
                "sphere+8x8",
                "murray+free+15x15",
                "sphere",
                "froglet+10x6",
            ],
            games: 3_200,
        },
        Recipe {
            name: "forced",
            rules: &["murray", "froglet+forced", "murray", "froglet+forced+8x8", "sphere+forced+10x10"],
            games: 2_400,
        },
        Recipe {
            name: "fewest",
            rules: &["anti", "anti+8x8", "anti", "anti+wrap+10x10", "anti"],
            games: 9_600,
        },
        Recipe {
            name: "forced-fewest",
            rules: &["anti+forced", "anti+forced+8x8", "anti+forced+wrap+10x10"],
            games: 2_400,
        },
    ];

    fn weight_file(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.bin", self.name))
    }

    fn data_file(&self, folder: &Path, round: usize) -> PathBuf {
        folder.join(format!("{}-{}.tsv", self.name, round + 1))
    }

    /// The rounds whose data is in a folder.
    pub fn rounds_played(&self, folder: &Path) -> usize {
        (0..).take_while(|&round| self.data_file(folder, round).exists()).count()
    }

    /// Plays the next round, with `percent` of its usual games, and returns their number. The first round plays
    /// with no weights, and later ones with those in the folder.
    pub fn play(&self, folder: &Path, percent: u64) -> Result<u64, String> {
        let (round, weights) = (self.rounds_played(folder), self.weight_file(folder));
        let network = match round {
            0 => Network::zero(),
            _ => Network::load(&weights).map_err(|cause| failure(&weights, cause))?,
        };
        let rules: Vec<Rules> = self.rules.iter().filter_map(|rules| rules.parse().ok()).collect();
        let games = ((self.games * percent / 100) >> (Recipe::ROUNDS - 1).saturating_sub(round)).max(4);
        let first = FIRST_SEED + ((round as u64) << 32);
        let play = |tables: &mut Result<Tables, _>, seed: u64| {
            let tables = tables.as_mut().map_err(|refusal: &mut super::SettingsError| refusal.to_string())?;
            let game = selfplay::play(rules[seed as usize % rules.len()], seed, &network, tables);
            Ok(game.iter().map(|labelled| format!("{labelled}\n")).collect::<String>())
        };
        let played = (first..first + games).into_par_iter().map_init(|| Tables::new(2), play);
        replace(&self.data_file(folder, round), played.collect::<Result<String, String>>()?.as_bytes())?;
        Ok(games)
    }

    /// Fits new weights to the latest rounds, and returns the number of positions and the errors that remain.
    pub fn fit(&self, folder: &Path) -> Result<(usize, Errors), String> {
        let rounds = self.rounds_played(folder).max(1);
        let mut samples = Vec::new();
        for round in (rounds.saturating_sub(ROUNDS_FITTED)..rounds).rev() {
            let path = self.data_file(folder, round);
            let text = fs::read_to_string(&path).map_err(|cause| failure(&path, cause))?;
            let read = |(index, line): (usize, &str)| {
                line.parse().map_err(|cause| format!("{}:{}: {cause}", path.display(), index + 1))
            };
            let positions = text.lines().enumerate().map(read).collect::<Result<Vec<Labelled>, _>>()?;
            let games = positions.par_chunk_by(|one, next| one.position.rules() == next.position.rules());
            samples.par_extend(games.flat_map_iter(Sample::of));
        }
        let count = samples.len();
        let (held_out, fitted) = samples.split_at_mut(count / HELD_OUT);
        let model = fit::fit(fitted, &mut Rng::new(FIRST_SEED));
        replace(&self.weight_file(folder), &model.rounded().into_bytes())?;
        Ok((fitted.len(), fit::errors(&model, held_out)))
    }
}

/// Writes a file whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || -> std::io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| failure(path, cause))
}
