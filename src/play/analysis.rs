//! What each move of a game cost, and what the moves of a position are worth. Values are in hundredths of a point.

use std::cmp::Reverse;

use super::game::Game;
use super::reason::Reason;
use crate::game::{IllegalMove, Move, Position, Side};
use crate::search::{Engine, Limits, Report, Settings, SettingsError};
use crate::stop::Stop;

/// A move that is searched alone gets this many times the nodes of the search for the best, so that it is nearly
/// always seen as deeply.
const SECOND_LOOK: u64 = 4;
/// A line is shown for at most this many plies, as its end is the least sure.
const LONGEST_LINE: usize = 8;
const BLUNDER: i32 = 400;
/// A smaller loss is within the search's error, unless it is proven.
const MISTAKE: i32 = 150;

/// A move, and what the engine expects of it.
#[derive(Clone)]
pub(crate) struct Variation {
    /// The move first.
    pub(crate) moves: Vec<Move>,
    /// The mover's final margin.
    pub(crate) margin: i32,
    /// Whether the margin is proven.
    pub(crate) exact: bool,
}

/// The engine's opinion of one move.
pub(crate) struct Judgement {
    pub(crate) side: Side,
    /// The move played, and the replies that the engine expects.
    pub(crate) played: Variation,
    /// The same, if no move is better.
    pub(crate) best: Variation,
    /// Why the best move is better, if it is.
    pub(crate) reason: Option<Reason>,
}

/// How bad a move is.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Mistake,
    Blunder,
}

impl Judgement {
    /// The final margin that White can expect after the move.
    pub(crate) fn evaluation(&self) -> i32 {
        if self.side == Side::White { self.played.margin } else { -self.played.margin }
    }

    /// By how much the best move beats it.
    pub(crate) fn lost(&self) -> i32 {
        self.best.margin - self.played.margin
    }

    /// Whether the evaluation and the loss are proven.
    pub(crate) fn is_exact(&self) -> bool {
        self.played.exact && self.best.exact
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        match self.lost() {
            BLUNDER.. => Some(Mark::Blunder),
            MISTAKE.. => Some(Mark::Mistake),
            1.. if self.is_exact() => Some(Mark::Mistake),
            _ => None,
        }
    }
}

pub(crate) struct Analyst<'a> {
    engine: Engine,
    nodes: u64,
    stop: &'a dyn Stop,
}

impl<'a> Analyst<'a> {
    /// One who spends this many nodes on finding each best move.
    pub(crate) fn new(nodes: u64, stop: &'a dyn Stop) -> Result<Self, SettingsError> {
        Ok(Self { engine: Engine::new(Settings::default())?, nodes, stop })
    }

    pub(crate) fn review(mut self, game: &Game) -> Result<Vec<Judgement>, IllegalMove> {
        let mut positions = vec![game.start.clone()];
        for (ply, played) in game.moves.iter().enumerate() {
            positions.push(positions[ply].trace_move(played)?.position);
        }
        // From the end backwards, so that each search knows what the later ones found.
        let plies = positions.windows(2).zip(&game.moves).rev();
        let mut judgements =
            Vec::from_iter(plies.map(|(pair, played)| self.judge(&pair[0], played, &pair[1])));
        judgements.reverse();
        Ok(judgements)
    }

    /// Up to `count` of the best moves, the best first.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn best_moves(
        mut self,
        position: &Position,
        count: usize,
    ) -> Result<Vec<Variation>, SettingsError> {
        self.engine.configure(Settings { multi_pv: count, ..Settings::default() })?;
        let report = self.search_all(position, self.nodes.saturating_mul(count as u64));
        Ok(best_first(variations(&report).collect()))
    }

    /// The best move of each frog that can move, the best first. None if there are too many moves to list.
    #[cfg(any(feature = "gui", feature = "wasm"))]
    pub(crate) fn best_move_of_each_frog(mut self, position: &Position) -> Option<Vec<Variation>> {
        const MOST_MOVES: usize = 20_000;
        let moves = position.legal_moves(MOST_MOVES)?;
        let all = self.search_all(position, self.nodes);
        let frogs = moves.chunk_by(|one, next| one.start() == next.start());
        Some(best_first(frogs.filter_map(|moves| self.search_among(position, moves, &all)).collect()))
    }

    fn judge(&mut self, before: &Position, played: &Move, after: &Position) -> Judgement {
        let all = self.search_all(before, self.nodes);
        let unsearched =
            || Variation { moves: vec![played.clone()], margin: before.lead() * 100, exact: false };
        let mut best = variations(&all).next().unwrap_or_else(unsearched);
        let is_same = before.trace_move(&best.moves[0]).is_ok_and(|trace| trace.position == *after);
        let searched =
            if is_same { None } else { self.search_among(before, std::slice::from_ref(played), &all) };
        let mut own = searched.unwrap_or_else(|| best.clone());
        // The engine may have gone round a loop the other way.
        own.moves[0] = played.clone();
        own.exact &= best.exact;
        let reason = if best.margin > own.margin {
            self.lengthen(before, &mut own.moves);
            self.lengthen(before, &mut best.moves);
            Some(Reason::find(before, &own.moves, &best.moves, best.margin - own.margin))
        } else {
            best = own.clone();
            None
        };
        Judgement { side: before.side(), played: own, best, reason }
    }

    /// The transposition table may have cut a line too short for a reason to be found in it.
    fn lengthen(&mut self, start: &Position, line: &mut Vec<Move>) {
        while line.len() < Reason::PLIES
            && let Ok(end) = start.clone().after(line)
            && let Some(next) = self.search_all(&end, self.nodes / 8).best_move()
        {
            line.push(next.clone());
        }
    }

    fn search_all(&mut self, position: &Position, nodes: u64) -> Report {
        self.engine.search_until(
            position,
            &Limits { nodes: Some(nodes), ..Limits::default() },
            self.stop,
            |_| {},
        )
    }

    /// The best of some moves. Values from different depths do not compare well, so they are searched to the depth
    /// of the search of all moves, or proven if that was.
    fn search_among(&mut self, position: &Position, moves: &[Move], all: &Report) -> Option<Variation> {
        let limits = Limits {
            depth: all.exact.is_none().then_some(all.depth),
            nodes: Some(self.nodes.saturating_mul(SECOND_LOOK)),
            searchmoves: moves.to_vec(),
            solve: all.exact.is_some(),
            ..Limits::default()
        };
        variations(&self.engine.search_until(position, &limits, self.stop, |_| {})).next()
    }
}

fn variations(report: &Report) -> impl Iterator<Item = Variation> {
    report.lines.iter().filter(|line| !line.pv.is_empty()).map(|line| Variation {
        moves: line.pv.iter().take(LONGEST_LINE).cloned().collect(),
        margin: line.score_cp,
        exact: report.exact.is_some(),
    })
}

fn best_first(mut variations: Vec<Variation>) -> Vec<Variation> {
    variations.sort_by_key(|variation| Reverse(variation.margin));
    variations
}
