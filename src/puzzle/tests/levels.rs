//! The measures of solitaires and endgames against plain search.

use std::collections::BTreeSet;

use super::{position, samples};
use crate::game::{Move, Position};
use crate::puzzle::kinds::endgame::level::{positions_analysed, sight};
use crate::puzzle::kinds::solitaire::tree::overview;
use crate::puzzle::solitaire::solve_until;
use crate::puzzle::{Question, Solver};
use crate::stop::{Never, Unfinished};
use crate::testing::{after, plain_moves};

fn sparse() -> impl Iterator<Item = Position> {
    samples(6, 12).filter(|position| position.board().frog_count() <= 11)
}

/// One move for each outcome, with its points.
fn plain_outcomes(position: &Position) -> Vec<(Move, u32)> {
    let mut seen = BTreeSet::new();
    let outcome =
        |played: &Move| (played.start(), BTreeSet::from_iter(position.trace_move(played).unwrap().captured));
    plain_moves(position).into_iter().filter(|(played, _)| seen.insert(outcome(played))).collect()
}

/// Each way to play out the turns, as its points and its moves in sorted order.
fn plain_solitaires(position: &Position, turns: u32) -> BTreeSet<(u32, Vec<Move>)> {
    if turns == 0 || position.is_over() {
        return BTreeSet::from([(0, Vec::new())]);
    }
    let lines = plain_outcomes(position).into_iter().flat_map(|(first, won)| {
        plain_solitaires(&after(position, &first), turns - 1).into_iter().map(move |(points, mut moves)| {
            moves.push(first.clone());
            moves.sort();
            (won + points, moves)
        })
    });
    lines.collect()
}

#[test]
fn a_solitaire_is_unique_when_every_best_line_has_the_same_moves() {
    let mut unique = 0;
    for (sample, turns) in sparse().take(200).zip((1..=4).cycle()) {
        let lines = plain_solitaires(&sample, turns);
        let best = lines.last().unwrap().0;
        let solutions = lines.iter().filter(|(points, _)| *points == best).count();
        let tree = overview(&sample, turns, usize::MAX, &Never).unwrap();
        assert_eq!((tree.points, tree.rival.is_none()), (best, solutions == 1), "{turns} {sample:?}");
        if solutions == 1 {
            assert_eq!(tree.line, solve_until(&sample, turns, &Never).line, "{turns} {sample:?}");
            unique += 1;
        }
    }
    assert!((40..160).contains(&unique), "{unique}");
}

/// What the mover gains in so many moves of both sides.
fn plain_count(position: &Position, moves: u32) -> i32 {
    let gain = |(played, won): (Move, u32)| {
        won as i32 * position.rules().sign() - plain_count(&after(position, &played), moves - 1)
    };
    if moves == 0 { 0 } else { plain_outcomes(position).into_iter().map(gain).max().unwrap_or(0) }
}

fn plain_proof(position: &Position, need: i32, met: &mut BTreeSet<(String, i32)>) -> bool {
    let outcomes = plain_outcomes(position);
    if outcomes.len() > 1 {
        met.insert((format!("{:?}", position.board()), need));
    }
    let appeal = |won: u32| won as i32 * position.rules().sign();
    let greediest_first = BTreeSet::from_iter(outcomes.iter().map(|&(_, won)| appeal(won))).into_iter().rev();
    let works = greediest_first.into_iter().any(|gain| {
        let group = outcomes.iter().filter(|&&(_, won)| appeal(won) == gain);
        group.filter(|(played, _)| !plain_proof(&after(position, played), gain - need + 1, met)).count() > 0
    });
    if outcomes.is_empty() { need <= 0 } else { works }
}

#[test]
fn an_endgames_measures_are_those_of_plain_search() {
    let mut solver = Solver::new();
    let mut sights = BTreeSet::new();
    for puzzle in
        sparse().take(150).filter_map(|sample| solver.grade(Question::Endgame, &sample, &Never).ok())
    {
        let at = &puzzle.position;
        let key = &puzzle.solution[0];
        let goal = puzzle.points.min(1);
        let mut met = BTreeSet::new();
        assert!(plain_proof(at, goal - at.lead(), &mut met));
        assert_eq!(positions_analysed(at, goal, 100_000, &Never), Ok(met.len() as u32), "{at:?}");
        let is_in_front = |moves: u32| {
            let count = |(played, won): &(Move, u32)| {
                *won as i32 * at.rules().sign() - plain_count(&after(at, played), moves - 1)
            };
            let (keys, others): (Vec<_>, Vec<_>) =
                plain_outcomes(at).into_iter().partition(|(played, _)| played == key);
            others.iter().all(|other| count(other) < count(&keys[0]))
        };
        let expected = (1..=3).find(|&moves| is_in_front(moves) && is_in_front(moves + 1)).unwrap_or(4);
        assert_eq!(sight(at, key, 3, &Never), Ok(expected), "{at:?}");
        sights.insert(expected);
    }
    assert!(sights.len() >= 3, "{sights:?}");
}

#[test]
fn a_lattice_has_too_large_a_tree() {
    let mut rows = include_str!("../../../tests/cases/capture.tsv").lines();
    let row = rows.find(|row| row.starts_with("lattice18")).unwrap();
    let lattice = position("froglet", row.split('\t').nth(1).unwrap());
    for turns in [1, 2] {
        assert_eq!(overview(&lattice, turns, usize::MAX, &Never).err(), Some(Unfinished::TooLarge));
    }
}
