//! Games of the engine against itself, turned into labelled positions.

use super::data::Labelled;
use crate::game::bits::{self, Grid, Job, Layout};
use crate::game::cpu::Cpu;
use crate::game::{Move, Position, Rng, Rules, SimplePlayer};
use crate::search::budget::Budget;
use crate::search::deepen::IterativeDeepening;
use crate::search::eval::Network;
use crate::search::node::{Node, PLY};
use crate::search::root::{Root, sort_by_value};
use crate::search::tables::Tables;
use crate::search::tuning::Tuning;
use crate::search::variant::Variant;
use crate::search::worker::{Shared, Worker};
use crate::search::{POINT, Value};
use crate::stop::Never;

/// No further iteration starts after this many nodes.
const NODES_A_MOVE: u64 = 250;
const DEEPEST: u32 = 20;

/// The moves within this much of the best get a value of their own.
const SLACK: Value = POINT;

/// A search mostly evaluates what poor moves leave, so of every 20 moves some are not the best: so many are any
/// within the slack, and so many any at all.
const CLOSE_MOVES: usize = 3;
const RANDOM_MOVES: usize = 2;

/// How much of a value comes from how the game went on, and not from the position's own search.
const HINDSIGHT: f32 = 0.6;

pub(super) fn play(rules: Rules, seed: u64, network: &Network, tables: &mut Tables) -> Vec<Labelled> {
    tables.clear();
    tables.start_search();
    bits::dispatch(rules, Game { rules, seed, network, tables })
}

struct Game<'a> {
    rules: Rules,
    seed: u64,
    network: &'a Network,
    tables: &'a Tables,
}

impl Job for Game<'_> {
    type Output = Vec<Labelled>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Vec<Labelled> {
        let Game { rules, seed, network, tables } = self;
        let mut rng = Rng::new(seed);
        let variant = Variant::new(grid, rules);
        let mut position = Position::deal_with(rules, &mut rng);
        let mut turns = Vec::new();
        let mut chosen = SimplePlayer::Random.choose(&position, &mut rng);
        while chosen.is_some_and(|mv| position.play(&mv).is_ok()) && !position.is_over() {
            let budget = Budget::new(&Never, None, None);
            let shared = Shared { tables, budget: &budget, network, tuning: Tuning::of(rules), busy: None };
            let root = Root::all(&variant, &position, &budget);
            let mut search = IterativeDeepening::new(Worker::new(variant, cpu, shared, 0), root, 1);
            let close = close_moves(&mut search);
            let best = &search.root.moves[0];
            let moves = &search.root.moves;
            let played = match rng.below(20) {
                roll if roll < RANDOM_MOVES => rng.below(moves.len()),
                roll if roll < RANDOM_MOVES + CLOSE_MOVES => rng.below(close.len()),
                _ => 0,
            };
            chosen = moves[played].written(&variant);
            let gain = (played == 0).then_some(points(best.gain));
            turns.push((Labelled { position: position.clone(), value: points(best.value), close }, gain));
        }
        let mut later = 0.0;
        for (labelled, gain) in turns.iter_mut().rev() {
            labelled.value += gain.map_or(0.0, |gain| HINDSIGHT * (gain - later - labelled.value));
            later = labelled.value;
        }
        turns.into_iter().map(|(labelled, _)| labelled).collect()
    }
}

fn points(value: Value) -> f32 {
    value as f32 / POINT as f32
}

/// Searches, and returns the moves that are nearly best with the points that each loses. They come first
/// among the root's moves.
fn close_moves<L: Layout, C: Cpu>(search: &mut IterativeDeepening<L, C>) -> Vec<(Move, f32)> {
    while search.worker.counter.count.nodes < NODES_A_MOVE
        && search.depth < DEEPEST
        && search.iterate().is_ok()
    {}
    let best = search.root.moves[0].value;
    let depth = (search.depth as i32 - 2).max(1) * PLY;
    let floor = best - SLACK;
    let node = Node { move_count: 1, ..Node::new(depth, 0, floor, best) };
    for mv in &mut search.root.moves[1..] {
        mv.value = search.worker.search_move(&mv.child(0), &node).unwrap_or(floor).min(best);
    }
    sort_by_value(&mut search.root.moves);
    let close = search.root.moves.iter().take_while(|mv| mv.value > floor);
    close.filter_map(|mv| Some((mv.written(&search.worker.variant)?, points(best - mv.value)))).collect()
}
