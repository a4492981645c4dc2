//! How to find a solitaire: why the richest start fails, the chain to aim for, and what each move prepares.

use std::collections::BTreeMap;

use super::solver::solve_until;
use crate::game::{Frog, Move, Position, Square};
use crate::puzzle::kinds::interface::PuzzleKind;
use crate::puzzle::line::{captured, end_of};
use crate::puzzle::outcomes;
use crate::puzzle::verifier::Verifier;
use crate::puzzle::walkthrough::{Explanation, Fact, Step, first_motif};
use crate::puzzle::words::Idea;
use crate::stop::{Stop, Unfinished};

/// The rarest first, as it tells most about a puzzle.
const IDEAS: [Idea; 7] =
    [Idea::Return, Idea::Relay, Idea::Ferry, Idea::Aside, Idea::Finale, Idea::Stop, Idea::Double];

pub(super) fn explain(kind: &dyn PuzzleKind, verifier: &mut Verifier) -> Result<Explanation, Unfinished> {
    let puzzle = verifier.puzzle;
    let turns = puzzle.turns.unwrap_or_default();
    let plan = solve_until(&puzzle.position, turns, verifier.stop);
    if !plan.proven {
        return Err(Unfinished::Stopped);
    }
    let answer = play_out(&puzzle.position, &puzzle.solution);
    let greed = greed(&puzzle.position, turns, &answer, verifier.stop)?;
    let mut steps =
        Vec::from_iter(greed.into_iter().chain(aim(&puzzle.position, &answer)).map(Step::at_start));
    steps.extend((0..answer.len()).map(|ply| Step { ply, facts: preparations(&answer, ply) }));
    if !plan.unique {
        steps.push(Step::at_start(vec![Fact::Tied]));
        return Ok(Explanation { idea: None, steps });
    }
    let idea = first_motif(&IDEAS, |idea| match idea.theme() {
        Some(theme) => kind.find_theme(theme, verifier),
        None => Ok(find(idea, &answer)),
    });
    Ok(Explanation { idea, steps })
}

/// One move of a line. Frogs are known by their *homes*, the squares on which they began.
struct Turn {
    played: Move,
    points: u32,
    before: Position,
    /// The squares jumped.
    captured: Vec<Square>,
    /// The home of the frog that moves.
    mover: Square,
    /// The homes of those that it takes.
    victims: Vec<Square>,
    could_go_on: bool,
}

fn play_out(start: &Position, moves: &[Move]) -> Vec<Turn> {
    let mut homes = BTreeMap::from_iter(start.board().frogs().map(|(square, _)| (square, square)));
    let mut position = start.clone();
    let mut turns = Vec::new();
    for played in moves {
        let trace = position.trace_move(played).expect("the line is legal");
        let mover = homes[&played.start()];
        let victims = trace.captured.iter().map(|square| homes[square]).collect();
        homes.insert(end_of(played), mover);
        turns.push(Turn {
            played: played.clone(),
            points: trace.points,
            before: std::mem::replace(&mut position, trace.position),
            captured: trace.captured,
            mover,
            victims,
            could_go_on: !trace.next.is_empty(),
        });
    }
    turns
}

fn total(line: &[Turn]) -> u32 {
    line.iter().map(|turn| turn.points).sum()
}

