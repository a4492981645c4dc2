//! The order of commands: which wait for a search, which overtake it, and what stops it.
//!
//! The session takes commands out and searches. They are put in between its turns, or by a listener's thread.
//! Every decision rests on the order in which lines were sent, never on which thread ran first.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::command::{Command, Subject};
use super::output::Output;
use super::reply::Reply;
use super::view::View;

/// The bytes of commands that may wait. Past this the listener stops reading until there is room.
pub(super) const BACKLOG_LIMIT: usize = 8 << 20;

#[derive(Default)]
pub(super) struct Inbox {
    state: Mutex<State>,
    changed: Condvar,
    pub(super) signals: Signals,
}

/// What the running search is told. They change only with the inbox's state locked.
#[derive(Default)]
pub(super) struct Signals {
    pub(super) stop: AtomicBool,
    pub(super) ponderhit: AtomicBool,
}

#[derive(Default)]
struct State {
    received: u64,
    last: Last,
    waiting: VecDeque<Queued>,
    /// `isready` has a queue of its own, as it alone overtakes waiting commands.
    pings: VecDeque<Queued>,
    backlog: usize,
    /// The number of the command that was taken last.
    current: u64,
    running: bool,
    hold: Option<Hold>,
    ended: bool,
    failure: Option<io::Error>,
}

/// The numbers of the newest `stop` and the newest `ponderhit`.
#[derive(Clone, Copy, Default)]
struct Last {
    stop: u64,
    ponderhit: u64,
}

struct Queued {
    command: Command,
    number: u64,
    /// What was sent before it.
    last: Last,
    bytes: usize,
}

/// What makes a search endless.
pub(super) struct Hold {
    /// What queries need, as they do not wait for it.
    pub(super) view: Box<View>,
    /// Whether `ponderhit` makes it an ordinary search.
    pub(super) until_ponderhit: bool,
}

/// Whether a search may now give its move, and why.
#[derive(PartialEq, Eq)]
pub(super) enum Release {
    NotYet,
    Asked,
    /// No `stop` could be read any more, so waiting for one would be waiting for ever.
    BacklogFull,
}

pub(super) enum Next {
    Command(Command),
    Nothing,
    End,
}

impl Inbox {
    /// Files a command from a line of this length. False if no more input is wanted.
    pub(super) fn file(&self, command: Command, length: usize) -> bool {
        let mut state = self.lock();
        let wanted = !state.ended;
        if wanted {
            state.file(command, length);
        }
        wanted
    }

    /// [`Inbox::file`] for a listener's thread, which also answers what cannot wait, and waits for room.
    pub(super) fn put(&self, command: Command, length: usize, output: &dyn Output) -> io::Result<bool> {
        if !self.file(command, length) {
            return Ok(false);
        }
        self.catch_up(output)?;
        Ok(!self.wait_while(self.lock(), |state| state.is_full() && !state.ended).ended)
    }

    /// No more commands will come. After a failure, those that wait are dropped as well.
    pub(super) fn end(&self, outcome: io::Result<()>) {
        let mut state = self.lock();
        state.ended = true;
        state.failure = state.failure.take().or(outcome.err());
        self.signal(&state);
    }

    /// Sleeps until a held move is released or, if none is held, until there is a command or the end.
    pub(super) fn wait_for_work(&self) {
        let idle = |state: &State| match state.running {
            true => self.is_holding(state),
            false => state.waiting.is_empty() && state.pings.is_empty() && !state.ended,
        };
        drop(self.wait_while(self.lock(), idle));
    }

    pub(super) fn take(&self) -> io::Result<Next> {
        let mut state = self.lock();
        if let Some(failure) = state.failure.take() {
            return Err(failure);
        }
        let was_full = state.is_full();
        let Some(queued) = state.pop_oldest(|_| true, |_| true) else {
            return Ok(if state.ended { Next::End } else { Next::Nothing });
        };
        state.current = queued.number;
        if was_full {
            self.changed.notify_all();
        }
        Ok(Next::Command(queued.command))
    }

