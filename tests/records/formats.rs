//! Each key and value belongs to the format that brought it in.

use super::*;
use froglet::records::{Fault, Note, ReadErrorKind};
use froglet::stop::Never;

const LATER_KEYS: &str = "level: 1\ntries:\n- moves:\n  - a2a4c4\n  points: 3\n";

fn in_format_2(keys: &str) -> String {
    PUZZLE.replace("format: 1", "format: 2") + keys
}

#[test]
fn level_and_tries_are_ours_only_from_format_2() {
    let record = records(format!("{PUZZLE}{LATER_KEYS}")).remove(0);
    assert_eq!((record.puzzle().unwrap().level, record.text("level")), (None, Some("1")));
    assert_eq!(record.to_yaml(), format!("{PUZZLE}{LATER_KEYS}"));
    for command in ["show", "export --format csv"] {
        assert_eq!(records(froglet(command, record.to_yaml()).success())[0].puzzle(), record.puzzle());
    }
    let record = records(in_format_2(LATER_KEYS)).remove(0);
    assert_eq!((record.puzzle().unwrap().tries[0].points, record.user_keys().count()), (3, 0));
    let picture = froglet("show", record.to_yaml()).success();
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
    assert!(rewritten(PUZZLE.replace("loop", "bridge") + "level: easy\n").ends_with("\nuser_level: easy\n"));
}

#[test]
fn with_no_format_a_value_that_fits_is_a_claim() {
    let verified =
        |keys: &str| froglet("verify", format!("board: {FEN}\npoints: 10\nsolution: a2a4c4c2a2\n{keys}"));
    assert!(verified("level: 7\n").failure(1).contains("level"));
    verified("tries: [{moves: a2a4, points: 9}]\n").failure(1);
    for true_or_the_users in
        ["level: 1\n", "level: club\n", "level: 11\n", "tries: 3\n", "format: 1\nlevel: 7\n"]
    {
        verified(true_or_the_users).success();
    }
    let game = |keys: &str| froglet("verify", format!("board: {FEN}\nmoves: a2a4\nlevel: 3\n{keys}"));
    game("variations: [{after: 0, moves: a1a3}]").failure(1);
    game("comments: A good game").success();
}

#[test]
fn a_misspelt_key_is_refused_but_never_one_that_we_wrote() {
    assert_eq!(records(format!("{PUZZLE}levl: 3\n"))[0].text("levl"), Some("3"));
    assert!(refusal(format!("format: 2\nboard: {FEN}\nlevl: 3\n")).contains("did you mean 'level'?"));
    assert!(refusal(PUZZLE.replace("solution", "solutoin")).contains("did you mean 'solution'?"));
    assert!(refusal(PUZZLE.replace("rules: froglet+4x4", "rule: anti")).contains("did you mean 'rules'?"));
    assert!(refusal(PUZZLE.replace("capture", "endgame") + "sid: black\n").contains("did you mean 'side'?"));
}

#[test]
fn a_users_key_makes_way_under_a_name_that_is_free() {
    let graded = records(in_format_2(LATER_KEYS)).remove(0).body().clone();
    let revised = records(format!("{PUZZLE}Level: easy\nuser_level: mine\n")).remove(0).with_body(graded);
    assert_eq!(revised.notes, [Note::Renamed { from: "Level".into(), to: "user_Level_".into() }]);
    assert!(revised.record.to_yaml().ends_with("user_Level_: easy\nuser_level: mine\n"));

    let game = records(format!("board: {FEN}\nmoves: a2a4\nwhite: Bo")).remove(0).body().clone();
    let saved = records(format!("{PUZZLE}white: Ann\nresult: fun\n")).remove(0).with_body(game).record;
    assert!(saved.to_yaml().ends_with("result: unfinished\nuser_white: Ann\nuser_result: fun\n"));

    let titled =
        records(PUZZLE).remove(0).with_text("title", "Pond").record.with_text("points", "many").record;
    assert_eq!(titled.to_yaml(), format!("{PUZZLE}title: Pond\nuser_points: many\n"));
}

#[test]
fn a_caller_can_tell_refusals_apart() {
    let inputs = [
        ("format: 4\nboard: ?", ReadErrorKind::LaterFormat),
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
