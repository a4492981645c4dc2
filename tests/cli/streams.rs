//! Pipes: prompt answers, a reader that leaves, and word of long work.

use std::io::{BufRead, BufReader, Read, Write};

use super::FEN;
use crate::common::{command, froglet, run};

fn first_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let mut child = command("perft 1").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [(FEN, "9"), ("gg2/4/4/4", "1"), ("gg..\n....\n....\n....\n", "1")] {
        writeln!(child.stdin.as_mut().unwrap(), "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command("generate positions --seed 0 --count 1000000000000").spawn().unwrap();
    assert_eq!(first_line(child.stdout.take().unwrap()), "---");
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_record() {
    let mut child = command("verify").spawn().unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    writeln!(child.stdin.take().unwrap(), "seed: 1\nfen: {FEN}").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_answers_before_an_error_are_printed() {
    let ran = froglet("perft 1", format!("{FEN}\n1g2/y\n{FEN}\n"));
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), "9\n"));
}

#[test]
fn long_work_says_so_and_does_not_hold_back_earlier_answers() {
    let mut child = command("perft 30").spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{FEN}\nseed: 1\n").unwrap();
    let (answer, notice) = (first_line(child.stdout.take().unwrap()), child.stderr.take().unwrap());
    let notice =
        BufReader::new(notice).lines().map_while(Result::ok).find(|line| line.starts_with("stdin:2"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(answer, "0");
    assert!(notice.unwrap().contains("still working"));
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress_bar() {
    let shown = run(command("show").env("CLICOLOR_FORCE", "1"), FEN);
    assert!(!shown.success().contains('\x1b'));
    assert_eq!(froglet("generate positions --seed 1 --count 500", "").stderr, "");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script, from util-linux"]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    let on_terminal = |no_color: &str, arguments: &str| {
        let line = format!("echo '{FEN}' | '{}' {arguments}", crate::common::FROGLET);
        let mut script = std::process::Command::new("script");
        script
            .args(["-qec", &line, "/dev/null"])
            .env("TERM", "xterm")
            .env_remove("CLICOLOR")
            .env_remove("NO_COLOR");
        run(script.envs((!no_color.is_empty()).then_some(("NO_COLOR", no_color))), "").success()
    };
    for arguments in ["show", "--help"] {
        assert!(on_terminal("", arguments).contains("\x1b["));
        assert!(!on_terminal("1", arguments).contains('\x1b'));
    }
}
