//! Gives a record a new body or an answer, and loses none of the user's keys in doing so.

use super::body::{Body, Snapshot};
use super::error::Fault;
use super::keys::{self, ANSWER, FIRST_FORMAT, Key, Pairs};
use super::node::Node;
use super::note::Note;
use super::record::Record;
use crate::capture::Proof;
use crate::puzzle::{Answer, Kind, Played, Puzzle, Question, Solver};
use crate::stop::Stop;

/// On a mere board, these are the claims of a puzzle to be.
const LABELS: [&str; 3] = ["difficulty", "rating", "themes"];

/// A record that was changed, and what its owner should be told of that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Revised {
    /// The new record.
    pub record: Record,
    /// The keys that were renamed or dropped.
    pub notes: Vec<Note>,
}

impl Record {
    /// This record's user keys on another body, and its id on a puzzle that has none. A user's key whose name the
    /// new record needs is renamed.
    pub fn with_body(self, body: impl Into<Body>) -> Revised {
        let mut body = body.into();
        if let Body::Puzzle(Puzzle { id: id @ None, .. }) | Body::Unsolved(Puzzle { id: id @ None, .. }) =
            &mut body
        {
            *id = self.id().map(str::to_owned);
        }
        let (ours, kind) = (Pairs::of(&body), body.kind());
        let mut revised = Revised { record: body.into(), notes: Vec::new() };
        for (key, value) in &self.user_keys {
            let is_repeated = |name| ours.get(name).is_some_and(|own| own.is_like(value));
            let is_claim = |key: &Key| key.read(&mut revised.record.body().clone(), value).is_ok();
            match keys::read_as(key, ours.format, kind) {
                None => revised.record.user_keys.push((key.clone(), value.clone())),
                Some(key) if key.since == FIRST_FORMAT && (is_repeated(key.name) || value.is_blank()) => {}
                Some(key) if ANSWER.contains(&key.name) && matches!(self.body(), Body::Unsolved(_)) => {}
                Some(key)
                    if matches!(self.body(), Body::Position(_))
                        && (LABELS.contains(&key.name) || ANSWER.contains(&key.name))
                        && is_claim(key) =>
                {
                    revised.notes.push(Note::Dropped(key.name));
                }
                Some(_) => {
                    let renamed = self.renamed(key, &mut revised.notes);
                    revised.record.user_keys.push((renamed, value.clone()));
                }
            }
        }
        revised
    }

    /// The record with those of the user's keys of a duplicate that it lacks.
    pub(crate) fn with_keys_of(mut self, duplicate: Self) -> Revised {
        for (key, value) in duplicate.user_keys {
            let is_mark = key.is_named("proof") && value.scalar() == proof_word(Proof::Unproven);
            if !is_mark && self.user_value(&key.to_plain_text()).is_none() {
                self.user_keys.push((key, value));
            }
        }
        let body = self.body().clone();
        self.with_body(body)
    }

    /// The record with a user's key set to this text. A name that the record needs gets `user_` before it.
    pub fn with_text(mut self, key: &str, text: &str) -> Revised {
        let mut key = Node::text(key);
        let mut notes = Vec::new();
        if keys::read_as(&key, Pairs::of(&self.body).format, self.body.kind()).is_some() {
            key = self.renamed(&key, &mut notes);
        }
        self.user_keys.retain(|(name, _)| !name.is_named(&key.to_plain_text()));
        self.user_keys.push((key, Node::text(text)));
        Revised { record: self, notes }
    }

    /// What a puzzle asks. Any other record asks for the best capture.
    pub fn question(&self) -> Result<Question, Fault> {
        self.question_with(None, None)
    }

    /// What `kind` and `turns` ask, with the record filling in what they leave open.
    pub(crate) fn question_with(&self, kind: Option<Kind>, turns: Option<u32>) -> Result<Question, Fault> {
        let own = self.body.any_puzzle();
        let own_kind = own.map_or(Kind::Capture, |puzzle| puzzle.kind);
        let own_turns = own.and_then(|puzzle| puzzle.turns);
        Question::new(kind.or(turns.map(|_| Kind::Solitaire)).unwrap_or(own_kind), turns.or(own_turns))
            .ok_or_else(|| {
                Fault::Unusable(
                    "a solitaire needs its number of moves: solve's --turns N, or the key 'turns'".into(),
                )
            })
    }

    /// The record as a puzzle, with the best answer to its [question](Self::question) that was found in time.
    pub fn solve(&self, solver: &mut Solver, stop: &dyn Stop) -> Result<Revised, Fault> {
        let question = self.question()?;
        self.with_answer(question, solver.solve(question, &self.position()?, stop), stop)
    }

