//! How to find an endgame's key: the reply that refutes each tempting move, and what the key changes.

use std::cmp::Reverse;

use crate::game::{Move, Position, Side};
use crate::puzzle::kinds::interface::PuzzleKind;
use crate::puzzle::line::end_of;
use crate::puzzle::outcomes;
use crate::puzzle::verifier::Verifier;
use crate::puzzle::walkthrough::{Explanation, Fact, Step, first_motif};
use crate::puzzle::words::Idea;
use crate::stop::{Stop, Unfinished};

/// The rarest first, as it tells most about a puzzle.
const IDEAS: &[Idea] = &[Idea::Gambit, Idea::Squeeze, Idea::Zugzwang, Idea::Stop, Idea::Quiet, Idea::Parry];
/// Where fewer points win, a rich capture is no prize, and everyone would always rather pass.
const IDEAS_FOR_FEWEST: &[Idea] =
    &[Idea::Grab, Idea::Stop, Idea::Squeeze, Idea::Quiet, Idea::Gift, Idea::Narrow];
const MAX_GREEDY_MOVES: usize = 3;
/// A longer list of jumps tells a reader nothing.
const MAX_JUMPS: usize = 6;
/// The moves after the key that get a sentence each.
const MAX_TURNS: usize = 6;

/// A first move, with the mover's margin after best play.
struct Candidate {
    played: Move,
    points: u32,
    margin: i32,
}

