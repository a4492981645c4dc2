//! What each difficulty demands of each kind of puzzle, and the ratings within a grade.

use std::ops::{ControlFlow, RangeInclusive};

use super::luck::{self, Luck};
use super::mailbox::{Cell, Cells, Chain, Mailbox, Step};
use crate::puzzle::{Difficulty, Flaw};
use crate::stop::Stop;

/// How many frogs can jump in an easy capture puzzle.
pub(super) const EASY_JUMPERS: RangeInclusive<u32> = 2..=12;
/// The colours that an answer takes, at least, from `medium` up.
pub(super) const COLOURS: u32 = 3;
/// The frogs with a tempting chain of their own, from `medium` up.
pub(super) const DECOYS: usize = 2;
/// The turns of a graded solitaire.
pub(super) const TURNS: RangeInclusive<u32> = 2..=4;
/// The chains tried in search of decoys before the grade is left unproven: some seconds' worth.
const DECOY_SEARCH_LIMIT: u64 = 1 << 28;

/// What a capture puzzle of one grade has, besides the demands common to `medium` and above.
pub(super) struct CaptureGrade {
    pub jumps: RangeInclusive<u32>,
    /// Luck is below one in this.
    pub odds: Option<u64>,
}

/// What a solitaire of one grade has.
pub(super) struct SolitaireGrade {
    /// The jumps of all its moves together.
    pub jumps: RangeInclusive<u32>,
    /// The points lost, at least, by starting with the best single move.
    pub loss: u32,
    /// The turns that the composer gives it unless told otherwise.
    pub usual_turns: u32,
}

/// What an endgame of one grade has.
pub(super) struct EndgameGrade {
    /// The moves of both sides from here to the end.
    pub moves: RangeInclusive<u32>,
    /// The outcomes, at least, among which the first move is chosen.
    pub choices: u32,
}

impl Difficulty {
    pub(super) fn capture(self) -> CaptureGrade {
        let (jumps, odds) = match self {
            Self::Easy => (3..=5, None),
            Self::Medium => (6..=9, None),
            Self::Hard => (10..=16, Some(50)),
            Self::Expert => (17..=luck::MAX_JUMPS, Some(1000)),
        };
        CaptureGrade { jumps, odds }
    }

    pub(super) fn solitaire(self) -> SolitaireGrade {
        let (jumps, loss, usual_turns) = match self {
            Self::Easy => (3..=5, 1, 2),
            Self::Medium => (6..=8, 1, 3),
            Self::Hard => (9..=12, 2, 3),
            Self::Expert => (13..=30, 3, 4),
        };
        SolitaireGrade { jumps, loss, usual_turns }
    }

    pub(super) fn endgame(self) -> EndgameGrade {
        let (moves, choices) = match self {
            Self::Easy => (2..=3, 3),
            Self::Medium => (4..=5, 5),
            Self::Hard => (6..=7, 7),
            Self::Expert => (8..=20, 9),
        };
        EndgameGrade { moves, choices }
    }

    /// Fails with the reason unless a condition of this grade holds.
    pub(super) fn demand(self, holds: bool, reason: impl FnOnce() -> String) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(Flaw::Grade { claimed: self, reason: reason() }) }
    }

    fn demand_within(self, what: &str, count: u32, range: &RangeInclusive<u32>) -> Result<(), Flaw> {
        self.demand(range.contains(&count), || {
            format!("{what} is {count}, not {} to {}", range.start(), range.end())
        })
    }

    fn demand_at_least(self, what: &str, count: u32, least: u32) -> Result<(), Flaw> {
        self.demand(count >= least, || format!("{what} is {count}, not {least} or more"))
    }
}

/// The frogs on a board from `medium` up, at least: 40% of the squares.
pub(super) fn fewest_frogs(area: u32) -> u32 {
    (2 * area).div_ceil(5)
}

/// How many colours a chain takes.
pub(super) fn colours(board: &Mailbox, chain: &Chain) -> u32 {
    chain.jumps.iter().fold(0u32, |seen, jump| seen | 1 << board.frogs[jump.over]).count_ones()
}

/// How many of a chain's captures are marked.
pub(super) fn shared(chain: &Chain, marks: &Cells<bool>) -> u32 {
    chain.jumps.iter().map(|jump| u32::from(marks[jump.over])).sum()
}

/// A capture puzzle whose answer has been proven the best.
pub(super) struct Capture<'a> {
    board: &'a Mailbox<'a>,
    answer: &'a Chain,
    jumpers: Vec<Cell>,
    luck: Option<Luck>,
}

