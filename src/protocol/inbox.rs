//! The order of commands: which wait for a search, which overtake it, and what stops it.
//!
//! The listener's thread puts commands in, and the session's thread takes them out and searches.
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
    /// Tells the running search to end. It is raised only with `state` locked.
    stop: AtomicBool,
}

#[derive(Default)]
struct State {
    received: u64,
    /// The number of the newest `stop`.
    last_stop: u64,
    waiting: VecDeque<Entry>,
    /// `isready` has a queue of its own, as it alone overtakes waiting commands.
    pings: VecDeque<Entry>,
    backlog: usize,
    /// The number of the command that was taken last.
    current: u64,
    running: Option<Search>,
    ended: bool,
    failure: Option<io::Error>,
}

struct Entry {
    command: Command,
    number: u64,
    /// The number of the newest `stop` sent before it.
    last_stop: u64,
    bytes: usize,
}

pub(super) enum Search {
    Finite,
    /// With what queries need, as they do not wait for it.
    Endless(Box<View>),
}

/// Why an endless search may now give its move.
#[derive(PartialEq, Eq)]
pub(super) enum Release {
    Asked,
    /// No `stop` could be read any more, so waiting for one would be waiting for ever.
    BacklogFull,
}

impl Inbox {
    /// Files a command from a line of this length. False if no more input is wanted.
    pub(super) fn put(&self, command: Command, length: usize, output: &dyn Output) -> io::Result<bool> {
        let mut state = self.lock();
        if state.ended {
            return Ok(false);
        }
        state.file(command, length);
        self.settle(&mut state, output)?;
        Ok(!self.wait_while(state, |state| state.is_full() && !state.ended).ended)
    }

    /// No more commands will come. After a failure, those that wait are dropped as well.
    pub(super) fn end(&self, outcome: io::Result<()>) {
        let mut state = self.lock();
        state.ended = true;
        state.failure = state.failure.take().or(outcome.err());
        self.signal(&state);
    }

    /// Waits for the next command. `None` once all are done.
    pub(super) fn take(&self) -> io::Result<Option<Command>> {
        let idle = |state: &State| state.waiting.is_empty() && state.pings.is_empty() && !state.ended;
        let mut state = self.wait_while(self.lock(), idle);
        if let Some(failure) = state.failure.take() {
            return Err(failure);
        }
        let was_full = state.is_full();
        let Some(entry) = state.pop_oldest(|_| true, |_| true) else { return Ok(None) };
        state.current = entry.number;
        if was_full {
            self.changed.notify_all();
        }
        Ok(Some(entry.command))
    }

    /// Marks the command taken last as a running search, and gives the flag that will end it.
    pub(super) fn begin(&self, search: Search, output: &dyn Output) -> io::Result<&AtomicBool> {
        let mut state = self.lock();
        state.running = Some(search);
        self.stop.store(false, Relaxed);
        self.settle(&mut state, output)?;
        Ok(&self.stop)
    }

    /// Holds an endless search until it is released. From here on nothing overtakes the search.
    pub(super) fn finish(&self) -> Release {
        let mut state = self.wait_while(self.lock(), |state| state.is_endless() && !self.stop.load(Relaxed));
        let jammed = state.is_endless() && !state.is_stopped() && !state.ended;
        state.running = None;
        if jammed { Release::BacklogFull } else { Release::Asked }
    }

    /// Answers what overtakes the running search, then stops the search if that is due.
    fn settle(&self, state: &mut State, output: &dyn Output) -> io::Result<()> {
        while let Some(replies) = state.answer_early() {
            output.send(&replies)?;
        }
        self.signal(state);
        Ok(())
    }

    fn signal(&self, state: &State) {
        if state.is_stopped() || state.is_endless() && (state.ended || state.is_full()) {
            self.stop.store(true, Relaxed);
        }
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
            Command::Stop | Command::Quit => {
                self.last_stop = self.received;
                self.ended = command == Command::Quit;
                return;
            }
            Command::IsReady => &mut self.pings,
            _ => &mut self.waiting,
        };
        let bytes = size_of::<Entry>() + command.heap_size(length);
        self.backlog += bytes;
        queue.push_back(Entry { command, number: self.received, last_stop: self.last_stop, bytes });
    }

    /// The replies to the oldest command that overtakes the running search.
    fn answer_early(&mut self) -> Option<Vec<Reply>> {
        self.running.as_ref()?;
        let (search, endless) = (self.current, self.is_endless());
        let before_stop = |entry: &Entry| entry.last_stop < search;
        let urgent =
            |entry: &Entry| endless && before_stop(entry) && entry.command.subject() == Subject::Query;
        Some(match (self.pop_oldest(before_stop, urgent)?.command, &self.running) {
            (Command::Query(query), Some(Search::Endless(view))) => view.respond(&query),
            (Command::Malformed(subject, cause), _) => Reply::refusal(subject, cause),
            _ => vec![Reply::ReadyOk],
        })
    }

    /// The older of the two queues' heads, of those that pass their queue's test.
    fn pop_oldest(&mut self, ping: impl Fn(&Entry) -> bool, other: impl Fn(&Entry) -> bool) -> Option<Entry> {
        let ping = self.pings.front().filter(|entry| ping(entry)).map(|entry| entry.number);
        let other = self.waiting.front().filter(|entry| other(entry)).map(|entry| entry.number);
        let oldest = ping.into_iter().chain(other).min()?;
        let entry = if ping == Some(oldest) { self.pings.pop_front() } else { self.waiting.pop_front() }?;
        self.backlog -= entry.bytes;
        Some(entry)
    }

    fn is_stopped(&self) -> bool {
        self.last_stop > self.current || self.failure.is_some()
    }

    fn is_endless(&self) -> bool {
        matches!(self.running, Some(Search::Endless(_)))
    }

    fn is_full(&self) -> bool {
        self.backlog > BACKLOG_LIMIT
    }
}
