//! `froglet select`.

use std::io::{BufRead, BufReader, Write};

use super::export::LOOP;
use crate::common::{Folder, command, froglet};

fn records() -> String {
    let keys = [
        "id: a\nformat: 2\nlevel: 10\nthemes: [loop]\n",
        "id: b\nformat: 1\ndifficulty: easy\nrating: 300\nthemes: [loop, return]\nlevel: 2\n",
        "id: c\nformat: 2\nlevel: 2\nkind: solitaire\nturns: 1\n",
        "id: d\ndifficulty: hard\nrating: 100\n",
        "id: e\nformat: 2\nlevel: 2\n",
    ];
    keys.map(|keys| format!("{LOOP}{keys}")).concat() + "---\nfen: gy1r/4/4/4\nmoves: [a4c4]\nid: g\n"
}

fn ids(flags: &str) -> String {
    let kept = froglet(&format!("select {flags}"), records()).success();
    kept.lines().filter_map(|line| line.strip_prefix("id: ")).collect()
}

#[test]
fn it_filters_then_orders_then_limits() {
    let cases = [
        ("", "abcdeg"),
        ("--kind solitaire", "c"),
        ("--kind capture,endgame", "abde"),
        ("--level 2", "ce"),
        ("--level 2..10 --kind capture", "ae"),
        ("--level 3..", "a"),
        ("--difficulty easy --difficulty hard", "bcde"),
        ("--difficulty expert", "a"),
        ("--rating ..299", "d"),
        ("--rating 100..300", "bd"),
        ("--theme loop", "ab"),
        ("--theme loop --theme return", "b"),
        ("--theme bridge", ""),
        ("--sort level", "ceabdg"),
        ("--sort rating --limit 3", "dba"),
        ("--limit 2 --level 2..9", "ce"),
        ("--limit 0", ""),
    ];
    for (flags, expected) in cases {
        assert_eq!(ids(flags), expected, "{flags}");
    }
}

#[test]
fn a_seed_gives_one_order_of_all_the_records() {
    assert_eq!(
        [ids("--shuffle 1"), ids("--shuffle 2"), ids("--shuffle 1 --limit 2")],
        ["cabedg", "gacdeb", "ca"]
    );
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--level 7..3", "lower end comes first"),
        ("--level 0..11", "from 1 to 10"),
        ("--rating 1-5", "A..B"),
        ("--sort level --shuffle 1", "cannot be used with"),
    ] {
        assert!(froglet(&format!("select {flags}"), "").failure(2).contains(cause), "{flags}");
    }
}

#[test]
fn it_reads_several_files_and_keeps_the_users_keys() {
    let folder = Folder::new();
    folder.write("one.yaml", format!("{LOOP}note: first\n"));
    folder.write("two.yaml", format!("{LOOP}note: second\n"));
    let ran = folder.froglet("select --kind capture two.yaml one.yaml");
    assert_eq!(ran.stderr, "selected 2 of 2 records read\n");
    assert_eq!(
        Vec::from_iter(ran.stdout.lines().filter(|line| line.starts_with("note"))),
        ["note: second", "note: first"]
    );
}

#[test]
fn records_leave_before_the_input_ends_and_a_limit_ends_the_reading() {
    let mut child = command("select --limit 3").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(LOOP.repeat(2).as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("a2a4c4c2a2")));
    input.write_all(LOOP.repeat(2).as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
}
