//! An engine with every process that it starts: a process group, or a job on Windows. None of it outlives us.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::command::EngineCommand;
use super::lock;

pub(super) struct Group(Mutex<Members>);

struct Members {
    engine: Box<dyn ChildWrapper>,
    guard: Option<Child>,
    /// Once they are reaped, the group's number may be given to strangers.
    reaped: bool,
}

impl Group {
    pub(super) fn spawn(
        command: &EngineCommand,
    ) -> io::Result<(Arc<Self>, ChildStdin, ChildStdout, ChildStderr)> {
        let mut program = Command::new(&command.program);
        program.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut program = CommandWrap::from(program);
        #[cfg(unix)]
        program.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        program.wrap(process_wrap::std::JobObject);
        let mut engine = program.spawn()?;
        let pipes = engine.stdin().take().zip(engine.stdout().take()).zip(engine.stderr().take());
        let ((stdin, stdout), stderr) = pipes.expect("all three were piped");
        let group = Arc::new(Self(Mutex::new(Members { guard: guard(engine.id()), engine, reaped: false })));
        Ok((group, stdin, stdout, stderr))
    }

    pub(super) fn id(&self) -> u32 {
        lock(&self.0).engine.id()
    }

    /// How the engine's own process ended, if it has.
    pub(super) fn exit_status(&self) -> Option<ExitStatus> {
        lock(&self.0).engine.inner_mut().try_wait().ok()?
    }

    /// Each step fails only for a process that is already gone.
    pub(super) fn kill(&self) {
        let members = &mut *lock(&self.0);
        if std::mem::replace(&mut members.reaped, true) {
            return;
        }
        members.engine.start_kill().ok();
        // The engine may have moved to another group.
        members.engine.inner_mut().kill().ok();
        if let Some(guard) = &mut members.guard {
            guard.wait().ok();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A member of the group that kills it when our end of a pipe closes. That covers every way in which we can
/// die, so no signal needs a handler.
#[cfg(unix)]
fn guard(group: u32) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "trap '' HUP INT QUIT TERM; read -r _; kill -s KILL 0"]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell.process_group(group.try_into().ok()?).spawn().ok()
}

#[cfg(not(unix))]
fn guard(_: u32) -> Option<Child> {
    None
}