pub(super) fn explain(kind: &dyn PuzzleKind, verifier: &mut Verifier) -> Result<Explanation, Unfinished> {
    let (puzzle, stop) = (verifier.puzzle, verifier.stop);
    let (before, key) = (&puzzle.position, &puzzle.solution[0]);
    let trace = before.trace_move(key).expect("the key is legal");
    let after = &trace.position;
    let (choices, replies) = (gains(before, stop)?, gains(after, stop)?);

    let mut wrong = wrong_moves(kind.goal(puzzle.points), verifier)?;
    let is_unique = wrong.len() + 1 == choices.len();
    let (side, margin) = winner(before.side(), before.lead());
    let mut steps =
        vec![vec![Fact::Lead { side, margin }, Fact::Choice { side: before.side(), count: choices.len() }]];
    for tempting in take_tempting(&mut wrong, trace.points, before.rules().sign()) {
        steps.push(refutation(tempting, verifier)?);
    }
    if let Some(best) = wrong.iter().map(|candidate| candidate.margin).max() {
        let (side, margin) = winner(before.side(), best);
        steps.push(vec![Fact::Others { count: wrong.len(), side, margin }]);
    }

    let mut facts = vec![Fact::Play { r#move: key.clone(), points: trace.points }];
    if !trace.next.is_empty() {
        facts.push(Fact::Stops { square: end_of(key) });
    }
    facts.extend(changed_jumps(before, key, after));
    facts.extend(changed_gain(before.rules().fewest(), &choices, &replies));
    if !is_unique {
        facts.push(Fact::Tied);
    }
    steps.push(facts);

    let mut steps = Vec::from_iter(steps.into_iter().map(Step::at_start));
    let mut facts = Vec::new();
    if !replies.is_empty() {
        facts.push(Fact::Defence { side: after.side(), count: replies.len() });
    }
    facts.extend(to_the_end(after.clone(), &puzzle.solution[1..], MAX_TURNS));
    steps.push(Step { ply: 1, facts });

    let ideas = if before.rules().fewest() { IDEAS_FOR_FEWEST } else { IDEAS };
    let idea = first_motif(if is_unique { ideas } else { &[] }, |idea| {
        let holds = match idea {
            Idea::Squeeze => replies.len() == 1,
            Idea::Narrow => 2 * replies.len() <= choices.len(),
            Idea::Quiet => new_jumps(before, after).is_empty(),
            Idea::Gift => replies.iter().min() > choices.iter().min(),
            Idea::Grab => choices.iter().filter(|&&points| points >= trace.points).count() == 1,
            _ => return idea.theme().map_or(Ok(None), |theme| kind.find_theme(theme, verifier)),
        };
        Ok((holds && choices.len() > 1).then(|| key.start()))
    });
    Ok(Explanation { idea, steps })
}

/// The points of each outcome.
fn gains(position: &Position, stop: &dyn Stop) -> Result<Vec<u32>, Unfinished> {
    let mut gains = Vec::new();
    outcomes::for_each(position, stop, |_, trace| {
        gains.push(trace.points);
        Ok(())
    })?;
    Ok(gains)
}

fn wrong_moves(goal: i32, verifier: &mut Verifier) -> Result<Vec<Candidate>, Unfinished> {
    let (position, stop) = (&verifier.puzzle.position, verifier.stop);
    let solver = verifier.endgame()?;
    let mut wrong = Vec::new();
    outcomes::for_each(position, stop, |path, trace| {
        let margin = -solver.margin_until(&trace.position, stop)?;
        if margin < goal {
            wrong.push(Candidate { played: Move::along(path), points: trace.points, margin });
        }
        Ok(())
    })?;
    Ok(wrong)
}

/// Takes out the greediest wrong move, the next that are greedier than the key, and the one that does best.
fn take_tempting(wrong: &mut Vec<Candidate>, key_points: u32, sign: i32) -> Vec<Candidate> {
    let appeal = |points: u32| points as i32 * sign;
    wrong.sort_by_key(|candidate| Reverse((appeal(candidate.points), candidate.margin)));
    let best = wrong.iter().map(|candidate| candidate.margin).max();
    let greedier = wrong.iter().filter(|candidate| appeal(candidate.points) > appeal(key_points)).count();
    let mut tempting = Vec::from_iter(wrong.drain(..greedier.clamp(1, MAX_GREEDY_MOVES).min(wrong.len())));
    let is_best = |candidate: &Candidate| Some(candidate.margin) == best;
    if !tempting.iter().any(is_best) {
        tempting.extend(wrong.iter().position(is_best).map(|index| wrong.remove(index)));
    }
    tempting
}

fn refutation(wrong: Candidate, verifier: &mut Verifier) -> Result<Vec<Fact>, Unfinished> {
    let (start, stop) = (&verifier.puzzle.position, verifier.stop);
    let mut position = start.trace_move(&wrong.played).expect("the move was listed").position;
    let line = verifier.endgame()?.best_line_until(&position, stop)?.line;
    let mut facts = vec![Fact::Tempts { r#move: wrong.played, points: wrong.points }];
    if let Some(reply) = line.first() {
        let (side, r#move) = (position.side(), reply.clone());
        let points = position.play(reply).expect("the line is legal");
        facts.push(match start.trace_move(reply) {
            Ok(_) => Fact::Refutes { side, r#move, points },
            Err(_) => Fact::Exploits { side, r#move, points },
        });
    }
    facts.extend(to_the_end(position, line.get(1..).unwrap_or_default(), 0));
    Ok(facts)
}

/// A line that ends the game, of which the first `told` moves get a fact each, and its result.
fn to_the_end(mut position: Position, moves: &[Move], told: usize) -> Vec<Fact> {
    let mut facts = Vec::new();
    for played in moves {
        let side = position.side();
        let points = position.play(played).expect("the line is legal");
        if facts.len() < told {
            facts.push(Fact::Turn { side, r#move: played.clone(), points });
        }
    }
    if moves.len() > told {
        facts.push(Fact::Line { moves: moves[told..].to_vec() });
    }
    let [white, black] = position.score();
    let (side, margin) = winner(position.side(), position.lead());
    facts.push(Fact::Ends { white, black, side, margin });
    facts
}

/// Who wins, and by how much, when `side` has this margin.
fn winner(side: Side, margin: i32) -> (Side, u32) {
    (if margin < 0 { side.opponent() } else { side }, margin.unsigned_abs())
}

fn changed_jumps(before: &Position, key: &Move, after: &Position) -> Vec<Fact> {
    let mut facts = Vec::new();
    let mut jumps = new_jumps(after, before);
    jumps.retain(|jump| jump.start() != key.start());
    if (1..=MAX_JUMPS).contains(&jumps.len()) {
        facts.push(Fact::Closes { jumps });
    }
    let jumps = new_jumps(before, after);
    if jumps.len() <= MAX_JUMPS {
        facts.push(Fact::Opens { jumps });
    }
    facts
}

/// The single jumps, sorted, that can be made in the second position and not in the first.
fn new_jumps(old: &Position, new: &Position) -> Vec<Move> {
    let jumps = new.board().frogs().flat_map(|(from, _)| {
        new.board().jumps(from, new.rules().wrap()).map(move |jump| Move::along(&[from, jump.to]))
    });
    let mut jumps = Vec::from_iter(jumps.filter(|jump| old.trace(jump.squares()).is_err()));
    jumps.sort_unstable();
    jumps
}

/// How the key changes the gain that a greedy player would choose.
fn changed_gain(fewest: bool, choices: &[u32], replies: &[u32]) -> Option<Fact> {
    let greediest =
        |gains: &[u32]| if fewest { gains.iter().min().copied() } else { gains.iter().max().copied() };
    let (before, after) = (greediest(choices)?, greediest(replies)?);
    let fact = if fewest { Fact::Least { before, after } } else { Fact::Most { before, after } };
    (before != after).then_some(fact)
}
