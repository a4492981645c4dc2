//! `check-engine`, on the real engine behind scripts that spoil one thing each.

use insta::assert_snapshot;

use super::games;
use super::survivors::assert_none_is_left;
use crate::common::{FROGLET, Folder, repository};

/// Checks the engine with `heard` done to each line on its way in, and `said` on its way out.
fn check(heard: &str, said: &str) -> (Option<i32>, String) {
    let folder = Folder::new();
    let filter = |cases: &str| {
        format!(
            "while read -r line; do case $line in {cases} esac; echo \"$line\"; case $line in quit) break; esac; done"
        )
    };
    // Searches are cut short, as only their legality matters.
    let heard = filter(&format!("{heard} go*) line='go depth 1';;"));
    folder.write(
        "bot.sh",
        format!(
            "echo $$ >> pids\n{heard} | '{FROGLET}' | {}",
            filter(&format!("{said} info\\ depth*) continue;;"))
        ),
    );
    let run = folder.froglet("check-engine sh bot.sh");
    assert_none_is_left(&folder);
    (run.code, run.stdout)
}

#[track_caller]
fn assert_fails(heard: &str, said: &str, topics: &[&str], cause: &str) -> String {
    let (code, report) = check(heard, said);
    let failed = report.lines().filter_map(|line| Some(line.strip_prefix("FAIL  ")?.split_once(':')?.0));
    assert_eq!((code, &Vec::from_iter(failed)[..]), (Some(1), topics), "{report}");
    assert!(report.contains(cause) && report.contains("\n  expected: "), "{report}");
    report
}

#[test]
fn a_sound_engine_passes_every_check() {
    let (code, report) = check("", "");
    let topics = Vec::from_iter(
        report.lines().filter_map(|line| Some(line.strip_prefix("ok    ")?.split_once(':')?.0)),
    );
    let expected = "handshake,opening,chain,game,clocks,go nodes 1000,go depth 1,rules murray,rules anti,rules sphere,\
                    rules froglet+9x6,quit";
    assert_eq!((code, topics.join(",")), (Some(0), expected.into()), "{report}");
}

#[test]
fn a_mistyped_reply_is_shown_with_what_was_expected() {
    let said = "option*|id*|info*) continue;; best*) line='best_move a1';;";
    assert_snapshot!(assert_fails("", said, &["opening", "chain"], "must start with the word bestmove"));
}

#[test]
fn a_chain_in_several_words_and_a_second_answer_fail() {
    assert_fails(
        "",
        "'bestmove a8c8c10c12') line='bestmove a8 c8 c10 c12';; option*) continue;;",
        &["chain"],
        "must jump",
    );
    assert_fails("", "best*) echo $line;;", &["opening", "chain"], "a second bestmove");
}

#[test]
fn a_variant_may_be_refused_but_not_misplayed() {
    let (code, report) =
        check("setoption*murray*|setoption*forced*) line='setoption name Rules value no';;", "");
    assert!(code == Some(0) && report.contains("ok    rules murray: not played, as it refuses"), "{report}");
    let declared = "'option name Rules'*) line='option name Rules type combo default froglet var froglet var sphere+8x8';;";
    assert_fails("setoption*) continue;;", declared, &["rules sphere+8x8"], "< bestmove 0000");
}

#[test]
fn the_wrong_clock_and_an_ignored_quit_fail() {
    assert_fails(
        "'go p1time 3600000'*) sleep 1000;;",
        "option*) continue;;",
        &["clocks"],
        "no bestmove within 2000 ms",
    );
    assert_fails("quit) continue;;", "option*) continue;;", &["quit"], "still runs");
}

#[test]
fn a_bot_that_does_not_flush_or_start_fails_at_once() {
    let folder = Folder::new();
    folder.write("bot.sh", format!("echo \"$('{FROGLET}')\""));
    let run = folder.froglet("check-engine --timeout 1 'sh bot.sh'");
    assert!(run.stdout.contains("the answer came once its input was closed"), "{}", run.stdout);
    assert_eq!(run.failure(1), "error: sh bot.sh failed 1 check\n");
    let run = folder.froglet("check-engine ./no-such-bot");
    assert!(
        run.code == Some(1) && run.stdout.starts_with("FAIL  handshake: cannot start engine ./no-such-bot")
    );
}

#[test]
#[ignore = "needs Python"]
fn the_starter_bot_passes_and_its_traceback_is_shown_when_it_is_broken() {
    let (folder, source) =
        (Folder::new(), std::fs::read_to_string(repository("docs/clients/bot.py")).unwrap());
    folder.write("bot.py", &source);
    let report = folder.froglet("check-engine 'python3 bot.py'").success();
    assert!(report.contains("ok    rules sphere") && !report.contains("note  "), "{report}");
    let play = || {
        folder
            .froglet("match --seed 1 --swap --rules anti+8x8 --white 'engine=python3 bot.py' --black random")
    };
    assert!(games(&play().success()).iter().all(|game| game.termination.is_none()));

    folder.write("bot.py", source.replace("board.moves()", "board.mvoes()"));
    let report = play().stderr;
    assert!(
        ["! Traceback", "in choose\n", "! AttributeError"].iter().all(|part| report.contains(part)),
        "{report}"
    );
}
