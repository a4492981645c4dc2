//! A running engine to talk to, and ways to read what it says.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use froglet::game::{Position, Rules};

use crate::common;

/// Long enough for any machine under any load: an engine that takes longer is stuck.
pub const STUCK: Duration = Duration::from_secs(60);

/// One frog with a loop of four jumps, which is worth 10 and ends the game.
pub const LOOP: &str = "1g2/y1r1/gb2/4";
/// The only move is a4c4, and it ends the game.
pub const ONE_MOVE: &str = "gy2/4/4/4";
/// A search that no machine will finish, though it is not endless.
pub const LONG_SEARCH: &str = "go movetime 100000000";

pub struct Engine {
    child: Child,
    stdin: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Engine {
    pub fn start() -> Self {
        let mut child = common::command("").spawn().unwrap();
        let (stdin, mut stdout) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut line = String::new();
            while stdout.read_line(&mut line).is_ok_and(|bytes| bytes > 0) {
                sender.send(std::mem::take(&mut line)).ok();
            }
        });
        Self { child, stdin, lines }
    }

    /// Sends lines in one write.
    pub fn send(&mut self, lines: impl AsRef<[u8]>) {
        self.stdin.as_mut().unwrap().write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends lines, and reads up to and including the first reply that starts with `closing`.
    #[track_caller]
    pub fn ask(&mut self, lines: &str, closing: &str) -> Vec<String> {
        self.send(lines);
        self.until(closing)
    }

    #[track_caller]
    pub fn until(&mut self, closing: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(closing)) {
            lines.push(self.line().unwrap_or_else(|| panic!("the engine ended before {closing}: {lines:?}")));
        }
        lines
    }

    /// What follows `response`.
    #[track_caller]
    pub fn query(&mut self, question: &str) -> String {
        let lines = self.ask(&format!("query {question}"), "response");
        lines[lines.len() - 1]["response".len()..].trim().to_owned()
    }

    /// Closes the input and reads the rest.
    #[track_caller]
    pub fn finish(mut self) -> Vec<String> {
        self.stdin = None;
        self.await_exit()
    }

    /// Reads the rest with the input still open. The engine must exit 0 with nothing on stderr.
    #[track_caller]
    pub fn await_exit(mut self) -> Vec<String> {
        let lines = std::iter::from_fn(|| self.line()).collect();
        assert_eq!(std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap(), "");
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        lines
    }

    /// The most memory that the engine has held, where the system tells.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
    }

    #[track_caller]
    fn line(&mut self) -> Option<String> {
        let line = match self.lines.recv_timeout(STUCK) {
            Err(RecvTimeoutError::Timeout) => panic!("the engine is stuck"),
            received => received.ok()?,
        };
        assert_eq!(line, line.trim_end().to_owned() + "\n", "lines are whole and have no trailing space");
        Some(line.trim_end().to_owned())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// All the replies to a whole script.
#[track_caller]
pub fn script(commands: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = Engine::start();
    engine.send(commands);
    engine.finish()
}

/// The first word of each reply but the `info` lines of searches, with `error` for an error.
pub fn outline(lines: &[String]) -> String {
    let kinds = lines.iter().filter_map(|line| match line.split(' ').next()? {
        "info" => line.starts_with("info string error: ").then_some("error"),
        word => Some(word),
    });
    kinds.collect::<Vec<_>>().join(" ")
}

/// The move of the last line, which must be a `bestmove`.
#[track_caller]
pub fn best_move(lines: &[String]) -> &str {
    let best = lines.last().and_then(|line| line.strip_prefix("bestmove "));
    best.unwrap_or_else(|| panic!("no bestmove ends {lines:?}"))
}

/// The word after `name` in a line.
#[track_caller]
pub fn field<'a>(line: &'a str, name: &str) -> &'a str {
    line.split(' ').skip_while(|&word| word != name).nth(1).unwrap_or_else(|| panic!("no {name} in {line}"))
}

pub fn deal(seed: u64) -> Position {
    Position::deal(Rules::default(), seed)
}

pub fn position(fen: &str) -> Position {
    Position::from_fen(Rules::default(), fen).unwrap()
}

#[track_caller]
pub fn assert_legal(position: &Position, moves: &str) {
    position.clone().play_all(moves.split(' ')).unwrap_or_else(|cause| panic!("{}: {cause}", position.fen()));
}

/// Each command as `> COMMAND`, followed by its replies. What depends on the version or on how the
/// search goes about its work, which is its statistics, is left out.
pub fn transcript<'a>(commands: impl IntoIterator<Item = &'a str>) -> String {
    const FENCE: &str = "info string error: unknown command 'fence'";
    let (mut engine, mut text) = (Engine::start(), String::new());
    for command in commands {
        text += &format!("> {command}\n");
        for line in engine.ask(&format!("{command}\nfence"), FENCE) {
            if !line.starts_with(FENCE) && !line.starts_with("info depth") {
                text += &(line.replace(env!("CARGO_PKG_VERSION"), "VERSION") + "\n");
            }
        }
    }
    text
}
