//! Why one move is worse than another, in facts that a player can check on the board.
//!
//! The engine's two lines are compared ply by ply. A fact counts as the reason only if the points that it shows make
//! up at least half of the loss.

use crate::capture::Solver;
use crate::game::{Move, Position};

/// No claim is made about all the moves of a position that has more, or whose captures take more nodes to prove.
const MOST_MOVES: usize = 1_000;
const MOST_NODES: u64 = 10_000;

/// A move is *safe* if no reply takes more points than it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    /// The best move is the one played, with more jumps.
    TooFewJumps,
    /// The best move is the start of the one played.
    TooManyJumps,
    /// As that, and the extra jumps make the reply possible.
    JumpsIntoChain,
    /// The best move takes more.
    PointsLeft,
    /// The reply was not possible before, and takes more than the reply to the best move.
    ChainOpened,
    /// The reply was possible already, and the best move prevents it.
    ChainLeft,
    /// After the best move the opponent has no safe move, and after the one played there is one.
    SafeMoveLeft,
    /// After the reply the mover has no safe move, and in the best line there is one.
    SafeMovesUsedUp,
    /// The mover's next move takes more in the best line.
    ChainMissed,
    /// The opponent's second move takes more in the line played.
    ChainLater,
    /// Under `fewest`, the best move takes less.
    TakesTooMuch,
    /// Under `fewest`, the reply takes less than any reply to the best move.
    CheapReply,
    /// Under `fewest`, every move after the reply takes more than the next one in the best line.
    NoCheapMove,
    /// Only the line itself explains it.
    Line,
}

/// One move of a line.
#[derive(Clone)]
struct Ply {
    played: Move,
    points: i32,
    after: Position,
}

/// A cause with the two lines that show it.
pub(crate) struct Reason {
    cause: Cause,
    own: Vec<Ply>,
    best: Vec<Ply>,
}

impl Reason {
    /// How far into the lines a reason can look.
    pub(super) const PLIES: usize = 4;

    /// Both lines start at `position` with a legal move. `lost` is in hundredths of a point.
    pub(super) fn find(position: &Position, own: &[Move], best: &[Move], lost: i32) -> Self {
        let mut reason = Self { cause: Cause::Line, own: plies(position, own), best: plies(position, best) };
        let least = ((lost + 199) / 200).max(1);
        let cause = reason.length_of_chain(position).or_else(|| match position.rules().fewest() {
            true => reason.under_fewest(least),
            false => reason.under_most(position, least),
        });
        reason.cause = cause.unwrap_or(Cause::Line);
        reason
    }

