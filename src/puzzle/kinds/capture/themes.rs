//! The ideas in a capture. None depends on the route by which the answer is played.

use super::analysis::analyse;
use super::maze::Other;
use crate::game::{Frog, Move, Position, Square};
use crate::puzzle::Theme;
use crate::puzzle::kinds::move_themes;
use crate::puzzle::line::{captured, without};
use crate::puzzle::verifier::Verifier;
use crate::stop::Unfinished;

/// How far short of the answer a twin may fall.
const TWIN_MARGIN: u32 = 3;

/// There is no `stop`, as jumping on always scores more.
pub(super) const ALL: [Theme; 15] = {
    use Theme::*;
    [
        Loop, Return, Crossing, Edge, Bait, Short, Patience, Detour, Bridge, Switchback, Junction, Sacrifice,
        Block, Twin, Decoy,
    ]
};

pub(super) fn find(theme: Theme, verifier: &Verifier) -> Result<Option<Square>, Unfinished> {
    let Some(answer) = verifier.puzzle.solution.first().filter(|answer| answer.jumps() > 0) else {
        return Ok(None);
    };
    let position = &verifier.puzzle.position;
    let stop = verifier.stop;
    let path = answer.squares();
    let points = verifier.solution.total();
    Ok(match theme {
        Theme::Short => (answer.jumps() < most_jumps(verifier)?).then_some(answer.start()),
        Theme::Detour => {
            leaves_a_loop(path).find(|&index| !has_loop(&path[index + 1..])).map(|index| path[index])
        }
        Theme::Bridge => {
            leaves_a_loop(path).find(|&index| has_loop(&path[index + 1..])).map(|index| path[index])
        }
        Theme::Switchback => Some(path[0]).filter(|start| path[1..path.len() - 1].contains(start)),
        Theme::Junction => left_at_a_junction(position, answer, |left, taken| left < taken),
        Theme::Sacrifice => left_at_a_junction(position, answer, |left, taken| left > taken),
        Theme::Patience => match analyse(position, answer, stop, |analysis| analysis.greed_can_find())? {
            true => None,
            false => passed_up(position, answer),
        },
        Theme::Decoy => analyse(position, answer, stop, |analysis| {
            let (right, others) = analysis.reaches();
            let richer = others.into_iter().filter(|other| other.points > right.points);
            richer.max_by_key(|other| (other.points, other.frog)).map(|other| other.frog)
        }),
        Theme::Twin => analyse(position, answer, stop, |analysis| {
            let too_few = points.saturating_sub(TWIN_MARGIN + 1).max(points / 2);
            match analysis.best_points(Other::Twin, too_few, points)? {
                best if best > too_few => analysis.first_move(Other::Twin, best),
                _ => Ok(None),
            }
        })?
        .map(|twin| twin.start()),
        Theme::Block => {
            let best = verifier.capture(&without(position, answer.start()), false)?;
            best.best.filter(|_| best.points > points).map(|blocked| blocked.start())
        }
        _ => move_themes::find(theme, position, answer),
    })
}

/// The jumps of the longest chain, which are the maximum capture when every frog is green.
fn most_jumps(verifier: &Verifier) -> Result<usize, Unfinished> {
    let position = &verifier.puzzle.position;
    let mut board = position.board().clone();
    for (square, _) in position.board().frogs() {
        board.set(square, Some(Frog::Green));
    }
    let greens = Position::new(position.rules(), board).expect("the size is the same");
    Ok(verifier.capture(&greens, false)?.points as usize)
}

fn has_loop(path: &[Square]) -> bool {
    (1..path.len()).any(|later| path[..later].contains(&path[later]))
}

/// The jumps, by their place in the path, that end a loop's visit to a square and lead to none that was stood on before.
fn leaves_a_loop(path: &[Square]) -> impl Iterator<Item = usize> {
    (1..path.len() - 1).filter(|&index| {
        let (so_far, rest) = path.split_at(index + 1);
        path[..index].contains(&path[index]) && !rest.iter().any(|square| so_far.contains(square))
    })
}

/// The frogs that the answer's frog could jump from a square of its path, were none taken yet.
fn around(position: &Position, answer: &Move, square: Square) -> Vec<(Square, Frog)> {
    let board = position.board();
    let open = board
        .size()
        .jumps(square, position.rules().wrap())
        .filter(|jump| jump.to == answer.start() || board.get(jump.to).is_none());
    open.filter_map(|jump| Some((jump.over, board.get(jump.over)?))).collect()
}

/// The frog that stays at a junction of three which the path goes through, if it stands so to both that are taken.
fn left_at_a_junction(position: &Position, answer: &Move, stands: fn(u32, u32) -> bool) -> Option<Square> {
    let taken = captured(position, answer);
    answer.squares().iter().find_map(|&square| {
        let (gone, left): (Vec<_>, Vec<_>) =
            around(position, answer, square).into_iter().partition(|(over, _)| taken.contains(over));
        let [(over, frog)] = left[..] else { return None };
        let fits = gone.len() == 2 && gone.iter().all(|(_, other)| stands(frog.points(), other.points()));
        fits.then_some(over)
    })
}

/// The first frog on the way that is worth more than the one jumped instead.
fn passed_up(position: &Position, answer: &Move) -> Option<Square> {
    let taken = captured(position, answer);
    answer.squares().iter().zip(&taken).enumerate().find_map(|(index, (&square, &chosen))| {
        let points = position.board().get(chosen)?.points();
        let open =
            around(position, answer, square).into_iter().filter(|(over, _)| !taken[..index].contains(over));
        open.filter(|(_, frog)| frog.points() > points)
            .max_by_key(|(_, frog)| frog.points())
            .map(|(over, _)| over)
    })
}
