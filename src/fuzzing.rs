//! The way in for tests/fuzz to the parsers that are not public. It exists only under `cargo fuzz`.

use crate::game::Rules;
use crate::records::Reader;

/// The commands on some lines, parsed but not carried out.
pub fn commands(bytes: &[u8]) -> Vec<String> {
    crate::protocol::parse_every_line(bytes)
}

/// Reads a file of any form, and gives each record as the YAML that would be written for it.
pub fn records(bytes: &[u8]) -> Vec<Result<String, String>> {
    let entries = Reader::new(bytes, Rules::default());
    entries.map(|entry| entry.map(|entry| entry.record.to_yaml()).map_err(|error| error.cause)).collect()
}
