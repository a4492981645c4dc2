//! Proofs against plain minimax.

use std::collections::HashMap;

use froglet::game::{Board, Frog, Position, Rules, Square};
use froglet::search::{Endgame, Limits};
use froglet::stop::{Never, Unfinished};

use super::{engine, go, limits, middlegame};
use crate::common::boards::{Rng, after, random_game, random_rules, scattered};

/// The margin by plain minimax, which remembers what each board is still worth.
fn plain_margin(position: &Position, known: &mut HashMap<Board, i32>) -> i32 {
    if let Some(rest) = known.get(position.board()) {
        return position.lead() + rest;
    }
    let moves = position.legal_moves(usize::MAX).unwrap();
    let margin =
        moves.iter().map(|mv| -plain_margin(&after(position, mv), known)).max().unwrap_or(position.lead());
    known.insert(position.board().clone(), margin - position.lead());
    margin
}

/// Positions of all sizes and rule sets, a few random moves before their game ended.
fn endgames(seed: u64, count: usize) -> Vec<Position> {
    let mut rng = Rng::new(seed);
    let endgame = |index: usize| {
        let rules = random_rules(&mut rng, [6, 10, 18][index % 3]);
        let mut game = random_game(scattered(rules, &mut rng, 40), &mut rng);
        game.swap_remove(game.len().saturating_sub(2 + rng.below(4)))
    };
    (0..count).map(endgame).collect()
}

#[test]
fn proofs_agree_with_plain_minimax() {
    let (mut solver, mut engine) = (Endgame::new(1).unwrap(), engine(|_| {}));
    let solve = limits(None, true);
    for position in endgames(2, 150) {
        let (context, mut known) = (format!("{} {}", position.rules(), position.fen()), HashMap::new());
        let margin = plain_margin(&position, &mut known);
        let solution = solver.best_line_until(&position, &Never).unwrap();
        assert_eq!(solution.margin, margin, "{context}");
        let mut reached = position.clone();
        for mv in solution.line {
            let moves = reached.legal_moves(usize::MAX).unwrap();
            let first_best = moves.iter().min_by_key(|mv| plain_margin(&after(&reached, mv), &mut known));
            assert_eq!(Some(&mv), first_best, "{context}");
            reached = after(&reached, &mv);
        }
        assert!(reached.is_over(), "{context}");
        for limits in [&solve, &Limits::default()] {
            engine.clear();
            let report = go(&mut engine, &position, limits);
            assert_eq!(report.exact, Some(margin), "{context}");
            let kept = report.best_move().map(|mv| -plain_margin(&after(&position, mv), &mut known));
            assert_eq!(kept, (!position.is_over()).then_some(margin), "{context}");
        }
    }
}

#[test]
fn several_lines_and_several_threads_prove_the_same_margins() {
    let mut engine = engine(|settings| (settings.multi_pv, settings.threads) = (3, 3));
    for position in endgames(3, 60) {
        let mut known = HashMap::new();
        let report = go(&mut engine, &position, &limits(None, true));
        assert_eq!(report.exact, Some(plain_margin(&position, &mut known)));
        assert!(report.lines.is_sorted_by_key(|line| -line.score_cp));
        for line in report.lines {
            assert_eq!(line.score_cp, -100 * plain_margin(&after(&position, &line.pv[0]), &mut known));
        }
    }
}

#[test]
fn threads_that_share_a_long_proof_find_the_same_line() {
    for (rules, plies) in [("froglet+6x5", 3), ("anti+5x5", 2), ("murray+6x6", 6), ("sphere+6x6", 10)] {
        let position = middlegame(rules, 12, plies);
        let [alone, shared] = [1, 3].map(|threads| {
            let mut solver = Endgame::new(4).unwrap();
            solver.set_threads(threads);
            solver.best_line_until(&position, &Never).unwrap()
        });
        let report = go(&mut engine(|settings| settings.threads = 2), &position, &limits(None, true));
        assert_eq!((&alone, Some(alone.margin)), (&shared, report.exact), "{rules}");
        assert!(report.nodes > 20_000, "{rules} takes only {} nodes", report.nodes);
    }
}

#[test]
fn a_stopped_proof_is_told_from_one_that_is_too_large() {
    let (mut solver, deal) = (Endgame::new(1).unwrap(), Position::deal(Rules::default(), 1));
    let lattice = Position::from_fen(
        Rules::default(),
        &format!("gg1g1g1g1g1g{}/g1g1g1g1g1g1", "/g1g1g1g1g1g1/1g1g1g1g1g1g".repeat(5)),
    )
    .unwrap();
    for threads in [1, 2] {
        solver.set_threads(threads);
        let deadline = std::time::Instant::now() + std::time::Duration::from_millis(50);
        assert_eq!(solver.margin_until(&deal, &deadline), Err(Unfinished::Stopped));
        assert_eq!(solver.margin_until(&lattice, &Never), Err(Unfinished::TooLarge));
    }
}

#[test]
fn hashfull_is_the_share_of_the_whole_table() {
    let position = middlegame("froglet", 1, 30);
    let [small, large] = [1, 1024].map(|hash_mb| {
        let mut engine = engine(|settings| settings.hash_mb = hash_mb);
        go(&mut engine, &position, &limits(Some(1_000_000), true)).hashfull
    });
    assert!(small > 900 && large < 20, "{small} and {large}");
}

#[test]
fn a_proof_is_not_reused_where_a_lone_frog_changes_the_margin() {
    let (mut solver, mut rng, mut changed) = (Endgame::new(1).unwrap(), Rng::new(8), 0);
    for position in endgames(9, 60) {
        let margin = solver.margin_until(&position, &Never).ok();
        let squares: Vec<Square> = position.board().size().squares().collect();
        for _ in 0..12 {
            let (mut board, square) = (position.board().clone(), squares[rng.below(squares.len())]);
            board.set(square, board.get(square).xor(Some(Frog::ALL[rng.below(4)])));
            let similar =
                Position::from_parts(position.rules(), board, position.side(), position.score()).unwrap();
            let expected = Some(plain_margin(&similar, &mut HashMap::new()));
            assert_eq!(
                solver.margin_until(&similar, &Never).ok(),
                expected,
                "{} {}",
                similar.rules(),
                similar.fen()
            );
            changed += usize::from(expected != margin);
        }
    }
    assert!(changed > 100);
}

#[test]
fn a_full_small_board_is_solved_through_its_opening() {
    for rules in ["froglet+4x4", "anti+4x4+scored"] {
        let position = Position::deal(rules.parse().unwrap(), 1);
        let margin = Endgame::new(1).unwrap().margin_until(&position, &Never).ok();
        assert_eq!(margin, Some(plain_margin(&position, &mut HashMap::new())));
    }
}
