//! The evaluation against plain versions of its parts.

use super::evaluation::{Evaluation, KEPT};
use super::family::Family;
use super::inputs::{EXCHANGE, Inputs, POINTS};
use super::kernel::dots;
use super::network::Network;
use super::{Evaluator, MoveCode};
use crate::game::bits::{self, Bits, Grid, Job, Layout};
use crate::game::cpu::{Cpu, Isa, Portable};
use crate::game::{Board, Position, Rules, Square};
use crate::search::POINT;
use crate::search::generate::MoveGenerator;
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
            assert_eq!(
                order.len(),
                evaluation.policy_gaps.iter().filter(|&&gap| gap != Evaluation::NO_MOVE).count()
            );
        }
    }
}

#[test]
fn a_mirrored_or_shifted_board_has_the_same_value() {
    let mut rng = Rng::new(3);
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

/// Checks that the inputs have each outcome once, under a code that finds it. For each it gives the code, the reply
/// in the inputs and the richest one that the move really opens.
struct Replies<'a>(&'a Position);

impl Job for Replies<'_> {
    type Output = Vec<(MoveCode, usize, usize)>;

    fn run<L: Layout, C: Cpu>(self, grid: &Grid<L>, cpu: C) -> Self::Output {
        let (variant, bits) = (Variant::new(grid, self.0.rules()), Bits::of(self.0.board()));
        let list = |bits: &Bits<L::Word>| {
            let mut generator = MoveGenerator::default();
            let is_whole = generator.generate(&variant, bits, MoveGenerator::<L::Word>::few);
            is_whole
                .then(|| Vec::from_iter(generator.list.iter().map(|mv| (mv.chain, (mv.gain / POINT).abs()))))
        };
        let Some(before) = list(&bits) else { return Vec::new() };
        let (mut inputs, mut moves) = (Inputs::new(variant.rules), Vec::new());
        inputs.read(cpu, &variant, &bits, |mv| moves.push(mv));
        let mut find = |code| Inputs::find(&mut inputs, cpu, &variant, &bits, code).unwrap();
        let mut seen = Vec::from_iter(moves.iter().map(|mv| (find(mv.code), i32::from(mv.points))));
        let replies = moves.iter().zip(&seen).filter_map(|(mv, (chain, _))| {
            let mut opened = list(&grid.after(&bits, chain))?;
            opened.retain(|reply| !before.contains(reply));
            let richest = opened.iter().map(|&(_, points)| points).max().unwrap_or(0) as usize;
            Some((mv.code, mv.on[EXCHANGE / POINTS / POINTS] % POINTS, richest))
        });
        let replies = replies.collect();
        let has_every_chain = variant.rules.forced() || !variant.rules.fewest();
        let mut expected = before.clone();
        expected.retain(|(chain, points)| has_every_chain || chain.jumps() == 1 || *points <= 3);
        expected.sort();
        seen.sort();
        assert_eq!(seen, expected, "{} {}", variant.rules, self.0.fen());
        replies
    }
}

#[test]
fn the_inputs_have_each_outcome_once_in_any_rules() {
    let (mut rng, mut long) = (Rng::new(6), 0);
    for _ in 0..300 {
        let position = scattered(random_rules(&mut rng, 12), &mut rng, 50);
        let replies = bits::dispatch(position.rules(), Replies(&position));
        long += replies.iter().filter(|(code, ..)| code.index().is_some()).count();
    }
    assert!(long > 500, "{long}");
}

#[test]
fn the_inputs_mostly_have_the_true_reply() {
    // The sweep follows too few jumps to tell such replies apart.
    const HUGE: usize = 13;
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
        let right =
            replies.iter().filter(|&&(_, estimate, truth)| estimate.min(HUGE) == truth.min(HUGE)).count();
        assert!(right * 100 > replies.len() * percent, "{rules}: {right} of {}", replies.len());
    }
}

#[test]
fn an_evaluation_keeps_the_likeliest_moves_even_of_many_that_are_alike() {
    // With no weights a move's score is its points: four steps of the policy gap each.
    let fen = "gg2gg2gg2/12/gg2gg2gg2/12/gg2gg2gg2/12/gg2gg2gg2/12/gg2gg2gy2/12/gg2gg2gr2/12";
    let position = Position::from_fen(Rules::default(), fen).unwrap();
    let mut gaps = bits::dispatch(position.rules(), Evaluate(&[position], &Network::zero()))[0].policy_gaps;
    gaps.sort();
    assert_eq!(gaps[..KEPT - 3], [0, 4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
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
        "its weights are for version 0 of the network, and this engine has version 2"
    );
    assert_eq!(refusal(&flipped(5000)), "it is damaged: its checksum is wrong");
    assert_eq!(refusal(&sound[..5000]), format!("it is damaged: it should have {} bytes", sound.len()));
}
