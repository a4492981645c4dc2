//! The protocol's lines and commands. No line may stand for more than one command.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(froglet::fuzzing::commands(bytes).len() <= bytes.split(|&byte| byte == b'\n').count());
});
