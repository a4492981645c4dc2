//! Carries protocol lines between one WebSocket and an engine process that lives exactly as long as it.

use std::sync::Arc;
use std::{io, thread};

use axum::extract::ws::{Message, WebSocket};
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::task;

use crate::play::{EngineCommand, Process, Replies};
use crate::text::quoted;

/// Of one command. A page runs at most one of each.
const MAX_ENGINES: usize = 8;
const COMMANDS: [&str; 7] = ["ugi", "isready", "uginewgame", "position", "go", "stop", "query"];
/// The page may set no option that names a file.
const OPTIONS: [&str; 4] = ["Rules", "Seed", "Skill", "MultiPV"];

/// What the page receives, as JSON. It sends bare lines.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Notice {
    Line(String),
    /// Why the connection is about to close.
    Failure(String),
}

pub(super) struct Engines {
    pub(super) command: EngineCommand,
    permits: Arc<Semaphore>,
}

impl Engines {
    pub(super) fn new(command: EngineCommand) -> Self {
        Self { command, permits: Arc::new(Semaphore::new(MAX_ENGINES)) }
    }

    pub(super) async fn serve(&self, mut socket: WebSocket) {
        if let Err(cause) = self.run(&mut socket).await {
            tell(&mut socket, Notice::Failure(cause)).await;
        }
        socket.send(Message::Close(None)).await.ok();
    }

    /// Allows one more to run, for as long as it is held.
    pub(super) fn permit(&self) -> Result<OwnedSemaphorePermit, String> {
        let crowded = |_| format!("{MAX_ENGINES} engines are running already; close one of the other tabs");
        Arc::clone(&self.permits).try_acquire_owned().map_err(crowded)
    }

    async fn run(&self, socket: &mut WebSocket) -> Result<(), String> {
        let permit = self.permit()?;
        let (process, replies) = Process::spawn(&self.command).map_err(cannot_start)?;
        let ending = relay(socket, &process, notices(replies)).await;
        // Ending an engine waits for it, and the other pages should not.
        task::spawn_blocking(move || drop((process, permit))).await.ok();
        ending
    }
}

/// The error's own text has the command line, which may hold paths and secrets.
pub(super) fn cannot_start(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "its program was not found".to_owned(),
        kind => format!("its program cannot be started: {kind}"),
    }
}

/// Returns when the page has gone, or with the reason why the engine cannot go on.
async fn relay(
    socket: &mut WebSocket,
    process: &Process,
    mut notices: mpsc::Receiver<Notice>,
) -> Result<(), String> {
    loop {
        tokio::select! {
            message = socket.recv() => match message {
                // An engine that takes no more lines has either ended, which its replies will tell, or stalled,
                // which the page will notice.
                Some(Ok(Message::Text(line))) => drop(process.send(allowed(&line)?)),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Binary(_))) => return Err("the page sent something that is not text".to_owned()),
                Some(Err(error)) => return Err(format!("the page's message was refused: {error}")),
                Some(Ok(Message::Close(_))) | None => return Ok(()),
            },
            notice = notices.recv() => match notice {
                Some(Notice::Failure(cause)) => return Err(cause),
                Some(line) => tell(socket, line).await,
                None => return Ok(()),
            },
        }
    }
}

/// A failure to send means that the page has gone, which the next read shows.
async fn tell(socket: &mut WebSocket, notice: Notice) {
    let json = serde_json::to_string(&notice).expect("a notice holds only a string");
    socket.send(Message::text(json)).await.ok();
}

/// The engine's lines and then its end, read on a thread of their own.
fn notices(replies: Replies) -> mpsc::Receiver<Notice> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        while let Ok(line) = replies.next(None) {
            sender.blocking_send(Notice::Line(line)).ok()?;
        }
        let cause = format!("it exited{}", replies.stderr());
        sender.blocking_send(Notice::Failure(cause)).ok()
    });
    receiver
}

fn allowed(line: &str) -> Result<&str, String> {
    let known = match line.split(' ').collect::<Vec<_>>()[..] {
        ["setoption", "name", option, "value", ..] => OPTIONS.contains(&option),
        [command, ..] => COMMANDS.contains(&command),
        [] => false,
    };
    if known && !line.contains(char::is_control) {
        Ok(line)
    } else {
        Err(format!("the page may not send {}", quoted(line)))
    }
}
