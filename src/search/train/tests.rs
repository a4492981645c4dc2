//! Training and tuning, at their smallest.

use std::fs;

use super::data::Labelled;
use super::model::{Model, Pass};
use super::sample::Sample;
use super::{Recipe, Tuner, fit, selfplay};
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Position, Rng, Rules};
use crate::search::POINT;
use crate::search::eval::{Evaluator, Family, Network};
use crate::search::tables::Tables;
use crate::search::variant::Variant;

#[test]
fn every_recipe_plays_rule_sets_of_its_own_family() {
    let families = [Family::Standard, Family::Free, Family::Forced, Family::Fewest, Family::ForcedFewest];
    for (recipe, family) in Recipe::ALL.into_iter().zip(families) {
        assert!(
            recipe.rules.iter().all(|rules| Family::of(rules.parse().unwrap()) == family),
            "{}",
            recipe.name
        );
    }
}

#[test]
fn two_rounds_give_the_same_files_on_any_number_of_threads() {
    let [alone, shared] = [1, 3].map(|threads| {
        let (folder, recipe) = (tempfile::tempdir().unwrap(), Recipe::ALL[0]);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            for _ in 0..2 {
                recipe.play(folder.path(), 0).unwrap();
                assert!(recipe.fit(folder.path()).unwrap().0 > 200);
            }
        });
        ["standard-2.tsv", "standard.bin"].map(|name| fs::read(folder.path().join(name)).unwrap())
    });
    assert!(alone == shared && Network::from_bytes(&alone[1]).is_ok());
}

#[test]
fn a_bad_line_of_data_is_named() {
    let (folder, recipe) = (tempfile::tempdir().unwrap(), Recipe::ALL[0]);
    fs::write(folder.path().join("standard-1.tsv"), "froglet+4x4\tgg2/4/4/4\t1\ta4c4:0\nfroglet\n").unwrap();
    assert!(
        recipe
            .fit(folder.path())
            .unwrap_err()
            .ends_with("standard-1.tsv:2: expected four fields between tabs")
    );
}

struct Evaluate<'a>(&'a Position, &'a Network);

impl Job for Evaluate<'_> {
    type Output = f32;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> f32 {
        let (variant, bits) = (Variant::new(grid, self.0.rules()), Bits::of(self.0.board()));
        Evaluator::new(variant.rules).evaluate(cpu, &variant, &bits, self.1).value() as f32 / POINT as f32
    }
}

#[test]
fn a_fit_learns_and_its_integers_give_its_values() {
    let (rules, mut tables): (Rules, _) = ("froglet+8x8".parse().unwrap(), Tables::new(1).unwrap());
    let games = (0..400).flat_map(|seed| selfplay::play(rules, seed, Family::Free.network(), &mut tables));
    let labelled = Vec::from_iter(games.map(|labelled| labelled.to_string().parse::<Labelled>().unwrap()));
    let mut samples = Sample::of(&labelled);
    let (held_out, fitted) = samples.split_at_mut(1000);
    let model = fit::fit(fitted, &mut Rng::new(1));
    let (before, after) =
        (fit::errors(&Model::random(&mut Rng::new(1)), held_out), fit::errors(&model, held_out));
    assert!(after.value < 0.9 * before.value && after.policy < 0.9 * before.policy, "{before:?} {after:?}");
    let (network, mut pass) = (model.rounded(), Pass::default());
    for (sample, labelled) in held_out.iter().zip(&labelled) {
        model.forward(sample, &mut pass);
        let played = bits::dispatch(rules, Evaluate(&labelled.position, &network));
        assert!((played - labelled.value - (pass.value - sample.value)).abs() < 0.2);
    }
}

#[test]
fn the_tuner_repeats_itself_and_moves_the_constants() {
    let rules = "froglet+8x8".parse().unwrap();
    let tune = |pairs| Tuner { rules, nodes: 100, pairs, seed: 1, eval_file: None }.run(|| {}).unwrap();
    assert_eq!(tune(32), tune(32));
    assert_ne!(tune(32), tune(0));
}
