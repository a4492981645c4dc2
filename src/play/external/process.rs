//! An engine as a child process, which can neither block us nor outlive us.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{fmt, iter, thread};

use crate::protocol::lines::{Line, read_line};
use crate::text::excerpt;

/// Lines that may wait for an engine to read them.
const UNSENT_LINES: usize = 1024;
/// Lines that may wait for us to read them. An engine that writes faster is made to wait.
const UNREAD_LINES: usize = 16;
/// How long an engine has to leave by itself.
const FAREWELL: Duration = Duration::from_millis(200);

/// A program and its arguments, split as a shell would split them but never given to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EngineCommand {
    program: String,
    arguments: Vec<String>,
}

impl EngineCommand {
    /// The running `froglet` itself.
    #[cfg(feature = "gui")]
    pub(crate) fn this_program() -> io::Result<Self> {
        Ok(Self { program: std::env::current_exe()?.to_string_lossy().into_owned(), arguments: Vec::new() })
    }
}

impl FromStr for EngineCommand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // On Windows a backslash separates folders and must not escape what follows it.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let words = shell_words::split(&text).map_err(|cause| format!("engine command '{text}': {cause}"))?;
        let (program, arguments) = words.split_first().ok_or("the engine command is empty")?;
        Ok(Self { program: program.clone(), arguments: arguments.to_vec() })
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&shell_words::join(iter::once(&self.program).chain(&self.arguments)))
    }
}

/// A running engine. Dropping it says `quit`, kills the engine if it lingers, and reaps it.
pub(crate) struct Process {
    child: Child,
    unsent: Option<SyncSender<String>>,
}

impl Process {
    /// Starts the engine. Its replies come apart from it, so that another thread can read them.
    pub(crate) fn spawn(command: &EngineCommand) -> io::Result<(Self, Replies)> {
        let mut child = Command::new(&command.program)
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|cause| {
                io::Error::new(cause.kind(), format!("cannot start engine {command}: {cause}"))
            })?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.expect("all three were piped");
        let (unsent, to_write) = mpsc::sync_channel::<String>(UNSENT_LINES);
        let (read, lines) = mpsc::sync_channel(UNREAD_LINES);
        let (complained, last_words) = mpsc::channel();
        let process = Self { child, unsent: Some(unsent) };
        in_background(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())).ok())?;
        in_background(move || lines_of(stdout).try_for_each(|line| read.send(line)).ok())?;
        in_background(move || {
            complained.send(lines_of(stderr).filter(|line| !line.is_empty()).last()?).ok()
        })?;
        Ok((process, Replies { lines, last_words }))
    }

    /// Queues a line and never waits. False if the engine has gone or has long stopped reading.
    pub(crate) fn send(&self, line: impl fmt::Display) -> bool {
        self.unsent.as_ref().is_some_and(|unsent| unsent.try_send(format!("{line}\n")).is_ok())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.unsent = None;
        let deadline = Instant::now() + FAREWELL;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        // These fail only for a child that is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What an engine writes.
pub(crate) struct Replies {
    lines: Receiver<String>,
    last_words: Receiver<String>,
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    Ended,
    TimedOut,
}

impl Replies {
    /// The next line, cut at the protocol's line limit. Without a deadline it waits until the engine ends.
    pub(crate) fn next(&self, deadline: Option<Instant>) -> Result<String, Silence> {
        let Some(deadline) = deadline else { return self.lines.recv().map_err(|_| Silence::Ended) };
        // Checked first, or an engine that never stops talking would never be late.
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::TimedOut)?;
        self.lines.recv_timeout(left).map_err(|cause| match cause {
            RecvTimeoutError::Timeout => Silence::TimedOut,
            RecvTimeoutError::Disconnected => Silence::Ended,
        })
    }

    /// The last line that an engine which has ended wrote to stderr. It often says why.
    pub(crate) fn last_words(&self) -> Option<String> {
        self.last_words.recv_timeout(FAREWELL).ok().map(|line| excerpt(&line, 200))
    }
}

/// Runs a task that ends when its pipe closes. It is never joined, as the engine's own children may
/// hold the pipe open.
fn in_background(task: impl FnOnce() -> Option<()> + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(task).map(drop)
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    iter::from_fn(move || read_line(&mut pipe).ok()?).map(|(Line::Whole(text) | Line::Overlong(text))| text)
}
