//! Carries out commands, one at a time.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, mem};

use super::command::{Command, Dialect, Go, Goal};
use super::inbox::{BACKLOG_LIMIT, Inbox, Release, Search};
use super::options::Setting;
use super::output::Output;
use super::reply::Reply;
use super::think;
use super::view::View;
use crate::game::{Move, Rules};
use crate::search::{Engine, Settings};

pub(super) struct Session<'a> {
    inbox: &'a Inbox,
    output: &'a dyn Output,
    engine: Engine,
    view: View,
}

/// Why a command was not carried out.
enum Failure {
    Refused(String),
    Io(io::Error),
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type Outcome = Result<(), Failure>;

impl<'a> Session<'a> {
    pub(super) fn new(inbox: &'a Inbox, output: &'a dyn Output) -> io::Result<Self> {
        let engine = Engine::new(Settings::default()).map_err(io::Error::other)?;
        let view = View::new(Rules::default(), engine.settings().seed);
        Ok(Self { inbox, output, engine, view })
    }

    pub(super) fn run(mut self) -> io::Result<()> {
        while let Some(command) = self.inbox.take()? {
            let subject = command.subject();
            match self.obey(command) {
                Ok(()) => {}
                Err(Failure::Refused(cause)) => {
                    self.view.note_refusal(subject);
                    self.output.send(&Reply::refusal(subject, cause))?;
                }
                Err(Failure::Io(error)) => return Err(error),
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Hello(dialect) => self.greet(dialect)?,
            Command::IsReady => self.output.send(&[Reply::ReadyOk])?,
            Command::SetOption(setting) => self.set(setting)?,
            Command::NewGame => {
                self.engine.clear();
                self.restart(self.view.rules());
            }
            Command::Position(start, moves) => {
                self.view.set_up(&start, self.engine.settings().seed, &moves)?
            }
            Command::Moves(moves) => self.view.play_on(&moves)?,
            Command::Go(go) => self.go(*go)?,
            Command::Perft(depth) => self.perft(depth)?,
            Command::Query(query) => self.output.send(&self.view.respond(&query))?,
            Command::ShowBoard => {
                self.output.send(&[Reply::Board(Box::new(self.view.position().clone()))])?
            }
            Command::Help => self.output.send(&[Reply::Help])?,
            Command::Malformed(_, cause) => return Err(cause.into()),
            // The inbox has acted on these as they arrived.
            Command::Stop | Command::Quit | Command::Debug => {}
        }
        Ok(())
    }

    fn greet(&self, dialect: Dialect) -> io::Result<()> {
        let mut replies = vec![Reply::Name, Reply::Author];
        replies.extend(Setting::defaults().map(Reply::Option));
        replies.push(Reply::Greeted(dialect));
        self.output.send(&replies)
    }

    fn set(&mut self, setting: Setting) -> Result<(), String> {
        if let Setting::Rules(rules) = setting {
            self.restart(rules);
        }
        let settings = setting.applied_to(self.engine.settings().clone());
        self.engine.configure(settings).map_err(|cause| format!("setoption: {cause}"))
    }

    fn restart(&mut self, rules: Rules) {
        self.view = View::new(rules, self.engine.settings().seed);
    }

    fn go(&mut self, mut go: Go) -> Outcome {
        let position = self.view.shared_position().map_err(|cause| format!("go: {cause}"))?;
        let limits = think::limits(&mut go, position);
        if !go.complaints.is_empty() {
            self.output.send(&Vec::from_iter(go.complaints.into_iter().map(Reply::Error)))?;
        }
        let limits = limits?;
        let search = if go.endless { Search::Endless(Box::new(self.view.clone())) } else { Search::Finite };
        let stop = self.inbox.begin(search, self.output)?;
        let tell = |replies: &[Reply]| tell(self.inbox, self.output, replies);
        let (mut replies, best) = match go.goal {
            Goal::Capture => think::capture(position, &limits, stop),
            Goal::Play | Goal::Solve => think::search(&mut self.engine, position, &limits, stop, tell),
        };
        // An endless search that has nothing more to find shows its findings now, and holds only its move.
        if go.endless && !stop.load(Relaxed) {
            tell(&mem::take(&mut replies));
        }
        if self.inbox.finish() == Release::BacklogFull {
            let cause =
                format!("go: ended early, as {} MiB of commands are waiting for it", BACKLOG_LIMIT >> 20);
            tell(&[Reply::Error(cause)]);
        }
        replies.push(Reply::BestMove(best));
        Ok(self.output.send(&replies)?)
    }

    fn perft(&self, depth: u32) -> Outcome {
        let position = self.view.shared_position().map_err(|cause| format!("perft: {cause}"))?;
        let Some(depth_below) = depth.checked_sub(1) else {
            return Ok(self.output.send(&[Reply::PerftTotal(1)])?);
        };
        let stop = self.inbox.begin(Search::Finite, self.output)?;
        let mut total = 0;
        let counted = position.for_each_move(|path, _| {
            let after = position.trace(path).ok().filter(|_| !stop.load(Relaxed));
            let Some(count) = after.and_then(|trace| trace.position.perft_until(depth_below, stop)) else {
                return ControlFlow::Break(());
            };
            total += count;
            tell(self.inbox, self.output, &[Reply::PerftMove(Move::along(path), count)]);
            ControlFlow::Continue(())
        });
        self.inbox.finish();
        if counted.is_continue() {
            self.output.send(&[Reply::PerftTotal(total)])?;
        }
        Ok(())
    }
}

/// Speaks from within a search, which a failed write stops along with the session.
fn tell(inbox: &Inbox, output: &dyn Output, replies: &[Reply]) {
    output.send(replies).unwrap_or_else(|error| inbox.end(Err(error)));
}
