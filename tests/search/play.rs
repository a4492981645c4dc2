//! The search's promises of legality and repeatability.

use std::collections::BTreeSet;

use froglet::game::{Position, Rules};
use froglet::protocol::Session;
use froglet::stop::{Never, Stop};

use super::{engine, go, limits, middlegame};
use crate::common::boards::{Rng, random_rules, scattered};
use crate::common::{command, run};

fn set_up(position: &Position) -> String {
    format!("setoption name Rules value {}\nposition fen {}\n", position.rules(), position.fen())
}

/// A reply without its speed and time.
fn untimed(line: &str) -> String {
    let cut = || Some([line.split_once(" nps ")?.0, line.split_once(" hashfull ")?.1].join(" "));
    cut().unwrap_or(line.into())
}

#[test]
fn every_line_is_legal_at_any_limit_and_skill() {
    let mut rng = Rng::new(4);
    for round in 0..150 {
        let percent = 30 + rng.below(80);
        let position = scattered(random_rules(&mut rng, 18), &mut rng, percent);
        let skill = rng.below(30).min(20) as u8;
        let mut engine = engine(|settings| (settings.skill, settings.multi_pv) = (skill, 2));
        let report = go(&mut engine, &position, &limits(Some([0, 1, 3000][round % 3]), false));
        assert_eq!(report.lines.is_empty(), position.is_over());
        for line in report.lines {
            position.clone().play_all(line.pv.iter().map(ToString::to_string)).unwrap();
        }
    }
}

#[test]
fn a_search_is_the_same_on_every_instruction_set_and_after_clearing() {
    for rules in ["froglet", "anti", "sphere", "murray"] {
        let search = format!("{}go nodes 20000\n", set_up(&middlegame(rules, 5, 30)));
        let replies = |cpu: &str, commands: &str| {
            Vec::from_iter(run(command("").env("FROGLET_CPU", cpu), commands).success().lines().map(untimed))
        };
        let portable = replies("portable", &search);
        assert!(portable.len() > 5, "{portable:?}");
        let twice = replies("best", &format!("{search}ucinewgame\n{search}"));
        assert_eq!(twice, [portable.clone(), portable].concat(), "{rules}");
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
        for (solve, lines, skill) in [("", 1, 20), ("solve", 3, 20), ("", 2, 18)] {
            let [whole, pieced] = [&Never as &dyn Stop, &|| true].map(|pause| {
                let (mut session, mut replies) = (Session::new().unwrap(), Vec::new());
                session.send(&format!(
                    "setoption name MultiPV value {lines}\nsetoption name Skill value {skill}"
                ));
                session.send(&format!(
                    "setoption name Hash value 1\n{}go {solve} nodes 30000",
                    set_up(&position)
                ));
                while session.is_busy() {
                    replies.extend(session.run(pause).iter().map(|line| untimed(line)));
                    pauses += 1;
                }
                replies
            });
            proofs += usize::from(whole.iter().any(|line| line.starts_with("info string exact")));
            assert_eq!(whole, pieced, "{}", position.fen());
        }
    }
    assert!(pauses > 500 && proofs > 0, "{pauses} pauses, {proofs} proofs");
}

#[test]
fn searchmoves_limit_the_choice() {
    let position = middlegame("froglet", 6, 20);
    for mv in position.legal_moves(100).unwrap() {
        let mut limits = limits(Some(500), false);
        limits.searchmoves = vec!["a1a2".parse().unwrap(), mv.clone()];
        assert_eq!(go(&mut engine(|_| {}), &position, &limits).best_move(), Some(&mv));
    }
}

#[test]
fn a_lower_skill_repeats_its_mistakes_for_one_seed_and_varies_them_between_seeds() {
    let position = middlegame("froglet", 7, 20);
    let choice = |seed| {
        let mut engine = engine(|settings| (settings.skill, settings.seed) = (0, seed));
        go(&mut engine, &position, &limits(Some(1000), false)).best_move().cloned()
    };
    assert!((0..10).all(|seed| choice(seed) == choice(seed)));
    assert!((0..20).map(choice).collect::<BTreeSet<_>>().len() > 2);
}

#[test]
fn settings_out_of_range_are_refused_and_change_nothing() {
    let mut engine = engine(|_| {});
    let mut settings = engine.settings().clone();
    settings.threads = 0;
    let refusal = engine.configure(settings).unwrap_err();
    assert_eq!(refusal.to_string(), "threads must be from 1 to 64, not 0");
    assert_eq!(engine.settings().threads, 1);
    assert!(
        go(&mut engine, &Position::deal(Rules::default(), 1), &limits(Some(100), false))
            .best_move()
            .is_some()
    );
}

#[test]
fn a_lower_skill_learns_nothing_from_a_search_at_full_strength() {
    let position = middlegame("froglet", 8, 30);
    let [fresh, used] = [1, 50_000].map(|nodes| {
        let mut engine = engine(|settings| settings.hash_mb = 64);
        go(&mut engine, &position, &limits(Some(nodes), false));
        let mut settings = engine.settings().clone();
        settings.skill = 19;
        engine.configure(settings).unwrap();
        let report = go(&mut engine, &position, &limits(None, false));
        (report.nodes, report.lines)
    });
    assert_eq!(fresh, used);
}
