//! `-o` loses neither the old file nor finished work, whatever ends the run.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::time::Duration;

use super::PUZZLE;
use crate::common::{Folder, froglet, run};

const OLD: &str = "the old file\n";

fn with_old_file() -> Folder {
    let folder = Folder::new();
    folder.write("out.yaml", OLD);
    folder
}

#[test]
fn the_output_may_be_an_input() {
    let folder = Folder::new();
    let large = folder.froglet("generate positions --seed 1 --count 1000").success();
    folder.write("all.yaml", &large);
    folder.write("new.yaml", PUZZLE);
    folder.froglet("merge all.yaml new.yaml -o all.yaml").success();
    assert_eq!(folder.read("all.yaml"), large + PUZZLE);
    assert_eq!(folder.names(), ["all.yaml", "all.yaml.bak", "new.yaml"]);
    // The same bytes need no backup, and neither does a file that was not read.
    folder.shell("froglet merge all.yaml -o all.yaml && froglet merge new.yaml -o all.yaml").success();
    assert_eq!(folder.names().len(), 3);
}

#[test]
fn bad_input_leaves_the_old_file_and_the_records_before_it() {
    let folder = with_old_file();
    let message = run(&mut folder.command("merge -o out.yaml"), format!("{PUZZLE}---\nfen: gx\n")).failure(2);
    assert!(message.ends_with("\nthe output is kept in out.yaml.partial\n"), "{message}");
    assert_eq!([folder.read("out.yaml"), folder.read("out.yaml.partial")], [OLD, PUZZLE]);
    // A later run leaves that file alone, and can read it.
    folder.froglet("merge out.yaml.partial -o out.yaml").success();
    assert_eq!([folder.read("out.yaml"), folder.read("out.yaml.partial")], [PUZZLE, PUZZLE]);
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
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = Folder::new();
    folder.write("in.yaml", PUZZLE);
    let script = "mkfifo pipe; trap '' HUP INT TERM; froglet merge pipe -o out.yaml & exec 3> pipe
        kill -HUP $!; kill -INT $!; kill -TERM $!; cat in.yaml >&3; exec 3>&-; wait $!";
    folder.shell(script).success();
    assert_eq!(folder.read("out.yaml"), PUZZLE);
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
fn running_out_of_room_keeps_what_fitted_for_resume() {
    let folder = with_old_file();
    let generate = "froglet generate positions --seed 1 --count 50";
    let message = folder.shell(&format!("ulimit -f 2; {generate} -o out.yaml")).failure(2);
    assert!(
        message.starts_with("error: cannot write out.yaml: ") && message.contains("--resume"),
        "{message}"
    );
    assert_eq!(folder.read("out.yaml"), OLD);
    assert!(folder.read("out.yaml.partial").len() >= 1024);
    folder.shell(&format!("{generate} -o out.yaml --resume")).success();
    assert_eq!(folder.read("out.yaml"), folder.shell(generate).success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_system_that_cannot_sync_is_no_failure_but_a_broken_disk_is() {
    let folder = Folder::new();
    for (error, code, name) in [(libc::EIO, 2, "out.partial"), (libc::ENOTSUP, 0, "out")] {
        let source = format!(
            "unsafe extern \"C\" {{ fn __errno_location() -> *mut i32; }}
             #[unsafe(no_mangle)] extern \"C\" fn fsync(_: i32) -> i32 {{ unsafe {{ *__errno_location() = {error} }}; -1 }}"
        );
        folder.write("shim.rs", source);
        folder.write("in", PUZZLE);
        let script = "rustc --crate-type cdylib shim.rs && LD_PRELOAD=./libshim.so froglet merge in -o out";
        assert_eq!((folder.shell(script).code, folder.read(name)), (Some(code), PUZZLE.to_owned()));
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
            assert_eq!(folder.read("out.yaml"), OLD, "{command} {input}");
        }
    }
}

#[test]
fn a_file_that_may_have_been_read_is_kept_when_other_bytes_replace_it() {
    let commented = format!("# My notes\n{PUZZLE}");
    for script in [
        "froglet merge x -o x",
        "froglet grade x -o x",
        "froglet solve --format yaml x -o x",
        "froglet verify -o ./x < x",
        "froglet show x -o link",
        "froglet export --format csv x -o x",
        "cat x | froglet grade -o x",
        "mkfifo pipe; cat x > pipe & froglet select pipe -o x",
    ] {
        let folder = Folder::new();
        folder.write("x", &commented);
        folder.write("x.bak", OLD);
        symlink("x", folder.path("link")).unwrap();
        let run = folder.shell(script);
        assert!(run.stderr.contains("x.bak2") && run.code == Some(0), "{script}: {run:?}");
        assert_eq!([folder.read("x.bak"), folder.read("x.bak2")], [OLD, &commented]);
        assert_ne!(folder.read("x"), commented);
    }
}

#[test]
fn a_log_keeps_the_file_that_was_there() {
    let folder = with_old_file();
    let play = "match --seed 1 --rules froglet+4x4 --white greedy --black random --log out.yaml";
    folder.froglet(&format!("{play} -o ./out.yaml")).failure(2);
    folder.froglet(play).success();
    assert_eq!(folder.names(), ["out.yaml", "out.yaml.bak"]);
    assert_eq!(folder.read("out.yaml.bak"), OLD);
}

#[test]
fn the_extension_chooses_the_format_or_is_refused() {
    let folder = Folder::new();
    folder.write("in", PUZZLE);
    let players = "--seed 1 --rules froglet+4x4 --player greedy --player random";
    for command in [
        "generate positions --seed 1",
        "generate puzzles --seed 1 --level 1",
        "match --seed 1 --white greedy --black random",
        &format!("tournament {players}"),
        "merge in",
        "select in",
        "solve in",
        "grade in",
    ] {
        folder.froglet(&format!("{command} -o out.JSONL")).success();
        assert!(folder.read("out.JSONL").lines().all(|line| line.starts_with("{\"format\":")), "{command}");
        folder.froglet("verify out.JSONL").success();
        assert!(folder.froglet(&format!("{command} -o out.csv")).failure(2).contains("cannot write .csv"));
    }
    for command in ["show in", "verify in", "perft 1 in", "completions bash"] {
        assert!(folder.froglet(&format!("{command} -o out.html")).failure(2).contains("not .html"));
    }
    assert_eq!(folder.names(), ["in", "out.JSONL"]);
    folder.froglet("solve in --format tsv -o out.csv").success();
    assert_eq!(folder.read("out.csv"), "10\ta2a4c4c2a2\n");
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
        message.contains("changed during this run")
            && message.contains("kept in all.conflict")
            && message.contains("all.partial belongs to another run"),
        "{message}"
    );
    assert_eq!([folder.read("all"), folder.read("all.conflict")], [all.clone() + &b, all + &a]);
}
