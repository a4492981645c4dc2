//! What was written against release 0.1.0 still works: its command lines and its library.

#[path = "../common/mod.rs"]
mod common;

#[path = "../frozen/library.rs"]
#[rustfmt::skip]
mod library;

use std::io::{BufRead, BufReader};

use common::Folder;

/// Made with the release, and never edited. The file's own heading says how to read it.
const COMMANDS: &str = include_str!("../frozen/commands.txt");

#[test]
fn every_command_line_is_still_accepted_and_says_what_was_promised() {
    let folder = Folder::new();
    for entry in COMMANDS.split("\n$ ").skip(1) {
        let (command, expected) = entry.split_once('\n').unwrap();
        let run = folder.shell(&format!("{command}\nprintf '[exit %s]' $?"));
        assert_eq!(run.stdout, expected.trim_end(), "{command}\n{}", run.stderr);
    }
}

#[test]
#[cfg(feature = "gui")]
fn the_flags_of_gui_are_still_accepted() {
    let folder = Folder::new();
    folder.write("pond.yaml", common::PUZZLE);
    let flags = format!("gui pond.yaml --no-open --port 0 --rules anti --engine '{}'", common::FROGLET);
    let mut server = folder.command(&flags).env("XDG_DATA_HOME", folder.path("data")).spawn().unwrap();
    let first = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(first.unwrap().unwrap().contains("http://127.0.0.1:"));
}
