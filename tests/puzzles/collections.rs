//! The collections under puzzles/ are right, and are what their commands make.

use std::fs;

use super::{generate, values};
use crate::common::{froglet, repository};

/// The flags of each command in puzzles/README.md, with the name and text of the file that it writes.
fn collections() -> Vec<(String, String, String)> {
    let page = fs::read_to_string(repository("puzzles/README.md")).unwrap();
    let commands = page.lines().filter_map(|line| line.strip_prefix("froglet generate puzzles "));
    commands
        .map(|command| {
            let (flags, name) = command.split_once(" -o puzzles/").unwrap();
            (flags.into(), name.into(), fs::read_to_string(repository("puzzles").join(name)).unwrap())
        })
        .collect()
}

#[test]
fn every_file_has_its_command() {
    let mut listed: Vec<String> = collections().into_iter().map(|(_, name, _)| name).collect();
    listed.push("README.md".into());
    listed.sort();
    let entries = fs::read_dir(repository("puzzles")).unwrap();
    let mut present: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    present.sort();
    assert_eq!(listed, present);
}

#[test]
fn every_puzzle_is_proven_and_none_repeats() {
    let all: String = collections().into_iter().map(|(.., text)| text).collect();
    assert!(values(&all, "level").len() >= 250);
    froglet("verify", &all).success();
    assert_eq!(froglet("merge", &all).success(), all);
}

#[test]
fn the_last_puzzle_of_each_file_is_made_again_byte_for_byte() {
    for (flags, name, text) in collections() {
        let levels = flags.split(' ').find(|word| word.contains("..")).unwrap();
        let count = flags.split(' ').skip_while(|&word| word != "--count").nth(1).unwrap();
        let first = count.parse::<u64>().unwrap() - 1;
        let flags = flags
            .replace(&format!("--count {count} "), &format!("--first {first} "))
            .replace(levels, levels.split_once("..").unwrap().1)
            .replace("capture,solitaire,endgame", "endgame");
        let last = generate(&flags);
        assert_eq!(text[text.rfind("---\n").unwrap()..], last, "{name}");
    }
}
