//! The search against plain minimax, and its promises of legality and repeatability.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::AtomicBool;

use super::generate::MoveGenerator;
use super::variant::Variant;
use super::{Controls, Endgame, Engine, Limits, Progress, Report, Settings};
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::{Cpu, Isa};
use crate::game::testing::{after, plain_moves, random_rules, scattered};
use crate::game::{Board, Frog, Move, Position, Rng, Rules, SimplePlayer, Square};
use crate::stop::{Never, Stop, Unfinished};

static RUNNING: AtomicBool = AtomicBool::new(false);

fn engine(settings: Settings) -> Engine {
    Engine::new(Settings { hash_mb: 1, ..settings }).unwrap()
}

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn go(engine: &mut Engine, position: &Position, limits: &Limits) -> Report {
    engine.search_until(position, limits, &RUNNING, |_| {})
}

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
        let mut game = vec![scattered(rules, &mut rng, 40)];
        while let Some(mv) = SimplePlayer::Random.choose(&game[game.len() - 1], &mut rng) {
            game.push(after(&game[game.len() - 1], &mv));
        }
        game.swap_remove(game.len().saturating_sub(2 + rng.below(4)))
    };
    (0..count).map(endgame).collect()
}

fn middlegame(rules: &str, seed: u64, plies: usize) -> Position {
    let mut rng = Rng::new(seed);
    let start = Position::deal_with(rules.parse().unwrap(), &mut rng);
    (0..plies).fold(start, |position, _| {
        after(&position, &SimplePlayer::Random.choose(&position, &mut rng).unwrap())
    })
}

struct Outcomes<'a>(&'a Position);

impl Job for Outcomes<'_> {
    type Output = Vec<Move>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, _: C) -> Vec<Move> {
        let (variant, bits) = (Variant::new(grid, self.0.rules()), Bits::of(self.0.board()));
        let mut generator = MoveGenerator::default();
        assert!(generator.generate(&variant, &bits, MoveGenerator::<L::Word>::few));
        for candidate in generator.list.clone() {
            assert_eq!(generator.find(&variant, &bits, candidate.code).unwrap().chain, candidate.chain);
        }
        generator.list.iter().map(|candidate| variant.written(&candidate.chain).unwrap()).collect()
    }
}

#[test]
fn each_outcome_is_listed_once() {
    let (mut rng, mut merged) = (Rng::new(1), 0);
    for _ in 0..400 {
        let position = scattered(random_rules(&mut rng, 18), &mut rng, 45);
        let free: Rules = format!("{}+free", position.rules()).parse().unwrap();
        if Position::new(free, position.board().clone()).unwrap().legal_moves(390).is_none() {
            continue;
        }
        let moves = plain_moves(&position);
        let first_route =
            |(mv, _): &(Move, u32)| position.route(mv.start(), position.trace_move(mv).unwrap().captured);
        let expected: BTreeSet<Move> = moves.iter().filter_map(first_route).collect();
        let mut listed = bits::dispatch(position.rules(), Outcomes(&position));
        listed.sort();
        merged += moves.len() - listed.len();
        assert_eq!(listed, Vec::from_iter(expected), "{} {}", position.rules(), position.fen());
    }
    assert!(merged > 100);
}

#[test]
fn proofs_agree_with_plain_minimax() {
    let (mut solver, mut engine) = (Endgame::new(1).unwrap(), engine(Settings::default()));
    let solve = Limits { solve: true, ..Limits::default() };
    for position in endgames(2, 150) {
        let (context, mut known) = (format!("{} {}", position.rules(), position.fen()), HashMap::new());
        let margin = plain_margin(&position, &mut known);
        let solution = solver.best_line_until(&position, &RUNNING).unwrap();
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
    let mut engine = engine(Settings { multi_pv: 3, threads: 3, ..Settings::default() });
    for position in endgames(3, 60) {
        let mut known = HashMap::new();
        let report = go(&mut engine, &position, &Limits { solve: true, ..Limits::default() });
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
            solver.best_line_until(&position, &RUNNING).unwrap()
        });
        let report = go(
            &mut engine(Settings { threads: 2, ..Settings::default() }),
            &position,
            &Limits { solve: true, ..Limits::default() },
        );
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
        let mut engine = Engine::new(Settings { hash_mb, ..Settings::default() }).unwrap();
        go(&mut engine, &position, &Limits { solve: true, ..nodes(1_000_000) }).hashfull
    });
    assert!(small > 900 && large < 20, "{small} and {large}");
}

