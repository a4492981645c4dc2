//! Chooses records by their labels, and says why none was chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Bound, RangeBounds};

use crate::puzzle::{Difficulty, Kind, Level, Puzzle, Theme};
use crate::records::Record;

pub(super) struct Filter {
    pub kind: Vec<Kind>,
    pub level: Option<(Bound<Level>, Bound<Level>)>,
    pub difficulty: Vec<Difficulty>,
    pub rating: Option<(Bound<u32>, Bound<u32>)>,
    pub theme: Vec<Theme>,
}

/// What one filter asks about, and what it makes of a record.
struct Test {
    key: &'static str,
    passes: bool,
    /// The record's own values.
    values: Vec<String>,
}

impl Filter {
    /// A record must pass every test that is given, and one that lacks what a test asks about does not.
    pub fn passes(&self, record: &Record, misses: &mut Misses) -> bool {
        let tests = self.tests(record);
        let passes = tests.iter().all(|test| test.passes);
        if !passes {
            misses.add(tests);
        }
        passes
    }

    /// One test for each filter that is given.
    fn tests(&self, record: &Record) -> Vec<Test> {
        fn test<T: ToString>(key: &'static str, values: &[T], passes: impl Fn(&T) -> bool) -> Test {
            Test { key, passes: values.iter().any(passes), values: values.iter().map(T::to_string).collect() }
        }
        let puzzle = record.body.any_puzzle();
        let mut tests = Vec::new();
        if !self.kind.is_empty() {
            tests.push(test("kind", puzzle.map(|p| p.kind).as_slice(), |kind| self.kind.contains(kind)));
        }
        if !self.difficulty.is_empty() {
            let band = puzzle.and_then(Puzzle::band);
            tests.push(test("difficulty", band.as_slice(), |band| self.difficulty.contains(band)));
        }
        if let Some(span) = &self.level {
            tests.push(test("level", puzzle.and_then(|p| p.level).as_slice(), |level| span.contains(level)));
        }
        if let Some(span) = &self.rating {
            tests.push(test("rating", puzzle.and_then(|p| p.rating).as_slice(), |rating| {
                span.contains(rating)
            }));
        }
        if !self.theme.is_empty() {
            let themes = puzzle.map_or(&[][..], |p| &p.themes);
            tests.push(test("theme", themes, |_| self.theme.iter().all(|theme| themes.contains(theme))));
        }
        tests
    }
}

/// What each filter has seen.
#[derive(Default)]
pub(super) struct Misses(BTreeMap<&'static str, Seen>);

#[derive(Default)]
struct Seen {
    has_passed: bool,
    /// Some of the values, each after its length, which puts numbers in their order.
    met: BTreeSet<(usize, String)>,
}

impl Misses {
    const LISTED: usize = 20;

    fn add(&mut self, tests: Vec<Test>) {
        for Test { key, passes, values } in tests {
            let Seen { has_passed, met } = self.0.entry(key).or_default();
            *has_passed |= passes;
            if met.len() <= Self::LISTED {
                met.extend(values.into_iter().map(|value| (value.len(), value)));
            }
        }
    }

    /// Why nothing matched.
    pub fn cause(&self) -> String {
        match self.0.iter().find(|(_, seen)| !seen.has_passed) {
            None => "each filter passes some records, but none passes them all".to_owned(),
            Some((&"kind", Seen { met, .. })) if met.is_empty() => {
                "none is a puzzle; solve --format yaml makes one of a board".to_owned()
            }
            Some((&"rating", Seen { met, .. })) if met.is_empty() => {
                "none has a rating; select by --level".to_owned()
            }
            Some((key, Seen { met, .. })) if met.is_empty() => {
                format!("none has a {key}; froglet grade adds that")
            }
            Some((key, Seen { met, .. })) => {
                let values = Vec::from_iter(met.iter().map(|(_, value)| value.as_str())).join(", ");
                let more = if met.len() > Self::LISTED { " and others" } else { "" };
                format!("none passes --{key}; the input has {values}{more}")
            }
        }
    }
}
