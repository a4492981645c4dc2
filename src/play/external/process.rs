//! The pipes to an engine, which can neither block us nor fill our memory.

use std::cell::Cell;
use std::io::{self, BufReader, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fmt, iter, thread};

use super::command::EngineCommand;
use super::group::Group;
use super::lock;
use super::transcript::{Pipe, Transcript};
use crate::play::Log;
use crate::ugi::lines::{Line, read_line};

/// Lines that may wait for an engine to read them.
const UNSENT_LINES: usize = 1024;
/// Lines that may wait for us to read them. An engine that writes faster is made to wait.
const UNREAD_LINES: usize = 16;
/// How long an engine has to leave by itself, and its pipes to run dry.
const FAREWELL: Duration = Duration::from_millis(200);
/// How often a wait looks at anything but the pipe.
pub(super) const POLL: Duration = Duration::from_millis(20);

/// A running engine. Dropping it says `quit`, and then kills what is left of the engine and its children.
pub(crate) struct Process {
    group: Arc<Group>,
    unsent: Option<SyncSender<String>>,
    recorder: Arc<Recorder>,
    /// Nothing is sent on this: it closes when the engine's stderr does.
    stderr_open: Arc<Mutex<Receiver<()>>>,
}

/// What an engine writes.
pub(crate) struct Replies {
    lines: Receiver<String>,
    group: Arc<Group>,
    #[cfg(feature = "gui")]
    stderr: (Arc<Recorder>, Arc<Mutex<Receiver<()>>>),
    life: Cell<Life>,
    looked_at: Cell<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Silent,
    Talking,
    /// It ended well before its first word, so it may have been a launcher whose child is the engine.
    Launched,
    EndedAt(Instant),
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    Ended,
    TimedOut,
}

struct Recorder {
    transcript: Mutex<Transcript>,
    /// With what stands before each of this engine's lines there.
    log: Option<(Log, String)>,
}

impl Recorder {
    fn add(&self, pipe: Pipe, line: &str) {
        lock(&self.transcript).add(pipe, line);
        if let Some((log, label)) = &self.log {
            log(&format!("{label} {pipe} {line}"));
        }
    }

    /// The lines of a pipe, cut at the protocol's limit, each recorded as it is read.
    fn lines(self: Arc<Self>, pipe: Pipe, source: impl Read) -> impl Iterator<Item = String> {
        let mut source = BufReader::new(source);
        iter::from_fn(move || read_line(&mut source).ok()?)
            .map(|(Line::Whole(text) | Line::Overlong(text))| text)
            .inspect(move |line| self.add(pipe, line))
    }
}

impl Process {
    /// Starts the engine. Its replies come apart from it, so that another thread can read them.
    #[cfg(feature = "gui")]
    pub(crate) fn spawn(command: &EngineCommand) -> io::Result<(Self, Replies)> {
        Self::spawn_logged(command, None)
    }

    /// The same, with a log and what this engine is called there.
    pub(super) fn spawn_logged(
        command: &EngineCommand,
        log: Option<(Log, String)>,
    ) -> io::Result<(Self, Replies)> {
        let (group, mut stdin, stdout, stderr) = Group::spawn(command).map_err(|cause| {
            io::Error::new(cause.kind(), format!("cannot start engine {command}: {cause}"))
        })?;
        let log = log.map(|(log, label)| (log, format!("[{}] {label}", group.id())));
        let recorder = Arc::new(Recorder { transcript: Mutex::default(), log });
        let (unsent, to_write) = mpsc::sync_channel::<String>(UNSENT_LINES);
        let (read, lines) = mpsc::sync_channel(UNREAD_LINES);
        let (open, stderr_open) = mpsc::channel();
        let said = Arc::clone(&recorder).lines(Pipe::Stdout, stdout);
        let complaints = Arc::clone(&recorder).lines(Pipe::Stderr, stderr);
        in_background(move || drop(to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))))?;
        // It reads on when nobody listens any more, so that the log has the engine's last lines.
        in_background(move || said.for_each(|line| drop(read.send(line))))?;
        in_background(move || drop((complaints.count(), open)))?;
        let stderr_open = Arc::new(Mutex::new(stderr_open));
        let replies = Replies {
            lines,
            group: Arc::clone(&group),
            #[cfg(feature = "gui")]
            stderr: (Arc::clone(&recorder), Arc::clone(&stderr_open)),
            life: Cell::new(Life::Silent),
            looked_at: Cell::new(Instant::now()),
        };
        Ok((Self { group, unsent: Some(unsent), recorder, stderr_open }, replies))
    }

    /// Queues a line and never waits. False if the engine has gone or has long stopped reading.
    pub(crate) fn send(&self, line: impl fmt::Display) -> bool {
        let line = line.to_string();
        self.recorder.add(Pipe::Stdin, &line);
        self.unsent.as_ref().is_some_and(|unsent| unsent.try_send(line + "\n").is_ok())
    }

    pub(super) fn close_stdin(&mut self) {
        self.unsent = None;
    }

    /// How the engine's own process ended, if it does so in time.
    pub(super) fn wait(&self, allowed: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + allowed;
        while self.group.exit_status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        self.group.exit_status()
    }

    /// The last lines exchanged and the end of the engine's stderr, to follow a sentence about a fault.
    pub(super) fn evidence(&self) -> String {
        let has_ended = self.group.exit_status().is_some();
        lock(&self.stderr_open).recv_timeout(if has_ended { FAREWELL } else { POLL }).ok();
        lock(&self.recorder.transcript).to_string()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.unsent.is_some() && self.group.exit_status().is_none() {
            self.send("quit");
        }
        self.close_stdin();
        self.wait(FAREWELL);
        self.group.kill();
        if self.recorder.log.is_some() {
            lock(&self.stderr_open).recv_timeout(FAREWELL).ok();
        }
    }
}

impl Replies {
    /// The next line. Without a deadline it waits until the engine ends.
    pub(crate) fn next(&self, deadline: Option<Instant>) -> Result<String, Silence> {
        loop {
            // Both come before the pipe, or an engine that never stops talking would be neither late nor dead.
            self.check_life()?;
            let left =
                deadline.map_or(Some(POLL), |deadline| deadline.checked_duration_since(Instant::now()));
            match self.lines.recv_timeout(left.ok_or(Silence::TimedOut)?.min(POLL)) {
                Ok(line) => {
                    if self.life.get() == Life::Silent {
                        self.life.set(Life::Talking);
                    }
                    return Ok(line);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The pipe does not tell of an engine's death while one of its children holds it open.
    fn check_life(&self) -> Result<(), Silence> {
        match self.life.get() {
            Life::EndedAt(then) if then.elapsed() > FAREWELL => return Err(Silence::Ended),
            life @ (Life::Silent | Life::Talking) if self.looked_at.get().elapsed() >= POLL => {
                self.looked_at.set(Instant::now());
                match self.group.exit_status() {
                    Some(status) if status.success() && life == Life::Silent => self.life.set(Life::Launched),
                    Some(_) => {
                        self.group.kill();
                        self.life.set(Life::EndedAt(Instant::now()));
                    }
                    None => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The end of what an engine that has failed wrote to stderr, each line after a line break. It often says why.
    #[cfg(feature = "gui")]
    pub(crate) fn stderr(&self) -> String {
        let (recorder, open) = &self.stderr;
        lock(open).recv_timeout(FAREWELL).ok();
        lock(&recorder.transcript).stderr()
    }
}

/// Runs a task that ends when its pipe closes. It is never joined, as a process that has left the engine's group
/// may hold the pipe open.
fn in_background(task: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(task).map(drop)
}
