//! The samples in tests/frozen/format-1, which every later version must still read and reproduce. Never edit them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::common::{FROGLET, froglet, repository, run};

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
        assert_eq!(froglet("verify", &picture), froglet("verify", sample(kind)));
        assert_eq!(froglet("solve", &picture), froglet("solve", sample(kind)));
    }
}

#[test]
#[ignore = "needs python3 with PyYAML; also uses the Python yq if it is there"]
fn pyyaml_reads_what_we_write_and_we_read_what_it_saves() {
    let mut python = Command::new("python3");
    run(python.arg(repository("tests/cli/pyyaml.py")).arg(FROGLET).args(KINDS.map(path)), "").success();
}
