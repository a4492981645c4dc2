//! The measures of a capture puzzle against plain versions that follow docs/difficulty.md word for word.

use std::collections::{BTreeMap, BTreeSet};

use super::{position, samples};
use crate::capture::{self, Proof};
use crate::game::{Move, Position, Square};
use crate::puzzle::kinds::capture::{Analysis, Bound, Other, analyse};
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Composer, Kind, Level, Puzzle, Question, Recipe, Solver, Theme, kinds};
use crate::stop::Never;

type Frogs = BTreeSet<Square>;

/// A board with one best outcome, on which a frog may always stop.
struct Plain {
    position: Position,
    answer: Move,
    wanted: Frogs,
    points: u32,
}

/// Random boards in every rule set, and composed ones, which have far more to get wrong.
fn boards() -> impl Iterator<Item = Plain> {
    let composed = ["froglet", "sphere"].into_iter().flat_map(|rules| {
        (2..=6).filter_map(Level::new).map(move |level| {
            let recipe = Recipe::at_level(Kind::Capture, level, rules.parse().unwrap()).on_suitable_board();
            Composer::new(recipe).unwrap().compose(1, 0).unwrap().position
        })
    });
    samples(18, 300).take(150).chain(composed).filter_map(|sample| {
        let position = position(&format!("{}+free", sample.rules()), &sample.fen());
        let best = capture::solve_unique(&position);
        let answer = best.best.filter(|answer| best.proof == Proof::Unique && answer.jumps() > 0)?;
        let wanted = position.trace_move(&answer).unwrap().captured.into_iter().collect();
        Some(Plain { position, answer, wanted, points: best.points })
    })
}

fn outcomes(position: &Position) -> BTreeMap<(Square, Frogs), u32> {
    let outcome = |played: Move| {
        let trace = position.trace_move(&played).unwrap();
        ((played.start(), trace.captured.into_iter().collect()), trace.points)
    };
    position.legal_moves(usize::MAX).unwrap().into_iter().map(outcome).collect()
}

impl Plain {
    fn ask<T>(&self, ask: impl FnOnce(&dyn Analysis) -> T) -> T {
        analyse(&self.position, &self.answer, &Never, ask)
    }

    fn taken(&self, path: &[Square]) -> Frogs {
        self.position.trace(path).unwrap().captured.into_iter().collect()
    }

    fn worth(&self, frog: Square) -> u32 {
        self.position.board().get(frog).unwrap().points()
    }

    fn onward(&self, path: &[Square]) -> Vec<Vec<Square>> {
        self.position.next_squares(path).unwrap().into_iter().map(|to| [path, &[to]].concat()).collect()
    }

    fn is_answer(&self, path: &[Square]) -> bool {
        path.first() == Some(&self.answer.start()) && self.taken(path) == self.wanted
    }

    fn leads_to_answer(&self, path: &[Square]) -> bool {
        let is_within = path[0] == self.answer.start() && self.taken(path).is_subset(&self.wanted);
        is_within
            && (self.is_answer(path) || self.onward(path).iter().any(|longer| self.leads_to_answer(longer)))
    }

    /// The most jumps and points in sight, or the points alone.
    fn in_sight(&self, path: &[Square], sight: u32, wants_jumps: bool) -> (usize, u32) {
        let here = (path.len() * usize::from(wants_jumps), self.position.trace(path).unwrap().points);
        let further = if sight > 1 { self.onward(path) } else { Vec::new() };
        further.iter().map(|longer| self.in_sight(longer, sight - 1, wants_jumps)).fold(here, Ord::max)
    }

    fn chance(&self, path: &[Square], sight: u32, wants_jumps: bool) -> f64 {
        let mut onward = self.onward(path);
        let Some(best) = onward.iter().map(|longer| self.in_sight(longer, sight, wants_jumps)).max() else {
            return f64::from(self.is_answer(path));
        };
        onward.retain(|longer| self.in_sight(longer, sight, wants_jumps) == best);
        onward.iter().map(|longer| self.chance(longer, sight, wants_jumps)).sum::<f64>() / onward.len() as f64
    }

