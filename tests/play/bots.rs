//! Other people's engines, well and badly behaved, as shell scripts.

use insta::assert_snapshot;

use super::survivors::assert_none_is_left;
use super::{Game, games};
use crate::common::{FROGLET, Folder, Run};

/// A bot that gets through the greeting and then does `on_go`.
pub fn bot(on_go: &str) -> String {
    format!(
        "while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
    )
}

/// Plays one deal from both sides against `greedy`.
fn pair(folder: &Folder, script: &str, settings: &str) -> (Vec<Game>, String) {
    folder.write("bot.sh", format!("echo $$ >> pids\n{script}\n"));
    let arguments = format!(
        "match --seed 1 --swap --rules froglet+6x6 --white 'engine=sh bot.sh{settings}' --black greedy"
    );
    let Run { code, stdout, stderr } = folder.froglet(&arguments);
    assert_eq!(code, Some(0), "{stderr}");
    (games(&stdout), stderr)
}

#[track_caller]
pub fn assert_forfeits(script: &str, settings: &str, termination: &str) -> String {
    let folder = Folder::new();
    let (games, stderr) = pair(&folder, script, settings);
    let ends = games.iter().map(|game| (game.moves.len(), game.result.as_str(), game.termination.as_deref()));
    assert_eq!(
        Vec::from_iter(ends),
        [(0, "black", Some(termination)), (1, "white", Some(termination))],
        "{stderr}"
    );
    assert_none_is_left(&folder);
    stderr
}

#[test]
fn a_bot_that_ends_forfeits_and_its_last_words_are_shown() {
    assert_forfeits("exit 0", "", "crash");
    assert_forfeits(&bot("exec sleep 1000 >&-"), "", "crash");
    assert_snapshot!(assert_forfeits(&bot("echo Traceback >&2; echo out of frogs >&2; exit 1"), "", "crash"));
}

#[test]
fn a_bot_that_stalls_forfeits_and_is_killed() {
    assert_forfeits("exec sleep 1000", ",timeout=0.1", "time");
    assert_forfeits(&bot("exec sleep 1000"), ",tc=0.1+100", "time");
    assert_forfeits(&bot(":"), ",movetime=1,timeout=0.2", "time");
    assert_forfeits(&bot(":"), ",depth=1,timeout=0.2", "time");
}

#[test]
fn a_bot_that_never_stops_talking_forfeits() {
    for chatter in ["echo info depth 1", "printf endless", "echo grumble >&2"] {
        assert_forfeits(&bot(&format!("while :; do {chatter}; done")), ",tc=0.1", "time");
    }
}

#[test]
fn a_bot_that_plays_an_illegal_move_forfeits() {
    for answer in ["0000", "", "resign", "r18", "\\377\\033[2J"] {
        assert_forfeits(&bot(&format!("printf 'bestmove {answer}\\n'")), "", "illegal");
    }
    assert_snapshot!(assert_forfeits(&bot("echo bestmove a1a2"), "", "illegal"));
}

#[test]
fn a_mistyped_answer_is_pointed_out() {
    let report = assert_forfeits(&bot("echo best move a1"), ",tc=0.3", "time");
    assert!(
        report.contains("it said 'best move a1', but the line must start with the word bestmove"),
        "{report}"
    );
    assert!(report.contains("> go p1time 300 p2time 300 p1inc 0 p2inc 0\n    < best move a1\n"), "{report}");
}

#[test]
fn a_launcher_may_end_and_leave_the_game_to_its_child() {
    let (games, _) =
        pair(&Folder::new(), &format!("exec 3<&0; (sleep 0.2; exec '{FROGLET}') <&3 &"), ",depth=1");
    assert!(games.iter().all(|game| game.termination.is_none()));
}

#[test]
fn a_banner_crlf_and_a_ponder_move_are_no_fault() {
    let chatty = r#"while read -r line; do case $line in best*) line="$line ponder a1";; esac; printf '%s\r\n' "$line"; done"#;
    let (games, _) = pair(&Folder::new(), &format!("echo Welcome\n'{FROGLET}' | {chatty}"), ",depth=1");
    assert!(games.iter().all(|game| game.termination.is_none() && game.result != "unfinished"));
}

#[test]
fn what_a_bot_is_told() {
    let folder = Folder::new();
    let script = bot("cp heard.$$ kept; echo bestmove 0000")
        .replace("do case", "do echo $word $rest >> heard.$$; case");
    pair(&folder, &script, ",tc=60+0.5,skill=3,threads=2");
    assert_snapshot!(folder.read("kept"));
}