    /// The key of its sentence in the catalogues.
    pub(crate) fn key(&self) -> &'static str {
        match self.cause {
            Cause::TooFewJumps => "coach.tooFewJumps",
            Cause::TooManyJumps => "coach.tooManyJumps",
            Cause::JumpsIntoChain => "coach.jumpsIntoChain",
            Cause::PointsLeft => "coach.pointsLeft",
            Cause::ChainOpened => "coach.chainOpened",
            Cause::ChainLeft => "coach.chainLeft",
            Cause::SafeMoveLeft => "coach.safeMoveLeft",
            Cause::SafeMovesUsedUp => "coach.safeMovesUsedUp",
            Cause::ChainMissed => "coach.chainMissed",
            Cause::ChainLater => "coach.chainLater",
            Cause::TakesTooMuch => "coach.takesTooMuch",
            Cause::CheapReply => "coach.cheapReply",
            Cause::NoCheapMove => "coach.noCheapMove",
            Cause::Line => "coach.line",
        }
    }

    /// What a sentence can name. `own1` is the move played and `own2` the reply, `best1` is the best move, and so on.
    /// Each has its points in `own1Points` and the like.
    pub(crate) fn values(&self) -> Vec<(String, String)> {
        let mut values = Vec::new();
        for (name, line) in [("own", &self.own), ("best", &self.best)] {
            let moves = Vec::from_iter(line.iter().map(|ply| spelled(&ply.played)));
            for (number, (ply, text)) in (1..=Self::PLIES).zip(line.iter().zip(&moves)) {
                values.push((format!("{name}{number}"), text.clone()));
                values.push((format!("{name}{number}Points"), ply.points.to_string()));
            }
            values.push((format!("{name}Line"), moves.join(", ")));
        }
        let [own, best] = [&self.own[0].played, &self.best[0].played];
        values.push(("jumps".into(), own.jumps().abs_diff(best.jumps()).to_string()));
        values.push(("square".into(), own.squares()[own.jumps().min(best.jumps())].to_string()));
        values
    }

    /// Where one move is the start of the other, that is the whole difference between them.
    fn length_of_chain(&self, position: &Position) -> Option<Cause> {
        let [own, best] = [self.own[0].played.squares(), self.best[0].played.squares()];
        if best.starts_with(own) {
            return Some(Cause::TooFewJumps);
        }
        let is_punished = !position.rules().fewest() && self.best_prevents_reply() && self.gain(1) > 0;
        own.starts_with(best).then_some(if is_punished { Cause::JumpsIntoChain } else { Cause::TooManyJumps })
    }

    fn under_most(&self, position: &Position, least: i32) -> Option<Cause> {
        let is_safe =
            |ply: Option<&Ply>| ply.is_some_and(|ply| is_safe(&ply.after, ply.points) == Some(true));
        let leaves_none_safe = |ply: Option<&Ply>| ply.is_some_and(|ply| has_only_unsafe_moves(&ply.after));
        if let Some(cause) = self.largest_gain(position, 2, least) {
            Some(cause)
        } else if self.gain_after(3) >= least
            && is_safe(self.own.get(1))
            && leaves_none_safe(self.best.first())
        {
            Some(Cause::SafeMoveLeft)
        } else if self.gain_after(4) >= least
            && is_safe(self.best.get(2))
            && leaves_none_safe(self.own.get(1))
        {
            Some(Cause::SafeMovesUsedUp)
        } else {
            self.largest_gain(position, Self::PLIES, least)
        }
    }

    /// What happens at the ply that makes the most difference, if the first plies together gain enough.
    fn largest_gain(&self, position: &Position, plies: usize, least: i32) -> Option<Cause> {
        if self.gain_after(plies) < least {
            return None;
        }
        match (0..plies).rev().max_by_key(|&ply| self.gain(ply))? {
            0 => Some(Cause::PointsLeft),
            1 if !self.best_prevents_reply() => None,
            1 if position.trace_move(&self.own[1].played).is_ok() => Some(Cause::ChainLeft),
            1 => Some(Cause::ChainOpened),
            2 => Some(Cause::ChainMissed),
            _ => Some(Cause::ChainLater),
        }
    }

    fn under_fewest(&self, least: i32) -> Option<Cause> {
        // Whether every move after one ply takes more than another ply did.
        let all_take_more = |before: Option<&Ply>, other: Option<&Ply>| {
            before.zip(other).is_some_and(|(before, other)| fewest_points(&before.after) > Some(other.points))
        };
        if self.gain_after(1).min(self.gain_after(2)) >= least {
            Some(Cause::TakesTooMuch)
        } else if self.gain_after(2) >= least && all_take_more(self.best.first(), self.own.get(1)) {
            Some(Cause::CheapReply)
        } else if self.gain_after(3) >= least && all_take_more(self.own.get(1), self.best.get(2)) {
            Some(Cause::NoCheapMove)
        } else {
            (self.gain(0) > 0 && self.gain_after(4) >= least).then_some(Cause::TakesTooMuch)
        }
    }

    /// By how many points one ply of the best line, from 0, is the better for the mover.
    fn gain(&self, ply: usize) -> i32 {
        let points = |line: &[Ply]| line.get(ply).map_or(0, |ply| ply.points);
        let whose = if ply.is_multiple_of(2) { 1 } else { -1 };
        (points(&self.best) - points(&self.own)) * whose * self.own[0].after.rules().sign()
    }

    fn gain_after(&self, plies: usize) -> i32 {
        (0..plies).map(|ply| self.gain(ply)).sum()
    }

    fn best_prevents_reply(&self) -> bool {
        self.own.get(1).is_some_and(|reply| self.best[0].after.trace_move(&reply.played).is_err())
    }
}

fn plies(start: &Position, line: &[Move]) -> Vec<Ply> {
    let mut position = start.clone();
    let play = |played: &Move| {
        let points = position.play(played).ok()? as i32;
        Some(Ply { played: played.clone(), points, after: position.clone() })
    };
    line.iter().map_while(play).collect()
}

/// Whether a move that took these points and led here is safe, if that can be proven.
fn is_safe(after: &Position, points: i32) -> Option<bool> {
    let reply = Solver::new().solve_by_nodes(after, |nodes| nodes > MOST_NODES);
    reply.is_proven().then_some(reply.points as i32 <= points)
}

fn has_only_unsafe_moves(position: &Position) -> bool {
    let is_unsafe = |tried: &Move| {
        position
            .trace_move(tried)
            .is_ok_and(|trace| is_safe(&trace.position, trace.points as i32) == Some(false))
    };
    position.legal_moves(MOST_MOVES).is_some_and(|moves| !moves.is_empty() && moves.iter().all(is_unsafe))
}

fn fewest_points(position: &Position) -> Option<i32> {
    let moves = position.legal_moves(MOST_MOVES)?;
    moves.iter().filter_map(|tried| Some(position.trace_move(tried).ok()?.points as i32)).min()
}

/// As the pages write a move.
fn spelled(played: &Move) -> String {
    Vec::from_iter(played.squares().iter().map(ToString::to_string)).join("-")
}