    fn is_hopeful(&self, path: &[Square], bound: Bound) -> bool {
        let trace = self.position.trace(path).unwrap();
        let at = path[path.len() - 1];
        let mut board = trace.position.board().clone();
        board.set(at, None);
        let mut around = BTreeMap::<Square, Frogs>::new();
        let mut pending = vec![at];
        while let Some(square) = pending.pop() {
            let jumps = Vec::from_iter(board.jumps(square, self.position.rules().wrap()));
            if around.insert(square, jumps.iter().map(|jump| jump.over).collect()).is_none() {
                pending.extend(jumps.iter().map(|jump| jump.to));
            }
        }
        let in_reach: u32 = Frogs::from_iter(around.values().flatten().copied())
            .into_iter()
            .map(|frog| self.worth(frog))
            .sum();
        let odd = around.iter().filter(|&(&square, frogs)| (frogs.len() % 2 == 1) != (square == at));
        let cheapest =
            Vec::from_iter(odd.filter_map(|(_, frogs)| frogs.iter().map(|&frog| self.worth(frog)).min()));
        let lost = (cheapest.iter().sum::<u32>() - cheapest.iter().max().unwrap_or(&0)).div_ceil(2);
        trace.points + in_reach - if bound == Bound::Junctions { lost } else { 0 } >= self.points
    }

    fn abandoned(&self, path: &[Square], bound: Bound, ends: &mut BTreeSet<Frogs>) {
        let mut onward = self.onward(path);
        if onward.len() > 1 {
            onward.retain(|longer| self.is_hopeful(longer, bound));
        }
        if onward.is_empty() {
            ends.insert(self.taken(path));
        }
        onward.iter().for_each(|longer| self.abandoned(longer, bound, ends));
    }

    fn false_lines(&self, path: &[Square], bound: Bound) -> f64 {
        let (right, wrong): (Vec<_>, Vec<_>) =
            self.onward(path).into_iter().partition(|longer| self.leads_to_answer(longer));
        let lines = wrong.iter().filter(|longer| self.is_hopeful(longer, bound)).map(|longer| {
            let mut ends = BTreeSet::new();
            self.abandoned(longer, bound, &mut ends);
            ends.len() as f64
        });
        let later = right.iter().map(|longer| self.false_lines(longer, bound) / right.len() as f64);
        lines.sum::<f64>() / (right.len() + 1) as f64 + later.sum::<f64>()
    }
}

#[test]
fn sight_is_that_of_the_first_walker_with_a_fair_chance() {
    let mut sights = BTreeSet::new();
    for plain in boards() {
        let succeeds = |&sight: &u32| {
            [false, true].iter().any(|&aim| plain.chance(&[plain.answer.start()], sight, aim) >= 0.2)
        };
        let expected = (1..=5).find(succeeds).unwrap_or(6);
        assert_eq!(plain.ask(|analysis| analysis.sight(5)), Ok(expected), "{:?}", plain.position);
        sights.insert(expected);
    }
    assert!(sights.len() >= 5, "{sights:?}");
}

#[test]
fn false_lines_are_what_a_backtracker_can_expect() {
    let mut with_some = 0;
    for plain in boards() {
        for bound in [Bound::Reach, Bound::Junctions] {
            let expected = 10.0 * plain.false_lines(&[], bound);
            let tenths = f64::from(plain.ask(|analysis| analysis.false_lines(bound, 100_000)).unwrap());
            assert!(
                (-1e-6..=1.0 + 1e-6).contains(&(expected - tenths)),
                "{tenths} {expected} {:?}",
                plain.position
            );
            with_some += u32::from(tenths >= 10.0);
        }
    }
    assert!(with_some > 20, "{with_some}");
}

