//! GTP commands, carried out on a small board. Each answer must be framed so that a client finds its end.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let output = froglet::fuzzing::gtp(bytes);
    let answers = Vec::from_iter(output.split_terminator("\n\n"));
    assert!(output.is_empty() || output.ends_with("\n\n"));
    assert!(answers.len() <= bytes.split(|&byte| byte == b'\n').count());
    for answer in answers {
        assert!(answer.starts_with(['=', '?']) && !answer.contains(|c: char| c.is_control() && c != '\n'));
    }
});
