//! The evaluation against plain versions of its parts.

use std::collections::BTreeSet;

use super::Evaluator;
use super::evaluation::{Evaluation, KEPT};
use super::family::Family;
use super::inputs::{EXCHANGE, Inputs, POINTS};
use super::kernel::dots;
use super::network::Network;
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::{Cpu, Isa, Portable};
use crate::game::{Board, Move, Position, Rules, Square};
use crate::search::POINT;
use crate::search::generate::{MoveCode, MoveGenerator};
use crate::search::history::History;
use crate::search::variant::Variant;
use crate::testing::{Rng, random_game, random_rules, scattered};

/// The positions of a random game, after its opening.
fn game(rules: Rules, rng: &mut Rng) -> Vec<Position> {
    random_game(Position::deal(rules, rng.below(1000) as u64), rng).split_off(1)
}

/// Assesses positions in turn with one evaluator.
struct Evaluate<'a>(&'a [Position], &'a Network);

impl Job for Evaluate<'_> {
    type Output = Vec<Evaluation>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Vec<Evaluation> {
        let variant = Variant::new(grid, self.0[0].rules());
        let mut evaluator = Evaluator::new(variant.rules);
        self.0
            .iter()
            .map(|position| evaluator.evaluate(cpu, &variant, &Bits::of(position.board()), self.1))
            .collect()
    }
}

fn evaluate(isa: Isa, positions: &[Position]) -> Vec<Evaluation> {
    let rules = positions[0].rules();
    bits::dispatch_on(isa, rules, Evaluate(positions, Family::of(rules).network()))
}

#[test]
fn the_vector_kernel_agrees_with_its_safe_twin() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let mut row = || -> [i16; 48] {
            std::array::from_fn(|_| [i16::MIN, rng.below(1 << 16) as i16][rng.below(8).min(1)])
        };
        let (vector, rows) = (row(), std::array::from_fn(|_| row()));
        let fastest = match Isa::best() {
            Isa::Portable => dots(Portable, &rows, &vector),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2(cpu) => dots(cpu, &rows, &vector),
        };
        let exact = rows
            .map(|row| row.iter().zip(vector).map(|(&a, b)| i64::from(a) * i64::from(b)).sum::<i64>() as i32);
        assert_eq!((fastest, dots(Portable, &rows, &vector)), (exact, exact));
    }
}

#[test]
fn an_assessment_depends_on_neither_the_boards_before_nor_the_instruction_set() {
    let mut rng = Rng::new(2);
    for _ in 0..40 {
        let mut positions = game(random_rules(&mut rng, 18), &mut rng);
        positions.sort_by_cached_key(|_| rng.below(1000));
        let alone = positions.chunks(1).flat_map(|position| evaluate(Isa::Portable, position));
        let in_turn = evaluate(Isa::best(), &positions);
        assert_eq!(Vec::from_iter(alone), in_turn);
        for (evaluation, position) in in_turn.iter().zip(&positions) {
            assert_eq!(evaluation.is_game_over(), position.is_over());
            assert_eq!(Evaluation::unpack(evaluation.pack()), *evaluation);
            let order = Vec::from_iter(History::new().order(evaluation).moves());
            assert!(order.is_sorted_by_key(|&(_, policy_gap)| policy_gap));
            assert_eq!(order.len(), (0..KEPT).filter(|&place| evaluation.has_move_at(place)).count());
        }
    }
}

#[test]
fn a_mirrored_or_shifted_board_has_the_same_value() {
    let mut rng = Rng::new(3);
    // With only short chains, since the direction of one that passes its own end is chosen by the compass.
    for (rules, shift) in [("anti+9x6", 0), ("anti+wrap+8x6", 3), ("anti+wrap+18x18", 5)] {
        let position = scattered(rules.parse().unwrap(), &mut rng, 55);
        let (size, mut board) = (position.board().size(), Board::clone(position.board()));
        for square in size.squares() {
            let file = (size.width() - 1 - square.file() + shift) % size.width();
            board
                .set(Square::at(file, (square.rank() + shift) % size.height()), position.board().get(square));
        }
        let both =
            evaluate(Isa::best(), &[position.clone(), Position::new(position.rules(), board).unwrap()]);
        assert_eq!(both[0].value(), both[1].value(), "{rules}");
    }
}

/// For each move, the reply that its inputs give and the richest one that it really opens.
struct Replies<'a>(&'a Position);

impl Job for Replies<'_> {
    type Output = Vec<(usize, usize)>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Vec<(usize, usize)> {
        let (variant, bits) = (Variant::new(grid, self.0.rules()), Bits::of(self.0.board()));
        let list = |bits: &Bits<L::Word>| {
            let mut generator = MoveGenerator::default();
            generator.generate(&variant, bits, MoveGenerator::<L::Word>::few);
            generator.list
        };
        let (mut inputs, before) = (Inputs::new(variant.rules), list(&bits));
        inputs.read(cpu, &variant, &bits);
        let seen = BTreeSet::from_iter(inputs.moves.iter().map(|mv| (mv.code, i32::from(mv.gain) * POINT)));
        assert_eq!(seen, BTreeSet::from_iter(before.iter().map(|listed| (listed.code.0, listed.gain()))));
        let replies = inputs.moves.iter().map(|mv| {
            let played = before.iter().find(|listed| listed.code == MoveCode(mv.code)).unwrap();
            let mut opened = list(&grid.after(&bits, &played.chain));
            opened.retain(|reply| before.iter().all(|old| old.chain != reply.chain));
            let richest = opened.iter().map(|reply| reply.gain().abs() / POINT).max().unwrap_or(0) as usize;
            ((usize::from(mv.on[4]) - EXCHANGE) % POINTS, richest.min(POINTS - 1))
        });
        replies.collect()
    }
}