    /// Marks the command taken last as a running search.
    pub(super) fn begin(&self, hold: Option<Hold>) {
        let mut state = self.lock();
        state.running = true;
        state.hold = hold;
        self.signals.stop.store(false, Relaxed);
    }

    /// Ends the running search, unless it must hold its move. From then on nothing overtakes it.
    pub(super) fn finish(&self) -> Release {
        let mut state = self.lock();
        if self.is_holding(&state) {
            return Release::NotYet;
        }
        let jammed = state.is_endless() && !state.is_stopped() && !state.ended;
        state.running = false;
        state.hold = None;
        if jammed { Release::BacklogFull } else { Release::Asked }
    }

    /// Answers what overtakes the running search, then tells the search what has been sent for it.
    pub(super) fn catch_up(&self, output: &dyn Output) -> io::Result<()> {
        let mut state = self.lock();
        while let Some(replies) = state.answer_early() {
            output.send(&replies)?;
        }
        self.signal(&state);
        Ok(())
    }

    fn is_holding(&self, state: &State) -> bool {
        state.is_endless() && !self.signals.stop.load(Relaxed)
    }

    fn signal(&self, state: &State) {
        if state.is_stopped() || state.is_endless() && (state.ended || state.is_full()) {
            self.signals.stop.store(true, Relaxed);
        }
        self.signals.ponderhit.store(state.last.ponderhit > state.current, Relaxed);
        self.changed.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while<'a>(
        &self,
        state: MutexGuard<'a, State>,
        holds: impl Fn(&State) -> bool,
    ) -> MutexGuard<'a, State> {
        self.changed.wait_while(state, |state| holds(state)).unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn file(&mut self, command: Command, length: usize) {
        self.received += 1;
        let queue = match command {
            Command::Debug => return,
            Command::PonderHit => {
                self.last.ponderhit = self.received;
                return;
            }
            Command::Stop | Command::Quit => {
                self.last.stop = self.received;
                self.ended = command == Command::Quit;
                return;
            }
            Command::IsReady => &mut self.pings,
            _ => &mut self.waiting,
        };
        let bytes = size_of::<Queued>() + command.heap_size(length);
        self.backlog += bytes;
        queue.push_back(Queued { command, number: self.received, last: self.last, bytes });
    }

    /// The replies to the oldest command that overtakes the running search.
    fn answer_early(&mut self) -> Option<Vec<Reply>> {
        if !self.running {
            return None;
        }
        let search = self.current;
        let before_stop = |queued: &Queued| queued.last.stop < search;
        let urgent = self.waiting.front().is_some_and(|queued| {
            self.holds_after(queued.last) && before_stop(queued) && queued.command.subject() == Subject::Query
        });
        Some(match (self.pop_oldest(before_stop, |_| urgent)?.command, &self.hold) {
            (Command::Query(query), Some(hold)) => hold.view.respond(&query),
            (Command::Malformed(subject, cause), _) => Reply::refusal(subject, cause),
            _ => vec![Reply::ReadyOk],
        })
    }

    /// The older of the two queues' heads, of those that pass their queue's test.
    fn pop_oldest(
        &mut self,
        ping: impl Fn(&Queued) -> bool,
        other: impl Fn(&Queued) -> bool,
    ) -> Option<Queued> {
        let ping = self.pings.front().filter(|queued| ping(queued)).map(|queued| queued.number);
        let other = self.waiting.front().filter(|queued| other(queued)).map(|queued| queued.number);
        let oldest = ping.into_iter().chain(other).min()?;
        let queued = if ping == Some(oldest) { self.pings.pop_front() } else { self.waiting.pop_front() }?;
        self.backlog -= queued.bytes;
        Some(queued)
    }

    fn is_stopped(&self) -> bool {
        self.last.stop > self.current || self.failure.is_some()
    }

    fn is_endless(&self) -> bool {
        self.holds_after(self.last)
    }

    /// Whether the running search holds its move, when these have been sent.
    fn holds_after(&self, last: Last) -> bool {
        self.hold.as_ref().is_some_and(|hold| !hold.until_ponderhit || last.ponderhit < self.current)
    }

    fn is_full(&self) -> bool {
        self.backlog > BACKLOG_LIMIT
    }
}