#[test]
fn the_best_wrong_answers_and_the_idle_frogs_are_those_among_all_outcomes() {
    let mut idle_frogs = 0;
    let mut blockers = 0;
    for plain in boards() {
        let all = outcomes(&plain.position);
        let position = &plain.position;
        for (other, is_right_frog) in [(Other::Route(2), true), (Other::Frog(2), false)] {
            let suits = |(frog, taken): &(Square, Frogs)| {
                (*frog == plain.answer.start()) == is_right_frog
                    && taken.difference(&plain.wanted).count() >= 2
            };
            let best = all.iter().filter(|(outcome, _)| suits(outcome)).map(|(_, &points)| points).max();
            assert_eq!(
                plain.ask(|analysis| analysis.best_points(other, 0, plain.points)),
                Ok(best.unwrap_or(0))
            );
        }
        if position.board().frog_count() > 40 {
            continue;
        }
        let chief = |all: BTreeMap<_, u32>| {
            Vec::from_iter(all.into_iter().filter(|&(_, points)| 2 * points >= plain.points))
        };
        let before = chief(all);
        let is_idle = |&frog: &Square| {
            let mut board = position.board().clone();
            board.set(frog, None);
            chief(outcomes(&Position::new(position.rules(), board).unwrap())) == before
        };
        let frogs = Frogs::from_iter(position.board().frogs().map(|(frog, _)| frog));
        let expected = Vec::from_iter(frogs.iter().copied().filter(is_idle));
        let takes_part = |frog| {
            before
                .iter()
                .any(|((start, taken), _): &((Square, Frogs), _)| start == frog || taken.contains(frog))
        };
        blockers += frogs.iter().filter(|&frog| !takes_part(frog) && !expected.contains(frog)).count();
        idle_frogs += expected.len();
        assert_eq!(plain.ask(|analysis| analysis.idle()), Ok(expected), "{position:?}");
    }
    assert!(idle_frogs > 20 && blockers > 20, "{idle_frogs} {blockers}");
}

fn graded(fen: &str) -> Puzzle {
    Solver::new().grade(Question::Capture, &position("froglet", fen), &Never).unwrap()
}

#[test]
fn length_alone_never_raises_a_level() {
    let corridor = "gg1g1g1g1g1g1g1g1/16g/1g1g1g1g1g1g1g1g1/g16/1g1g1g1g1g1g1g1g1";
    assert_eq!((graded(corridor).points, graded(corridor).level), (26, Some(Level::MIN)));
    // No walker sees which arm is the richer, but one count tells.
    let arms = "gy1g1g1g1g1g1g1g1/g15g/15g1/g16/1g1g1g1g1g1g1g1g1/16g/15y1";
    assert_eq!((graded(arms).points, graded(arms).level), (13, Level::new(3)));
}

#[test]
fn each_idea_is_found_and_placed() {
    let corridor = position("froglet", "gg1g1/5/5/5");
    for (theme, square, fen) in [
        (Theme::Patience, "a2", "5/5/r4/gg1r1"),
        (Theme::Detour, "c3", "3g1/2g1g/gg1g1/2g2/5"),
        (Theme::Switchback, "c3", "3g1/2g1g/2gg1/2g2/5"),
        (Theme::Bridge, "c3", "1g3g1/g1g1g1g/1g1g1g1/2g4/2b4"),
        (Theme::Junction, "c2", "5/5/2g2/gy1y1"),
        (Theme::Sacrifice, "c2", "7/7/2r4/gg1y1y1"),
        (Theme::Block, "e1", "7/7/2r4/1bgyg2"),
        (Theme::Twin, "b1", "3g1/2y2/gr3/1g3"),
        (Theme::Decoy, "a1", "gb3/5/2y2/gg1y1"),
    ] {
        let puzzle = graded(fen);
        let placed = kinds::of(puzzle.kind).find_theme(theme, &Verifier::new(&puzzle, &Never).unwrap());
        assert_eq!(placed, Ok(square.parse().ok()), "{theme}");
        assert!(!graded(&corridor.fen()).themes.contains(&theme));
    }
}
