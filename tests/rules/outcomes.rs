//! One snapshot a rule, each to be checked by eye: the board before, the move, the board after, the score.

use froglet::game::{Move, Position, Side, Verdict};
use insta::assert_snapshot;

fn state(position: &Position) -> String {
    let standing = match position.verdict() {
        None => format!("{} to move", position.side()),
        Some(Verdict::Win(side)) => format!("{side} wins"),
        Some(Verdict::Draw) => "drawn".to_owned(),
    };
    format!("{}:{}, {standing}", position.points(Side::White), position.points(Side::Black))
}

/// Tries each move from the same position.
fn tried(rules: &str, fen: &str, moves: &[&str]) -> String {
    let before = Position::from_fen(rules.parse().unwrap(), fen).unwrap();
    let attempt = |text: &&str| {
        let mut after = before.clone();
        let played = after.play(&text.parse::<Move>().unwrap());
        let (left, right) = (before.board().to_string(), after.board().to_string());
        let rows = left.lines().zip(right.lines()).zip((1..=before.board().size().height()).rev());
        let boards: String = rows.map(|((left, right), rank)| format!("{rank} {left}   {right}\n")).collect();
        let files = &"abcdefgh"[..before.board().size().width().into()];
        match played {
            Ok(points) => {
                format!("{text} scores {points}\n{boards}  {files}   {files}\nnow {}\n", state(&after))
            }
            Err(cause) => {
                assert_eq!(after, before);
                format!("{text} is refused: {cause}\n{}", before.board())
            }
        }
    };
    format!(
        "{}, {}\n\n{}",
        before.rules(),
        state(&before),
        moves.iter().map(attempt).collect::<Vec<_>>().join("\n")
    )
}

const FULL: &str = "gyrg/ygbg/grgy/yggr";

#[test]
fn the_opening_removes_a_frog_and_scores_nothing() {
    assert_snapshot!(tried("froglet", FULL, &["b3"]));
}

#[test]
fn the_opening_takes_only_green_and_is_no_jump() {
    assert_snapshot!(tried("froglet", FULL, &["b4", "c4", "c3", "a4c4"]));
}

#[test]
fn only_a_full_board_has_a_removal() {
    assert_snapshot!(tried("froglet", "gyrg/y1bg/grgy/yggr b", &["a4", "b1"]));
}

#[test]
fn each_colour_has_its_value() {
    assert_snapshot!(tried("froglet", "5/2g2/1bgy1/2r2/5", &["c3c5", "c3e3", "c3c1", "c3a3"]));
}

#[test]
fn a_chain_may_turn() {
    assert_snapshot!(tried("froglet", "4/4/2r1/gy2", &["a1c1c3"]));
}

#[test]
fn a_chain_may_stop_early() {
    assert_snapshot!(tried("froglet", "4/4/2r1/gy2", &["a1c1"]));
}

#[test]
fn a_chain_may_loop_through_its_starting_square() {
    assert_snapshot!(tried("froglet", "1g3/y1r2/gb3/y4/5", &["a3a5c5c3a3a1"]));
}

#[test]
fn no_jump_is_diagonal_or_of_another_length() {
    assert_snapshot!(tried("froglet", "4/4/1y2/grr1", &["a1c3", "a1d1", "b2b3"]));
}

#[test]
fn a_jump_needs_a_frog_to_move_one_to_take_and_room_to_land() {
    assert_snapshot!(tried("froglet", "4/4/1y2/grr1", &["a4c4", "a1a3", "a1c1"]));
}

#[test]
fn no_frog_is_taken_twice() {
    assert_snapshot!(tried("froglet", "4/4/4/gb2", &["a1c1a1"]));
}

#[test]
fn a_flat_board_ends_at_its_edges() {
    assert_snapshot!(tried("froglet", "6/6/6/6/6/4gr", &["e1g1", "e1a1"]));
}

#[test]
fn the_game_ends_without_a_jump_and_more_points_win() {
    assert_snapshot!(tried("froglet", "4/4/4/1ry1 b 5 3", &["c1a1"]));
    assert_snapshot!(tried("froglet", "4/4/4/1gy1 b 5 3", &["c1a1"]));
}

#[test]
fn equal_points_draw() {
    assert_snapshot!(tried("froglet", "4/4/4/1ry1 b 5 3", &["b1d1"]));
}

#[test]
fn wrap_joins_the_edges() {
    assert_snapshot!(tried("froglet+wrap", "y5/6/6/6/6/4gr", &["e1a1a5"]));
    assert_snapshot!(tried("froglet+wrap", "6/6/6/6/6/gy1r1b", &["a1c1e1a1"]));
}

#[test]
fn forced_chains_go_on_but_need_not_be_the_longest() {
    assert_snapshot!(tried("froglet+forced", "5/5/3b1/2r2/gy1g1", &["a1c1", "a1c1e1", "a1c1c3e3"]));
}

#[test]
fn fewest_gives_the_game_to_fewer_points() {
    assert_snapshot!(tried("froglet+fewest", "4/4/4/1ry1 b 5 3", &["c1a1"]));
}

#[test]
fn scored_counts_the_opening_removal() {
    assert_snapshot!(tried("froglet+scored", FULL, &["b3"]));
}

#[test]
fn the_size_and_the_mix_decide_what_a_deal_holds() {
    let holdings = ["froglet", "froglet+mix4321", "froglet+4x4", "froglet+5x7", "murray"].map(|rules| {
        let deal = Position::deal(rules.parse().unwrap(), 1);
        let count = |colour| deal.board().frogs().filter(|&(_, frog)| frog == colour).count();
        let counts = froglet::game::Frog::ALL.map(|colour| format!("{} {colour}", count(colour)));
        format!("{rules}: {} with {}", deal.board().size(), counts.join(", "))
    });
    assert_snapshot!(holdings.join("\n"));
}
