//! Adding up what is wrong with a board.

use std::ops::RangeInclusive;

use crate::game::Square;
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Puzzle, Theme};
use crate::stop::{Stop, Unfinished};

type FindTheme = fn(Theme, &Verifier) -> Result<Option<Square>, Unfinished>;

/// A sum with a ceiling. Each addition returns `None` once that is passed, so cheap measures come first and a
/// hopeless board is dropped before the costly ones.
#[derive(Clone, Copy)]
pub(in crate::puzzle) struct Penalty {
    pub sum: u32,
    ceiling: u32,
}

impl Penalty {
    /// What a missing theme counts for.
    pub const THEME: u32 = 6;

    pub fn up_to(ceiling: u32) -> Self {
        Self { sum: 0, ceiling }
    }

    /// What may still be added.
    pub fn room(&self) -> u32 {
        self.ceiling - self.sum
    }

    pub fn add(&mut self, weight: u32, faults: impl Into<u32>) -> Option<()> {
        self.sum += weight * faults.into();
        (self.sum <= self.ceiling).then_some(())
    }

    /// Adds how far a count lies outside a range.
    pub fn add_outside(&mut self, weight: u32, count: u32, range: &RangeInclusive<u32>) -> Option<()> {
        self.add(weight, count.abs_diff(count.clamp(*range.start(), *range.end())))
    }

    /// Adds how far it lies outside by ratio, at `weight` for each doubling.
    pub fn add_off_scale(&mut self, weight: u32, count: u32, range: &RangeInclusive<u32>) -> Option<()> {
        self.add(1, off_scale(weight, count, range))
    }

    /// How far a count for [`Penalty::add_off_scale`] is worth following: to `cap`, or until it is too high.
    pub fn count_limit(&self, weight: u32, range: &RangeInclusive<u32>, cap: u32) -> u32 {
        let mut limit = *range.end();
        while limit < cap && off_scale(weight, limit + 1, range) <= self.room() {
            limit += 1 + limit / 8;
        }
        limit.min(cap)
    }

    /// Adds the themes that a puzzle lacks.
    pub fn add_missing(
        &mut self,
        themes: &[Theme],
        find: FindTheme,
        puzzle: &Puzzle,
        stop: &dyn Stop,
    ) -> Option<()> {
        if themes.is_empty() {
            return Some(());
        }
        let verifier = Verifier::new(puzzle, stop).ok()?;
        for &theme in themes {
            let is_missing = find(theme, &verifier).ok()?.is_none();
            self.add(Self::THEME, is_missing)?;
        }
        Some(())
    }
}

fn off_scale(weight: u32, count: u32, range: &RangeInclusive<u32>) -> u32 {
    let nearest = count.clamp(*range.start(), *range.end());
    // Eighths of a doubling, with the mantissa taken as linear.
    let log = |count: u32| 8 * (count + 2).ilog2() + ((8 * (count + 2)) >> (count + 2).ilog2());
    u32::from(nearest != count) + weight * log(count).abs_diff(log(nearest)) / 8
}
