//! An id names the same puzzle for ever. These are plain assertions, so that accepting a snapshot
//! cannot change them: if one fails, fix the code and leave tests/frozen alone.

use std::fs;

use crate::common::{froglet, repository};

/// FNV-1a of 64 bits, with its halves folded together.
fn digest(record: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = record.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    format!("{:08x}", (hash ^ hash >> 32) as u32)
}

/// Each row has the flags of a run, and then `refused` or a digest of each record that it wrote.
#[test]
fn generator_2_writes_the_same_records() {
    let table = fs::read_to_string(repository("tests/frozen/generator-2.tsv")).unwrap();
    let mut records = 0;
    for (flags, digests) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let run = froglet(&format!("generate puzzles {flags}"), "");
        if digests == "refused" {
            run.failure(2);
            continue;
        }
        let written = run.success();
        let made = Vec::from_iter(written.split("---\n").skip(1).map(|rest| digest(&format!("---\n{rest}"))));
        assert_eq!(made.join(" "), digests, "{flags}");
        records += made.len();
    }
    assert!(records >= 300);
}
