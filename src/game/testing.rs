//! Seeded rule sets and positions, and a plain move generator, for property tests.

use super::{Board, Dice, Frog, Move, Position, Rules, Size, Square, Switch};

/// A rule set of any size up to `max_side`, with each switch on or off.
pub(crate) fn random_rules(dice: &mut Dice, max_side: usize) -> Rules {
    let mut side = || 4 + dice.below(max_side - 3);
    let size = Size::new(side(), side()).unwrap();
    let mut rules = Rules::default().with_size(size).unwrap();
    for switch in Switch::ALL {
        let fits = switch.name != "wrap" || size.can_wrap();
        switch.set(&mut rules, fits && dice.below(2) == 0);
    }
    rules
}

/// A board on which each square holds a frog with the given chance in percent.
pub(crate) fn scattered(rules: Rules, dice: &mut Dice, percent: usize) -> Position {
    let mut board = Board::empty(rules.size());
    for square in rules.size().squares() {
        board.set(square, (dice.below(100) < percent).then(|| Frog::ALL[dice.below(4)]));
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