/// The best line after a richest first move, if it falls short.
fn greed(
    position: &Position,
    turns: u32,
    answer: &[Turn],
    stop: &dyn Stop,
) -> Result<Option<Vec<Fact>>, Unfinished> {
    let richest = crate::capture::Solver::new().solve(position, stop);
    if !richest.is_proven() {
        return Err(Unfinished::Stopped);
    }
    if turns < 2 || position.is_opening() || answer[0].points == richest.points {
        return Ok(None);
    }
    let mut best = Vec::new();
    outcomes::for_each(position, stop, |path, trace| {
        if trace.points == richest.points {
            let rest = solve_until(&trace.position, turns - 1, stop);
            if !rest.proven {
                return Err(Unfinished::Stopped);
            }
            if trace.points + rest.points > total(&best) {
                best = play_out(position, &[vec![Move::along(path)], rest.line].concat());
            }
        }
        Ok(())
    })?;
    if total(&best) == total(answer) {
        return Ok(None);
    }
    let first = &best[0];
    let mut facts = vec![Fact::Greedy { r#move: first.played.clone(), points: first.points }];
    let is_jumper = |frog: &Square| answer.iter().any(|turn| turn.mover == *frog);
    let frogs = sorted(captured(position, &first.played).into_iter().filter(is_jumper));
    if !frogs.is_empty() {
        facts.push(Fact::Wastes { frogs });
    }
    let is_missed = |frog: &Square| !best.iter().any(|turn| turn.victims.contains(frog));
    let lost = sorted(answer.iter().flat_map(|turn| turn.victims.clone()).filter(is_missed));
    let moves = best[1..].iter().map(|turn| turn.played.clone()).collect();
    facts.push(Fact::Fades { moves, total: total(&best), lost });
    Ok(Some(facts))
}

/// The richest move of the answer that has to be prepared, and what it lacks at the start.
fn aim(start: &Position, answer: &[Turn]) -> Option<Vec<Fact>> {
    let has_frog = |square: &Square| start.board().get(*square).is_some();
    let lacks = |turn: &Turn| {
        let from = turn.played.start();
        let to_fill = sorted(turn.captured.iter().copied().chain([from]).filter(|square| !has_frog(square)));
        let to_clear = sorted(turn.played.squares().iter().copied().filter(|to| *to != from && has_frog(to)));
        (to_fill, to_clear)
    };
    let prepared = answer.iter().filter(|turn| lacks(turn) != Default::default());
    let richest = prepared.max_by_key(|turn| turn.points)?;
    let (squares, frogs) = lacks(richest);
    let mut facts = vec![Fact::Aim { chain: richest.played.clone(), points: richest.points }];
    if !squares.is_empty() {
        facts.push(Fact::Fill { squares });
    }
    if !frogs.is_empty() {
        facts.push(Fact::Clear { frogs });
    }
    Some(facts)
}

/// A move of the answer, and what it does for the later ones.
fn preparations(answer: &[Turn], ply: usize) -> Vec<Fact> {
    let Turn { played, points, captured, mover, could_go_on, .. } = &answer[ply];
    let square = end_of(played);
    let mut facts = vec![Fact::Play { r#move: played.clone(), points: *points }];
    if *could_go_on {
        facts.push(Fact::Stops { square });
    }
    let mut emptied = captured.clone();
    if square != played.start() || played.jumps() == 0 {
        emptied.push(played.start());
    }
    let mut is_resting = square != played.start();
    for (turn, later) in (1..).zip(answer).skip(ply + 1) {
        if is_resting && later.victims.contains(mover) {
            facts.push(Fact::Feeds { square, turn });
        }
        if is_resting && later.mover == *mover {
            facts.push(Fact::Waits { square, turn });
            is_resting = false;
        }
        let squares = sorted(emptied.extract_if(.., |square| later.played.squares()[1..].contains(square)));
        if !squares.is_empty() {
            facts.push(Fact::Empties { squares, turn });
        }
    }
    facts
}

/// Where an idea shows that is no theme.
fn find(idea: Idea, answer: &[Turn]) -> Option<Square> {
    let mut turns = answer.iter().enumerate();
    let found = turns.find(|&(ply, turn)| {
        let later = &answer[ply + 1..];
        match idea {
            Idea::Relay => later.iter().any(|later| later.mover == turn.mover),
            Idea::Ferry => {
                let is_blue = turn.before.board().get(turn.played.start()) == Some(Frog::Blue);
                is_blue && later.iter().any(|later| later.victims.contains(&turn.mover))
            }
            Idea::Aside => {
                let from = turn.played.start();
                let lands_there = |later: &Turn| later.played.squares()[1..].contains(&from);
                end_of(&turn.played) != from && later.iter().any(lands_there)
            }
            Idea::Double => {
                let facts = preparations(answer, ply);
                let feeds = facts.iter().any(|fact| matches!(fact, Fact::Feeds { .. }));
                feeds && facts.iter().any(|fact| matches!(fact, Fact::Empties { .. }))
            }
            _ => ply > 0 && later.is_empty() && 2 * turn.points > total(answer),
        }
    });
    found.map(|(_, turn)| turn.played.start())
}

fn sorted(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    std::collections::BTreeSet::from_iter(squares).into_iter().collect()
}
