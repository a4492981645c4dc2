//! What each move of a game cost.

use super::game::Game;
use crate::game::{IllegalMove, Move, Position, Side};
use crate::search::{Engine, Limits, Report, Settings, SettingsError};
use crate::stop::Never;

/// The move played gets this many times the nodes of the search for the best, so that it is nearly always
/// seen as deeply.
const SECOND_LOOK: u64 = 4;

/// The engine's opinion of one move. Values are in hundredths of a point.
pub(crate) struct Judgement {
    pub(crate) side: Side,
    pub(crate) played: Move,
    /// The final margin that White can expect after the move.
    pub(crate) evaluation: i32,
    /// The move played, if none is better.
    pub(crate) best: Move,
    /// By how much the best move beats it.
    pub(crate) lost: i32,
    /// Whether the evaluation and the loss are proven.
    pub(crate) exact: bool,
}

pub(crate) struct Analyst {
    engine: Engine,
    nodes: u64,
}

impl Analyst {
    /// One who spends this many nodes on finding each best move.
    pub(crate) fn new(nodes: u64) -> Result<Self, SettingsError> {
        Ok(Self { engine: Engine::new(Settings::default())?, nodes })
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

    fn judge(&mut self, before: &Position, played: &Move, after: &Position) -> Judgement {
        let open = self.search(before, &Limits { nodes: Some(self.nodes), ..Limits::default() });
        let differs = |best: &&Move| before.trace_move(best).is_ok_and(|trace| trace.position != *after);
        let rival = open.best_move().filter(differs);
        let own = rival.map_or_else(|| open.clone(), |_| self.search(before, &self.confined(played, &open)));
        let [best_score, score] =
            [&open, &own].map(|report| report.lines.first().map_or(0, |line| line.score_cp));
        Judgement {
            side: before.side(),
            played: played.clone(),
            evaluation: if before.side() == Side::White { score } else { -score },
            best: rival.filter(|_| best_score > score).unwrap_or(played).clone(),
            lost: (best_score - score).max(0),
            exact: open.exact.is_some() && own.exact.is_some(),
        }
    }

    /// Limits for the move played alone. Values from different depths do not compare well,
    /// so it is searched to the depth that the best move was, or proven if that was.
    fn confined(&self, played: &Move, open: &Report) -> Limits {
        Limits {
            depth: open.exact.is_none().then_some(open.depth),
            nodes: Some(self.nodes.saturating_mul(SECOND_LOOK)),
            searchmoves: vec![played.clone()],
            solve: open.exact.is_some(),
            ..Limits::default()
        }
    }

    fn search(&mut self, position: &Position, limits: &Limits) -> Report {
        self.engine.search_until(position, limits, &Never, |_| {})
    }
}
