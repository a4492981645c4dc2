//! Tells which records repeat an earlier one, and which of two answers to keep.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering};

use super::body::{Body, Snapshot};
use super::record::Record;
use crate::puzzle::{Kind, Puzzle};
use crate::stop::Stop;

/// How often the proof of a capture may ask whether to stop, before its answer is taken on trust.
const QUICK_PROOF_POLLS: u32 = 8;

/// The same for two records that ask the same, up to rotation and reflection. It holds within one run of a program.
///
/// A puzzle with its answer, one without, and a mere board are never the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(Stage, [u8; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Board,
    Unsolved,
    Solved,
}

impl Record {
    /// What tells it from other records. Games and seeded positions have none, as each is an event of its own.
    pub fn identity(&self) -> Option<Identity> {
        let (stage, key) = match self.body() {
            Body::Puzzle(puzzle) => (Stage::Solved, puzzle.key()),
            Body::Unsolved(puzzle) => (Stage::Unsolved, puzzle.key()),
            // As an endgame, because there the score counts too.
            Body::Position(Snapshot { seed: None, position, .. }) => {
                (Stage::Board, Puzzle::new(Kind::Endgame, position.clone(), 0, Vec::new()).key())
            }
            Body::Position(_) | Body::Game(_) => return None,
        };
        Some(Identity(stage, key.to_le_bytes()))
    }
}

/// What to do with a record that was offered to a [`Merger`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Admission {
    /// Add it to the collection.
    Keep,
    /// Add it, but a later record with a better answer or a grade may take its place.
    KeepForNow,
    /// Put it in the place of an earlier record, whose answer is worse or which lacks this one's grade.
    #[non_exhaustive]
    Replace {
        /// Which of the records that were kept for now, from 0.
        earlier: usize,
    },
    /// Add it, though it repeats an earlier puzzle: their answers differ, and this one is not known to be the worse.
    KeepBoth,
    /// Leave it out: it repeats an earlier record.
    #[non_exhaustive]
    Drop {
        /// Whether its answer is worse than the one that is kept.
        is_worse: bool,
        /// Whether it has user keys which the kept one lacks.
        loses_keys: bool,
    },
}

/// Joins collections one record at a time. It remembers only hashes and points, so any number fit.
#[derive(Debug, Default)]
pub struct Merger {
    kept: HashMap<Identity, Kept>,
    /// The hash of each identity with each user key of its kept record.
    user_keys: HashSet<u64>,
    /// How many records were kept for now.
    in_doubt: u32,
    hasher: RandomState,
}

#[derive(Debug)]
struct Kept {
    merit: Merit,
    grading: Grading,
    in_doubt: Option<u32>,
}

/// Of two answers to one question, the greater is the better, as far as that shows without a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_playable: bool,
    /// What a capture or solitaire scores. A larger margin in an endgame may only mean a weaker defence.
    points: i32,
    is_finished: bool,
    margin: i32,
}

/// Of two records with answers that are as good, the one with the greater is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Grading {
    Plain,
    Labelled,
    Levelled,
}

impl Merger {
    /// A merger that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Decides about the next record. Only when two endgames differ in their margins is there a search to `stop`.
    pub fn offer(&mut self, record: &Record, stop: &dyn Stop) -> Admission {
        let Some(identity) = record.identity() else { return Admission::Keep };
        let is_mark =
            |(key, _): &(String, String)| key.eq_ignore_ascii_case("proof") && record.is_marked_unproven();
        let own_keys = record.user_keys().filter(|pair| !is_mark(pair));
        let own_keys = Vec::from_iter(own_keys.map(|pair| self.hasher.hash_one((identity, pair))));
        let merit = Merit::of(record);
        let grading = Grading::of(record);
        let kept = match self.kept.entry(identity) {
            Entry::Occupied(kept) => kept.into_mut(),
            Entry::Vacant(free) => {
                self.user_keys.extend(&own_keys);
                if is_settled(record, merit) {
                    free.insert(Kept { merit, grading, in_doubt: None });
                    return Admission::Keep;
                }
                free.insert(Kept { merit, grading, in_doubt: Some(self.in_doubt) });
                self.in_doubt += 1;
                return Admission::KeepForNow;
            }
        };
        let is_better = if merit == kept.merit {
            Some(grading > kept.grading)
        } else {
            merit.beats(kept.merit, record, stop)
        };
        match (is_better, kept.in_doubt) {
            (Some(false), _) => Admission::Drop {
                is_worse: merit != kept.merit,
                loses_keys: own_keys.iter().any(|key| !self.user_keys.contains(key)),
            },
            (Some(true), Some(earlier)) => {
                kept.merit = merit;
                kept.grading = grading;
                self.user_keys.extend(&own_keys);
                Admission::Replace { earlier: earlier as usize }
            }
            (is_better, _) => {
                if is_better.is_some() {
                    kept.merit = merit;
                }
                Admission::KeepBoth
            }
        }
    }
}

impl Merit {
    fn of(record: &Record) -> Self {
        let Some(puzzle) = record.puzzle().filter(|puzzle| puzzle.check_playable().is_ok()) else {
            return Self::default();
        };
        let is_unmarked = !record.is_marked_unproven();
        if puzzle.kind != Kind::Endgame {
            return Self { is_playable: true, points: puzzle.points, is_finished: is_unmarked, margin: 0 };
        }
        let is_finished =
            is_unmarked && puzzle.position.clone().after(&puzzle.solution).is_ok_and(|end| end.is_over());
        Self {
            is_playable: true,
            points: 0,
            is_finished,
            margin: if is_finished { puzzle.points } else { 0 },
        }
    }

    /// Whether `record`, whose merit this is, is better than the kept one. None if that is not found out in time.
    fn beats(self, kept: Self, record: &Record, stop: &dyn Stop) -> Option<bool> {
        let is_disputed = self.is_finished && kept.is_finished && self.margin != kept.margin;
        match record.puzzle().filter(|_| is_disputed).map(|puzzle| unlabelled(puzzle).verify_until(stop)) {
            Some(Err(flaw)) if flaw.is_unproven() => None,
            Some(proof) => Some(proof.is_ok()),
            None => Some(self > kept),
        }
    }
}

impl Grading {
    fn of(record: &Record) -> Self {
        match record.body.any_puzzle() {
            Some(puzzle) if puzzle.level.is_some() => Self::Levelled,
            Some(puzzle) if puzzle.difficulty.is_some() || puzzle.rating.is_some() => Self::Labelled,
            _ => Self::Plain,
        }
    }
}

/// Whether no better copy is to be expected. A level was proven when it was given, but the board may have been
/// edited since, which is quick to find out for a capture.
fn is_settled(record: &Record, merit: Merit) -> bool {
    let Some(puzzle) = record.body.any_puzzle() else { return true };
    let polls = AtomicU32::new(0);
    let stop = || polls.fetch_add(1, Ordering::Relaxed) >= QUICK_PROOF_POLLS;
    let is_beaten = || unlabelled(puzzle).verify_until(&stop).is_err_and(|flaw| !flaw.is_unproven());
    puzzle.level.is_some() && merit.is_finished && !(puzzle.kind == Kind::Capture && is_beaten())
}

fn unlabelled(puzzle: &Puzzle) -> Puzzle {
    let Puzzle { kind, turns, position, points, solution, .. } = puzzle;
    Puzzle { turns: *turns, ..Puzzle::new(*kind, position.clone(), *points, solution.clone()) }
}
