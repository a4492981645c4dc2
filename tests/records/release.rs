//! What release 0.2.0 wrote in each of its formats, and the records that it read from that.

use std::fs;

use super::*;
use crate::common::repository;

#[test]
fn its_tables_pictures_and_json_are_read_as_it_read_them() {
    for name in ["table.csv", "wide-table.csv", "questions.csv", "pictures.txt", "lines.jsonl"] {
        let read = |name: &str| fs::read(repository("tests/frozen/exports").join(name)).unwrap();
        assert_eq!(rewritten(read(name)).as_bytes(), read(&format!("{name}.yaml")), "{name}");
    }
}