    /// The record as a puzzle with this answer, [marked](Self::is_marked_unproven) if that is unproven. An id, grade
    /// or other label that is proven false before `stop` is dropped.
    pub fn with_answer(&self, question: Question, answer: Answer, stop: &dyn Stop) -> Result<Revised, Fault> {
        let proof = answer.proof;
        let (mut record, mut puzzle) =
            self.clone().part_with_labels(answer.into_puzzle(question, self.position()?))?;
        let mut dropped = puzzle.drop_false_labels(stop);
        let after = Pairs::of(&puzzle.clone().into());
        for (key, value) in Pairs::of(&self.body).pairs {
            let is_lost = after.get(key).is_none() && value != Node::List(Vec::new());
            if is_lost
                && (LABELS.contains(&key) || ["level", "tries"].contains(&key))
                && !dropped.contains(&key)
            {
                dropped.push(key);
            }
        }
        // `with_body` would hand a dropped id back.
        if let Body::Puzzle(old) | Body::Unsolved(old) = &mut *record.body {
            old.id = None;
        }
        let mut revised = record.with_body(puzzle);
        revised.notes.splice(..0, dropped.into_iter().map(Note::Dropped));
        revised.mark(proof);
        Ok(revised)
    }

    /// Says in the record that the proof of its answer did not end.
    pub(crate) fn mark_unproven(&mut self) {
        let mut revised = Revised { record: self.clone(), notes: Vec::new() };
        revised.mark(Proof::Unproven);
        *self = revised.record;
    }

    /// Whether `solve` wrote this answer without finishing its proof.
    pub fn is_marked_unproven(&self) -> bool {
        self.text("proof") == proof_word(Proof::Unproven)
    }

    /// Moves the id, and all that the record claims about this very question, to the puzzle.
    fn part_with_labels(mut self, mut puzzle: Puzzle) -> Result<(Self, Puzzle), Fault> {
        puzzle.id = self.id().map(str::to_owned);
        self.user_keys.retain(|(key, value)| !(key.is_named("id") && value.scalar().is_some()));
        match self.body() {
            Body::Puzzle(old) | Body::Unsolved(old)
                if (old.kind, old.turns) == (puzzle.kind, puzzle.turns) =>
            {
                puzzle = Puzzle { points: puzzle.points, solution: puzzle.solution, ..old.clone() };
            }
            Body::Position(Snapshot { seed, moves, .. }) => {
                puzzle.played = seed.map(|seed| Played { seed, moves: moves.clone() });
                let is_label = |(key, _): &mut (Node, Node)| LABELS.iter().any(|label| key.is_named(label));
                let mut body = Body::Puzzle(puzzle);
                for (key, value) in
                    self.user_keys.extract_if(.., is_label).filter(|(_, value)| !value.is_blank())
                {
                    let key = key.scalar().and_then(keys::find).expect("a label is one of our keys");
                    key.read(&mut body, &value)
                        .map_err(|cause| Fault::Unusable(format!("{}: {cause}", key.name)))?;
                }
                puzzle = body.any_puzzle().expect("it is still a puzzle").clone();
            }
            _ => {}
        }
        Ok((self, puzzle))
    }
}

impl Revised {
    /// Replaces an earlier word on the proof. A user's own `proof` makes way only for the warning that there is none.
    fn mark(&mut self, proof: Proof) {
        let Self { record, notes } = self;
        let is_word = |value: &Node| {
            [Proof::Unproven, Proof::Unique, Proof::Tied]
                .into_iter()
                .any(|proof| value.scalar() == proof_word(proof))
        };
        record.user_keys.retain(|(key, value)| !(key.is_named("proof") && is_word(value)));
        while proof == Proof::Unproven
            && let Some(own) = record.user_keys.iter().position(|(key, _)| key.is_named("proof"))
        {
            record.user_keys[own].0 = record.renamed(&record.user_keys[own].0, notes);
        }
        match (proof_word(proof), record.user_value("proof")) {
            (Some(word), None) => record.user_keys.push((Node::text("proof"), Node::text(word))),
            (Some(word), Some(_)) => notes.push(Note::Unmarked(word)),
            (None, _) => {}
        }
    }
}

/// What there is to say of a proof, in a record or on a line of `solve`.
pub(crate) fn proof_word(proof: Proof) -> Option<&'static str> {
    match proof {
        Proof::Maximum => None,
        Proof::Unproven => Some("unproven"),
        Proof::Unique => Some("unique"),
        Proof::Tied => Some("tied"),
    }
}
