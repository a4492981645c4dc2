//! The way in for tests/fuzz to the parsers that are not public. It exists only under `cargo fuzz`.

use crate::game::{Frog, Position, Rules};
use crate::records::{Entry, Reader};

/// The commands on some lines, parsed but not carried out.
pub fn commands(bytes: &[u8]) -> Vec<String> {
    crate::protocol::parse_every_line(bytes)
}

/// Reads a file of any form, and gives each record as the YAML that would be written for it.
pub fn records(bytes: &[u8]) -> Vec<Result<String, String>> {
    let entries = Reader::new(bytes, Rules::default());
    entries.map(|entry| entry.map(|entry| entry.record.to_yaml()).map_err(|error| error.cause)).collect()
}

/// For each record of a file, its position and the one that its picture reads back as.
pub fn pictures(bytes: &[u8]) -> Vec<(Position, Option<Position>)> {
    let read_back = |Entry { record, .. }| {
        let picture = record.to_picture(None, &[], |frog| frog.map_or('.', Frog::letter).to_string()).ok()?;
        let again = Reader::new(picture.as_bytes(), Rules::default()).next().and_then(Result::ok);
        Some((record.position().ok()?, again.and_then(|entry| entry.record.position().ok())))
    };
    Reader::new(bytes, Rules::default()).flatten().filter_map(read_back).collect()
}

/// The answers to some lines of GTP, on a board of 6x4.
pub fn gtp(bytes: &[u8]) -> String {
    use crate::search::{Engine, Limits, Settings};

    let engine =
        Engine::new(Settings { hash_mb: 1, ..Settings::default() }).expect("the settings are in range");
    let rules = "froglet+6x4".parse().expect("these are rules");
    let session =
        crate::gtp::Session::new(rules, 42, engine, Limits { nodes: Some(10), ..Limits::default() });
    let mut answers = Vec::new();
    crate::gtp::serve(session, bytes, &mut answers).expect("memory can be read and written");
    String::from_utf8(answers).expect("answers are text")
}
