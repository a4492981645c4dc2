//! `-o` never leaves a torn file, whatever ends the run.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::Output;
use std::time::Duration;

use super::{FEN, PUZZLE};
use crate::common::{Folder, froglet, run};

const OLD: &str = "the old file\n";

fn with_old_file() -> Folder {
    let folder = Folder::new();
    folder.write("out.yaml", OLD);
    folder
}

/// Starts an endless run into out.yaml, and signals it once it has written something.
fn signalled(folder: &Folder, what: &str, signal: &str) -> Output {
    let child = folder
        .command(&format!("generate {what} --seed 100 --count 1000000000 -o out.yaml"))
        .spawn()
        .unwrap();
    let is_draft =
        |name: &String| name.ends_with(".tmp") && fs::metadata(folder.path(name)).unwrap().len() > 0;
    while !folder.names().iter().any(is_draft) {
        std::thread::sleep(Duration::from_millis(2));
    }
    folder.shell(&format!("kill -{signal} {}", child.id())).success();
    child.wait_with_output().unwrap()
}

#[test]
fn the_output_may_be_an_input() {
    let folder = Folder::new();
    let large = folder.froglet("generate positions --seed 1 --count 1000").success();
    folder.write("all.yaml", &large);
    folder.write("new.yaml", PUZZLE);
    folder.froglet("merge all.yaml new.yaml -o all.yaml").success();
    assert_eq!(folder.read("all.yaml"), large + PUZZLE);
    assert_eq!(folder.names(), ["all.yaml", "new.yaml"]);
}

#[test]
fn bad_input_leaves_the_old_file_and_no_other() {
    let folder = with_old_file();
    run(&mut folder.command("merge -o out.yaml"), format!("{FEN}\nnonsense\n")).failure(2);
    assert_eq!((folder.read("out.yaml"), folder.names().len()), (OLD.to_owned(), 1));
}

#[test]
fn empty_input_leaves_the_old_file() {
    let folder = with_old_file();
    for command in ["merge", "solve", "export --format csv"] {
        folder.froglet(&format!("{command} -o out.yaml")).failure(2);
        assert_eq!((folder.read("out.yaml"), folder.names().len()), (OLD.to_owned(), 1));
    }
}

#[test]
fn ctrl_c_keeps_the_finished_records_and_says_how_to_go_on() {
    let folder = with_old_file();
    for (signal, number, partial) in
        [("INT", 2, "out.yaml.partial"), ("TERM", 15, "out.yaml.partial2"), ("HUP", 1, "out.yaml.partial3")]
    {
        let ended = signalled(&folder, "positions", signal);
        assert_eq!(ended.status.signal(), Some(number));
        let kept = folder.read(partial);
        let done = kept.matches("---").count();
        assert_eq!(kept, froglet(&format!("generate positions --seed 100 --count {done}"), "").success());
        let message = String::from_utf8(ended.stderr).unwrap();
        let resume = format!("--seed {} --count {}\n", 100 + done, 1_000_000_000 - done);
        assert!(message.contains(partial) && message.contains(&resume), "{message}");
    }
    assert_eq!(folder.names(), ["out.yaml", "out.yaml.partial", "out.yaml.partial2", "out.yaml.partial3"]);
    assert_eq!(folder.read("out.yaml"), OLD);
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = Folder::new();
    folder.write("in.yaml", PUZZLE);
    let script = "mkfifo pipe; trap '' HUP INT TERM; froglet merge pipe -o out.yaml & exec 3> pipe
        kill -HUP $!; kill -INT $!; kill -TERM $!; cat in.yaml >&3; exec 3>&-; wait $!";
    folder.shell(script).success();
    assert_eq!(folder.read("out.yaml"), PUZZLE);
}

#[test]
fn an_interrupted_collection_goes_on_from_its_first_missing_puzzle() {
    let folder = Folder::new();
    let message =
        String::from_utf8(signalled(&folder, "puzzles --difficulty easy --threads 2", "INT").stderr).unwrap();
    let kept = folder.read("out.yaml.partial");
    let done = kept.matches("---").count();
    assert!(message.contains(&format!(" --first {done} ")), "{message}");
    assert_eq!(
        kept,
        froglet(&format!("generate puzzles --difficulty easy --seed 100 --count {done}"), "").success()
    );
}

