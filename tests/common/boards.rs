//! Seeded rule sets and positions, and a plain move generator, for property tests. The unit tests share it.

use froglet::game::{Board, Frog, Move, Position, Rules, Square};
use rand::Rng as _;
use rand_pcg::Pcg64;

pub const SWITCHES: [&str; 5] = ["wrap", "forced", "fewest", "scored", "mix4321"];

pub struct Rng(Pcg64);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(rand::SeedableRng::seed_from_u64(seed))
    }

    pub fn below(&mut self, n: usize) -> usize {
        (self.0.next_u64() % n as u64) as usize
    }
}

/// A rule set of any size up to `max_side`, with each switch on or off.
pub fn random_rules(rng: &mut Rng, max_side: usize) -> Rules {
    let (width, height) = (4 + rng.below(max_side - 3), 4 + rng.below(max_side - 3));
    random_switches(format!("froglet+{width}x{height}").parse().unwrap(), rng)
}

/// The rules with about half of the switches turned on, where the size allows.
pub fn random_switches(rules: Rules, rng: &mut Rng) -> Rules {
    let chosen = SWITCHES.into_iter().filter(|_| rng.below(2) == 0);
    chosen.fold(rules, |rules, switch| format!("{rules}+{switch}").parse().unwrap_or(rules))
}

/// A board on which each square holds a frog with the given chance in percent.
pub fn scattered(rules: Rules, rng: &mut Rng, percent: usize) -> Position {
    let mut board = Board::empty(rules.size());
    for square in rules.size().squares() {
        board.set(square, (rng.below(100) < percent).then(|| Frog::ALL[rng.below(4)]));
    }
    Position::new(rules, board).unwrap()
}

/// The sorted legal moves with their points, found by the checker of written moves and no bitboard.
pub fn plain_moves(position: &Position) -> Vec<(Move, u32)> {
    fn follow(position: &Position, path: &[Square], moves: &mut Vec<(Move, u32)>) {
        let Ok(trace) = position.trace(path) else { return };
        if trace.complete {
            moves.push((Move::new(path).unwrap(), trace.points));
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
pub fn after(position: &Position, mv: &Move) -> Position {
    position.trace(mv.squares()).unwrap().position
}

/// Every position of a game of random moves.
pub fn random_game(start: Position, rng: &mut Rng) -> Vec<Position> {
    let next = |position: &Position| {
        let moves = position.legal_moves(usize::MAX).unwrap();
        (!moves.is_empty()).then(|| after(position, &moves[rng.below(moves.len())]))
    };
    std::iter::successors(Some(start), next).collect()
}
