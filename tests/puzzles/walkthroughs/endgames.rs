//! The facts of an endgame.

use std::collections::{BTreeSet, HashMap};

use froglet::game::{Move, Side};
use froglet::puzzle::{Explanation, Fact, Idea, Puzzle};

use super::brute::{Outcome, Pond, best};

/// A game under way.
#[derive(Clone)]
struct Game {
    pond: Pond,
    side: Side,
    score: [u32; 2],
}

impl Game {
    fn play(&mut self, played: &Move) -> Outcome {
        let outcome = self.pond.play(played).unwrap();
        self.score[self.side as usize] += outcome.points;
        self.side = self.side.opponent();
        self.pond = outcome.after.clone();
        outcome
    }

    /// Plays a move that no other beats, and gives its points.
    fn play_best(&mut self, played: &Move, known: &mut HashMap<Pond, i32>) -> u32 {
        let value = self.pond.value(known);
        let outcome = self.play(played);
        assert_eq!(outcome.value(known), value, "{played}");
        outcome.points
    }

    fn lead_of(&self, side: Side) -> i32 {
        (self.score[side as usize] as i32 - self.score[side.opponent() as usize] as i32) * self.pond.sign()
    }
}

fn single_jumps(pond: &Pond) -> BTreeSet<Move> {
    let jumps =
        pond.frogs().into_iter().flat_map(|from| pond.jumps(from).into_iter().map(move |(_, to)| [from, to]));
    jumps.filter_map(Move::new).collect()
}

fn least(outcomes: &[Outcome]) -> u32 {
    outcomes.iter().map(|outcome| outcome.points).min().unwrap()
}

pub fn check(puzzle: &Puzzle, explanation: &Explanation) {
    let position = &puzzle.position;
    let start = Game { pond: Pond::of(position), side: position.side(), score: position.score() };
    let known = &mut HashMap::new();
    let key = start.pond.play(&puzzle.solution[0]).unwrap();
    let (choices, replies) = (start.pond.outcomes(), key.after.outcomes());
    let (old_jumps, new_jumps) = (single_jumps(&start.pond), single_jumps(&key.after));
    let could_go_on = !key.after.jumps(key.end()).is_empty();
    let margins = choices.iter().map(|choice| (choice, start.lead_of(start.side) + choice.value(known)));
    let mut untold = Vec::from_iter(margins.filter(|&(_, margin)| margin < puzzle.points.min(1)));
    let is_tied = untold.len() + 1 < choices.len();
    let mut is_said_to_tie = false;
    for step in &explanation.steps {
        let mut game = start.clone();
        puzzle.solution[..step.ply].iter().for_each(|played| _ = game.play(played));
        for fact in &step.facts {
            match fact {
                Fact::Lead { side, margin } => assert_eq!(game.lead_of(*side), *margin as i32),
                Fact::Choice { side, count } | Fact::Defence { side, count } => {
                    assert_eq!((*side, *count), (game.side, game.pond.outcomes().len()))
                }
                Fact::Tempts { r#move, points } => {
                    let wrong = game.play(r#move);
                    untold.remove(untold.iter().position(|(choice, _)| choice.is_same(&wrong)).unwrap());
                    assert_eq!(wrong.points, *points);
                }
                Fact::Refutes { side, r#move, points } | Fact::Exploits { side, r#move, points } => {
                    assert_eq!(start.pond.play(r#move).is_none(), matches!(fact, Fact::Exploits { .. }));
                    assert_eq!((game.side, game.play_best(r#move, known)), (*side, *points));
                }
                Fact::Turn { side, r#move, points } => {
                    assert_eq!((game.side, game.play_best(r#move, known)), (*side, *points));
                }
                Fact::Line { moves } => moves.iter().for_each(|played| _ = game.play_best(played, known)),
                Fact::Ends { white, black, side, margin } => {
                    assert_eq!((game.score, game.lead_of(*side)), ([*white, *black], *margin as i32));
                    assert!(game.pond.outcomes().is_empty());
                    assert_eq!(game.lead_of(start.side) == puzzle.points, step.ply == 1);
                }
                Fact::Others { count, side, margin } => {
                    let own = if *side == start.side { *margin as i32 } else { -(*margin as i32) };
                    assert_eq!((*count, Some(own)), (untold.len(), untold.iter().map(|wrong| wrong.1).max()));
                    untold.clear();
                }
                Fact::Play { r#move, points } => {
                    assert_eq!((r#move, *points), (&puzzle.solution[0], game.play_best(r#move, known)));
                }
                Fact::Stops { square } => assert!(*square == key.end() && could_go_on),
                Fact::Opens { jumps } => assert!(jumps.iter().eq(new_jumps.difference(&old_jumps))),
                Fact::Closes { jumps } => {
                    let closed = old_jumps.difference(&new_jumps).filter(|jump| jump.start() != key.path[0]);
                    assert!(jumps.iter().eq(closed));
                }
                Fact::Most { before, after } => {
                    assert_eq!((*before, *after), (best(&choices), best(&replies)))
                }
                Fact::Least { before, after } => {
                    assert_eq!((*before, *after), (least(&choices), least(&replies)))
                }
                Fact::Tied => is_said_to_tie = true,
                other => panic!("{other:?} is no fact of an endgame"),
            }
        }
    }
    assert!(untold.is_empty() && is_said_to_tie == is_tied);

    let Some(motif) = explanation.idea else { return };
    let (square, fewest) = (motif.square, start.pond.fewest);
    let holds = match motif.idea {
        Idea::Gambit => !fewest && best(&key.after.outcomes_of(square)) > best(&choices),
        Idea::Parry => {
            let spoilt = best(&start.pond.outcomes_of(square));
            !fewest && spoilt == best(&choices) && spoilt > best(&replies).max(key.points)
        }
        Idea::Stop => square == key.end() && could_go_on,
        _ if square != key.path[0] => false,
        Idea::Narrow => fewest && 2 * replies.len() <= choices.len(),
        Idea::Squeeze => replies.len() == 1,
        Idea::Zugzwang => !fewest && key.after.value(known) < 0,
        Idea::Quiet => new_jumps.is_subset(&old_jumps),
        Idea::Gift => fewest && least(&replies) > least(&choices),
        Idea::Grab => fewest && choices.iter().all(|other| other.points < key.points || other.is_same(&key)),
        _ => false,
    };
    assert!(holds && !is_tied, "{motif:?}");
}
