//! The samples in tests/frozen, which every later version must still read and reproduce. Never edit them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use froglet::game::{Position, Rules};
use froglet::puzzle::{Question, Solver};
use froglet::records::{Note, Reader, Revised};
use froglet::stop::Never;

use crate::common::{FEN, FROGLET, froglet, repository, run};

const KINDS: [&str; 5] = ["capture", "solitaire", "endgame", "position", "game"];

fn path(kind: &str) -> PathBuf {
    repository(&format!("tests/frozen/format-1/{kind}.yaml"))
}

fn sample(kind: &str) -> String {
    fs::read_to_string(path(kind)).unwrap()
}

#[test]
fn every_sample_is_proven_and_written_back_byte_for_byte() {
    for kind in KINDS {
        let text = sample(kind);
        let count = text.matches(&format!("\nkind: {kind}\n")).count();
        assert_eq!(froglet("verify", &text).success(), format!("{count} records: {count} proven\n"));
        assert_eq!(froglet("merge", &text).success(), text);
    }
}

#[test]
fn every_sample_of_format_2_is_proven_and_written_back_and_its_ids_still_give_it() {
    for kind in ["capture", "solitaire", "endgame", "game"] {
        let text = fs::read_to_string(repository(&format!("tests/frozen/format-2/{kind}.yaml"))).unwrap();
        let count = text.matches("\nformat: 2\n").count();
        assert_eq!(froglet("verify", &text).success(), format!("{count} records: {count} proven\n"));
        assert_eq!(froglet("merge", &text).success(), text);
        assert_eq!(froglet("merge", froglet("export --format jsonl", &text).success()).success(), text);
        let ids = text.lines().filter_map(|line| line.strip_prefix("id: "));
        let made =
            String::from_iter(ids.map(|id| froglet(&format!("generate puzzles --id {id}"), "").success()));
        assert_eq!(made, if kind == "game" { "" } else { &text });
    }
}

#[test]
fn the_samples_of_format_3_are_written_back_and_replayed() {
    let text = fs::read_to_string(repository("tests/frozen/format-3/game.yaml")).unwrap();
    assert_eq!(text.matches("\nformat: 3\n").count(), 2);
    assert_eq!(froglet("merge", &text).success(), text);
    assert!(froglet("verify --replay", &text).success().starts_with("2 records: 2 proven"));
}

#[test]
fn seeds_still_give_the_samples() {
    let positions = [
        "--seed 42",
        "--seed 42 --plies 6",
        "--seed 18446744073709551615 --plies 3 --rules murray+wrap+fewest+10x6",
    ];
    let dealt = positions.map(|flags| froglet(&format!("generate positions {flags}"), "").success());
    assert_eq!(dealt.concat(), sample("position"));

    let game = froglet("match --seed 42 --rules froglet+6x6 --white greedy --black random", "").success();
    assert!(sample("game").starts_with(&game.replace(env!("CARGO_PKG_VERSION"), "0.1.0")), "{game}");
}

#[test]
fn json_lines_and_pictures_read_back_as_the_samples() {
    for kind in KINDS {
        let json = froglet("export --format jsonl", sample(kind)).success();
        assert_eq!(froglet("merge", json).success(), sample(kind));
    }
    for kind in ["capture", "solitaire", "endgame"] {
        let picture = froglet("show", sample(kind)).success();
        assert_eq!(froglet("verify", &picture).success(), froglet("verify", sample(kind)).success());
        assert_eq!(froglet("solve", &picture), froglet("solve", sample(kind)));
    }
}

#[test]
#[ignore = "needs python3 with PyYAML, the Python yq and jq"]
fn pyyaml_reads_what_we_write_and_we_read_what_it_saves() {
    let mut python = Command::new("python3");
    run(python.arg(repository("tests/cli/pyyaml.py")).arg(FROGLET).args(KINDS.map(path)), "").success();
}

/// Its users' keys have names that later formats want, or may.
#[test]
fn keys_that_format_1_did_not_know_stay_the_users() {
    let text = sample("users-keys");
    assert_eq!(froglet("merge", &text).success(), text);
    assert_eq!(
        froglet("verify", &text).stdout,
        "7 records: 5 proven, 1 with nothing to prove, 1 unreadable\n"
    );
    let solved = froglet("solve --format yaml", &text);
    assert_eq!(solved.stderr, "");
    assert_eq!(solved.success().matches("\nformat: 1\n").count(), 7);
    let records = Reader::new(text.as_bytes(), Rules::default()).map(|entry| entry.unwrap().record);
    for record in records {
        assert!(record.text("level").is_some());
        assert!(record.puzzle().is_none_or(|puzzle| puzzle.level.is_none() && puzzle.tries.is_empty()));
    }
}

#[test]
fn a_record_that_moves_up_keeps_every_value_of_its_users() {
    let position = Position::from_fen(Rules::default(), FEN).unwrap();
    let graded = Solver::new().grade(Question::Capture, &position, &Never).unwrap();
    for entry in Reader::new(sample("users-keys").as_bytes(), Rules::default()) {
        let old = entry.unwrap().record;
        let Revised { record, notes, .. } = old.clone().with_body(graded.clone());
        let written = record.to_yaml();
        assert!(written.starts_with("---\nformat: 2\n"), "{written}");
        let read = Reader::new(written.as_bytes(), Rules::default()).next().unwrap().unwrap().record;
        assert_eq!(read.puzzle(), Some(&graded));
        let renamed = |key: String| match notes
            .iter()
            .find(|note| matches!(note, Note::Renamed { from, .. } if *from == key))
        {
            Some(Note::Renamed { to, .. }) => to.clone(),
            _ => key,
        };
        let expected = Vec::from_iter(old.user_keys().map(|(key, value)| (renamed(key), value)));
        assert_eq!(Vec::from_iter(read.user_keys()), expected);
        assert!(!notes.is_empty());
    }
}
