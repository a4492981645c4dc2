//! Each limit admits what is within it, and refuses by name what is past it.

use std::io::{self, Read};

use super::*;

/// Reads a record with these extra lines, and then a good one, which must survive.
#[track_caller]
fn with_keys(keys: &str) -> Result<Record, String> {
    let mut read = outcomes(format!("board: {FEN}\n{keys}\n{PUZZLE}"));
    assert_eq!(read.split_off(1), outcomes(PUZZLE));
    read.remove(0)
}

#[track_caller]
fn assert_refused(keys: &str, limit: &str) {
    let error = with_keys(keys).map(drop).unwrap_err();
    assert!(error.contains(limit), "{error}");
}

#[test]
fn nesting_counts_brackets_blocks_and_aliases() {
    let brackets = |levels: usize| format!("{}{}", "[".repeat(levels - 1), "]".repeat(levels - 1));
    let blocks = |levels: usize| format!("x:\n{}y", "- ".repeat(levels - 1));
    assert!(with_keys(&format!("x: {}", brackets(32))).is_ok() && with_keys(&blocks(32)).is_ok());
    assert_eq!(fens(format!("- board: {FEN}\n  x: {}", brackets(32))), [FEN]);
    assert_refused(&format!("x: {}", brackets(33)), "32 levels");
    assert_refused(&blocks(33), "32 levels");
    assert_refused(&format!("x: &x {}\ny: [*x]", brackets(32)), "32 levels");
    assert_refused("x: &x [*x]", "32 levels");
    assert!(refusal(format!(r#"{{"board": "{FEN}", "x": {}}}"#, brackets(33))).contains("32 levels"));
}

#[test]
fn brackets_and_stars_in_text_are_only_text() {
    let noise = "[{*a ".repeat(100);
    for keys in [
        "x: 'N'",
        "x: \"N\"",
        "x: a N",
        "x: a\n  N",
        "x: |\n  N\n\n  N",
        "# N",
        "x: 1 # N",
        "x:\n- a: >\n    N",
    ] {
        assert_eq!(with_keys(&keys.replace('N', &noise)).map(drop), Ok(()), "{keys}");
    }
}

#[test]
fn aliases_are_limited_in_number_and_in_what_they_expand_to() {
    let aliases = |text: &str, count| format!("x: &x {text}\ny: [{}]", "*x,".repeat(count));
    assert!(with_keys(&aliases("a", 64)).is_ok());
    assert_refused(&aliases("a", 65), "64 aliases");
    assert_refused(&aliases(&"a".repeat(100_000), 64), "aliases expand it past the limit of 256 KiB");
    let doubling: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    assert_refused(&format!("a0: &a0 x\n{doubling}"), "aliases expand it");
}

#[test]
fn records_and_lines_are_limited_in_size() {
    assert!(with_keys(&format!("x: {}", "a".repeat(255 << 10))).is_ok());
    assert_refused(&format!("x: |\n{}", "  a\n".repeat(64 << 10)), "256 KiB");
    assert_refused(&format!("x: {}", "a".repeat(2 << 20)), "1 MiB");
    let comment = |bytes: usize| outcomes(format!("{}\r\n{FEN}", "#".repeat(bytes))).len();
    assert_eq!((comment(1 << 20), comment((1 << 20) + 1)), (1, 2));
}

/// The same bytes for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(slot, byte)| *slot = byte).count())
    }
}

fn endless(text: &'static str) -> Reader<Endless> {
    Reader::new(Endless(text.bytes().cycle()), Rules::default())
}

#[test]
fn a_refusal_does_not_wait_for_the_end() {
    for text in ["g", "\0", "a: b\n", "[\n", "gggg\n", "words\n"] {
        assert!(endless(text).next().unwrap().is_err(), "{text}");
    }
}

#[test]
fn documents_and_list_items_stream() {
    for text in ["---\nboard: 4/4/4/4\n", "- board: 4/4/4/4\n", "{\"board\": \"4/4/4/4\"}\n"] {
        assert_eq!(endless(text).take(100).flatten().count(), 100, "{text}");
    }
}

#[test]
fn a_list_remembers_anchors_up_to_a_limit() {
    let item = |number| format!("- {{board: 4/4/4/4, v: &a{number} {}}}\n", "x".repeat(100_000));
    let read = outcomes(String::from_iter((0..50).map(item)));
    let [Err(error)] = &Vec::from_iter(read.into_iter().filter(Result::is_err))[..] else {
        panic!("not one error")
    };
    assert!(error.contains("limit of 4 MiB"));
}

#[test]
fn a_key_in_a_yaml_error_is_short_and_on_one_line() {
    for key in ["a\tb".to_owned(), "\"a\\nb\"".to_owned(), "k".repeat(900)] {
        let error = with_keys(&format!("{key}: !tag value")).unwrap_err();
        assert!(
            error.contains("!tag") && error.len() < 300 && !error.contains(char::is_control),
            "{error:?}"
        );
    }
}
