//! `--resume` gives the bytes of an unbroken run, from wherever that was cut.

use std::time::Duration;
use std::{fs, thread};

use crate::common::Folder;

const MATCH: &str = "match --rules froglet+4x4 --white greedy --black random";

/// Numbers that vary enough, and are the same on every run.
fn cuts(below: usize) -> impl Iterator<Item = usize> {
    (1..).map(move |step: usize| step * 7919 % below)
}

#[test]
fn a_run_that_is_killed_again_and_again_ends_with_the_same_bytes() {
    for command in [
        "generate positions --seed 1 --count 3000 --plies 5",
        "generate puzzles --seed 1 --count 60 --level 1..2 --threads 2",
        "tournament --seed 1 --count 60 --rules froglet+8x8 --player greedy --player random --player nodes=20,hash=1",
    ] {
        let folder = Folder::new();
        let whole = folder.froglet(command).success();
        let command = format!("{command} -o out --resume");
        let written = || fs::metadata(folder.path("out.partial")).map_or(0, |file| file.len() as usize);
        let mut points = Vec::from_iter(cuts(whole.len() / 2).take(6));
        points.sort();
        for point in points {
            let mut child = folder.command(&command).spawn().unwrap();
            while written() <= point && child.try_wait().unwrap().is_none() {
                thread::sleep(Duration::from_micros(200));
            }
            child.kill().unwrap();
            child.wait().unwrap();
        }
        folder.froglet(&command).success();
        assert!(folder.read("out") == whole, "{command}");
        assert_eq!(folder.names(), ["out"]);
    }
}

#[test]
fn a_torn_record_is_made_again_and_the_summary_covers_the_whole_run() {
    for (command, file) in [
        (format!("{MATCH} --sprt 0,50"), "out"),
        (format!("{MATCH} --swap --count 4"), "out.jsonl"),
        ("generate positions --count 5 --rules anti+4x4 --format fen".into(), "out"),
        ("generate puzzles --count 2 --level 2..3".into(), "out"),
    ] {
        let folder = Folder::new();
        let command = format!("{command} --seed 1 -o {file}");
        let summary = folder.froglet(&command).stderr;
        let whole = folder.read(file);
        let first_lines = whole.match_indices('\n').map(|(at, _)| at + 1).take(16);
        for cut in cuts(whole.len()).take(10).chain(first_lines).chain([2, whole.len()]) {
            fs::remove_file(folder.path(file)).unwrap();
            folder.write(&format!("{file}.partial"), &whole[..cut]);
            let resumed = folder.froglet(&format!("{command} --resume"));
            assert!(
                resumed.stderr.starts_with("resuming ") && resumed.stderr.ends_with(&summary),
                "{resumed:?}"
            );
            assert_eq!(folder.read(file), whole, "{command}, cut at {cut}");
        }
    }
}

#[test]
fn a_seed_that_was_picked_is_found_again() {
    for command in [MATCH, "generate positions", "generate puzzles --level 1"] {
        let folder = Folder::new();
        let whole = folder.froglet(&format!("{command} --count 4")).success();
        folder.write("out.partial", &whole[..whole.len() / 2]);
        folder.froglet(&format!("{command} --count 4 -o out --resume")).success();
        assert_eq!(folder.read("out"), whole);
    }
}

#[test]
fn the_file_of_another_command_is_refused_and_left_alone() {
    let games = format!("{MATCH} --seed 1 --count 40 --swap");
    let named = |settings| games.replace("random", &format!("name=new,{settings}")).replace("40", "1");
    for (earlier, later) in [
        (games.as_str(), games.replace("--seed 1", "--seed 2")),
        (&games, games.replace(" --swap", "")),
        (&games, games.replace("40", "3")),
        (&games, games.replace("random", "depth=1")),
        (&games, games.replace("froglet+", "anti+")),
        (&games, format!("{games} --sprt 0,50")),
        (&games, "generate positions --seed 1 --count 99".into()),
        ("generate positions --seed 1", "generate positions --seed 1 --plies 1".into()),
        ("generate positions --seed 1 --format fen", "generate positions --seed 1".into()),
        ("generate puzzles --seed 1 --level 1", "generate puzzles --seed 1 --level 2".into()),
        (&named("depth=1"), named("depth=2")),
        ("completions fish", games.clone()),
    ] {
        let folder = Folder::new();
        let partial = folder.froglet(earlier).success();
        folder.write("out.partial", &partial);
        let message = folder.froglet(&format!("{later} -o out --resume")).failure(2);
        assert!(message.contains("cannot resume"), "{later}: {message}");
        assert_eq!((folder.read("out.partial"), folder.names().len()), (partial, 1));
    }
}

#[test]
fn each_of_two_interrupted_commands_finds_its_own_file() {
    let folder = Folder::new();
    let commands = [1, 2].map(|seed| format!("generate positions --seed {seed} --count 3"));
    for (command, name) in commands.iter().zip(["out.partial", "out.partial2"]) {
        folder.write(name, folder.froglet(command).success());
    }
    assert!(
        folder.froglet(&format!("{} -o out --resume", commands[1])).stderr.contains("out.partial2 after 2")
    );
    assert_eq!(folder.names(), ["out", "out.partial"]);
}
