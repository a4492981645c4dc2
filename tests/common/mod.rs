//! What the integration tests share: running the program, and reading tests/cases.

pub mod boards;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

/// The path of the built program.
pub const FROGLET: &str = env!("CARGO_BIN_EXE_froglet");

/// A small puzzle, as froglet writes it.
pub const PUZZLE: &str = include_str!("pond.yaml");
/// Its position.
pub const FEN: &str = "1g2/y1r1/gb2/4 w 0 0";

/// What a finished program left behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// `None` after death by a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The stdout of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "stderr: {}", self.stderr);
        self.stdout
    }

    /// The stderr of a run that must have failed with `code`.
    #[track_caller]
    pub fn failure(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "stdout: {}\nstderr: {}", self.stdout, self.stderr);
        self.stderr
    }
}

/// The program with `arguments`, split as a shell would, and all three streams piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(FROGLET);
    command.args(shell_words::split(arguments).expect("quotes are balanced"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program to its end: `froglet("perft 2", fen).success()`.
pub fn froglet(arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), stdin)
}

/// Runs any command to its end.
pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let (mut pipe, input) = (child.stdin.take().expect("stdin is piped"), stdin.as_ref());
    let output = thread::scope(|scope| {
        // A program may rightly stop reading, so a failed write is no fault.
        scope.spawn(move || pipe.write_all(input).ok());
        child.wait_with_output().expect("the program can be waited for")
    });
    let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// A path from the top of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The rows of `tests/cases/NAME.tsv`, each by column name: `row["fen"]`.
pub fn cases(name: &str) -> Vec<HashMap<String, String>> {
    let text = fs::read_to_string(repository(&format!("tests/cases/{name}.tsv"))).expect("the cases exist");
    let mut rows = text.lines().map(|line| line.split('\t').map(String::from));
    let header = rows.next().expect("the first line names the columns");
    let cases: Vec<_> = rows.map(|row| header.clone().zip(row).collect()).collect();
    assert!(!cases.is_empty(), "{name}.tsv has no cases");
    cases
}

/// A temporary folder to run the program in, so that messages hold short, fixed file names.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder can be made"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).expect("the file can be written");
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("the file can be read")
    }

    /// The names in the folder, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).expect("the folder can be read").flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(self.0.path());
        command
    }

    /// Runs a shell script here, in which `froglet` is the built program.
    pub fn shell(&self, script: &str) -> Run {
        let path =
            format!("{}:{}", Path::new(FROGLET).parent().unwrap().display(), env::var("PATH").unwrap());
        run(Command::new("sh").args(["-c", script]).current_dir(self.0.path()).env("PATH", path), "")
    }

    /// Runs the program here, with nothing on stdin.
    pub fn froglet(&self, arguments: &str) -> Run {
        run(&mut self.command(arguments), "")
    }
}
