//! A session that every later version must reproduce.
//!
//! The file is never edited or made anew. Each of its searches has one right answer, and it leaves out what
//! may change: the version, statistics, later options, the defaults and ranges of options, and the wording
//! of errors.

use super::live::transcript;

const SESSION: &str = include_str!("../frozen/protocol-session.txt");

#[test]
fn the_frozen_session_is_reproduced() {
    let replayed = transcript(SESSION.lines().filter_map(|line| line.strip_prefix("> ")));
    let frozen: Vec<_> = SESSION.lines().collect();
    let lasting = replayed.lines().map(lasting_part);
    let lasting = lasting.filter(|line| !line.starts_with("option ") || frozen.contains(line));
    assert_eq!(Vec::from_iter(lasting), frozen);
}

fn lasting_part(line: &str) -> &str {
    match ["id name froglet", "id author", "info string error:"]
        .into_iter()
        .find(|&start| line.starts_with(start))
    {
        Some(start) => start,
        None => line.split(" default ").next().unwrap_or(line),
    }
}
