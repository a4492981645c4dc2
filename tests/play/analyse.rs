//! `analyse`, pinned only where its answers are proven.

use std::collections::HashMap;

use froglet::game::{Position, Rules};

use super::games;
use crate::common::froglet;

fn rows(arguments: &str, records: &str) -> Vec<HashMap<String, String>> {
    let text = froglet(&format!("analyse --format tsv {arguments}"), records).success();
    csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

/// The mover's margin under perfect play, by trying everything.
fn margin(position: &Position, known: &mut HashMap<String, i32>) -> i32 {
    let board = position.board().to_string();
    if let Some(still_to_gain) = known.get(&board) {
        return position.lead() + still_to_gain;
    }
    let moves = position.legal_moves(usize::MAX).unwrap();
    let values = moves.iter().map(|tried| -margin(&position.trace(tried.squares()).unwrap().position, known));
    let best = values.max().unwrap_or(position.lead());
    known.insert(board, best - position.lead());
    best
}

#[test]
fn proven_losses_are_those_of_plain_minimax() {
    let mut mistakes = 0;
    for rules in ["froglet+4x4", "anti+4x4"] {
        for seed in 0..2 {
            let record =
                froglet(&format!("match --seed {seed} --rules {rules} --white random --black random"), "");
            let mut position = Position::deal(rules.parse::<Rules>().unwrap(), seed);
            let mut known = HashMap::new();
            for row in rows("", &record.success()) {
                let best = margin(&position, &mut known);
                let mut value_of = |text: &str| {
                    let mut after = position.clone();
                    after.play_all([text]).unwrap();
                    -margin(&after, &mut known)
                };
                let played = value_of(&row["move"]);
                assert_eq!((row["exact"].as_str(), value_of(&row["best"])), ("true", best), "{row:?}");
                assert_eq!(row["lost"], format!("{}.00", best - played));
                assert_eq!(
                    row["eval"],
                    format!("{}.00", if row["side"] == "white" { played } else { -played })
                );
                mistakes += i32::from(best > played);
                position.play_all([&row["move"]]).unwrap();
            }
            assert!(position.is_over());
        }
    }
    assert!(mistakes > 5);
}

#[test]
fn every_move_of_every_game_is_judged_the_same_on_any_number_of_threads() {
    let records = froglet("match --seed 1 --swap --white depth=2 --black random", "").success();
    let judged = rows("--nodes 1000 --threads 1", &records);
    assert_eq!(rows("--nodes 1000 --threads 2", &records), judged);
    let moves = games(&records).into_iter().flat_map(|game| game.moves);
    assert_eq!(Vec::from_iter(judged.iter().map(|row| row["move"].clone())), Vec::from_iter(moves));
    let lost = |game: &str, side: &str| -> f64 {
        let own = judged.iter().filter(|row| row["game"] == game && row["side"] == side);
        own.map(|row| row["lost"].parse::<f64>().unwrap()).sum()
    };
    assert!(lost("1", "black") > lost("1", "white") && lost("2", "white") > lost("2", "black"));
}

#[test]
fn a_seed_with_moves_is_a_game_and_a_bare_deal_is_a_position() {
    let record = |plies| {
        froglet(&format!("generate positions --seed 1 --rules froglet+4x4 --plies {plies}"), "").success()
    };
    assert_eq!(rows("--nodes 100", &record(3)).len(), 3);
    assert!(rows("--nodes 100", &record(0))[0].contains_key("line"));
    assert!(
        froglet("analyse --format tsv", record(0) + &record(3)).failure(2).contains("analyse them apart")
    );
}

#[test]
fn a_positions_best_moves_have_the_margins_of_plain_minimax() {
    let position = Position::from_fen(Rules::default(), "ygyg/gr1y/ygbg/gy1y b 3 1").unwrap();
    let mut known = HashMap::new();
    let moves = position.legal_moves(100).unwrap();
    let mut value_of = |text: &str| {
        let mut after = position.clone();
        after.play_all([text]).unwrap();
        -margin(&after, &mut known)
    };
    let mut values = Vec::from_iter(moves.iter().map(|tried| value_of(&tried.to_string())));
    values.sort_by_key(|value| -value);
    let advice = rows("--lines 3", &position.fen());
    assert_eq!(advice.len(), 3);
    for (row, value) in advice.iter().zip(values) {
        assert_eq!((value_of(&row["move"]), &row["margin"]), (value, &format!("{value}.00")));
        assert!(row["exact"] == "true" && row["line"].starts_with(&row["move"]));
        position.clone().play_all(row["line"].split(' ')).unwrap();
    }
    let record = froglet("analyse --format yaml", position.fen()).success();
    assert!(record.contains("Proven margin: ") && froglet("verify", record).code == Some(0));
    assert!(froglet("analyse", "g3/4/4/4").success().contains("the game is over"));
}

#[test]
fn what_is_not_a_legal_game_is_refused_by_place() {
    let record = "kind: game\nfen: gy2/4/4/4\nmoves: [a4a2]\nscore: [0, 0]\nresult: unfinished\n";
    assert!(froglet("analyse", record).failure(1).contains("move 1 'a4a2'"));
}
