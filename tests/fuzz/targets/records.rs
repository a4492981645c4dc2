//! Files: the decoding, typed text, YAML, JSON, CSV, the limits and the keys. What is written must read back the same.
#![no_main]

use froglet::fuzzing::{pictures, records};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for written in records(bytes).into_iter().filter_map(froglet_fuzz::accepted) {
        assert_eq!(records(written.as_bytes()), [Ok(written)]);
    }
    for (position, read_back) in pictures(bytes) {
        assert_eq!(read_back, Some(position));
    }
});
