//! What users add to a record comes out meaning what it meant.

use super::*;

#[test]
fn values_keep_their_spelling_and_their_quotes() {
    let values = [
        "no",
        "'no'",
        "'Off'",
        "'y'",
        "7:42",
        "'7:42'",
        "1_000",
        "'1_000'",
        "2026-05-01",
        "'2026-05-01'",
        "1.10",
        "1e3",
        "'1e3'",
        "0x1F",
        "007",
        "'007'",
        "True",
        "'true'",
        ".inf",
        "null",
        "'~'",
        "''",
        "'='",
        "'<<'",
        "-3",
        "123456789012345678901234567890123456789012345",
        "'a: b'",
        "'# x'",
        "verbatim_no",
        "\"a\\L b\\N\"",
        "it's [not] *YAML*",
        "|\n  ---\n  gggg\n  # kept",
    ];
    for value in values {
        let record = format!("{PUZZLE}title: {value}\nwhen: '7:42'\n");
        assert_eq!(rewritten(&record), record);
    }
}

#[test]
fn keys_and_nested_values_survive() {
    let record = format!(
        "{PUZZLE}'no': 1\nyes: 2\n3: x\nsize: 12\nturn: 9\nwhite: Ann\nmeta:\n  tags:\n  - 'on'\n  - 1.50\n"
    );
    assert_eq!(rewritten(&record), record);
    let json = records(&record)[0].to_json();
    assert!(json.ends_with(
        r#""no":1,"yes":2,"3":"x","size":12,"turn":9,"white":"Ann","meta":{"tags":["on",1.50]}}"#
    ));
}

#[test]
fn json_strings_stay_strings_in_yaml() {
    let yaml =
        rewritten(r#"{"board": "4/4/4/4", "a": "no", "b": "\ud83d\udc38", "c": 1e21, "d": "2026-05-01"}"#);
    assert!(yaml.contains("\na: 'no'\n") && yaml.ends_with("c: 1.0e+21\nd: '2026-05-01'\n"), "{yaml}");
    assert_eq!(records(yaml)[0].text("b"), Some("🐸"));
}

#[test]
fn a_new_answer_keeps_the_id_and_the_users_keys() {
    let answer = records(PUZZLE.replace("id: pond\n", "")).remove(0).body().clone();
    for question in
        [format!("{PUZZLE}title: Pond\n"), format!("id: pond\ntitle: Pond\npoints: 3\nboard: {FEN}")]
    {
        assert_eq!(
            records(question).remove(0).with_body(answer.clone()).record.to_yaml(),
            format!("{PUZZLE}title: Pond\n")
        );
    }
}

#[test]
fn only_notation_loses_its_typography() {
    let record = format!("{}title: “Wait…” – Ann\nnotes: |\n  ……\n", PUZZLE.replace("pond", "pond–1"));
    assert_eq!(rewritten(&record), record);
}

#[test]
fn a_users_key_does_not_become_a_slip_when_ours_is_left_out() {
    for keys in ["side: black\nqide: black", "score: [0, 0]\nscores: [1, 2]", "kind: game\nspeed: 5"] {
        let written = rewritten(format!("board: {FEN}\n{keys}\n"));
        assert_eq!(rewritten(&written), written);
        assert!(!written.contains("null"), "{written}");
    }
    let written = rewritten(format!("{PUZZLE}side: white\nturn: black\n"));
    assert_eq!((&written, rewritten(&written)), (&format!("{PUZZLE}turn: black\n"), written.clone()));
    let withheld =
        froglet("export --format jsonl --answers no --keys answer", format!("{PUZZLE}answer: a2a4\n"));
    assert_eq!(records(withheld.success())[0].text("answer"), Some("a2a4"));
}

#[test]
fn no_key_is_taken_for_a_row_of_a_diagram() {
    for key in ["sc::::::::::::::::::::ore", "'gg #1'", "gggg", "g.y."] {
        let record = format!("{PUZZLE}{key}: 1\n");
        assert_eq!(rewritten(&record), record);
    }
}

#[test]
fn numbers_keep_their_digits_under_any_key_and_at_any_depth() {
    for number in ["4.50", "0x1F", "+5", "-0", ".inf", "1e3", "223.22111021323866", &"9".repeat(60)] {
        let keys = format!("rating: {number}\nmine:\n  points: {number}\n  score:\n  - {number}\n");
        assert_eq!(rewritten(format!("board: {FEN}\n{keys}")), rewritten(FEN) + &keys);
    }
    let numbers = format!(r#""a\"1":[1.10,-0.0,223.22111021323866,{}],"b":"2\\","c":3}}"#, "9".repeat(60));
    assert!(records(format!(r#"{{"board":"{FEN}",{numbers}"#))[0].to_json().ends_with(&numbers));
}

#[test]
fn a_tag_is_refused_by_name_unless_the_value_means_the_same_without_it() {
    let kept = [
        ("!!str 12", "'12'"),
        ("!!int \"12\"", "12"),
        ("!!float '4.50'", "4.50"),
        ("!!float 1", "1.0"),
        ("!!timestamp \"2026-05-01\"", "2026-05-01"),
        ("!!null 'null'", "null"),
    ];
    for (tagged, plain) in kept {
        assert_eq!(rewritten(format!("{PUZZLE}x: {tagged}\n")), format!("{PUZZLE}x: {plain}\n"));
    }
    for (tag, value) in [("!!binary", "aGk="), ("!!set", "{a, b}"), ("!point", "[1, 2]"), ("!!int", "many")] {
        let error = refusal(format!("{PUZZLE}x: [{tag} {value}]\n"));
        assert!(error.starts_with("line 16:") && error.contains(&format!("'{tag}'")), "{error}");
    }
}

#[test]
fn a_value_that_looks_like_a_board_stays_a_value() {
    let rows = "\n  g y r b".repeat(4);
    for value in [
        format!("set by{rows}"),
        "set\n  by R. B.".into(),
        format!("|\n  board:{rows}"),
        "'a\n  gggg\n\n  b'".into(),
    ] {
        let expected = serde_yaml::from_str::<serde_yaml::Value>(&format!("about: {value}\n")).unwrap();
        for input in [format!("about: {value}\nboard: {FEN}\n"), format!("fen: {FEN}\nabout: {value}\n")] {
            assert_eq!(records(&input)[0].text("about"), expected["about"].as_str(), "{input}");
        }
    }
    assert!(
        refusal(format!("about: set\n  by R. B.\nboard: {FEN}\nside: red\n")).starts_with("line 4: side:")
    );
}

#[test]
fn mending_a_record_leaves_its_users_text_alone() {
    let keys = "title: a\u{a0}b\nnote: |\n  side:black\n  – x\ty\n";
    let expected = rewritten(format!("board: {FEN}\nrules: anti\n{keys}"));
    assert_eq!(rewritten(format!("board: {FEN}\nrules:anti\n{keys}")), expected);
}

#[test]
fn bytes_of_another_encoding_are_refused_by_line_and_cost_only_their_record() {
    let read = outcomes([PUZZLE.as_bytes(), b"author: Jos\xe9\n", PUZZLE.as_bytes()].concat());
    assert!(
        read[0].as_ref().unwrap_err().starts_with("line 16: the text is not UTF-8; save the file as UTF-8")
    );
    assert_eq!(read[1..], outcomes(PUZZLE));
    assert_eq!(records(format!("{PUZZLE}title: \u{fffd}\n"))[0].text("title"), Some("\u{fffd}"));
}