#[test]
fn a_proof_is_not_reused_where_a_lone_frog_changes_the_margin() {
    let (mut solver, mut rng, mut changed) = (Endgame::new(1).unwrap(), Rng::new(8), 0);
    for position in endgames(9, 60) {
        let margin = solver.margin_until(&position, &RUNNING).ok();
        let squares: Vec<Square> = position.board().size().squares().collect();
        for _ in 0..12 {
            let (mut board, square) = (position.board().clone(), squares[rng.below(squares.len())]);
            board.set(square, board.get(square).xor(Some(Frog::ALL[rng.below(4)])));
            let similar =
                Position::new(position.rules(), board).unwrap().with_state(position.side(), position.score());
            let expected = Some(plain_margin(&similar, &mut HashMap::new()));
            assert_eq!(
                solver.margin_until(&similar, &RUNNING).ok(),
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
        let margin = Endgame::new(1).unwrap().margin_until(&position, &RUNNING).ok();
        assert_eq!(margin, Some(plain_margin(&position, &mut HashMap::new())));
    }
}

#[test]
fn every_line_is_legal_at_any_limit_and_skill() {
    let mut rng = Rng::new(4);
    for round in 0..150 {
        let percent = 30 + rng.below(80);
        let position = scattered(random_rules(&mut rng, 18), &mut rng, percent);
        let mut engine =
            engine(Settings { skill: rng.below(30).min(20) as u8, multi_pv: 2, ..Settings::default() });
        let report = go(&mut engine, &position, &nodes([0, 1, 3000][round % 3]));
        assert_eq!(report.lines.is_empty(), position.is_over());
        for line in report.lines {
            position.clone().after(&line.pv).unwrap();
        }
    }
}

#[test]
fn a_search_is_the_same_on_every_instruction_set_and_after_clearing() {
    for rules in ["froglet", "anti", "sphere", "murray"] {
        let position = middlegame(rules, 5, 30);
        let mut engine = engine(Settings::default());
        let [portable, best] = [Isa::Portable, Isa::best()].map(|isa| {
            engine.clear();
            let report =
                engine.search_to_end(&position, &nodes(20_000), Controls { isa, ..Controls::new(&RUNNING) });
            (report.nodes, report.depth, report.lines)
        });
        assert_eq!(portable, best, "{rules}");
    }
}

#[test]
fn pauses_change_nothing_that_a_search_finds_or_counts() {
    let (mut pauses, mut proofs) = (0, 0);
    let games = [
        ("froglet", 0),
        ("froglet", 30),
        ("froglet+6x6", 9),
        ("froglet+6x6", 12),
        ("anti+5x5", 7),
        ("sphere+6x6", 6),
        ("murray", 40),
    ];
    let wide = "gg1b1g1r/g1r1y1r1/1g1r1y1r/r1r1y1b1/1r1r1r1y/r1y1r1g1/1b1r1b1y/2b1b1r1";
    let wide = Position::from_fen("anti+forced".parse().unwrap(), wide).unwrap();
    for position in games.map(|(rules, plies)| middlegame(rules, 11, plies)).into_iter().chain([wide]) {
        for (solve, multi_pv, skill) in [(false, 1, 20), (true, 3, 20), (false, 2, 18)] {
            let limits = Limits { solve, ..nodes(30_000) };
            let [whole, pieced] = [None, Some(&(|| true) as &dyn Stop)].map(|pause| {
                let mut engine = engine(Settings { multi_pv, skill, ..Settings::default() });
                let (mut reports, mut paused) = (Vec::new(), None);
                let last = loop {
                    let on_report: &mut dyn FnMut(&Report) = &mut |report| reports.push(report.clone());
                    let controls =
                        Controls { pause, paused, on_report: Some(on_report), ..Controls::new(&RUNNING) };
                    match engine.search_with(&position, &limits, controls) {
                        Progress::Done(report) => break report,
                        Progress::Paused(search) => {
                            paused = Some(search);
                            pauses += 1;
                        }
                    }
                };
                proofs += usize::from(last.exact.is_some());
                Vec::from_iter(
                    reports
                        .into_iter()
                        .chain([last])
                        .map(|report| Report { time: Default::default(), ..report }),
                )
            });
            assert_eq!(whole, pieced, "{}", position.fen());
        }
    }
    assert!(pauses > 500 && proofs > 0, "{pauses} pauses, {proofs} proofs");
}

#[test]
fn searchmoves_limit_the_choice() {
    let position = middlegame("froglet", 6, 20);
    for mv in position.legal_moves(100).unwrap() {
        let limits = Limits { searchmoves: vec!["a1a2".parse().unwrap(), mv.clone()], ..nodes(500) };
        assert_eq!(go(&mut engine(Settings::default()), &position, &limits).best_move(), Some(&mv));
    }
}

#[test]
fn a_lower_skill_repeats_its_mistakes_for_one_seed_and_varies_them_between_seeds() {
    let position = middlegame("froglet", 7, 20);
    let choice = |seed| {
        let mut engine = engine(Settings { skill: 0, seed, ..Settings::default() });
        go(&mut engine, &position, &nodes(1000)).best_move().cloned()
    };
    assert!((0..10).all(|seed| choice(seed) == choice(seed)));
    assert!((0..20).map(choice).collect::<BTreeSet<_>>().len() > 2);
}

#[test]
fn settings_out_of_range_are_refused_and_change_nothing() {
    let mut engine = engine(Settings::default());
    let refusal = engine.configure(Settings { threads: 0, ..Settings::default() }).unwrap_err();
    assert_eq!(refusal.to_string(), "threads must be from 1 to 64, not 0");
    assert_eq!(engine.settings().threads, 1);
    assert!(go(&mut engine, &Position::deal(Rules::default(), 1), &nodes(100)).best_move().is_some());
}