#[test]
fn finished_output_that_cannot_take_its_name_is_kept_beside_it() {
    let folder = Folder::new();
    let mut child = folder.command("merge -o out.yaml").spawn().unwrap();
    while folder.names().is_empty() {
        std::thread::sleep(Duration::from_millis(2));
    }
    fs::create_dir(folder.path("out.yaml")).unwrap();
    child.stdin.take().unwrap().write_all(PUZZLE.as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert_eq!(folder.read("out.yaml.partial"), PUZZLE);
}

#[test]
fn a_kill_leaves_the_old_file_whole() {
    let folder = with_old_file();
    assert_eq!(signalled(&folder, "positions", "KILL").status.signal(), Some(9));
    assert_eq!(folder.read("out.yaml"), OLD);
}

#[test]
fn running_out_of_room_leaves_the_old_file_and_no_other() {
    // The smaller run fails only at its last flush.
    for count in [20, 5000] {
        let folder = with_old_file();
        let script = format!("ulimit -f 1; froglet generate positions --seed 1 --count {count} -o out.yaml");
        assert!(folder.shell(&script).failure(2).starts_with("error: cannot write out.yaml: "));
        assert_eq!((folder.read("out.yaml"), folder.names().len()), (OLD.to_owned(), 1));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_behind_stdout_is_an_error() {
    let message = Folder::new().shell("froglet generate positions --seed 1 > /dev/full").failure(2);
    assert_eq!(message, "error: cannot write the output: No space left on device\n");
}

#[test]
fn links_are_followed_and_permissions_kept() {
    let folder = with_old_file();
    fs::set_permissions(folder.path("out.yaml"), Permissions::from_mode(0o640)).unwrap();
    symlink("out.yaml", folder.path("link")).unwrap();
    symlink("new.yaml", folder.path("dangling")).unwrap();
    for (link, target, mode) in [("link", "out.yaml", 0o640), ("dangling", "new.yaml", 0o664)] {
        folder.shell(&format!("umask 002; froglet generate positions --seed 1 -o {link}")).success();
        assert!(folder.path(link).is_symlink() && folder.read(target).starts_with("---"));
        assert_eq!(fs::metadata(folder.path(target)).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_named_pipe_and_stdout_are_written_to_and_not_replaced() {
    let (folder, generate) = (with_old_file(), "froglet generate positions --seed 1");
    let expected = folder.shell(generate).success();
    assert_eq!(
        folder.shell(&format!("mkfifo pipe; {generate} -o pipe & cat pipe; wait")).success(),
        expected
    );
    assert!(fs::metadata(folder.path("pipe")).unwrap().file_type().is_fifo());
    folder.shell(&format!("{generate} -o /dev/stdout >> out.yaml")).success();
    assert_eq!(folder.read("out.yaml"), format!("{OLD}{expected}"));
}

#[test]
fn no_command_touches_its_output_when_no_input_could_be_read() {
    let folder = with_old_file();
    folder.write("junk", "nonsense\n");
    for command in ["verify", "merge", "solve", "show", "analyse", "perft 1", "export --format csv", "select"]
    {
        for input in ["missing.yaml", "junk", "/dev/null"] {
            folder.froglet(&format!("{command} {input} -o out.yaml")).failure(2);
            assert_eq!(
                (folder.read("out.yaml"), folder.names().len()),
                (OLD.to_owned(), 2),
                "{command} {input}"
            );
        }
    }
}

#[test]
fn an_input_is_kept_beside_a_report_or_a_worse_answer_that_replaces_it() {
    let scripts = [
        "verify x -o x",
        "verify -o ./x < x",
        "solve x -o x",
        "show x -o link",
        "export --format csv x -o x",
        "solve --format yaml --turns 2 x -o x",
    ];
    for script in scripts {
        let folder = Folder::new();
        folder.write("x", PUZZLE);
        folder.write("x.bak", OLD);
        symlink("x", folder.path("link")).unwrap();
        let run = folder.shell(&format!("froglet {script}"));
        assert!(run.stderr.contains("x.bak2") && run.code == Some(0), "{script}: {run:?}");
        assert_eq!([folder.read("x.bak"), folder.read("x.bak2")], [OLD, PUZZLE]);
        assert_ne!(folder.read("x"), PUZZLE);
    }
    let folder = Folder::new();
    folder.write("x", format!("{FEN}\n{PUZZLE}"));
    folder.froglet("solve --format yaml x -o x").success();
    assert_eq!(folder.names(), ["x"]);
    let endgame = "kind: endgame\nseed: 1\npoints: 0\nsolution: []\n";
    folder.write("x", endgame);
    folder.froglet("solve --format yaml --time-limit 1ms x -o x").failure(3);
    assert_eq!(folder.read("x.bak"), endgame);
}

#[test]
fn a_file_that_changed_during_the_run_is_kept_with_the_output_beside_it() {
    let folder = Folder::new();
    let [all, a, b] = ["gy2/4/4/4", "gr2/4/4/4", "gb2/4/4/4"].map(|fen| froglet("merge", fen).success());
    for (name, text) in [("all", &all), ("a", &a), ("b", &b)] {
        folder.write(name, text);
    }
    // The first run has read `all` by the time that it opens the pipe.
    let script = "mkfifo pipe; froglet merge all pipe -o all & exec 3> pipe
        froglet merge all b -o all 3>&-; cat a >&3; exec 3>&-; wait $!";
    let message = folder.shell(script).failure(2);
    assert!(
        message.contains("changed during this run") && message.contains("kept in all.conflict"),
        "{message}"
    );
    assert_eq!([folder.read("all"), folder.read("all.conflict")], [all.clone() + &b, all + &a]);
}
