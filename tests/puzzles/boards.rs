//! Boards for the tests of the library.

use froglet::game::{Board, Frog, Move, Position, Rules};
use rand::Rng;
use rand_pcg::Pcg64;

pub fn position(rules: &str, fen: &str) -> Position {
    Position::from_fen(rules.parse().unwrap(), fen).unwrap()
}

pub fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Boards under many rule sets, with at least one move and at most `most_moves`.
pub fn samples(max_side: u64, most_moves: usize) -> impl Iterator<Item = Position> {
    let mut rng = Pcg64::new(max_side.into(), 1);
    let mut below = move |bound: u64| rng.next_u64() % bound;
    let scattered = move || {
        let mut rules = format!("froglet+{}x{}", 4 + below(max_side - 3), 4 + below(max_side - 3));
        for switch in ["+wrap", "+forced", "+fewest", "+scored"] {
            if below(2) == 0 && format!("{rules}{switch}").parse::<Rules>().is_ok() {
                rules += switch;
            }
        }
        let rules: Rules = rules.parse().unwrap();
        let percent = 25 + below(40);
        let mut board = Board::empty(rules.size());
        for square in rules.size().squares() {
            board.set(square, (below(100) < percent).then(|| Frog::ALL[below(4) as usize]));
        }
        Position::new(rules, board).unwrap()
    };
    std::iter::repeat_with(scattered)
        .filter(move |position| position.legal_moves(most_moves).is_some_and(|moves| !moves.is_empty()))
}
