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
    assert!(
        json.ends_with(
            r#""no":1,"yes":2,"3":"x","size":12,"turn":9,"white":"Ann","meta":{"tags":["on",1.5]}}"#
        )
    );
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
    let answer = records(PUZZLE.replace("id: pond\n", "")).remove(0).body;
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
    }
    let withheld = records(format!("{PUZZLE}answer: a2a4\n"))[0].to_json_without("solution");
    assert_eq!(records(withheld)[0].text("answer"), Some("a2a4"));
}

#[test]
fn no_key_is_taken_for_a_row_of_a_diagram() {
    for key in ["sc::::::::::::::::::::ore", "'gg #1'", "gggg", "g.y."] {
        let record = format!("{PUZZLE}{key}: 1\n");
        assert_eq!(rewritten(&record), record);
    }
}
