//! The facts of a capture.

use std::collections::{BTreeMap, BTreeSet};

use froglet::game::{Move, Square};
use froglet::puzzle::{Explanation, Fact, Idea, Puzzle};

use super::brute::{Outcome, Pond, best, set};

/// Each frog that some chain takes, with the two squares between which it is jumped.
struct Reach {
    start: Square,
    ways: BTreeMap<Square, [Square; 2]>,
    outcomes: Vec<Outcome>,
}

impl Reach {
    fn of(pond: &Pond, start: Square) -> Self {
        let outcomes = pond.outcomes_of(start);
        let mut ways = BTreeMap::new();
        for Outcome { path, taken, .. } in &outcomes {
            ways.extend(taken.iter().zip(path.windows(2)).map(|(&frog, jump)| (frog, [jump[0], jump[1]])));
        }
        Self { start, ways, outcomes }
    }

    fn frogs(&self) -> Vec<Square> {
        self.ways.keys().copied().collect()
    }

    fn odd_without(&self, left: &[Square]) -> Vec<Square> {
        let mut odd = BTreeSet::from([self.start]);
        for end in self.ways.iter().filter(|(frog, _)| !left.contains(frog)).flat_map(|(_, ends)| ends) {
            if !odd.remove(end) {
                odd.insert(*end);
            }
        }
        odd.into_iter().collect()
    }

    fn cut_off_by(&self, pond: &Pond, left: &[Square]) -> Vec<Square> {
        let mut thinned = pond.clone();
        left.iter().for_each(|&frog| thinned.set(frog, 0));
        let rest = Reach::of(&thinned, self.start);
        self.frogs()
            .into_iter()
            .filter(|frog| !left.contains(frog) && !rest.ways.contains_key(frog))
            .collect()
    }

    /// Every set of frogs worth `most` or less whose loss leaves one odd square.
    fn choices(&self, pond: &Pond, most: u32) -> Vec<Vec<Square>> {
        let squares = Vec::from_iter(BTreeSet::from_iter(self.ways.values().flatten()));
        let bit = |square: &Square| 1u128 << squares.binary_search(&square).unwrap();
        let ways =
            Vec::from_iter(self.ways.iter().map(|(&frog, [a, b])| (frog, pond.get(frog), bit(a) | bit(b))));
        fn visit(
            ways: &[(Square, u32, u128)],
            odd: u128,
            most: u32,
            left: &mut Vec<Square>,
            found: &mut Vec<Vec<Square>>,
        ) {
            if odd.count_ones() == 1 {
                found.push(left.clone());
            }
            // A frog costs a point or more, and evens out two squares at most.
            if odd.count_ones() > 2 * most + 1 {
                return;
            }
            for (index, &(frog, points, ends)) in ways.iter().enumerate().filter(|(_, way)| way.1 <= most) {
                left.push(frog);
                visit(&ways[index + 1..], odd ^ ends, most - points, left, found);
                left.pop();
            }
        }
        let mut found = Vec::new();
        visit(&ways, self.odd_without(&[]).iter().map(bit).sum(), most, &mut Vec::new(), &mut found);
        found
    }
}

