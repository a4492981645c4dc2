//! A bot's rules and options: what it declares, what it refuses, and the log.

use super::games;
use crate::common::{FROGLET, Folder, Run};

/// Plays two games with the real engine behind a shell script, which declares its own options and meets `setoption`
/// with `answer`. It gives the run, and the options that were sent in a game.
fn play(declared: &[&str], answer: &str, settings: &str, rules: &str) -> (Run, Vec<String>) {
    let folder = Folder::new();
    let declarations =
        String::from_iter(declared.iter().map(|option| format!("echo option name {option} >&3; ")));
    let cases = format!(
        "ugi) {declarations} echo ugiok >&3;; setoption*) {answer} >&3; echo $line;; *) echo $line;;"
    );
    let engine = format!("'{FROGLET}' | grep --line-buffered -v ^info");
    folder.write(
        "bot.sh",
        format!("exec 3>&1; while read -r line; do case $line in {cases} esac; done | {engine}"),
    );
    let player = format!("'engine=sh bot.sh,depth=1,name=bot{settings}'");
    let run = folder
        .froglet(&format!("match --seed 1 --swap --rules {rules} --white {player} --black greedy --log log"));
    let log = folder.read("log");
    let sent = log.lines().filter_map(|line| line.split_once("white (bot) > setoption name "));
    (run, sent.map(|(_, option)| option.to_owned()).collect())
}

fn warnings(run: Run) -> Vec<String> {
    let warnings = Vec::from_iter(
        run.stderr.lines().filter_map(|line| line.strip_prefix("warning: ")).map(String::from),
    );
    assert!(games(&run.success()).iter().all(|game| game.termination.is_none()));
    warnings
}

#[test]
fn a_bot_that_declares_no_rules_plays_any_size_but_no_variant() {
    let (run, sent) = play(&[], ":", "", "froglet+4x4");
    assert!(warnings(run).is_empty() && sent.is_empty());
    let (run, _) = play(&[], ":", "", "anti+4x4");
    assert_eq!(run.stdout, "");
    assert!(run.failure(2).contains("bot declares no option Rules, so it cannot play froglet+4x4+fewest"));
}

#[test]
fn rules_that_are_refused_end_the_match_before_any_game() {
    for answer in ["info string error: only froglet", "No such option: Rules", "Unknown command"] {
        let (run, _) =
            play(&["Rules type string default froglet"], &format!("echo {answer}"), ",skill=3", "anti+4x4");
        assert_eq!(run.stdout, "");
        assert!(
            run.failure(2).ends_with(&format!("bot refuses Rules=froglet+4x4+fewest, saying: {answer}\n"))
        );
    }
}

#[test]
fn a_list_of_rules_is_kept_to_in_the_bots_own_spelling() {
    let declared = ["rules type combo default anti var froglet var anti+4x4"];
    assert_eq!(play(&declared, ":", "", "froglet+4x4+fewest").1, ["rules value anti+4x4"]);
    assert_eq!(play(&declared, ":", "", "froglet").1, ["rules value froglet"]);
    let (run, sent) = play(&declared, ":", "", "sphere");
    assert!(run.failure(2).contains("it declares only: froglet anti+4x4") && sent.is_empty());
}

#[test]
fn options_are_sent_as_declared_and_doubts_are_told() {
    let declared =
        ["Rules type string", "hash type spin min 1 max 8", "Book File type string", "Clear type button"];
    let (run, sent) =
        play(&declared, ":", ",hash=9,option.book file=a b,option.Clear=,option.Luck=1", "froglet+4x4");
    assert_eq!(sent[1..], ["hash value 9", "Book File value a b", "Clear", "Luck value 1"]);
    assert_eq!(
        warnings(run),
        [
            "bot does not declare 9 as a value of Hash, and may ignore it",
            "bot declares no option Luck, and may ignore it"
        ]
    );
}

#[test]
fn a_refused_option_is_not_taken_for_refused_rules() {
    let declared = ["Rules type string", "Skill type spin"];
    let answer = "case $line in *Skill*|*Seed*) echo error: $line;; esac";
    let (run, _) = play(&declared, answer, ",skill=3", "anti+4x4");
    assert_eq!(warnings(run), ["bot refuses Skill=3, saying: error: setoption name Skill value 3"]);
    assert!(
        play(&declared, answer, ",option.Skill=3", "anti+4x4").0.failure(2).contains("bot refuses Skill=3")
    );
}

#[test]
fn the_log_has_every_line_of_each_pipe() {
    let folder = Folder::new();
    folder.write("bot.sh", format!("echo hello >&2; tee heard | '{FROGLET}' | tee said; echo goodbye >&2"));
    folder
        .froglet(
            "match --seed 3 --rules froglet+4x4 --white greedy --black 'engine=sh bot.sh,name=B' --log log",
        )
        .success();
    let log = folder.read("log");
    let lines = |mark: &str| {
        let label = format!("] seed 3 black (B) {mark} ");
        String::from_iter(log.lines().filter_map(|line| Some(format!("{}\n", line.split_once(&label)?.1))))
    };
    assert_eq!(
        [">", "<", "!"].map(lines),
        [folder.read("heard"), folder.read("said"), "hello\ngoodbye\n".into()]
    );
}

#[test]
fn a_path_with_an_apostrophe_or_backslashes_is_a_command() {
    for name in ["o'brien.sh", r"C:\O'Brien\bot.sh", r"bots\a.sh"] {
        let folder = Folder::new();
        folder.write(name, format!("exec '{FROGLET}'"));
        let player = format!("engine=sh {name},depth=1,name=O'Brien");
        let arguments = format!(
            "match --seed 1 --rules froglet+4x4 --black greedy --white {}",
            shell_words::quote(&player)
        );
        let game = games(&folder.froglet(&arguments).success()).remove(0);
        assert_eq!((game.white.as_str(), game.termination), ("O'Brien", None), "{name}");
    }
}
