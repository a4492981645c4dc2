use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::best::Best;
use super::race::Race;
use super::reach::Reach;
use super::schedule::{Direction, Schedule};
use super::*;
use crate::game::bits::{Bits, Chain, Grid, Job, Layout, Word};
use crate::game::cpu::{Cpu, Isa};
use crate::game::{Board, Frog, Rules};
use crate::testing::{Rng, random_rules, scattered};

/// A board with one parity class nearly empty and its edges in place with the given chance in percent.
fn latticed(rules: Rules, rng: &mut Rng, percent: usize) -> Position {
    let (files, ranks) = (rng.below(2) as u8, rng.below(2) as u8);
    let (crowding, colours) = (2 + rng.below(15), 1 + rng.below(4));
    let mut board = Board::empty(rules.size());
    for square in rules.size().squares() {
        let chance = match (square.file() % 2 == files, square.rank() % 2 == ranks) {
            (true, true) => crowding,
            (false, false) => 90,
            _ => percent,
        };
        board.set(square, (rng.below(100) < chance).then(|| Frog::ALL[3 - rng.below(colours)]));
    }
    Position::new(rules, board).unwrap()
}

/// The best points and every best move, sorted, found by looking at all moves, unless there are too many.
fn exhaustive(position: &Position) -> Option<(u32, Vec<Move>)> {
    let mut most = 0;
    let mut moves = Vec::new();
    let mut seen = 0;
    let listed = position.for_each_move(|path, points| {
        if points > most {
            most = points;
            moves.clear();
        }
        if points == most {
            moves.push(Move::along(path));
        }
        seen += 1;
        if seen < 20_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    listed.is_continue().then_some((most, moves))
}

fn outcome(position: &Position, mv: &Move) -> (Square, BTreeSet<Square>) {
    (mv.start(), position.trace_move(mv).unwrap().captured.into_iter().collect())
}

fn solve_with(position: &Position, isa: Isa, method: Method) -> Capture {
    let mut never = |_| false;
    let job = Search { board: position.board(), unique: true, method, counter: NodeCounter::new(&mut never) };
    bits::dispatch_on(isa, position.rules(), job)
}

/// Checks every way of solving against the exhaustive answer, and returns the proof.
fn check(position: &Position) -> Option<Proof> {
    let (points, moves) = exhaustive(position)?;
    let outcomes: Vec<_> = moves.iter().map(|mv| outcome(position, mv)).collect();
    let proof = Proof::of(true, outcomes.iter().any(|other| *other != outcomes[0]));
    let mut answers = vec![(solve(position), Proof::Maximum), (solve_unique(position), proof)];
    if !position.is_opening() {
        answers.push((solve_with(position, Isa::best(), Method::QUICKEST), proof));
        answers.push((solve_with(position, Isa::Portable, Method { tangled: 0, patience: u64::MAX }), proof));
        answers.push((solve_with(position, Isa::best(), Method { tangled: 0, patience: 0 }), proof));
        answers.push((solve_with(position, Isa::best(), Method { tangled: u32::MAX, patience: 0 }), proof));
    }
    for (capture, proof) in answers {
        let context = format!("{} {}", position.rules(), position.fen());
        assert_eq!((capture.points, capture.proof), (points, proof), "{context}");
        let found = capture.best.as_ref().map(|mv| outcome(position, mv));
        let first_route = outcomes.iter().position(|outcome| Some(outcome) == found.as_ref());
        assert_eq!(capture.best.as_ref(), first_route.map(|index| &moves[index]), "{context}");
        assert_eq!(capture.best.is_none(), moves.is_empty(), "{context}");
    }
    Some(proof)
}

/// Checks many boards, and that they were a fair test: most could be checked, with both kinds of answer.
fn check_many(seed: u64, count: usize, mut make: impl FnMut(&mut Rng) -> Position) {
    let mut rng = Rng::new(seed);
    let proofs: Vec<Proof> = (0..count).filter_map(|_| check(&make(&mut rng))).collect();
    assert!(proofs.len() > count / 2, "only {} boards were small enough", proofs.len());
    for kind in [Proof::Unique, Proof::Tied] {
        assert!(proofs.iter().filter(|&&proof| proof == kind).count() > count / 20, "few are {kind:?}");
    }
}

#[test]
fn scattered_boards_agree_with_exhaustive_search() {
    check_many(1, 1500, |rng| {
        let rules = random_rules(rng, 18);
        let percent = 5 + rng.below(96);
        scattered(rules, rng, percent)
    });
}

#[test]
fn lattices_agree_with_exhaustive_search() {
    check_many(2, 1500, |rng| {
        let rules = random_rules(rng, 18);
        let percent = if rules.size().area() < 100 { 70 + rng.below(31) } else { 45 + rng.below(30) };
        latticed(rules, rng, percent)
    });
}

#[test]
fn lattices_on_a_torus_agree_with_exhaustive_search() {
    check_many(3, 1000, |rng| {
        let (width, height) = (6 + 2 * rng.below(7), 6 + 2 * rng.below(7));
        let rules = format!("sphere+{width}x{height}").parse().unwrap();
        let percent = if width * height < 100 { 55 + rng.below(35) } else { 40 + rng.below(25) };
        latticed(rules, rng, percent)
    });
}

/// Too rich for exhaustive search, but a mirror image changes the whole order of the sweep.
#[test]
fn a_rich_board_and_its_transpose_have_the_same_answer() {
    let mut rng = Rng::new(4);
    for _ in 0..150 {
        let rules = random_rules(&mut rng, 18);
        let percent = 70 + rng.below(31);
        let position = latticed(rules, &mut rng, percent);
        let size = crate::game::Size::new(rules.size().height().into(), rules.size().width().into()).unwrap();
        let mut board = Board::empty(size);
        for (square, frog) in position.board().frogs() {
            board.set(Square::at(square.rank(), square.file()), Some(frog));
        }
        let one = solve_unique(&position);
        let other = solve_unique(&Position::new(rules, board).unwrap());
        assert_eq!((one.points, one.proof), (other.points, other.proof), "{rules} {}", position.fen());
        assert_eq!(one.best.map_or(0, |mv| position.trace_move(&mv).unwrap().points), one.points);
    }
}

/// A race is won by the first direction that is quick enough, so each is also tried alone.
#[test]
fn every_direction_finds_the_same_maximum() {
    struct Alone<'a>(&'a Position, Direction);

    impl Job for Alone<'_> {
        type Output = (u32, bool);

        fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> (u32, bool) {
            let bits = Bits::of(self.0.board());
            let mut schedules = Vec::new();
            for (class, lattice) in grid.lattices(&bits).iter().enumerate() {
                let reach = |bit| Reach::new(grid, &bits, lattice, Chain::start(class, bit));
                schedules.extend(lattice.jumpers(grid).ones().map(reach));
            }
            let schedule = |reach: &Reach<L::Word>| {
                (reach.start, Schedule::new(grid, self.0.board().size(), &bits, reach, self.1))
            };
            let mut best = Best::new(true);
            let mut never = |_| false;
            let mut counter = NodeCounter::new(&mut never);
            assert!(
                Race::new(cpu, &mut best, &mut counter)
                    .run(u64::MAX, &|_| schedules.iter().map(schedule).collect())
                    .is_ok()
            );
            let played = best.chain.map(|chain| self.0.trace_move(&grid.route(&chain)).unwrap().points);
            assert_eq!(played.unwrap_or(0), best.points);
            (best.points, best.tied)
        }
    }

    let mut rng = Rng::new(6);
    for _ in 0..200 {
        let rules = random_rules(&mut rng, 18);
        let percent = 50 + rng.below(51);
        let position = latticed(rules, &mut rng, percent);
        let capture = solve_unique(&position);
        for direction in Direction::ALL.into_iter().filter(|_| !position.is_opening()) {
            let found = bits::dispatch(rules, Alone(&position, direction));
            assert_eq!(found, (capture.points, capture.proof == Proof::Tied), "{rules} {}", position.fen());
        }
    }
}

