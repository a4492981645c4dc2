//! The figures of a summary and of `ratings`, on results that are made up.

use std::collections::BTreeMap;

use froglet::game::Position;
use froglet::play::{Estimate, GameResult, Match, Opening, Summary};
use froglet::stop::Never;
use rand::Rng;

use crate::common::froglet;

/// The score after each number of wins in so many different games.
fn scores(games: i32) -> Vec<Estimate> {
    let contest = Match::new("greedy".parse().unwrap(), "random".parse().unwrap());
    let rules = "froglet+4x4".parse().unwrap();
    let mut played = contest.play(&Opening::deal(rules, 0), &Never).unwrap();
    let score = |wins| {
        let mut summary = Summary::new(&contest);
        for game in 0..games {
            played[0].game.start = Position::deal(rules, game as u64);
            played[0].game.result = if game < wins { GameResult::White } else { GameResult::Black };
            summary.add(&played);
        }
        summary.score().unwrap()
    };
    (0..=games).map(score).collect()
}

/// The chance of each number of wins is worked out exactly.
#[test]
fn the_interval_holds_the_true_score_for_any_number_of_games() {
    for games in [1, 2, 3, 5, 10, 30, 100] {
        let scores = scores(games);
        let coverage = |truth: f64| {
            let mut chance = (1.0 - truth).powi(games);
            let mut covered = 0.0;
            for (wins, score) in (0..).zip(&scores) {
                covered += if (score.low..=score.high).contains(&truth) { chance } else { 0.0 };
                chance *= f64::from(games - wins) / f64::from(wins + 1) * truth / (1.0 - truth);
            }
            covered
        };
        let coverages = Vec::from_iter((1..100).map(|percent| coverage(f64::from(percent) / 100.0)));
        let least = coverages.iter().copied().fold(1.0, f64::min);
        let mean = coverages.iter().sum::<f64>() / 99.0;
        assert!(mean >= 0.95 && least >= if games < 10 { 0.82 } else { 0.92 }, "{games}: {least}, {mean}");
    }
    let even = scores(100)[50];
    assert_eq!(format!("{:.3} {:.3}", even.low, even.high), "0.404 0.596");
}

/// Each player's name, Elo and margin, the best first, after games given as winner, loser and the winner's colour.
fn rate(games: impl IntoIterator<Item = (String, String, &'static str)>) -> Vec<(String, f64, f64)> {
    let record = |(number, (winner, loser, colour)): (usize, _)| {
        let other = if colour == "white" { "black" } else { "white" };
        let start = format!(r#""kind":"game","fen":"gy2/4/4/4 w {number} 0","moves":[],"score":[0,0]"#);
        format!(r#"{{"format":1,{start},"{colour}":"{winner}","{other}":"{loser}","result":"{colour}"}}"#)
            + "\n"
    };
    let table = froglet("ratings", String::from_iter(games.into_iter().enumerate().map(record))).success();
    let row = |line: &str| {
        let cells = Vec::from_iter(line.split_whitespace());
        (cells[1].to_owned(), cells[2].parse().unwrap(), cells[3].parse().unwrap())
    };
    table.lines().skip(1).map(row).collect()
}

/// Wins with each colour in turn.
fn wins(winner: &str, loser: &str, count: usize) -> Vec<(String, String, &'static str)> {
    ["white", "black"]
        .into_iter()
        .cycle()
        .take(count)
        .map(|colour| (winner.into(), loser.into(), colour))
        .collect()
}

#[test]
fn two_players_are_rated_by_their_score_with_one_draw_added() {
    // 8.5 of 11 is 213 Elo, with a standard error of 400 / ln 10 / sqrt(8.5 * 2.5 / 11) = 125.
    let table = rate([wins("a", "b", 8), wins("b", "a", 2)].concat());
    assert_eq!(table, [("a".into(), 106.0, 122.0), ("b".into(), -106.0, 122.0)]);
}

#[test]
fn having_the_better_colour_more_often_gains_nothing() {
    assert_eq!(rate([vec![wins("a", "b", 1); 50].concat(), wins("b", "a", 1)].concat())[0].1, 0.0);
}

#[test]
fn a_long_ladder_of_sweeps_is_ranked_in_order() {
    let names = Vec::from_iter((0..30).map(|number| format!("p{number}")));
    let table = rate(names.windows(2).flat_map(|pair| wins(&pair[0], &pair[1], 200)));
    assert_eq!(Vec::from_iter(table.into_iter().map(|(name, ..)| name)), names);
}

#[test]
fn the_margins_hold_the_true_ratings_nineteen_times_in_twenty() {
    let truth = BTreeMap::from([("a", 200.0), ("b", 50.0), ("c", 0.0), ("d", -250.0)]);
    let mut rng = rand_pcg::Pcg64::new(2, 1);
    let mut held = 0;
    for _ in 0..100 {
        let mut games = Vec::new();
        for (white, black) in
            truth.keys().flat_map(|&a| truth.keys().map(move |&b| (a, b))).filter(|(a, b)| a != b)
        {
            let share = 1.0 / (1.0 + 10f64.powf((truth[black] - truth[white]) / 400.0));
            for _ in 0..15 {
                games.push(match (rng.next_u64() as f64 / u64::MAX as f64) < share {
                    true => (white.into(), black.into(), "white"),
                    false => (black.into(), white.into(), "black"),
                });
            }
        }
        held += rate(games)
            .iter()
            .filter(|(name, elo, margin)| (elo - truth[name.as_str()]).abs() <= *margin)
            .count();
    }
    assert!((366..=394).contains(&held), "{held} of 400");
}
