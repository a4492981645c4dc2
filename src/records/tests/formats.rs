//! Each key and value belongs to the format that brought it in.

use super::*;
use crate::game::Frog;
use crate::records::{Fault, Note, ReadErrorKind};
use crate::stop::Never;

const LATER_KEYS: &str = "level: 1\ntries:\n- moves:\n  - a2a4c4\n  points: 3\n";

fn in_format_2(keys: &str) -> String {
    PUZZLE.replace("format: 1", "format: 2") + keys
}

#[test]
fn level_and_tries_are_ours_only_from_format_2() {
    for start in [PUZZLE.to_owned(), PUZZLE.replace("format: 1\n", "")] {
        let record = records(start + LATER_KEYS).remove(0);
        assert_eq!((record.puzzle().unwrap().level, record.text("level")), (None, Some("1")));
        assert_eq!(record.to_yaml(), format!("{PUZZLE}{LATER_KEYS}"));
    }
    let record = records(in_format_2(LATER_KEYS)).remove(0);
    assert_eq!((record.puzzle().unwrap().tries[0].points, record.user_keys().count()), (3, 0));
    let picture = record.to_picture(None, |frog| frog.map_or('.', Frog::letter).to_string()).unwrap();
    for written in [record.to_yaml(), record.to_json(), picture] {
        assert_eq!(records(&written), std::slice::from_ref(&record), "{written}");
    }
    assert!(matches!(records(in_format_2("level: 9\n"))[0].verify(&Never), Err(Fault::Wrong(_))));
    assert!(refusal(in_format_2("tries: 3\n")).contains("tries: expected a list"));
}

#[test]
fn a_record_is_written_in_the_earliest_format_that_holds_it() {
    assert_eq!(rewritten(in_format_2("name: Pond\n")), format!("{PUZZLE}name: Pond\n"));
    assert_eq!(records(PUZZLE.replace("loop", "bridge"))[0].format(), 2);
    let error = refusal(PUZZLE.replace("loop", "bridge") + "level: easy\n");
    assert!(error.contains("write 'format: 2', or rename the key"), "{error}");
}

#[test]
fn only_a_key_of_the_records_own_format_can_be_misspelt() {
    assert_eq!(records(format!("{PUZZLE}levl: 3\n"))[0].text("levl"), Some("3"));
    assert!(refusal(in_format_2("levl: 3\n")).contains("did you mean 'level'?"));
}

#[test]
fn a_users_key_makes_way_under_a_name_that_is_free() {
    let graded = records(in_format_2(LATER_KEYS)).remove(0).body;
    let revised = records(format!("{PUZZLE}Level: easy\nuser_level: mine\n")).remove(0).with_body(graded);
    assert_eq!(revised.notes, [Note::Renamed { from: "Level".into(), to: "user_Level_".into() }]);
    assert!(revised.record.to_yaml().ends_with("user_Level_: easy\nuser_level: mine\n"));

    let game = records(format!("board: {FEN}\nmoves: a2a4\nwhite: Bo")).remove(0).body;
    let saved = records(format!("{PUZZLE}white: Ann\nresult: fun\n")).remove(0).with_body(game).record;
    assert!(saved.to_yaml().ends_with("result: unfinished\nuser_white: Ann\nuser_result: fun\n"));

    let titled =
        records(PUZZLE).remove(0).with_text("title", "Pond").record.with_text("points", "many").record;
    assert_eq!(titled.to_yaml(), format!("{PUZZLE}title: Pond\nuser_points: many\n"));
}

#[test]
fn a_caller_can_tell_refusals_apart() {
    let inputs = [
        ("format: 3\nboard: ?", ReadErrorKind::LaterFormat),
        ("board: 4/4/4", ReadErrorKind::Malformed),
        ("board: 4/4/4/4\nfen: 5/5/5/5", ReadErrorKind::Wrong),
        (&format!("x: {}", "[".repeat(99)), ReadErrorKind::TooLarge),
        ("\0\0\0", ReadErrorKind::Io),
    ];
    for (input, kind) in inputs {
        assert_eq!(
            Reader::new(input.as_bytes(), Rules::default()).next().unwrap().unwrap_err().kind,
            kind,
            "{input}"
        );
    }
}