pub fn check(puzzle: &Puzzle, explanation: &Explanation) {
    let pond = &Pond::of(&puzzle.position);
    let goal = puzzle.points as u32;
    let answer = pond.play(&puzzle.solution[0]).unwrap();
    let reaches = BTreeMap::from_iter(pond.frogs().into_iter().map(|frog| (frog, Reach::of(pond, frog))));
    let right = &reaches[&answer.path[0]];
    let answers = reaches.values().flat_map(|reach| &reach.outcomes).filter(|one| one.points >= goal).count();
    let spared = Vec::from_iter(right.frogs().into_iter().filter(|frog| !answer.taken.contains(frog)));
    let check_count = |frog: &Square, reach: u32, spare: u32| {
        assert_eq!((pond.worth(&reaches[frog].frogs()), goal + spare), (reach, reach));
    };
    let check_loss = |wrong: &Move, points: u32, jump: usize, square: Square| {
        let can_succeed =
            |jumps| best(&Pond::endings(pond.follow(&wrong.squares()[..=jumps]).unwrap())) == goal;
        assert!(can_succeed(jump - 1) && !can_succeed(jump));
        assert_eq!((pond.play(wrong).unwrap().points, wrong.squares()[jump - 1]), (points, square));
        pond.play(wrong).unwrap().taken[jump - 1]
    };
    let mut undecided = BTreeSet::new();
    let mut is_said_to_tie = false;
    for fact in explanation.steps.iter().flat_map(|step| &step.facts) {
        match fact {
            Fact::Candidates { frogs, points } => {
                let rich = reaches.values().filter(|reach| pond.worth(&reach.frogs()) >= goal);
                assert_eq!((frogs, *points), (&rich.map(|reach| reach.start).collect(), goal));
                undecided = set(frogs);
            }
            Fact::Parity => {
                for outcome in &right.outcomes {
                    let left = Vec::from_iter(
                        right.frogs().into_iter().filter(|frog| !outcome.taken.contains(frog)),
                    );
                    assert_eq!(right.odd_without(&left), [outcome.end()]);
                }
            }
            Fact::Uneven { frog, reach, spare, odd, left, loss } => {
                check_count(frog, *reach, *spare);
                let rival = &reaches[frog];
                assert_eq!((odd, pond.worth(left)), (&rival.odd_without(&[]), *loss));
                assert!(rival.odd_without(left).len() == 1 && rival.choices(pond, loss - 1).is_empty());
                assert!(loss > spare && best(&rival.outcomes) < goal && undecided.remove(frog));
            }
            Fact::Severed { frog, reach, spare, odd, left, lost } => {
                check_count(frog, *reach, *spare);
                let rival = &reaches[frog];
                assert_eq!((odd, lost), (&rival.odd_without(&[]), &rival.cut_off_by(pond, left)));
                assert!(rival.choices(pond, *spare).contains(left) && !lost.is_empty());
                assert!(best(&rival.outcomes) < goal && undecided.remove(frog));
            }
            Fact::Short { frogs } => {
                assert!(
                    frogs.iter().all(|frog| best(&reaches[frog].outcomes) < goal && undecided.remove(frog))
                );
            }
            Fact::Reach { frog, reach, spare } => {
                check_count(frog, *reach, *spare);
                assert!(*frog == right.start && undecided.remove(frog));
            }
            Fact::Odd { odd } => assert_eq!(*odd, right.odd_without(&[])),
            Fact::Pair { from, to, left, loss } => {
                let (before, after) = (set(&right.odd_without(&[])), set(&right.odd_without(left)));
                assert_eq!((&before - &after, pond.worth(left)), (set(&[*from, *to]), *loss));
                assert!(after.is_subset(&before) && set(left).is_subset(&set(&spared)));
            }
            Fact::Leave { frog, reach, left, loss, square } => {
                check_count(frog, *reach, *loss);
                assert_eq!((*frog, left, *square), (right.start, &spared, answer.end()));
                assert!(right.odd_without(&[]).contains(square));
            }
            Fact::Cheapest => {
                assert_eq!(right.choices(pond, pond.worth(&spared)), std::slice::from_ref(&spared))
            }
            Fact::Cuts { left, loss, lost } => {
                assert!(right.choices(pond, pond.worth(&spared)).contains(left) && !lost.is_empty());
                assert_eq!((*loss, lost, answers), (pond.worth(left), &right.cut_off_by(pond, left), 1));
            }
            Fact::Play { r#move, points } => assert_eq!((r#move, *points), (&puzzle.solution[0], goal)),
            Fact::Loop { square, to } => {
                let first = answer.path.iter().position(|landing| landing == square).unwrap();
                let last = answer.path.iter().rposition(|landing| landing == square).unwrap();
                let mut other_way = answer.path.clone();
                other_way[first..=last].reverse();
                assert!(first < last && answer.path[last + 1] == *to);
                assert!(pond.follow(&other_way).unwrap().is_same(&answer));
            }
            Fact::Rival { r#move, points, frog } => {
                assert_eq!((pond.play(r#move).unwrap().points, r#move.start()), (*points, *frog));
                assert!(best(&reaches[frog].outcomes) < goal);
            }
            Fact::Strays { r#move, points, jump, square, left } => {
                assert_eq!(check_loss(r#move, *points, *jump, *square), *left);
                assert!(spared.contains(left));
            }
            Fact::Hurries { r#move, points, jump, square } => {
                assert!(answer.taken.contains(&check_loss(r#move, *points, *jump, *square)));
                let so_far = pond.follow(&r#move.squares()[..*jump]).unwrap();
                let comes_back =
                    |whole: &Outcome| whole.points == goal && whole.path[*jump..].contains(square);
                assert!(Pond::endings(so_far).iter().any(comes_back));
            }
            Fact::Tied => is_said_to_tie = true,
            other => panic!("{other:?} is no fact of a capture"),
        }
    }
    assert_eq!(is_said_to_tie, answers > 1);
    assert!(is_said_to_tie || undecided.is_empty(), "nothing is said of {undecided:?}");

    let Some(motif) = explanation.idea else { return };
    let (square, path) = (motif.square, &answer.path);
    let visits = |square: &Square| path.iter().filter(|landing| *landing == square).count();
    let beyond = || &path[path.iter().rposition(|&landing| landing == square).unwrap() + 1..];
    let at_junction = |stands: fn(&u32, &u32) -> bool| {
        right.ways[&square].iter().any(|end| {
            let others = right.ways.iter().filter(|(frog, ends)| **frog != square && ends.contains(end));
            let others = Vec::from_iter(others.map(|(frog, _)| *frog));
            let is_taken =
                |frog: &Square| answer.taken.contains(frog) && stands(&pond.get(square), &pond.get(*frog));
            spared.contains(&square) && others.len() == 2 && others.iter().all(is_taken)
        })
    };
    let holds = match motif.idea {
        Idea::Bait => {
            let is_near = right.ways[&square].iter().any(|end| path.contains(end));
            !pond.fewest && pond.get(square) == 4 && spared.contains(&square) && is_near
        }
        Idea::Short => pond.outcomes().iter().any(|other| other.path.len() > path.len()),
        Idea::Bridge => {
            let so_far = &path[..path.len() - beyond().len()];
            beyond().iter().all(|later| !so_far.contains(later))
                && beyond().iter().any(|later| visits(later) > 1)
        }
        Idea::Detour => visits(&square) > 1 && !beyond().is_empty(),
        Idea::Switchback => square == path[0] && path[1..path.len() - 1].contains(&square),
        Idea::Sacrifice => at_junction(u32::gt),
        Idea::Junction => at_junction(u32::lt),
        Idea::Decoy => pond.worth(&reaches[&square].frogs()) > pond.worth(&right.frogs()),
        Idea::Twin => reaches[&square].outcomes.iter().any(|twin| {
            let shared = twin.taken.iter().filter(|frog| answer.taken.contains(frog)).count();
            let is_crosswise =
                (square.file() + path[0].file()) % 2 == 1 && (square.rank() + path[0].rank()) % 2 == 1;
            is_crosswise && twin.points + 3 >= goal && 2 * shared >= answer.taken.len()
        }),
        Idea::Block => {
            let mut freed = pond.clone();
            freed.set(right.start, 0);
            best(&freed.outcomes_of(square)) > goal
        }
        Idea::Fork => {
            let has_loop = right.outcomes.iter().any(|one| set(&one.path).len() < one.path.len());
            let ways_out = |at: &Square| right.ways.values().filter(|ends| ends.contains(at)).count();
            let first = path.iter().find(|at| ways_out(at) + usize::from(**at == path[0]) > 2);
            !has_loop && first == Some(&square)
        }
        Idea::Sweep => square == path[0] && spared.is_empty(),
        _ => false,
    };
    assert!(holds && answers == 1, "{motif:?}");
}
