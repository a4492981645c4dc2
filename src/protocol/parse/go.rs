//! The words after `go`. What cannot be used is noted and ignored, so this never fails.

use nom::Parser;
use nom::combinator::{map_opt, opt, verify};

use super::words::{Parsed, Part, count, next_word, small_count, time, word, words_until};
use crate::protocol::command::{Go, Goal};
use crate::text::quoted;

#[derive(Clone, Copy)]
enum Key {
    Depth,
    Nodes,
    Movetime,
    Time(usize),
    Increment(usize),
    MovesToGo,
    SearchMoves,
    Infinite,
    Ponder,
    Goal(Goal),
}

fn key(input: &str) -> Parsed<'_, Key> {
    map_opt(word, |name: &str| {
        Some(match name.to_ascii_lowercase().as_str() {
            "depth" => Key::Depth,
            "nodes" => Key::Nodes,
            "movetime" => Key::Movetime,
            "wtime" | "p1time" => Key::Time(0),
            "btime" | "p2time" => Key::Time(1),
            "winc" | "p1inc" => Key::Increment(0),
            "binc" | "p2inc" => Key::Increment(1),
            "movestogo" => Key::MovesToGo,
            "searchmoves" => Key::SearchMoves,
            "infinite" => Key::Infinite,
            "ponder" => Key::Ponder,
            "solve" => Key::Goal(Goal::Solve),
            "capture" => Key::Goal(Goal::Capture),
            _ => return None,
        })
    })
    .parse(input)
}

pub(super) fn go(mut input: &str) -> Parsed<'_, Go> {
    let mut go = Go { endless: word(input).is_err(), ..Go::default() };
    while let Ok((rest, name)) = word(input) {
        let used = match key(input) {
            Ok((_, key)) => apply(key, rest, &mut go).map_err(|wanted| unusable(name, wanted, rest)),
            Err(_) => Err((rest, format!("unknown word {} is ignored", quoted(name)))),
        };
        input = used.unwrap_or_else(|(rest, complaint)| {
            go.complain(complaint);
            rest
        });
    }
    Ok((input, go))
}

/// Reads the key's value into `go` and gives what follows it, or else says what the key takes.
fn apply<'a>(key: Key, input: &'a str, go: &mut Go) -> Result<&'a str, &'static str> {
    const NUMBER: &str = "a whole number";
    const TIME: &str = "milliseconds";
    match key {
        Key::Depth => store(input, small_count.map(Some), &mut go.depth).ok_or(NUMBER),
        Key::Nodes => store(input, count.map(Some), &mut go.nodes).ok_or(NUMBER),
        Key::Movetime => store(input, time.map(Some), &mut go.movetime).ok_or(TIME),
        Key::Time(side) => store(input, time.map(Some), &mut go.time[side]).ok_or(TIME),
        Key::Increment(side) => store(input, time, &mut go.increment[side]).ok_or(TIME),
        // Some clients write 0 for sudden death.
        Key::MovesToGo => {
            store(input, small_count.map(|moves| (moves > 0).then_some(moves)), &mut go.moves_to_go)
                .ok_or(NUMBER)
        }
        Key::SearchMoves => {
            let moves = verify(words_until(self::key), |moves| moves.iter().next().is_some());
            store(input, moves, &mut go.searchmoves).ok_or("moves")
        }
        Key::Infinite => {
            go.endless = true;
            Ok(input)
        }
        Key::Ponder => {
            go.ponder = true;
            Ok(input)
        }
        Key::Goal(goal) => {
            go.goal = goal;
            Ok(input)
        }
    }
}

fn store<'a, T>(input: &'a str, mut value: impl Part<'a, T>, field: &mut T) -> Option<&'a str> {
    let (rest, value) = value.parse(input).ok()?;
    *field = value;
    Some(rest)
}

/// Skips a bad value, though not a key that stands where the value should be, and describes it.
fn unusable<'a>(name: &str, wanted: &str, input: &'a str) -> (&'a str, String) {
    let skipped = opt(verify(word, |value: &str| key(value).is_err())).parse(input);
    let complaint = format!("{name} is ignored: expected {wanted}, found {}", next_word(input));
    (skipped.map_or(input, |(rest, _)| rest), complaint)
}