#[test]
fn the_inputs_have_every_move_and_mostly_its_true_reply() {
    let mut rng = Rng::new(4);
    // On a narrow torus the sweep goes round and counts frogs twice.
    for (rules, percent) in [
        ("froglet", 70),
        ("sphere", 70),
        ("murray", 70),
        ("froglet+18x7", 70),
        ("sphere+18x6", 55),
        ("anti+forced+9x9", 70),
    ] {
        let positions = game(rules.parse().unwrap(), &mut rng);
        let replies = Vec::from_iter(
            positions.iter().flat_map(|position| bits::dispatch(position.rules(), Replies(position))),
        );
        let right = replies.iter().filter(|(estimate, truth)| estimate == truth).count();
        assert!(right * 100 > replies.len() * percent, "{rules}: {right} of {}", replies.len());
    }
}

/// The moves that the inputs have, each with its points.
struct Seen<'a>(&'a Position);

impl Job for Seen<'_> {
    type Output = Vec<(Move, u32)>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Vec<(Move, u32)> {
        let (variant, bits) = (Variant::new(grid, self.0.rules()), Bits::of(self.0.board()));
        let (mut inputs, mut generator) = (Inputs::new(variant.rules), MoveGenerator::default());
        inputs.read(cpu, &variant, &bits);
        let moves = inputs.moves.iter().map(|mv| {
            let found = generator.find(&variant, &bits, MoveCode(mv.code)).unwrap();
            (variant.written(&found.chain).unwrap(), mv.gain.unsigned_abs().into())
        });
        moves.collect()
    }
}

#[test]
fn where_the_fewest_win_the_inputs_have_the_single_jumps_and_the_chains_of_two_for_up_to_three_points() {
    let (mut rng, mut chains) = (Rng::new(6), 0);
    for rules in ["anti", "anti+wrap+8x6", "anti+18x7"] {
        for position in game(rules.parse().unwrap(), &mut rng) {
            let mut expected = Vec::new();
            for start in position.starts() {
                for first in position.board().jumps(start, position.rules().wrap()) {
                    let onward = position.board().size().jumps(first.to, position.rules().wrap());
                    let paths = onward.map(|second| vec![start, first.to, second.to]);
                    for path in paths.chain([vec![start, first.to]]) {
                        let points = position.trace(&path).map(|trace| trace.points).ok();
                        let cheap = points.filter(|&points| path.len() == 2 || points <= 3);
                        expected.extend(cheap.map(|points| (Move::along(&path), points)));
                    }
                }
            }
            let mut seen = bits::dispatch(position.rules(), Seen(&position));
            chains += seen.iter().filter(|(mv, _)| mv.jumps() == 2).count();
            seen.sort();
            expected.sort();
            assert_eq!(seen, expected, "{rules} {}", position.fen());
        }
    }
    assert!(chains > 100, "{chains}");
}

#[test]
fn any_weights_give_a_legal_move_and_a_value_that_fits() {
    let mut rng = Rng::new(5);
    for extreme in [i16::MIN, i16::MAX, 0] {
        let mut network = Network::zero();
        network
            .layers()
            .into_iter()
            .flatten()
            .for_each(|weight| *weight = [extreme, rng.below(1 << 16) as i16][rng.below(2)]);
        let positions = game(Rules::default(), &mut rng);
        for (evaluation, position) in
            bits::dispatch(Rules::default(), Evaluate(&positions, &network)).iter().zip(&positions)
        {
            assert!(
                evaluation.value().abs() < 500 * POINT && evaluation.is_game_over() == position.is_over()
            );
        }
    }
}

#[test]
fn a_weight_file_is_read_back_and_any_damage_is_named() {
    for family in [Family::Standard, Family::Free, Family::Forced, Family::Fewest, Family::ForcedFewest] {
        let bytes = Box::new(family.network().clone()).into_bytes();
        assert_eq!(&*Network::from_bytes(&bytes).unwrap(), family.network());
        assert!(5 * bytes.len() < 2_000_000);
    }
    let sound = Network::zero().into_bytes();
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).unwrap_err().to_string();
    let flipped = |at: usize| {
        Vec::from_iter(sound.iter().enumerate().map(|(index, byte)| byte ^ (2 * u8::from(index == at))))
    };
    assert_eq!(refusal(b""), "it is not a froglet weight file");
    assert_eq!(refusal(&flipped(0)), "it is not a froglet weight file");
    assert_eq!(
        refusal(&flipped(8)),
        "its weights are for version 3 of the network, and this engine has version 1"
    );
    assert_eq!(refusal(&flipped(5000)), "it is damaged: its checksum is wrong");
    assert_eq!(refusal(&sound[..5000]), format!("it is damaged: it should have {} bytes", sound.len()));
}
