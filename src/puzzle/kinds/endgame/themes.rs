//! The ideas in an endgame. It has the themes of its key alone.

use crate::game::{Move, Position, Square};
use crate::puzzle::kinds::move_themes;
use crate::puzzle::line::captured;
use crate::puzzle::verifier::Verifier;
use crate::puzzle::{Theme, outcomes};
use crate::stop::{Stop, Unfinished};

pub(super) const OWN: [Theme; 4] = [Theme::Patience, Theme::Zugzwang, Theme::Gambit, Theme::Parry];

pub(super) fn find(theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished> {
    let Some((before, key)) = verifier.solution.turns().next() else { return Ok(None) };
    let after = &verifier.solution.positions[1];
    let won = after.points(before.side()) - before.points(before.side());
    Ok(match theme {
        Theme::Patience => {
            let greedy = greedier_move(before, won, verifier.stop)?;
            greedy.and_then(|greedy| captured(before, &greedy).first().copied())
        }
        // What is left to win is the same for either side, so the one who would lose by it would rather pass.
        Theme::Zugzwang => (-verifier.puzzle.points < after.lead()).then(|| key.start()),
        Theme::Gambit | Theme::Parry => {
            let was = verifier.capture(before, false)?;
            let is = verifier.capture(after, false)?;
            let rich = match theme {
                Theme::Gambit if is.points > was.points => is.best,
                Theme::Parry if is.points < was.points && won < was.points => was.best,
                _ => None,
            };
            rich.map(|capture| capture.start())
        }
        _ => move_themes::find(theme, before, key),
    })
}

/// The first of the moves that greed likes best, if it likes them better than one of so many points.
fn greedier_move(position: &Position, points: u32, stop: &dyn Stop) -> Result<Option<Move>, Unfinished> {
    let gain = |points: u32| points as i32 * position.rules().sign();
    let mut best_gain = gain(points);
    let mut greediest = None;
    outcomes::for_each(position, stop, |path, trace| {
        if gain(trace.points) > best_gain {
            best_gain = gain(trace.points);
            greediest = Some(Move::along(path));
        }
        Ok(())
    })?;
    Ok(greediest)
}