impl<'a> Capture<'a> {
    pub fn new(board: &'a Mailbox<'a>, answer: &'a Chain) -> Self {
        Self { board, answer, jumpers: board.jumpers(), luck: Luck::of(board, answer) }
    }

    pub fn rating(&self) -> Option<u32> {
        let luck = self.luck?;
        Some(10 * self.answer.jumps() + 20 * luck.one_in().ilog2() + self.jumpers.len() as u32)
    }

    pub fn check(&self, grade: Difficulty, stop: &dyn Stop) -> Result<(), Flaw> {
        let CaptureGrade { jumps, odds } = grade.capture();
        grade.demand_within("the number of jumps", self.answer.jumps(), &jumps)?;
        if grade == Difficulty::Easy {
            return grade.demand_within(
                "the number of frogs that can jump",
                self.jumpers.len() as u32,
                &EASY_JUMPERS,
            );
        }
        let area = self.board.grid.area();
        grade.demand_at_least("the number of frogs", self.board.population(), fewest_frogs(area))?;
        grade.demand_at_least("the number of colours taken", colours(self.board, self.answer), COLOURS)?;
        let luck = self.luck.ok_or(Flaw::TooLarge)?;
        grade.demand(!luck.greed_wins, || {
            "always taking the dearest frog in reach can find the answer".into()
        })?;
        if let Some(odds) = odds {
            grade.demand(luck.is_below_one_in(odds), || {
                format!("luck is {} in {}, not below 1 in {odds}", luck.routes, luck.odds)
            })?;
        }
        grade.demand_at_least(
            "the number of other frogs with a separate chain worth half the answer",
            self.decoys(stop)?,
            DECOYS as u32,
        )
    }

    /// Counts, up to [`DECOYS`], the other frogs with a move worth half the answer or more, at
    /// most half of whose captures are the answer's.
    fn decoys(&self, stop: &dyn Stop) -> Result<u32, Flaw> {
        let (captures, best) = (self.answer.captures(), self.board.points(self.answer));
        let (mut found, mut tried) = (0, 0);
        for &jumper in self.jumpers.iter().filter(|&&jumper| jumper != self.answer.start) {
            let walk = self.board.walk(jumper, |Step { chain, points, legal }| {
                tried += 1;
                if legal && 2 * points >= best && 2 * shared(chain, &captures) <= chain.jumps() {
                    ControlFlow::Break(Ok(1))
                } else if tried > DECOY_SEARCH_LIMIT {
                    ControlFlow::Break(Err(Flaw::TooLarge))
                } else if tried % 1024 == 1 && stop.is_due() {
                    ControlFlow::Break(Err(Flaw::Unproven))
                } else {
                    ControlFlow::Continue(())
                }
            });
            found += walk.break_value().unwrap_or(Ok(0))?;
            if found == DECOYS as u32 {
                break;
            }
        }
        Ok(found)
    }
}

/// The measures of a solitaire whose line has been proven the best.
pub(super) struct Solitaire {
    pub turns: u32,
    pub moves: u32,
    pub jumps: u32,
    pub jumpers: u32,
    pub loss: u32,
}

impl Solitaire {
    pub fn rating(&self) -> u32 {
        10 * self.jumps + 40 * self.moves + 5 * self.loss + self.jumpers
    }

    pub fn check(&self, grade: Difficulty) -> Result<(), Flaw> {
        let SolitaireGrade { jumps, loss, .. } = grade.solitaire();
        grade.demand_within("the number of turns", self.turns, &TURNS)?;
        grade.demand(self.moves == self.turns, || "the solution does not use every turn".into())?;
        grade.demand_within("the number of jumps", self.jumps, &jumps)?;
        grade.demand_at_least("the loss from starting with the best single move", self.loss, loss)
    }
}

/// The measures of an endgame whose line has been proven perfect.
pub(super) struct Endgame {
    pub moves: u32,
    pub choices: u32,
}

impl Endgame {
    pub fn rating(&self) -> u32 {
        30 * self.moves + 5 * self.choices
    }

    pub fn check(&self, grade: Difficulty) -> Result<(), Flaw> {
        let EndgameGrade { moves, choices } = grade.endgame();
        grade.demand_within("the number of moves", self.moves, &moves)?;
        grade.demand_at_least("the number of first moves to choose from", self.choices, choices)
    }
}
