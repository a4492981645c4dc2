//! The facts of a solitaire.

use std::collections::HashMap;

use froglet::game::{Move, Square};
use froglet::puzzle::{Explanation, Fact, Idea, Puzzle};

use super::brute::{Outcome, Pond, best};

fn play_out(pond: &Pond, moves: &[Move]) -> Vec<Outcome> {
    let mut line: Vec<Outcome> = Vec::new();
    for played in moves {
        line.push(line.last().map_or(pond, |last| &last.after).play(played).unwrap());
    }
    line
}

/// The turns, from 0, in which the frog on a square moves, and the turn and square on which it is taken.
fn fate(mut square: Square, line: &[Outcome]) -> (Vec<usize>, Option<(usize, Square)>) {
    let mut moves = Vec::new();
    for (turn, outcome) in line.iter().enumerate() {
        if outcome.taken.contains(&square) {
            return (moves, Some((turn, square)));
        }
        if outcome.path[0] == square {
            moves.push(turn);
            square = outcome.end();
        }
    }
    (moves, None)
}

pub fn check(puzzle: &Puzzle, explanation: &Explanation) {
    let pond = &Pond::of(&puzzle.position);
    let (goal, turns) = (puzzle.points as u32, puzzle.turns.unwrap());
    let answer = &play_out(pond, &puzzle.solution);
    let before = |ply: usize| if ply == 0 { pond } else { &answer[ply - 1].after };
    let known = &mut HashMap::new();
    let firsts = pond.outcomes();
    let richest = firsts.iter().filter(|first| first.points == best(&firsts));
    let greedy_total = richest.map(|first| first.points + first.after.most(turns - 1, known)).max().unwrap();
    let could_go_on = |outcome: &Outcome| !outcome.after.jumps(outcome.end()).is_empty();
    let (mut greedy, mut aim, mut told) = (None, None, Vec::new());
    for step in &explanation.steps {
        let (ply, now) = (step.ply, &answer[step.ply]);
        for fact in &step.facts {
            match fact {
                Fact::Greedy { r#move, points } => {
                    assert_eq!((pond.play(r#move).unwrap().points, best(&firsts)), (*points, *points));
                    greedy = Some(r#move.clone());
                }
                Fact::Wastes { frogs } => {
                    let taken = pond.play(greedy.as_ref().unwrap()).unwrap().taken;
                    assert!(
                        frogs.iter().all(|frog| taken.contains(frog) && !fate(*frog, answer).0.is_empty())
                    );
                }
                Fact::Fades { moves, total, lost } => {
                    let line = play_out(pond, &[&[greedy.clone().unwrap()], &moves[..]].concat());
                    assert_eq!(
                        (line.iter().map(|one| one.points).sum::<u32>(), greedy_total),
                        (*total, *total)
                    );
                    assert!(
                        line.len() <= turns as usize
                            && (!moves.is_empty() || line[0].after.outcomes().is_empty())
                    );
                    let mut missed = pond.frogs();
                    missed.retain(|&frog| fate(frog, answer).1.is_some() && fate(frog, &line).1.is_none());
                    missed.sort();
                    assert_eq!(*lost, missed);
                }
                Fact::Aim { chain, points } => {
                    aim = answer.iter().find(|one| one.path == chain.squares() && one.points == *points);
                    assert!(aim.is_some() && pond.follow(chain.squares()).is_none());
                }
                Fact::Fill { squares } => {
                    let is_needed = |square: &Square| {
                        aim.unwrap().taken.contains(square) || aim.unwrap().path[0] == *square
                    };
                    assert!(squares.iter().all(|square| pond.get(*square) == 0 && is_needed(square)));
                }
                Fact::Clear { frogs } => {
                    assert!(
                        frogs.iter().all(|frog| pond.get(*frog) > 0 && aim.unwrap().path[1..].contains(frog))
                    );
                }
                Fact::Play { r#move, points } => {
                    assert_eq!((r#move.squares(), *points), (&now.path[..], now.points));
                    told.push(r#move.clone());
                }
                Fact::Stops { square } => assert!(*square == now.end() && could_go_on(now)),
                Fact::Feeds { square, turn } => {
                    assert_eq!(fate(now.path[0], &answer[ply..]), (vec![0], Some((turn - 1 - ply, *square))));
                }
                Fact::Waits { square, turn } => {
                    assert_eq!(
                        (fate(now.path[0], &answer[ply..]).0[1], now.end()),
                        (turn - 1 - ply, *square)
                    );
                }
                Fact::Empties { squares, turn } => {
                    for &square in squares {
                        assert!(before(ply).get(square) > 0 && answer[turn - 1].path[1..].contains(&square));
                        assert!(
                            *turn > ply + 1 && (ply + 1..*turn).all(|later| before(later).get(square) == 0)
                        );
                    }
                }
                Fact::Tied => {
                    assert!(has_other_ending(pond, turns, goal, &answer[answer.len() - 1].after, known))
                }
                other => panic!("{other:?} is no fact of a solitaire"),
            }
        }
    }
    assert_eq!((told, greedy.is_some()), (puzzle.solution.clone(), greedy_total < goal));

    let Some(motif) = explanation.idea else { return };
    let (square, last) = (motif.square, &answer[answer.len() - 1]);
    let holds = match motif.idea {
        Idea::Return => answer.iter().any(|one| one.path[0] == square && one.end() == square),
        Idea::Relay => fate(square, answer).0.len() > 1,
        Idea::Ferry => {
            pond.get(square) == 4 && matches!(fate(square, answer), (moves, Some(_)) if !moves.is_empty())
        }
        Idea::Aside | Idea::Double => {
            (0..answer.len()).filter(|&ply| answer[ply].path[0] == square).any(|ply| {
                let (now, later) = (&answer[ply], &answer[ply + 1..]);
                let is_landed_on = |square: &Square| later.iter().any(|one| one.path[1..].contains(square));
                let makes_way = now.end() != square && is_landed_on(&square);
                let feeds = later.iter().any(|one| one.taken.contains(&now.end()));
                if motif.idea == Idea::Aside {
                    makes_way
                } else {
                    feeds && (makes_way || now.taken.iter().any(is_landed_on))
                }
            })
        }
        Idea::Finale => last.path[0] == square && last.points > goal - last.points,
        Idea::Stop => answer.iter().any(|one| one.end() == square && could_go_on(one)),
        _ => false,
    };
    assert!(holds, "{motif:?}");
}

fn has_other_ending(
    pond: &Pond,
    turns: u32,
    goal: u32,
    end: &Pond,
    known: &mut HashMap<(Pond, u32), u32>,
) -> bool {
    if goal == 0 {
        return pond != end;
    }
    pond.outcomes().iter().any(|one| {
        one.points + one.after.most(turns - 1, known) == goal
            && has_other_ending(&one.after, turns - 1, goal - one.points, end, known)
    })
}
