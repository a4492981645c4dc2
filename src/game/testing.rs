//! Seeded rule sets and positions, and a plain move generator, for property tests.

use super::{Board, Frog, Move, Position, Rng, Rules, Size, Square, Switch};

/// A rule set of any size up to `max_side`, with each switch on or off.
pub(crate) fn random_rules(rng: &mut Rng, max_side: usize) -> Rules {
    let mut side = || 4 + rng.below(max_side - 3);
    let size = Size::new(side(), side()).unwrap();
    let mut rules = Rules::default().with_size(size).unwrap();
    for switch in Switch::ALL {
        let fits = switch.name != "wrap" || size.can_wrap();
        switch.set(&mut rules, fits && rng.below(2) == 0);
    }
    rules
}

/// A board on which each square holds a frog with the given chance in percent.
pub(crate) fn scattered(rules: Rules, rng: &mut Rng, percent: usize) -> Position {
    let mut board = Board::empty(rules.size());
    for square in rules.size().squares() {
        board.set(square, (rng.below(100) < percent).then(|| Frog::ALL[rng.below(4)]));
    }
    Position::new(rules, board).unwrap()
}

/// The sorted legal moves with their points, found by the checker of written moves and no bitboard.
pub(crate) fn plain_moves(position: &Position) -> Vec<(Move, u32)> {
    fn follow(position: &Position, path: &[Square], moves: &mut Vec<(Move, u32)>) {
        let Ok(trace) = position.trace(path) else { return };
        if trace.complete {
            moves.push((Move::along(path), trace.points));
        }
        for next in trace.next {
            follow(position, &[path, &[next]].concat(), moves);
        }
    }
    let mut moves = Vec::new();
    for square in position.board().size().squares() {
        follow(position, &[square], &mut moves);
    }
    moves.sort();
    moves
}

/// The position after a legal move.
pub(crate) fn after(position: &Position, mv: &Move) -> Position {
    position.trace_move(mv).unwrap().position
}