#[test]
fn a_stopped_search_gives_a_legal_move_and_stops_when_told() {
    let mut rng = Rng::new(5);
    let mut stopped = 0;
    for _ in 0..200 {
        let rules = random_rules(&mut rng, 18);
        let percent = 60 + rng.below(41);
        let position = latticed(rules, &mut rng, percent);
        let budget = [0, 1, 600][rng.below(3)];
        let capture = Solver::new().unique(true).solve_by_nodes(&position, |nodes| nodes >= budget);
        assert_eq!(capture.best.is_none(), position.is_over());
        assert_eq!(
            capture.best.as_ref().map_or(0, |mv| position.trace_move(mv).unwrap().points),
            capture.points
        );
        assert!(capture.nodes < budget + 2000, "{} nodes for a budget of {budget}", capture.nodes);
        if capture.is_proven() {
            assert_eq!(capture, solve_unique(&position));
        }
        stopped += usize::from(!capture.is_proven());
    }
    assert!(stopped > 50);
}

#[test]
fn a_full_board_has_its_opening_removal() {
    let answer = |rules: &str, fen| {
        let capture = solve_unique(&Position::from_fen(rules.parse().unwrap(), fen).unwrap());
        (capture.points, capture.best.map(|mv| mv.to_string()), capture.proof)
    };
    assert_eq!(answer("froglet", "yyyy/ygyy/yyyy/yyyg"), (0, Some("b3".into()), Proof::Tied));
    assert_eq!(answer("froglet+scored", "yyyy/yyyy/yyyy/yyyg"), (1, Some("d1".into()), Proof::Unique));
    assert_eq!(answer("froglet", "yyyy/yyyy/yyyy/yyyy"), (0, None, Proof::Unique));
}

#[test]
fn a_restricted_search_answers_with_one_of_the_legal_moves_given() {
    let position = Position::from_fen(Rules::default(), "1g2/y1r1/gb2/4").unwrap();
    let answer = |moves: &str| {
        let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let capture = Solver::new().unique(true).among(&moves).solve_by_nodes(&position, |_| false);
        (capture.points, capture.best.map(|mv| mv.to_string()), capture.proof)
    };
    assert_eq!(answer("a2a4 a2c2 a1a3"), (4, Some("a2c2".into()), Proof::Unique));
    assert_eq!(answer("a2c2c4a4a2 a2a4c4c2a2"), (10, Some("a2c2c4a4a2".into()), Proof::Unique));
    assert_eq!(answer("a3a1 a2a4 b2b4"), (2, Some("a2a4".into()), Proof::Unique));
    assert_eq!(answer("a1a3"), (0, None, Proof::Unique));
}
